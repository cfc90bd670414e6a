"""Connections to a SQLite file that several consoles may share."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import Engine, QueuePool, create_engine

from dealer_console.output import log_of
from dealer_console.store.limits import LOCK_SECONDS, SCRIPT_PATIENCE

LOG_BYTES = 4 * 2**20
"""A write-ahead log that has grown past this is copied into the file."""

_EMPTYING_SECONDS = 0.05
_PRAGMAS = (
    "page_size=16384",  # For a new file. Larger pages waste less room, and slow each commit.
    "synchronous=FULL",
    "fullfsync=ON",
    "foreign_keys=ON",
    "secure_delete=ON",
    "wal_autocheckpoint=0",
    f"journal_size_limit={LOG_BYTES}",
)


def file_engine(path: Path, *, create: bool) -> Engine:
    # Not `as_uri`, which makes a host of the server in \\server\share. SQLite allows no host.
    file = f"file:{quote(bytes(path), safe='')}"
    uri = f"{file}?mode={'rwc' if create else 'rw'}"
    if read_only(path) and not log_of(path).exists():
        # Nobody has it open. SQLite could not make the files that it reads a log through, or
        # would leave them behind read-only, and so lock the consoles out.
        uri = f"{file}?mode=ro&immutable=1"
    return create_engine(
        "sqlite://",
        creator=lambda: _connect(uri),
        poolclass=QueuePool,
        max_overflow=-1,
        hide_parameters=True,
    )


def begin_writing(connection: sqlite3.Connection) -> None:
    """One short try for the file's lock."""
    with _waiting(connection, LOCK_SECONDS):
        connection.execute("BEGIN IMMEDIATE")


@contextmanager
def _waiting(connection: sqlite3.Connection, seconds: float) -> Iterator[None]:
    connection.execute(f"PRAGMA busy_timeout={seconds * 1000:.0f}")
    try:
        yield
    finally:
        connection.execute(f"PRAGMA busy_timeout={SCRIPT_PATIENCE * 1000:.0f}")


def checkpoint(engine: Engine, log: Path) -> None:
    """Copy a long log into the file, with every writer shut out meanwhile.

    SQLite's own checkpoints run beside writers. Before version 3.51.3, one that met a writer
    starting the log afresh could corrupt the file. If this fails, the next commit tries again.
    """
    with suppress(OSError, sqlite3.Error):
        if log.stat().st_size > LOG_BYTES:
            with closing(engine.raw_connection()) as guard, closing(engine.raw_connection()) as own:
                assert guard.driver_connection and own.driver_connection
                begin_writing(guard.driver_connection)
                own.driver_connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


def empty_log(engine: Engine) -> bool:
    """Copy the log into the file and cut it to nothing. False if a reader still needs it."""
    with suppress(sqlite3.Error), closing(engine.raw_connection()) as pooled:
        own = pooled.driver_connection
        assert own
        with _waiting(own, _EMPTYING_SECONDS):
            return not own.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    return False


def read_only(path: Path) -> bool:
    real = Path(os.path.realpath(path))
    return real.exists() and not (os.access(real, os.W_OK) and os.access(real.parent, os.W_OK))


def _connect(uri: str) -> sqlite3.Connection:
    # With isolation_level=None the driver begins no transaction of its own.
    connection = sqlite3.connect(
        uri, uri=True, timeout=SCRIPT_PATIENCE, isolation_level=None, check_same_thread=False
    )
    # Text that is no longer UTF-8 is a changed row, which `verify` must read in order to name it.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    try:
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection
