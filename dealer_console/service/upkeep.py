"""Looking after a database: verifying, rebuilding, backing up and restoring."""

from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from dealer_console.engine.phrase import Unsound
from dealer_console.output import log_of, made_folder, whole_file
from dealer_console.paths import user_folder
from dealer_console.service.findings import Findings
from dealer_console.service.preferences import load_preferences
from dealer_console.service.progress import Progress, quietly
from dealer_console.service.verify import Verifier
from dealer_console.store import chain
from dealer_console.store.backup import copy_rows, copy_to_file, pending_backup
from dealer_console.store.database import Database
from dealer_console.store.errors import StoreError
from dealer_console.store.leftovers import in_use
from dealer_console.store.location import Location
from dealer_console.store.opening import open_database
from dealer_console.store.rebuild import rebuilding
from dealer_console.store.schema import FORMATS


def verify(
    database: Database, hashes: Iterable[str] = (), progress: Progress = quietly
) -> Findings:
    """Check everything as it stood at one moment. Play can go on meanwhile."""
    with database.reading() as repository, rebuilding() as rebuilt:
        verifier = Verifier(repository, rebuilt, progress)
        verifier.check_journal(hashes)
        verifier.check_summaries()
        verifier.check_people()
        verifier.check_pictures()
    return verifier.findings


def rebuild(database: Database, progress: Progress = quietly, hashes: Iterable[str] = ()) -> None:
    """Compute every summary again from a sound journal. Play waits meanwhile."""
    with database.writing(None, prompt=False) as repository, rebuilding() as rebuilt:
        verifier = Verifier(repository, rebuilt, progress)
        verifier.check_journal(hashes)
        if verifier.findings.faults:
            raise Unsound("rebuild-journal", first=verifier.findings.faults[0])
        rebuilt.replace(repository.connection)
        repository.forget()


def verify_since(
    database: Database, earlier: Path, progress: Progress = quietly
) -> Findings | None:
    """Check what is new since a sound backup. None if the database does not go on from it."""
    location = Location.of(earlier)
    with (
        suppress(StoreError),
        closing(Database(location, location.engine())) as backup,
        backup.reading() as before,
        database.reading() as repository,
        rebuilding(before) as rebuilt,
    ):
        if backup.format() == FORMATS[-1] and all(
            (repository.event_hash(stream, number) or "") == last
            for stream, (number, last) in chain.heads_with_hashes(before).items()
        ):
            verifier = Verifier(repository, rebuilt, progress)
            verifier.check_since(before)
            return verifier.findings
    return None


def back_up(
    database: Database,
    path: Path,
    progress: Progress = quietly,
    *,
    since: Path | None = None,
    evidence_apart: bool = False,
) -> Findings:
    """Write a backup and verify it: all of it, or what is new `since` an earlier one.

    One that does not verify is kept as evidence. That is under another name if it is to be
    `evidence_apart`, or would take the place of an earlier backup.
    """
    with pending_backup(database, path) as copy:
        with closing(open_database(Location(copy.absolute(), shown_as=str(path)))) as written:
            news = verify_since(written, since, progress) if since else None
            findings = news or verify(written, progress=progress)
        if findings.faults and (evidence_apart or path.exists()):
            _sound(findings, str(copy.replace(f"{path}.unsound")))
    return _sound(findings, str(path))


def _sound(findings: Findings, name: str) -> Findings:
    if findings.faults:
        raise Unsound("backup-unsound", path=name, first=findings.faults[0])
    return findings


def restore(backup: Path, target: Location, progress: Progress = quietly) -> Findings:
    """Restore a backup that verifies into a new file or an empty PostgreSQL database."""
    with closing(Database(target, target.engine())) as new:
        path = target.path
        if (path.exists() or log_of(path).exists()) if path else new.format():
            raise StoreError("restore-exists", place=str(target))
        with _checked_copy(backup) as copy:
            findings = _sound(verify(copy, progress=progress), str(backup))
            if path is None:
                copy_rows(copy, new)
                return findings
            made_folder(path.parent)
            with whole_file(path) as partial, in_use(partial):
                copy_to_file(copy, partial, shown_as=str(path))
        new.use_log(True)
    return findings


def _checked_copy(backup: Path) -> closing[Database]:
    """A copy in today's format, so that the backup itself is never upgraded."""
    location = Location.of(backup)
    if not backup.exists():
        raise StoreError("store-missing", place=str(location))
    with closing(Database(location, location.engine())) as source:
        if (found := source.format()) is None:
            raise StoreError("store-empty", place=str(location))
        from dealer_console.store.upgrading import upgraded_copy  # Alembic is slow to load.

        return closing(upgraded_copy(source, found))


def backup_folder() -> Path:
    return Path(load_preferences().backup_folder or user_folder("data") / "backups")
