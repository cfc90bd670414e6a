"""Which computer takes the daily backup, and whether it has."""

from datetime import date, datetime, timedelta

from dealer_console.engine.phrase import phrase
from dealer_console.floor.alerts.raising import AlertRaised, alert
from dealer_console.floor.core.commands import CommandContext, VenueCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.records import VENUE, Record
from dealer_console.floor.people.authority import MANAGER, require

CLAIM_LASTS = timedelta(hours=1)
"""After this, a backup that was begun and not finished may be begun again."""

OVERDUE = timedelta(hours=4)


class Backups(Record):
    """The state of the daily backup. `named` is the computer that a manager chose for it."""

    record_kind = "backups"
    named: str | None = None
    due_since: datetime | None = None
    claimed_at: datetime | None = None
    last_day: date | None = None
    last_by: str | None = None
    """The last gaming day whose backup verified, and the computer that holds it."""


def _change(projection: Projection, **changes: object) -> None:
    projection.put((projection.get(Backups) or Backups()).but(**changes))


class BackupComputerNamed(Event):
    """The computer that takes the daily backup is named."""

    event_kind = "backup-computer-named"
    computer: str

    def apply(self, projection: Projection) -> None:
        _change(projection, named=self.computer, claimed_at=None)
        projection.incident("settings", phrase("incident-backup-computer", computer=self.computer))


class BackupFellDue(Event):
    """A running console has seen that a gaming day has ended without a backup."""

    event_kind = "backup-fell-due"

    def apply(self, projection: Projection) -> None:
        _change(projection, due_since=projection.recorded.at)


class BackupClaimed(Event):
    """A computer begins the backup that is due, so no other does."""

    event_kind = "backup-claimed"
    computer: str

    def apply(self, projection: Projection) -> None:
        _change(projection, claimed_at=projection.recorded.at)


class BackupTaken(Event):
    """A gaming day's backup was written and verified."""

    event_kind = "backup-taken"
    day: date
    computer: str

    def apply(self, projection: Projection) -> None:
        _change(
            projection, last_day=self.day, last_by=self.computer, due_since=None, claimed_at=None
        )


class NameBackupComputer(VenueCommand):
    """A manager chooses the one computer that takes the daily backup."""

    computer: str

    def decide(self, context: CommandContext) -> None:
        require(context, MANAGER)
        context.emit(VENUE, BackupComputerNamed(self.computer))


class SeeToBackup(VenueCommand):
    """A console finds `day` without a backup. It claims it if it may, or else alerts when overdue.

    Until a computer is named, any in the `back_office` may. A `sole` one holds the database itself.
    """

    day: date
    computer: str
    back_office: bool
    sole: bool

    def decide(self, context: CommandContext) -> None:
        state, now = context.get(Backups, VENUE) or Backups(), context.now
        if state.last_day == self.day:
            return
        if state.due_since is None or state.due_since > now:
            context.emit(VENUE, BackupFellDue())
        may = self.sole or (self.computer == state.named if state.named else self.back_office)
        if state.claimed_at and abs(now - state.claimed_at) < CLAIM_LASTS:
            return
        if may:
            context.emit(VENUE, BackupClaimed(self.computer))
        # An earlier claim that came to nothing is a miss, even if this console now tries again.
        if state.due_since and now - state.due_since > OVERDUE and (state.claimed_at or not may):
            alert(context, VENUE, backup_missed(self.day, state.named))


def backup_missed(day: date, computer: str | None) -> AlertRaised:
    code = "alert-backup-missed" if computer else "alert-backup-unclaimed"
    what = phrase(code, day=day.isoformat(), computer=computer or "")
    return AlertRaised(f"backup:{day}", "backup", what)


class RecordBackup(VenueCommand):
    """The computer that took a daily backup says so."""

    day: date
    computer: str

    def decide(self, context: CommandContext) -> None:
        context.emit(VENUE, BackupTaken(self.day, self.computer))
