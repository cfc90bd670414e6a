"""Connections to a SQLite file that several consoles may share."""

import os
import sqlite3
import threading
import time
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

_EMPTYING_PAUSES = (0, 0.02, 0.03)
"""Seconds before each try, which let a short reading end."""

_PRAGMAS = (
    "page_size=16384",  # For a new file. Larger pages waste less room, and slow each commit.
    "synchronous=FULL",
    "fullfsync=ON",
    "foreign_keys=ON",
    "secure_delete=ON",
    "wal_autocheckpoint=0",
    f"journal_size_limit={LOG_BYTES}",
)


class _PutOff(threading.local):
    logs: dict[Path, Engine] | None = None


_put_off = _PutOff()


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
    connection.execute(f"PRAGMA busy_timeout={LOCK_SECONDS * 1000:.0f}")
    try:
        connection.execute("BEGIN IMMEDIATE")
    finally:
        connection.execute(f"PRAGMA busy_timeout={SCRIPT_PATIENCE * 1000:.0f}")


def checkpoint(engine: Engine, log: Path) -> None:
    """Copy a long log into the file. If this fails, the next commit tries again."""
    if _put_off.logs is not None:
        _put_off.logs[log] = engine
        return
    with suppress(OSError, sqlite3.Error):
        if log.stat().st_size > LOG_BYTES:
            _copy_log(engine)


def _copy_log(engine: Engine) -> bool:
    """With every writer shut out meanwhile. False if a reader still needs some of the log.

    SQLite's own checkpoints run beside writers, and so does one of any mode that has waited for a
    writer in vain. Before version 3.51.3, one that met a writer starting the log afresh could
    corrupt the file.
    """
    with _pooled(engine) as guard, _pooled(engine) as own:
        begin_writing(guard)
        [(busy, pages, copied)] = own.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
    return bool(not busy and pages == copied)


@contextmanager
def checkpoints_last() -> Iterator[None]:
    """This thread's checkpoints wait until the block ends. Its commits are durable without them."""
    logs: dict[Path, Engine] = {}
    _put_off.logs = logs
    try:
        yield
    finally:
        _put_off.logs = None
    for log, engine in logs.items():
        checkpoint(engine, log)


def empty_log(engine: Engine, log: Path) -> bool:
    """Copy the log into the file and cut off all its pages. False if a reader still needs it."""
    with suppress(OSError, sqlite3.Error):
        for pause in _EMPTYING_PAUSES:
            time.sleep(pause)
            if _copy_log(engine) and _cut_log(engine, log):
                return True
    return False


def _cut_log(engine: Engine, log: Path) -> bool:
    """The first commit after a whole copy starts the log afresh, and cuts it to the size limit."""
    with _pooled(engine) as own:
        [(page,)] = own.execute("PRAGMA page_size")
        own.execute("PRAGMA journal_size_limit=0")
        try:
            begin_writing(own)
            own.execute("PRAGMA user_version=0")  # Writes one page, and changes nothing.
            own.commit()
        finally:
            own.execute(f"PRAGMA journal_size_limit={LOG_BYTES}")
    # Some systems store that page twice. A log that was not started afresh has many more.
    return bool(log.stat().st_size < 3 * page)


@contextmanager
def _pooled(engine: Engine) -> Iterator[sqlite3.Connection]:
    """Any transaction that is left open is rolled back."""
    with closing(engine.raw_connection()) as pooled:
        assert pooled.driver_connection
        yield pooled.driver_connection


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
