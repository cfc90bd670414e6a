"""The money of held play whose shift has closed. A closed shift's figures never change."""

from collections.abc import Iterable

from dealer_console.floor.core import ledger
from dealer_console.floor.core.ledger import Purpose, Transfer
from dealer_console.floor.offline.records import HeldPlay
from dealer_console.floor.tables.shift_records import Shift


def into_tray(table_id: str, transfers: Iterable[Transfer]) -> int:
    return sum(ledger.into(ledger.tray(table_id), transfer) for transfer in transfers)


def explanations(shift: Shift, play: HeldPlay) -> tuple[Transfer, ...]:
    """Held play's transfers, with the tray and boxes left alone, as for a ruling after the close.

    The closer has found these chips and the count room finds this cash, as a variance or as
    unrecorded play. So they come out of the account to which that count is posted.
    """
    table_id = shift.table_id
    over_short, players = ledger.over_short(table_id), ledger.players(table_id)
    boxed = over_short if shift.recording == "bets" else players
    counted_as = {
        ledger.tray(table_id): over_short if shift.recorded_bets_at(play.at) else players,
        ledger.drop_box(table_id): over_short,
        ledger.rake_box(table_id): boxed,
        ledger.tip_box(table_id): boxed,
    }
    moved = (
        Transfer(
            counted_as.get(source, source), counted_as.get(target, target), cents, Purpose.EXPLAINED
        )
        for source, target, cents, _ in play.transfers
    )
    return tuple(one for one in moved if one.source != one.target)


def variance_explained(shift: Shift, play: HeldPlay) -> int:
    """The part of a shift's variance that came of this play being unrecorded."""
    return into_tray(shift.table_id, play.transfers) if shift.recorded_bets_at(play.at) else 0
