"""Raising and acknowledging alerts."""

from datetime import date

from dealer_console.engine.phrase import Illegal, Phrase, phrase
from dealer_console.floor import checks
from dealer_console.floor.authority import CASHIER, SUPERVISOR, either, require
from dealer_console.floor.books import CAGE, VENUE
from dealer_console.floor.desk import Command, Desk
from dealer_console.floor.events import Event, Page
from dealer_console.floor.records.notices import Alert, AlertKind


class AlertRaised(Event):
    """`day` is the gaming day that it concerns, if that is not the day on which it is raised."""

    event_kind = "alert-raised"
    id: str
    kind: AlertKind
    what: Phrase
    player_id: str | None = None
    day: date | None = None

    def apply(self, page: Page) -> None:
        posted = page.posted
        day = self.day or posted.day
        page.put(
            Alert(posted.stream, self.id, self.kind, self.what, posted.at, day, self.player_id)
        )


class AlertAcknowledged(Event):
    event_kind = "alert-acknowledged"
    id: str
    note: str

    def apply(self, page: Page) -> None:
        by, at = page.posted.actor, page.posted.at
        page.change(Alert, self.id, acknowledged_by=by, acknowledged_at=at, note=self.note)


def alert(desk: Desk, stream: str, raised: AlertRaised) -> None:
    """Raise an alert, unless it has been raised before."""
    if desk.get(Alert, stream, raised.id) is None:
        desk.emit(stream, raised)


def is_notable(desk: Desk, variance: int) -> bool:
    """Whether a count is out by more than the venue allows."""
    return abs(variance) > desk.venue.thresholds.variance


def alert_variance(desk: Desk, stream: str, where: Phrase, variance: int) -> None:
    """Alert to a count, just emitted, if its variance is notable."""
    if is_notable(desk, variance):
        what = phrase("alert-variance", where=where, variance=variance)
        alert(desk, stream, AlertRaised(f"variance:{desk.posted[-1].number}", "variance", what))


def variance_reason(desk: Desk, variance: int, typed: str) -> str:
    """The written reason, which a notable variance must have."""
    reason = checks.text(typed)
    if is_notable(desk, variance) and not reason:
        raise Illegal("variance-reason", limit=desk.venue.thresholds.variance)
    return reason


class AcknowledgeAlert(Command):
    """By a supervisor; or by a cashier, if it is about the cage or a player."""

    stream: str
    alert_id: str
    note: str

    @property
    def streams(self) -> tuple[str, ...]:
        return (self.stream,)

    def decide(self, desk: Desk) -> None:
        require(desk, either(SUPERVISOR, CASHIER) if self.stream in (CAGE, VENUE) else SUPERVISOR)
        if desk.the(Alert, self.stream, self.alert_id).acknowledged_by:
            raise Illegal("alert-acknowledged")
        desk.emit(self.stream, AlertAcknowledged(self.alert_id, checks.reason(self.note)))
