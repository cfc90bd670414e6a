"""Noticing what any console writes, and whether the database can be reached."""

import threading
from collections.abc import Callable
from contextlib import closing
from typing import Any

from dealer_console.store.database import Database
from dealer_console.store.errors import StoreError, Unavailable, translated

_POLL_SECONDS = 0.1
"""SQLite cannot announce a change, so its streams' heads are read this often."""

_PING_SECONDS = 0.4
"""PostgreSQL announces changes. It is asked this often all the same, to notice a lost server."""


class Watcher:
    """Calls back from its own thread: with the streams that grew, and when the link changes."""

    def __init__(
        self,
        database: Database,
        changed: Callable[[frozenset[str]], None],
        linked: Callable[[bool], None],
    ) -> None:
        self._database, self._changed, self._linked = database, changed, linked
        self._heads: dict[str, int] = {}
        self._up = True
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="watcher", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                if self._database.location.path:
                    self._look()
                    self._stopping.wait(_POLL_SECONDS)
                else:
                    self._listen()
            except StoreError:
                self._link(False)
                # Every pooled connection went down with the server.
                self._database.engine.dispose()
                self._stopping.wait(_PING_SECONDS)

    def _listen(self) -> None:
        import psycopg

        place = str(self._database.location)
        with translated(place), closing(self._database.engine.connect()) as connection:
            driver: Any = connection.connection.driver_connection
            connection.detach()
            try:
                driver.autocommit = True
                driver.execute("LISTEN dealer_console")
                while not self._stopping.is_set():
                    self._look()
                    list(driver.notifies(timeout=_PING_SECONDS, stop_after=1))
            except psycopg.Error as error:
                raise Unavailable("store-unreachable", place=place) from error
            finally:
                # Closing would try a rollback, and print a traceback if the server has gone.
                connection.invalidate()
                driver.close()

    def _look(self) -> None:
        with self._database.reading() as repository:
            heads = repository.heads()
        self._link(True)
        grown = frozenset(stream for stream, n in heads.items() if self._heads.get(stream) != n)
        self._heads = heads
        if grown:
            self._changed(grown)

    def _link(self, up: bool) -> None:
        if up != self._up:
            self._up = up
            self._linked(up)
