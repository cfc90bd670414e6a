"""Gathering the slips, disputes and exceptions that belong to a shift."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from dealer_console.floor import ledger
from dealer_console.floor.books import CAGE
from dealer_console.floor.records.dispute import Dispute, Ruling
from dealer_console.floor.records.notices import Incident
from dealer_console.floor.records.shift import Shift
from dealer_console.floor.records.slip import Slip
from dealer_console.reports.cells import grouped
from dealer_console.reports.days import DAY
from dealer_console.reports.lists import booked
from dealer_console.reports.source import Source


class Papers(NamedTuple):
    """`disputes` concern this shift, or were paid out of its float."""

    shift: Shift
    slips: list[Slip]
    disputes: list[Dispute]
    incidents: list[Incident]
    closer_hash: str | None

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


def gather(source: Source, shifts: Sequence[Shift]) -> Iterator[Papers]:
    if not shifts:
        return
    books = source.books
    first = min(shift.day for shift in shifts) - DAY
    last = max(_last_day(source, shift) for shift in shifts) + DAY
    slips = grouped(books.find(Slip, days=(first, last)), lambda slip: slip.shift_id)
    incidents = grouped(books.find(Incident, days=(first, last)), lambda one: one.stream)
    for shift in source.each(shifts):
        tags, own = [f"shift:{shift.id}"], slips.get(shift.id, [])
        if (booked(own, "fill"), booked(own, "credit")) != (shift.fills, shift.credits):
            # A slip is filed under the day of its request, which may have been long before.
            own = books.find(Slip, days=(date.min, last), tags=tags)
        serials = {slip.serial for slip in own}
        noted = [one for one in incidents.get(shift.table_id, ()) if concerns(one, shift)]
        noted += [
            one for one in incidents.get(CAGE, ()) if one.what.values.get("serial") in serials
        ]
        yield Papers(
            shift,
            sorted(own, key=lambda slip: slip.serial),
            books.find(Dispute, stream=shift.table_id, tags=tags),
            sorted(noted, key=lambda one: one.at),
            books.event_hash(shift.table_id, shift.last_event) if shift.last_event else None,
        )


def _last_day(source: Source, shift: Shift) -> date:
    last = shift.box_counts[-1].at if shift.box_counts else shift.closed_at or source.now
    return max(source.venue.gaming_day(last), shift.day)


def concerns(incident: Incident, shift: Shift) -> bool:
    """Boxes are counted after the close, when the table may be in its next shift."""
    what, box_times = incident.what, [count.at for count in shift.box_counts]
    if what.code.startswith("incident-boxes"):
        named = (what.values["day"], what.values["period"])
        return incident.at in box_times and named == (shift.day.isoformat(), shift.period)
    if what.code == "incident-waived" and incident.at in (shift.opened_at, *box_times):
        return True
    return shift.first_event <= incident.event <= (shift.last_event or incident.event)


def float_path(source: Source, shift: Shift) -> list[tuple[int, int]]:
    """The float by the journal, against seconds since the opener."""
    opener, end = shift.standing_counts[0], shift.elapsed(source.now) // timedelta(seconds=1)
    tray = ledger.tray(shift.table_id)
    path = [(0, opener.total)]
    for at, cents in source.books.movements(
        shift.table_id, tray, opener.event + 1, shift.last_event
    ):
        before, balance = path[-1]
        seconds = (at - shift.opened_at) // timedelta(seconds=1)
        path.append((min(max(seconds, before), end), balance + cents))
    return [*path, (end, path[-1][1])]
