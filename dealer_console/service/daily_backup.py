"""The backup of each gaming day: who takes it, and taking it."""

import platform
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.alerts.sweep import RaiseAlert
from dealer_console.floor.core.commands import NOBODY
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.upkeep.backups import (
    BackupClaimed,
    Backups,
    RecordBackup,
    SeeToBackup,
    backup_missed,
)
from dealer_console.output import made_folder
from dealer_console.service import queries
from dealer_console.service.computer_name import marked_name
from dealer_console.service.progress import Progress, quietly
from dealer_console.service.service import Service
from dealer_console.service.upkeep import back_up, backup_folder
from dealer_console.store.errors import StoreError
from dealer_console.store.reader import Reader


def this_computer() -> str:
    return marked_name(platform.node())


def backups(repository: Reader) -> Backups:
    return repository.get(Backups, VENUE) or Backups()


def _day_ended(service: Service) -> date | None:
    """None on a practice floor, which is not backed up."""
    venue = service.query(queries.venue)
    return None if venue.practice else venue.gaming_day(service.now()) - timedelta(days=1)


def claim_daily_backup(service: Service, *, back_office: bool) -> bool:
    """Whether this console is to take a backup now. Every console asks, and at most one is."""
    day = _day_ended(service)
    if day is None or service.query(backups).last_day == day:
        return False
    sole = service.database.location.path is not None
    claim = SeeToBackup(day, this_computer(), back_office, sole)
    return service.execute(claim, NOBODY).event(BackupClaimed) is not None


def take_daily_backup(service: Service, progress: Progress = quietly) -> Path | None:
    """Back up the gaming day just ended, unless this computer has. A failure is an alert too."""
    day, computer = _day_ended(service), this_computer()
    if day is None:
        return None
    try:
        path = _write(service, day, progress)
    except Refusal:
        with suppress(StoreError):
            service.execute(RaiseAlert(VENUE, backup_missed(day, computer)), NOBODY)
        raise
    # Whoever may only read the database can still back it up.
    with suppress(StoreError):
        if path or service.query(backups).last_day != day:
            service.execute(RecordBackup(day, computer), NOBODY)
    return path


def _write(service: Service, day: date, progress: Progress) -> Path | None:
    """Old backups go only once the new one has verified."""
    with service.reading() as repository:
        state, kept = backups(repository), queries.venue(repository).backups_kept
        # The first hash tells this venue's backups from those of any other in the folder.
        series = f"daily-{(repository.event_hash(VENUE, 1) or '')[:8]}-"
    folder = made_folder(backup_folder())
    path, last = folder / f"{series}{day}.db", folder / f"{series}{state.last_day}.db"
    if path.exists():
        return None
    checked = last if state.last_by == this_computer() and last.exists() else None
    _prune(folder.glob(f"{series}*.db.unsound"), kept)
    back_up(service.database, path, progress, since=checked, evidence_apart=True)
    _prune(set(folder.glob(f"{series}*.db")) - {path}, kept - 1)
    return path


def _prune(paths: Iterable[Path], kept: int) -> None:
    for old in sorted(paths, reverse=True)[kept:]:
        old.unlink(missing_ok=True)
