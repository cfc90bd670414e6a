"""The ledger: every transfer in the journal, under the names that people know."""

from bisect import bisect_left
from datetime import date, datetime
from functools import cache
from typing import NamedTuple

from dealer_console.files.cells import ReadRows, amount
from dealer_console.files.ledger_players import LedgerPlayers
from dealer_console.floor.cage.count_room import BoxesCounted
from dealer_console.floor.core.records import CAGE, Days
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.service import queries
from dealer_console.service.progress import Progress
from dealer_console.store import codec, scan
from dealer_console.store.reader import Reader

COLUMNS = (
    *("gaming_day", "period", "at", "table", "event", "purpose", "source", "target", "amount"),
    *("signer", "cosigner", "shift_id", "player", "player_number"),
)
ALL_DAYS = (date.min, date.max)


class _Booking(NamedTuple):
    """Where a transfer counts."""

    day: date
    period: str
    shift_id: str = ""


class _Shifts:
    """One table's shifts, by the numbers of their events."""

    def __init__(self, repository: Reader, stream: str) -> None:
        spans = sorted(
            (shift.first_event, shift.last_event, _Booking(shift.day, shift.period, shift.id))
            for shift in scan.records(repository, Shift, ALL_DAYS, stream)
        )
        self._spans = spans
        self._firsts = [first for first, _, _ in spans]
        self._by_id = {booking.shift_id: booking for _, _, booking in spans}

    def of(self, event: int, kind: str, body: str) -> _Booking | None:
        """What moves at the opening itself is money between shifts."""
        if kind == BoxesCounted.event_kind:
            return self._by_id[codec.load(BoxesCounted, body).shift_id]
        if begun := bisect_left(self._firsts, event):
            _, last, booking = self._spans[begun - 1]
            if last is None or event <= last:
                return booking
        return None


def rows(repository: Reader, days: Days, progress: Progress) -> ReadRows:
    """The cage's transfers and then each table's, in the order of their events."""
    signers = {key: one.name for key, one in queries.staff(repository).items()}
    places = {CAGE: ""} | {table.id: table.name for table in queries.tables(repository)}

    @cache
    def player_cells(player_id: str) -> tuple[str, int]:
        person = queries.people(repository, [player_id])[player_id]
        return person.label, person.player.number

    heads = repository.heads()
    done, total = 0, sum(heads.get(stream, 0) for stream in places)
    for stream, table in places.items():
        shifts, players = _Shifts(repository, stream), LedgerPlayers(repository, stream)
        for one in scan.transfers(repository, stream):
            progress(done + one.number, total)
            day, period, shift_id = shifts.of(one.number, one.kind, one.body) or _Booking(
                date.fromisoformat(one.day), one.period
            )
            accounts = one.source, one.target
            player_id = players.of(one.number, one.kind, one.body, accounts)
            if days[0] <= day <= days[1]:
                yield (
                    *(day, period, datetime.fromisoformat(one.at), table, one.number, one.purpose),
                    *(account.replace(stream, table) if table else account for account in accounts),
                    amount(one.cents),
                    *(signers.get(one.actor, ""), signers.get(one.cosigner, ""), shift_id),
                    *(player_cells(player_id) if player_id else ("", None)),
                )
        done += heads.get(stream, 0)
