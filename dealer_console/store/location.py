"""Where a database is, and how to connect to it."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from sqlalchemy import URL, Engine, make_url
from sqlalchemy.exc import ArgumentError

from dealer_console.output import log_of
from dealer_console.store.errors import StoreError
from dealer_console.store.sqlite_file import file_engine

# Taken for a file's name, an address with a slip in it would show its password.
_MEANT_FOR_A_SERVER = re.compile(r"://|^\s*postgres(ql)?:|\bpassword\s*=", re.IGNORECASE)
# An unescaped "@" in the password would leave the rest of it in the host's name.
_AT_IN_PASSWORD = re.compile("://[^:/]*:.*@.*@")
_SEVERAL_HOSTS = re.compile(r"([^/]*//(?:[^@]*@)?)([^@/?]*,[^@/?]*)((?:[/?][^@]*)?)")

_POSTGRESQL_OPTIONS = {
    "connect_timeout": "2",
    "tcp_user_timeout": "2000",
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
            url = _address(typed)
        except (ArgumentError, ValueError):
            raise StoreError("store-url") from None
        if url.get_backend_name() not in ("postgresql", "postgres") or _AT_IN_PASSWORD.search(
            typed
        ):
            raise StoreError("store-url")
        # Of several servers, the one to use is whichever takes writes.
        primary = {"target_session_attrs": "read-write"} if len(_hosts(url)) > 1 else {}
        url = url.set(drivername="postgresql+psycopg")
        return cls(url=url.update_query_dict({**_POSTGRESQL_OPTIONS, **primary, **url.query}))

    def __str__(self) -> str:
        if self.url is None:
            return self.shown_as or str(self.path)
        url = self.url
        shown = URL.create("postgresql", url.username, None, url.host, url.port, url.database)
        hosts = _hosts(url)
        if len(hosts) > 1:
            user = f"{url.username}@" if url.username else ""
            return f"postgresql://{user}{','.join(hosts)}/{url.database or ''}"
        return shown.render_as_string()

    @property
    def with_password(self) -> str:
        """What `of` turns back into this location. Never for showing."""
        return self.url.render_as_string(hide_password=False) if self.url else str(self.path)

    def engine(self, *, create: bool = False) -> Engine:
        """Connections to it. Only with `create` is a missing file made."""
        if self.url is None:
            assert self.path is not None
            return file_engine(self.path, create=create)
        from dealer_console.store.server_link import server_engine  # The driver is slow to import.

        try:
            return server_engine(self.url)
        except ArgumentError:
            raise StoreError("store-url") from None


def _address(typed: str) -> URL:
    """SQLAlchemy takes libpq's `host:port,host:port` only as options."""
    several = _SEVERAL_HOSTS.fullmatch(typed)
    if several is None:
        return make_url(typed)
    servers = [make_url(f"postgresql://{server}") for server in several[2].split(",")]
    if not all(server.host for server in servers):
        raise ValueError("a host is missing")
    return make_url(several[1] + several[3]).update_query_dict(
        {
            "host": ",".join(str(server.host) for server in servers),
            "port": ",".join(str(server.port or 5432) for server in servers),
        }
    )


def _hosts(url: URL) -> list[str]:
    hosts, ports = (",".join(url.normalized_query.get(k, ())).split(",") for k in ("host", "port"))
    if len(hosts) != len(ports):
        return hosts
    return [f"{host}:{port}" for host, port in zip(hosts, ports, strict=True)]


def _file(typed: "str | Path") -> Path:
    try:
        path = (Path(typed).expanduser() if isinstance(typed, str) else typed).absolute()
        log_of(path).exists()  # Fails in a folder that is shut, or if the name is too long.
    except (OSError, RuntimeError):
        raise StoreError("store-cannot-open", place=str(typed)) from None
    return path
