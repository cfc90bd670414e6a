"""What can go wrong with a database, as refusals. No driver's message is passed on whole."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError

from dealer_console.engine.phrase import Refusal


class StoreError(Refusal):
    """The database could not do it."""


class Unavailable(StoreError):
    """The database is out of reach for now.

    A command may or may not have been stored: give it again with the same id.
    """


class Busy(Unavailable):
    """The database answers, but another writer has kept its locks. Nothing was stored."""


_KINDS = {
    "store-busy": Busy,
    "store-unreachable": Unavailable,
    "store-crowded": Unavailable,
    "store-standby": Unavailable,
}
_SQLITE = {
    sqlite3.SQLITE_BUSY: "store-busy",
    sqlite3.SQLITE_LOCKED: "store-busy",
    sqlite3.SQLITE_FULL: "store-full",
    sqlite3.SQLITE_IOERR: "store-disk",
    sqlite3.SQLITE_READONLY: "store-read-only",
    sqlite3.SQLITE_PERM: "store-read-only",
    sqlite3.SQLITE_CANTOPEN: "store-cannot-open",
    sqlite3.SQLITE_CORRUPT: "store-damaged",
    sqlite3.SQLITE_NOTADB: "store-not-database",
}
_SQLSTATES = {
    "08": "store-unreachable",
    "57P": "store-unreachable",
    "25P03": "store-unreachable",
    "53300": "store-crowded",
    "40": "store-busy",
    "55P03": "store-busy",
    "53100": "store-full",
    "25006": "store-read-only",
    "42501": "store-denied",
    "42P01": "store-damaged",
    "42703": "store-damaged",
    "XX": "store-damaged",
}
_CONNECT_WORDS = {
    "too many c": "store-crowded",
    "connection slots": "store-crowded",
    "no more connections": "store-crowded",
    "root certificate file": "store-tls-root",
    "does not match host name": "store-tls-name",
    "certificate verify failed": "store-tls-untrusted",
    "does not support SSL": "store-tls-none",
    "password": "store-login",
    "pg_hba": "store-login",
    "not exist": "store-unknown",
    "session is read-only": "store-standby",
}
"""A failed connection has no SQLSTATE, only libpq's words."""


@contextmanager
def translated(place: str) -> Iterator[None]:
    """Turn a driver's errors into `StoreError`s about the database called `place`."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        code = _code(cause)
        kind = _KINDS.get(code, StoreError)
        raise kind(code, place=place, detail=type(cause).__name__) from error


def _code(cause: BaseException | None) -> str:
    if isinstance(cause, sqlite3.Error):
        if str(cause).startswith(("no such table", "no such column")):
            return "store-damaged"
        return _SQLITE.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF, "store-failed")
    if state := getattr(cause, "sqlstate", None):
        return next(
            (c for start, c in _SQLSTATES.items() if state.startswith(start)), "store-failed"
        )
    said = str(cause)
    if said.startswith(("invalid connection option", "bad value for")):
        return "store-url"
    if not {"OperationalError", "InterfaceError"} & {kind.__name__ for kind in type(cause).__mro__}:
        return "store-failed"
    return next((c for words, c in _CONNECT_WORDS.items() if words in said), "store-unreachable")
