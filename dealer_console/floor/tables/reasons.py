"""The reason for a blind count's difference. The count is stored first, so nobody guesses twice."""

from datetime import date, datetime
from typing import Literal

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import Command, CommandContext
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.core.records import IndexEntry, Record
from dealer_console.floor.people.authority import SUPERVISOR, Need, either, require
from dealer_console.floor.tables.shift_records import Shift

Counted = Literal["opener", "boxes", "vault"]


class OwedReason(Record):
    """A count, in the event `count`, that needs a reason. The vault's has no shift."""

    record_kind = "owed-reason"
    stream: str
    counted: Counted
    shift_id: str
    count: int
    signers: tuple[str, ...]
    at: datetime
    day: date
    reason: str = ""

    @staticmethod
    def key_for(counted: Counted, shift_id: str) -> str:
        return f"{counted}:{shift_id}"

    @property
    def key(self) -> str:
        return self.key_for(self.counted, self.shift_id)

    def index_entry(self) -> IndexEntry:
        return IndexEntry(self.day, self.at, live=not self.reason)

    @property
    def need(self) -> Need:
        counter = Need(phrase("need-counter"), lambda staff: staff.id in self.signers)
        return either(counter, SUPERVISOR)


class ReasonOwed(Event):
    """The count just made differs from the journal, and waits for a written reason."""

    event_kind = "reason-owed"
    counted: Counted
    shift_id: str
    count: int

    def apply(self, projection: Projection) -> None:
        recorded = projection.recorded
        signed = (recorded.signers, recorded.at, recorded.day)
        projection.put(
            OwedReason(recorded.stream, self.counted, self.shift_id, self.count, *signed)
        )


class ReasonGiven(Event):
    """The reason joins the count, and its lines on the exception list."""

    event_kind = "reason-given"
    key: str
    reason: str

    def apply(self, projection: Projection) -> None:
        owed = projection.the(OwedReason, self.key)
        projection.put(owed.but(reason=self.reason))
        for incident in projection.incidents_of(owed.count):
            projection.change(Incident, incident.key, reason=self.reason)
        if owed.counted == "boxes":
            *earlier, last = projection.the(Shift, owed.shift_id).box_counts
            counts = (*earlier, last.but(reason=self.reason))
            projection.change(Shift, owed.shift_id, box_counts=counts)


def require_explained(
    context: CommandContext, stream: str, counted: Counted, shift_id: str
) -> None:
    owed = context.get(OwedReason, stream, OwedReason.key_for(counted, shift_id))
    if owed and not owed.reason:
        raise Illegal("reason-owed")


class GiveReason(Command):
    """Explains a count's difference. By someone who signed the count, or a supervisor."""

    stream: str
    key: str
    reason: str

    @property
    def streams(self) -> tuple[str, ...]:
        return (self.stream,)

    def checks_work_of(self, context: CommandContext) -> set[str]:
        return context.workers(self.stream, context.the(OwedReason, self.stream, self.key).shift_id)

    def decide(self, context: CommandContext) -> None:
        owed = context.the(OwedReason, self.stream, self.key)
        require(context, owed.need)
        if owed.reason:
            raise Illegal("stale")
        context.emit(self.stream, ReasonGiven(self.key, checks.reason(self.reason)))
