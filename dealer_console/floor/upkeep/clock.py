"""A supervisor's word that the computer's clock is right, when the console doubted it."""

from datetime import datetime

from dealer_console.engine.phrase import Phrase
from dealer_console.floor.core.commands import CommandContext, VenueCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.records import VENUE, Record
from dealer_console.floor.people.authority import SUPERVISOR, require


class ConfirmedTime(Record):
    """The last time that was confirmed. Events up to `heads` no longer cast doubt on the clock."""

    record_kind = "confirmed-time"
    shown: datetime
    heads: dict[str, int]


class ClockConfirmed(Event):
    """A supervisor has said that a doubted clock is right."""

    event_kind = "clock-confirmed"
    shown: datetime
    heads: dict[str, int]
    what: Phrase

    def apply(self, projection: Projection) -> None:
        heads = self.heads | {VENUE: projection.recorded.number}
        projection.put(ConfirmedTime(self.shown, heads))
        projection.incident("settings", self.what)


class ConfirmClock(VenueCommand):
    """A supervisor accepts the time `shown`. `what` says it for the exception list."""

    shown: datetime
    heads: dict[str, int]
    what: Phrase

    def decide(self, context: CommandContext) -> None:
        require(context, SUPERVISOR)
        context.emit(VENUE, ClockConfirmed(self.shown, self.heads, self.what))
