"""The columns of the counted tables, of one table's estimates, and of its ratings."""

from typing import NamedTuple

from dealer_console.floor.tables.estimate_records import Estimate, RatingCard
from dealer_console.service.counted import CountedTable, estimate_due
from dealer_console.text import local
from dealer_console.text.say import dotted, name_of, tr
from dealer_console.text.slips import slip_title
from dealer_console.ui.background.session import Session
from dealer_console.ui.widgets.table import DataColumn
from dealer_console.ui.widgets.theme import Tone


class RatingRow(NamedTuple):
    """A line of a table's ratings. A seated player may have no card yet."""

    player_id: str
    name: str
    card: RatingCard | None = None
    place: int | None = None
    """The card's place among the shift's."""


def concealed(session: Session, one: CountedTable) -> bool:
    """Whether the table has a shift whose figures are kept from whoever is signed in."""
    return one.shift is not None and one.shift.hidden_from(session.actor().staff_id, one.table)


def table_columns(session: Session) -> list[DataColumn[CountedTable]]:
    def status(one: CountedTable) -> tuple[str, Tone | None]:
        if one.table.counting:
            return tr("Counting"), "info"
        if one.shift is None:
            return tr("Closed"), None
        if slip := next((slip for slip in one.slips if slip.awaits_table), None):
            return f"✎ {slip_title(slip)}", "info"
        if estimate_due(one.shift, session.service.now()):
            return "◷ " + tr("Estimate due"), "warn"
        return name_of("recording", one.table.recording), None

    def win(one: CountedTable) -> str:
        estimate = one.shift.estimate if one.shift and not concealed(session, one) else None
        return local.roughly(estimate.win if estimate else None, signed=True)

    def drop(one: CountedTable) -> str:
        return local.money(one.shift.buy_ins if one.shift and not concealed(session, one) else None)

    return [
        DataColumn(
            tr("Table"),
            lambda one: dotted(one.table.name, name_of("game", one.table.game)),
            wide=True,
        ),
        DataColumn(tr("Dealer"), lambda one: session.name_of(one.table.dealer_id), wide=True),
        DataColumn(tr("Status"), lambda one: status(one)[0], tone=lambda one: status(one)[1]),
        DataColumn(tr("Buy-ins"), drop, right=True),
        DataColumn(tr("Estimated win"), win, right=True),
    ]


def hour_columns(session: Session) -> list[DataColumn[tuple[Estimate, int]]]:
    def win(estimate: Estimate) -> str:
        return (
            local.signed(estimate.win)
            if estimate.counted
            else local.roughly(estimate.win, signed=True)
        )

    return [
        DataColumn(tr("Time"), lambda hour: local.clock(hour[0].at, session.venue.zone)),
        DataColumn(tr("Since the last"), lambda hour: local.roughly(hour[1], signed=True), True),
        DataColumn(tr("Win so far"), lambda hour: win(hour[0]), right=True),
    ]


def rating_rows(one: CountedTable) -> list[RatingRow]:
    """Those who are playing first, then those who are seated and unrated, then ended cards."""
    cards = list(enumerate(one.shift.ratings if one.shift else ()))
    running = [(place, card) for place, card in cards if card.state != "ended"]
    rated = {card.player_id for _, card in running}
    seats = {player: seat for seat, player in one.table.players.items()}

    def line(player: str, card: RatingCard | None = None, place: int | None = None) -> RatingRow:
        return RatingRow(player, dotted(seats.get(player, ""), one.names[player]), card, place)

    ended = [(place, card) for place, card in reversed(cards) if card.state == "ended"]
    return [
        *(line(card.player_id, card, place) for place, card in running),
        *(line(player) for player in seats if player not in rated),
        *(line(card.player_id, card, place) for place, card in ended),
    ]


def rating_columns(session: Session) -> list[DataColumn[RatingRow]]:
    def time(row: RatingRow) -> str:
        if (card := row.card) is None:
            return tr("Not rated")
        state = {"playing": "", "paused": tr("Paused"), "ended": tr("Ended")}[card.state]
        return dotted(state, local.duration(card.time_played(session.service.now())))

    return [
        DataColumn(tr("Player"), lambda row: row.name, wide=True),
        DataColumn(
            tr("Average bet"),
            lambda row: local.roughly(row.card.average_bet if row.card else None),
            True,
        ),
        DataColumn(tr("Time played"), time, right=True),
    ]
