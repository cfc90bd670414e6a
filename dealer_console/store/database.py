"""An open database, and its transactions."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from typing import Any

from sqlalchemy import Connection, Engine, inspect, text

from dealer_console.floor.core.events import RecordedEvent
from dealer_console.output import log_of
from dealer_console.store import limits, sqlite_file
from dealer_console.store.errors import Busy, StoreError, translated
from dealer_console.store.location import Location
from dealer_console.store.player_index import rewrite_pages
from dealer_console.store.reader import Reader
from dealer_console.store.schema import FORMATS, TABLES
from dealer_console.store.server_clock import ServerClock
from dealer_console.store.writer import StreamCache, Writer

_SMALLEST_PAGE = 512
_SERVER_TIME = "date_part('epoch', clock_timestamp())"
_BEGIN_READING = "BEGIN ISOLATION LEVEL REPEATABLE READ"
_BEGIN_WRITING = (
    "BEGIN ISOLATION LEVEL READ COMMITTED;"
    f" SET LOCAL lock_timeout = '{limits.LOCK_SECONDS}s';"
    f" SET LOCAL idle_in_transaction_session_timeout = '{limits.IDLE_SECONDS}s'"
)


class Database:
    """An open SQLite file or PostgreSQL database, which hands out transactions.

    Any thread may use it. Readers never wait; one process's writers take turns. Nothing waits for
    ever: a lost or silent server raises `Unavailable`, and a lock that stays held raises `Busy`.
    """

    def __init__(self, location: Location, engine: Engine) -> None:
        self.location = location
        self.engine = engine
        self.clock = ServerClock()
        """Every transaction on a server sets it."""
        self.patience = limits.SCRIPT_PATIENCE
        """For how many seconds a writer tries again for its locks."""
        self.on_commit: Callable[[Iterable[RecordedEvent]], object] = lambda _: None
        """Told the events of each transaction of this process, once they are durable."""
        self.on_close = ExitStack()
        self._place = str(location)
        self._log = log_of(location.path) if location.path else None
        self._connections = threading.Semaphore(limits.CONNECTIONS)
        self._turn = threading.Lock()
        self._caches: dict[str, StreamCache] = {}
        self._written = False
        self._log_holds_erased = False

    def close(self) -> None:
        self._forget_erased()
        self.engine.dispose()
        self.on_close.close()

    def _forget_erased(self) -> None:
        """Old pages in the log still hold what was erased. Each write tries until they are gone."""
        if self._log and self._log_holds_erased:
            self._log_holds_erased = not sqlite_file.empty_log(self.engine, self._log)

    def use_log(self, on: bool) -> None:
        """A live SQLite file has a write-ahead log. A backup has none, and so is one file."""
        if self.location.path:
            with self._connected() as connection:
                connection.exec_driver_sql(f"PRAGMA journal_mode={'WAL' if on else 'DELETE'}")

    def has_log(self) -> bool:
        with self._connected() as connection:
            return bool(connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal")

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

    def heads(self) -> dict[str, int]:
        """Every stream's last number, in one statement that a server must answer promptly."""
        with self._connected() as connection:
            if self.location.path:
                return Reader(connection).heads()
            rows = connection.exec_driver_sql(f"SELECT id, head, {_SERVER_TIME} FROM stream").all()
            if rows:
                self.clock.tell(rows[0][2])
            return {stream: head for stream, head, _ in rows}

    @contextmanager
    def _connected(self) -> Iterator[Connection]:
        wait = 0 if self.location.path else limits.CONNECTION_WAIT_SECONDS
        counted = self._connections.acquire(timeout=wait)
        try:
            with translated(self._place), self.engine.connect() as connection:
                yield connection
        finally:
            if counted:
                self._connections.release()

    @contextmanager
    def transaction(self, *, write: bool, prompt: bool = False) -> Iterator[Connection]:
        """A reading transaction sees one moment throughout. A writing one commits at its end.

        A `prompt` writer is a console's: it waits only briefly for a lock or an answer, and the
        server ends it if it falls silent. Any other is upkeep, which may take its time.
        """
        with self._connected() as connection:
            connection.begin()
            driver: Any = connection.connection.driver_connection
            if not self.location.path:
                begin = _BEGIN_WRITING if prompt else "BEGIN" if write else _BEGIN_READING
                told = connection.exec_driver_sql(f"{begin}; SELECT {_SERVER_TIME}")
                self.clock.tell(told.scalar_one())
                if not prompt:
                    driver.deadline = limits.LONG_ANSWER_SECONDS
            elif prompt:
                sqlite_file.begin_writing(driver)
            else:
                driver.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            yield connection
            connection.commit()
        if write and self._log:
            sqlite_file.checkpoint(self.engine, self._log)

    @contextmanager
    def reading(self) -> Iterator[Reader]:
        with self.transaction(write=False) as connection:
            yield Reader(connection)

    @contextmanager
    def writing(self, streams: Iterable[str] | None, *, prompt: bool = True) -> Iterator[Writer]:
        """A durable transaction that holds these streams, or with None all of them."""
        until = time.monotonic() + self.patience
        with ExitStack() as held:
            while True:
                try:
                    writer = held.enter_context(self._locked(streams, prompt))
                    break
                except Busy:
                    if time.monotonic() >= until:
                        raise
            yield writer

    @contextmanager
    def writing_at_length(self, streams: Iterable[str] | None) -> Iterator[Writer]:
        """The same for work that may compute for seconds between two statements."""
        with self.writing(streams) as writer:
            driver: Any = writer.connection.connection.driver_connection
            with nullcontext() if self.location.path else driver.showing_life():
                yield writer
                writer.flush()

    @contextmanager
    def _locked(self, streams: Iterable[str] | None, prompt: bool) -> Iterator[Writer]:
        if not self._turn.acquire(timeout=limits.LOCK_SECONDS):
            raise Busy("store-busy", place=self._place)
        try:
            if not self._written:
                # A backup that was copied into place has no log, and its readers would stop play.
                self.use_log(True)
                self._written = True
            with self.transaction(write=True, prompt=prompt) as connection:
                writer = Writer(connection, self._caches)
                writer.lock(writer.heads() if streams is None else streams)
                yield writer
                writer.flush()
                if writer.erased and self._log:
                    rewrite_pages(connection)
            self.on_commit(writer.appended)
            self._log_holds_erased |= writer.erased
            self._forget_erased()
        except BaseException:
            self._caches.clear()
            raise
        finally:
            self._turn.release()
