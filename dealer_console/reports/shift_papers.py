"""Gathering the slips, disputes and exceptions that belong to a shift."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.disputes.records import Dispute, Ruling
from dealer_console.floor.offline.records import HeldItem
from dealer_console.floor.tables.shift_incidents import concerns, slip_of
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.reports.cells import grouped
from dealer_console.reports.days import DAY
from dealer_console.reports.held_play import held_by_shift
from dealer_console.reports.lists import booked
from dealer_console.reports.source import Source


class ShiftPapers(NamedTuple):
    """The slips, disputes and exceptions that belong to a shift.

    `disputes` concern this shift, or were paid out of its float. `held` is its play that
    came through the held list.
    """

    shift: Shift
    slips: list[Slip]
    disputes: list[Dispute]
    incidents: list[Incident]
    closer_hash: str | None
    held: list[HeldItem]

    def rulings(self, dispute: Dispute) -> list[Ruling]:
        """Those given while this shift was open."""
        return [one for one in dispute.rulings if one.verdict.moves_in_shift == self.shift.id]

    @property
    def addenda(self) -> list[tuple[Dispute, Ruling]]:
        """The rulings on this shift's disputes that came after its close."""
        return [
            (dispute, ruling)
            for dispute in self.disputes
            if dispute.shift_id == self.shift.id
            for ruling in dispute.rulings
            if ruling.verdict.moves_in_shift != self.shift.id
        ]


def gather(source: Source, shifts: Sequence[Shift]) -> Iterator[ShiftPapers]:
    if not shifts:
        return
    repository = source.repository
    first = min(shift.day for shift in shifts) - DAY
    last = max(_last_day(source, shift) for shift in shifts) + DAY
    slips = grouped(repository.find(Slip, days=(first, last)), lambda slip: slip.shift_id)
    incidents = grouped(repository.find(Incident, days=(first, last)), lambda one: one.stream)
    held = held_by_shift(source, shifts)
    at_cage = [(one, slip_of(repository, one)) for one in incidents.get(CAGE, ())]
    for shift in source.each(shifts):
        tags, own = [f"shift:{shift.id}"], slips.get(shift.id, [])
        if (booked(own, "fill"), booked(own, "credit")) != (shift.fills, shift.credits):
            # A slip is filed under the day of its request, which may have been long before.
            own = repository.find(Slip, days=(date.min, last), tags=tags)
        serials = {slip.serial for slip in own}
        noted = [
            one for one in incidents.get(shift.table_id, ()) if concerns(repository, one, shift)
        ]
        noted += [one for one, serial in at_cage if serial in serials]
        yield ShiftPapers(
            shift,
            sorted(own, key=lambda slip: slip.serial),
            repository.find(Dispute, stream=shift.table_id, tags=tags),
            sorted(noted, key=lambda one: one.at),
            repository.event_hash(shift.table_id, shift.last_event) if shift.last_event else None,
            held.get(shift.id, []),
        )


def _last_day(source: Source, shift: Shift) -> date:
    last = shift.box_counts[-1].at if shift.box_counts else shift.closed_at or source.now
    return max(source.venue.gaming_day(last), shift.day)
