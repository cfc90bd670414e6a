"""Signing a gaming day off."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple, Self

from dealer_console.engine.phrase import Illegal, Phrase, phrase
from dealer_console.floor.audit.records import LatestSignOff, SignOff
from dealer_console.floor.cage.records import CageShift
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext, VenueCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.incidents import Incident, LooseMoney
from dealer_console.floor.core.records import VENUE, RecordFinder
from dealer_console.floor.people.authority import AUDITOR, other_than, require
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.tables.totals import Totals
from dealer_console.floor.venue.result import HouseResult


class DayBooks(NamedTuple):
    """A gaming day as an auditor finds it."""

    day: date
    shifts: Sequence[Shift]
    cage: Sequence[CageShift]
    loose: Sequence[LooseMoney]

    @classmethod
    def read(cls, records: RecordFinder, day: date) -> Self:
        find, days = records.find, (day, day)
        return cls(
            day, find(Shift, days=days), find(CageShift, days=days), find(LooseMoney, days=days)
        )

    @property
    def result(self) -> int:
        return HouseResult.of(Totals.of(self.shifts), self.loose, self.cage).total

    def unfinished(self, today: date) -> Phrase | None:
        """Why it cannot be signed off yet, if it cannot."""
        if self.day >= today:
            return phrase("day-not-ended")
        for shift in self.shifts:
            if shift.closed_at is None:
                return phrase("day-table-open", table=shift.table_name)
            if shift.provisional:
                return phrase("day-boxes-uncounted", table=shift.table_name)
        return phrase("day-cage-open") if any(not one.closed_at for one in self.cage) else None


class DaySignedOff(Event):
    """An auditor signs for a gaming day and its result."""

    event_kind = "day-signed-off"
    day: date
    result: int
    note: str

    def apply(self, projection: Projection) -> None:
        recorded, latest = projection.recorded, projection.get(LatestSignOff)
        projection.put(SignOff(self.day, recorded.actor or "", recorded.at, self.result, self.note))
        projection.put(LatestSignOff(max(self.day, latest.day) if latest else self.day))


class SignDayOff(VenueCommand):
    """An auditor who had no part in a day signs it off, once it has ended and all is counted.

    `result` is the day's as the auditor saw it, if they say.
    """

    open_to_auditors = True
    day: date
    note: str = ""
    result: int | None = None

    def decide(self, context: CommandContext) -> None:
        books = DayBooks.read(context.repository, self.day)
        require(context, other_than(AUDITOR, _involved(context, books)))
        if context.get(SignOff, VENUE, self.day.isoformat()):
            raise Illegal("day-signed-off", day=str(self.day))
        if why := books.unfinished(context.today):
            raise Illegal("day-unfinished", day=str(self.day), why=why)
        if self.result not in (None, books.result):
            raise Illegal("stale")
        context.emit(VENUE, DaySignedOff(self.day, books.result, checks.text(self.note)))


def _involved(context: CommandContext, books: DayBooks) -> set[str]:
    """Whoever dealt, kept the cage, or signed a count, a slip or an exception at either."""
    find, days = context.repository.find, (books.day, books.day)
    signed = [one.signers for one in find(Incident, days=days) if one.stream != VENUE]
    signed += [one.signers for slip in find(Slip, days=days) for one in slip.signatures]
    for shift in books.shifts:
        signed += [tuple(shift.dealers), *(one.signers for one in shift.counts)]
        signed += [one.signers for one in shift.box_counts]
    for cage in books.cage:
        signed += [cage.cashiers, *(one.signers for one in cage.counts)]
    return {person for people in signed for person in people}
