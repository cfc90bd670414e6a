"""Raising and acknowledging alerts."""

from collections.abc import Collection
from datetime import date

from dealer_console.engine.phrase import Illegal, Phrase, phrase
from dealer_console.floor.alerts.records import Alert, AlertKind
from dealer_console.floor.cage.records import Cage
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import Command, CommandContext
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.people.authority import CASHIER, SUPERVISOR, either, other_than, require
from dealer_console.floor.tables.records import Table

_ROUTINE = (
    "cash-logged",
    "cash-reportable",
    "other-tenders",
    "minimal-play",
    "barred",
    "slip-late",
)


class AlertRaised(Event):
    """An alert goes to the staff's inbox.

    `day` is the gaming day that it concerns, if that is not the day on which it is raised.
    """

    event_kind = "alert-raised"
    id: str
    kind: AlertKind
    what: Phrase
    player_id: str | None = None
    day: date | None = None
    about: tuple[str, ...] = ()

    def apply(self, projection: Projection) -> None:
        recorded = projection.recorded
        day = self.day or recorded.day
        place = projection.get(Cage) if recorded.stream == CAGE else projection.get(Table)
        shift_id = (place.shift_id or place.last_shift_id) if place else None
        alert = Alert(recorded.stream, self.id, self.kind, self.what, recorded.at, day)
        projection.put(alert.but(player_id=self.player_id, shift_id=shift_id, about=self.about))


class AlertAcknowledged(Event):
    """Someone has seen to an alert, which leaves the inbox."""

    event_kind = "alert-acknowledged"
    id: str
    note: str

    def apply(self, projection: Projection) -> None:
        by, at = projection.recorded.actor, projection.recorded.at
        projection.change(Alert, self.id, acknowledged_by=by, acknowledged_at=at, note=self.note)


def alert(context: CommandContext, stream: str, raised: AlertRaised) -> None:
    """Raise an alert, unless it has been raised before."""
    if context.get(Alert, stream, raised.id) is None:
        context.emit(stream, raised)


def is_notable(context: CommandContext, variance: int) -> bool:
    """Whether a count is out by more than the venue allows."""
    return abs(variance) > context.venue.thresholds.variance


def alert_variance(
    context: CommandContext, stream: str, where: Phrase, variance: int, about: Collection[str] = ()
) -> None:
    """Alert to a count, just emitted, if its variance is notable."""
    if is_notable(context, variance):
        what = phrase("alert-variance", where=where, variance=variance)
        key = f"variance:{context.recorded[-1].number}"
        alert(context, stream, AlertRaised(key, "variance", what, about=tuple(sorted(about))))


def tray_count_event(raised: Alert) -> int | None:
    """The event of the tray's count that `alert_variance` raised this alert for, if it did."""
    where = raised.what.values.get("where")
    if raised.kind == "variance" and isinstance(where, Phrase) and where.code == "where-tray":
        return int(raised.id.partition(":")[2])
    return None


def variance_reason(context: CommandContext, variance: int, typed: str) -> str:
    """The written reason, which a notable variance must have."""
    reason = checks.text(typed)
    if is_notable(context, variance) and not reason:
        raise Illegal("variance-reason", limit=context.venue.thresholds.variance)
    return reason


class AcknowledgeAlert(Command):
    """Takes an alert out of the inbox, with a note.

    By a supervisor, or for routine matters of the cage a cashier; never by someone it is about.
    """

    stream: str
    alert_id: str
    note: str

    @property
    def streams(self) -> tuple[str, ...]:
        return (self.stream,)

    def checks_work_of(self, context: CommandContext) -> set[str]:
        return context.workers(self.stream, context.the(Alert, self.stream, self.alert_id).shift_id)

    def decide(self, context: CommandContext) -> None:
        raised = context.the(Alert, self.stream, self.alert_id)
        need = either(SUPERVISOR, CASHIER) if raised.kind in _ROUTINE else SUPERVISOR
        require(context, other_than(need, raised.about))
        if raised.acknowledged_by:
            raise Illegal("alert-acknowledged")
        context.emit(self.stream, AlertAcknowledged(self.alert_id, checks.reason(self.note)))
