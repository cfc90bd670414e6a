"""Clearing away the copies that a killed backup or restore left behind."""

import re
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from dealer_console.store.errors import translated

_OURS = re.compile(r"\.([0-9a-f]{16}|dealer-console-\w+)\.part")
_DAY_SECONDS = 86_400


@contextmanager
def in_use(copy: Path) -> Iterator[None]:
    """Mark a copy with a lock, which the system releases however this process ends.

    Unmarked copies beside it, and in the temporary folder, are removed first.
    """
    for folder in (copy.parent, Path(tempfile.gettempdir())):
        for path in folder.glob(".*.part"):
            if path != copy and _OURS.fullmatch(path.name):
                with suppress(OSError, sqlite3.Error):
                    _remove_if_abandoned(path)
    with translated(str(copy.parent)):
        lock = _locked(copy)
    try:
        with closing(lock):
            yield
    finally:
        _lock_of(copy).unlink(missing_ok=True)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with (
        tempfile.TemporaryDirectory(prefix=".dealer-console-", suffix=".part") as folder,
        in_use(Path(folder)),
    ):
        yield Path(folder)


def _lock_of(copy: Path) -> Path:
    return Path(f"{copy}-lock")


def _locked(copy: Path) -> sqlite3.Connection:
    """SQLite's lock is one that every system has."""
    lock = sqlite3.connect(_lock_of(copy), timeout=0, check_same_thread=False)
    try:
        lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error:
        lock.close()
        raise
    return lock


def _remove_if_abandoned(copy: Path) -> None:
    """One with no lock at all may be an export that is being written, unless it is old."""
    if _lock_of(copy).exists():
        _locked(copy).close()
    elif time.time() - copy.stat().st_mtime < _DAY_SECONDS:
        return
    if copy.is_dir():
        shutil.rmtree(copy)
    for path in copy.parent.glob(f"{copy.name}*"):
        path.unlink()
