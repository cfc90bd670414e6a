"""Where a database is, and how to connect to it."""

import os
import re
import sqlite3
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Self

from sqlalchemy import URL, Engine, QueuePool, create_engine, make_url
from sqlalchemy.exc import ArgumentError

from dealer_console.output import log_of
from dealer_console.store.errors import StoreError

_BUSY_SECONDS = 15

# Taken for a file's name, an address with a slip in it would show its password.
_MEANT_FOR_A_SERVER = re.compile(r"://|^\s*postgres(ql)?:|\bpassword\s*=", re.IGNORECASE)
# An unescaped "@" in the password would leave the rest of it in the host's name.
_AT_IN_PASSWORD = re.compile("://[^:/]*:.*@.*@")

# A server that has stopped answering must be noticed within about two seconds.
_POSTGRESQL_OPTIONS = {
    "connect_timeout": "2",
    "tcp_user_timeout": "1500",
    "keepalives_idle": "1",
    "keepalives_interval": "1",
    "client_encoding": "utf8",
    "application_name": "dealer-console",
}


@dataclass(frozen=True)
class Location:
    """A SQLite file or a PostgreSQL server. `str()` of it never holds a password."""

    path: Path | None = None
    url: URL | None = field(default=None, repr=False)
    shown_as: str = ""
    """The name of a file that is being written under another."""

    @classmethod
    def of(cls, typed: "str | Path") -> Self:
        if isinstance(typed, Path) or not _MEANT_FOR_A_SERVER.search(typed):
            return cls(path=_file(typed))
        try:
            url = make_url(typed)
        except (ArgumentError, ValueError):
            raise StoreError("store-url") from None
        if url.get_backend_name() not in ("postgresql", "postgres") or _AT_IN_PASSWORD.search(
            typed
        ):
            raise StoreError("store-url")
        url = url.set(drivername="postgresql+psycopg")
        return cls(url=url.update_query_dict({**_POSTGRESQL_OPTIONS, **url.query}))

    def __str__(self) -> str:
        if self.url is None:
            return self.shown_as or str(self.path)
        url = self.url
        shown = URL.create("postgresql", url.username, None, url.host, url.port, url.database)
        return shown.render_as_string()

    @property
    def with_password(self) -> str:
        """What `of` turns back into this location. Never for showing."""
        return self.url.render_as_string(hide_password=False) if self.url else str(self.path)

    def engine(self, *, create: bool = False) -> Engine:
        """Connections to it. Only with `create` is a missing file made."""
        if self.url is not None:
            try:
                return create_engine(self.url, hide_parameters=True, max_overflow=-1)
            except ArgumentError:
                raise StoreError("store-url") from None
        assert self.path is not None
        uri = f"{self.path.as_uri()}?mode={'rwc' if create else 'rw'}"
        if _read_only(self.path) and not log_of(self.path).exists():
            # Nobody has it open. SQLite could not make the files that it reads a log through, or
            # would leave them behind read-only, and so lock the consoles out.
            uri = f"{self.path.as_uri()}?mode=ro&immutable=1"
        return create_engine(
            "sqlite://",
            creator=lambda: _connect_sqlite(uri),
            poolclass=QueuePool,
            max_overflow=-1,
            hide_parameters=True,
        )


def _file(typed: "str | Path") -> Path:
    try:
        path = (Path(typed).expanduser() if isinstance(typed, str) else typed).absolute()
        log_of(path).exists()  # Fails in a folder that is shut, or if the name is too long.
    except (OSError, RuntimeError):
        raise StoreError("store-cannot-open", place=str(typed)) from None
    return path


def _read_only(path: Path) -> bool:
    real = Path(os.path.realpath(path))
    return real.exists() and not (os.access(real, os.W_OK) and os.access(real.parent, os.W_OK))


def _connect_sqlite(uri: str) -> sqlite3.Connection:
    # With isolation_level=None the driver begins no transaction of its own.
    connection = sqlite3.connect(
        uri, uri=True, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False
    )
    # Text that is no longer UTF-8 is a changed row, which `verify` must read in order to name it.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    try:
        for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection
