"""Looking after a database: verifying, rebuilding, backing up and restoring."""

import tempfile
from collections.abc import Iterable
from contextlib import closing
from datetime import timedelta
from pathlib import Path

from dealer_console.engine.phrase import Unsound
from dealer_console.floor.core.records import VENUE
from dealer_console.output import log_of, made_folder, whole_file
from dealer_console.paths import user_folder
from dealer_console.service import queries
from dealer_console.service.preferences import load_preferences
from dealer_console.service.progress import Progress
from dealer_console.service.service import Service
from dealer_console.service.verify import Findings, Verifier
from dealer_console.store.backup import copy_rows, copy_to_file, pending_backup, write_backup
from dealer_console.store.database import Database
from dealer_console.store.errors import StoreError
from dealer_console.store.location import Location
from dealer_console.store.opening import open_database
from dealer_console.store.rebuild import rebuilding


def _quietly(done: int, total: int) -> None:
    pass


def verify(
    database: Database, hashes: Iterable[str] = (), progress: Progress = _quietly
) -> Findings:
    """Check everything as it stood at one moment. Play can go on meanwhile."""
    with database.reading() as repository, rebuilding() as rebuilt:
        verifier = Verifier(repository, rebuilt, progress)
        verifier.check_journal(hashes)
        verifier.check_summaries()
        verifier.check_people()
    return verifier.findings


def rebuild(database: Database, progress: Progress = _quietly, hashes: Iterable[str] = ()) -> None:
    """Compute every summary again from a sound journal. Play waits meanwhile."""
    with database.writing(None, prompt=False) as repository, rebuilding() as rebuilt:
        verifier = Verifier(repository, rebuilt, progress)
        verifier.check_journal(hashes)
        if verifier.findings.faults:
            raise Unsound("rebuild-journal", first=verifier.findings.faults[0])
        rebuilt.replace(repository.connection)
        repository.forget()


def back_up(database: Database, path: Path, progress: Progress = _quietly) -> Findings:
    """Write a backup and verify it.

    One that does not verify is kept as evidence, but never in place of an earlier one.
    """
    with pending_backup(database, path) as copy:
        with closing(open_database(Location(copy.absolute(), shown_as=str(path)))) as written:
            findings = verify(written, progress=progress)
        if findings.faults and path.exists():
            _sound(findings, str(copy.replace(f"{path}.unsound")))
    return _sound(findings, str(path))


def _sound(findings: Findings, name: str) -> Findings:
    if findings.faults:
        raise Unsound("backup-unsound", path=name, first=findings.faults[0])
    return findings


def restore(backup: Path, target: Location, progress: Progress = _quietly) -> Findings:
    """Restore a backup that verifies into a new file or an empty PostgreSQL database."""
    with closing(Database(target, target.engine())) as new:
        path = target.path
        if (path.exists() or log_of(path).exists()) if path else new.format():
            raise StoreError("restore-exists", place=str(target))
        with tempfile.TemporaryDirectory() as folder, _checked_copy(backup, Path(folder)) as copy:
            findings = _sound(verify(copy, progress=progress), str(backup))
            if path is None:
                copy_rows(copy, new)
                return findings
            made_folder(path.parent)
            with whole_file(path) as partial:
                copy_to_file(copy, partial, shown_as=str(path))
        new.use_log(True)
    return findings


def _checked_copy(backup: Path, folder: Path) -> closing[Database]:
    """A copy in today's format, so that the backup itself is never upgraded."""
    location, copy = Location.of(backup), folder / "restoring.db"
    if not backup.exists():
        raise StoreError("store-missing", place=str(location))
    with closing(Database(location, location.engine())) as source:
        if source.format() is None:
            raise StoreError("store-empty", place=str(location))
        write_backup(source, copy)
    return closing(open_database(Location(copy, shown_as=str(location))))


def backup_folder() -> Path:
    return Path(load_preferences().backup_folder or user_folder("data") / "backups")


def daily_backup_due(service: Service) -> Path | None:
    """Where the backup of the gaming day just ended belongs, if it is not there yet."""
    with service.reading() as repository:
        venue, first_hash = queries.venue(repository), repository.event_hash(VENUE, 1) or ""
    ended = venue.gaming_day(service.now()) - timedelta(days=1)
    # The first hash tells this venue's backups from those of any other in the folder.
    path = backup_folder() / f"daily-{first_hash[:8]}-{ended}.db"
    return None if venue.practice or path.exists() else path


def daily_backup(service: Service, progress: Progress = _quietly) -> Path | None:
    """Take the backup that is due. Old ones go only once the new one has verified."""
    path = daily_backup_due(service)
    if path is not None:
        folder, series = made_folder(path.parent), path.name[: len("daily-12345678-")]
        back_up(service.database, path, progress)
        older = sorted(set(folder.glob(f"{series}*.db")) - {path}, reverse=True)
        for old in older[service.query(queries.venue).backups_kept - 1 :]:
            old.unlink(missing_ok=True)
    return path
