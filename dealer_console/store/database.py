"""An open database, and its transactions."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine, inspect, text

from dealer_console.output import log_of
from dealer_console.store.errors import StoreError, translated
from dealer_console.store.location import Location
from dealer_console.store.reader import Reader
from dealer_console.store.schema import FORMATS, TABLES
from dealer_console.store.writer import StreamCache, Writer

_SMALLEST_PAGE = 512


class Database:
    """An open SQLite file or PostgreSQL database, which hands out transactions.

    Any thread may use it. Readers never wait; one process's writers take turns.
    """

    def __init__(self, location: Location, engine: Engine) -> None:
        self.location = location
        self.engine = engine
        self._turn = threading.Lock()
        self._caches: dict[str, StreamCache] = {}
        self._written = False

    def close(self) -> None:
        self.engine.dispose()

    def use_log(self, on: bool) -> None:
        """A live SQLite file has a write-ahead log. A backup has none, and so is one file."""
        if self.location.path:
            with translated(str(self.location)), self.engine.connect() as connection:
                connection.exec_driver_sql(f"PRAGMA journal_mode={'WAL' if on else 'DELETE'}")

    def format(self) -> str | None:
        """Its format version, or None if it has no tables. It refuses what it cannot open."""
        place = str(self.location)
        with self.transaction(write=False) as connection:
            tables = set(inspect(connection).get_table_names())
            if self._cut_short():
                code = "store-damaged" if tables else "store-not-database"
                raise StoreError(code, place=place)
            if not tables:
                return None
            if not {"alembic_version", "stream", "event"} <= tables:
                raise StoreError("store-foreign", place=place)
            found = connection.scalars(text("SELECT version_num FROM alembic_version")).all()
        if len(found) != 1 or (found[0] == FORMATS[-1] and not tables >= TABLES):
            raise StoreError("store-damaged", place=place)
        if found[0] not in FORMATS:
            raise StoreError("store-newer", place=place, version=str(found[0]))
        return str(found[0])

    def _cut_short(self) -> bool:
        """SQLite reads the missing part of a last page as zeros, unless its log has that page."""
        path = self.location.path
        if path is None or path.stat().st_size % _SMALLEST_PAGE == 0:
            return False
        return not (log_of(path).exists() and log_of(path).stat().st_size)

    @contextmanager
    def transaction(self, *, write: bool) -> Iterator[Connection]:
        """A reading transaction sees one moment throughout. A writing one commits at its end."""
        with translated(str(self.location)), self.engine.connect() as connection:
            if self.location.path:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            elif not write:
                connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield connection
            connection.commit()

    @contextmanager
    def reading(self) -> Iterator[Reader]:
        with self.transaction(write=False) as connection:
            yield Reader(connection)

    @contextmanager
    def writing(self, streams: Iterable[str] | None) -> Iterator[Writer]:
        """A durable transaction that holds these streams, or with None all of them."""
        with self._turn:
            if not self._written:
                # A backup that was copied into place has no log, and its readers would stop play.
                self.use_log(True)
                self._written = True
            try:
                with self.transaction(write=True) as connection:
                    writer = Writer(connection, self._caches)
                    writer.lock(writer.heads() if streams is None else streams)
                    yield writer
                    writer.flush()
            except BaseException:
                self._caches.clear()
                raise
