"""Noticing what any console writes, and whether the database can be reached."""

import threading
from collections.abc import Callable

from dealer_console.store import limits
from dealer_console.store.database import Database
from dealer_console.store.errors import StoreError

_POLL_SECONDS = 0.1
"""Asking needs no connection of its own, as `LISTEN` would, and passes through PgBouncer."""

_RETRY_SECONDS = 0.4


class Watcher:
    """Calls back from its own thread: with the streams that grew, and when the link changes.

    A database that is watched is a console's, so its writers say soon that they are held up. When
    the watcher finds a server silent, every other wait on that server ends too.
    """

    def __init__(
        self,
        database: Database,
        changed: Callable[[frozenset[str]], None],
        linked: Callable[[bool], None],
    ) -> None:
        self._database, self._changed, self._linked = database, changed, linked
        self.trouble: StoreError | None = None
        """Why the link is down."""
        self._heads: dict[str, int] = {}
        self._stopping = threading.Event()
        self._telling = threading.Lock()
        on_file = database.location.path is not None
        database.patience = limits.FILE_PATIENCE if on_file else limits.SERVER_PATIENCE
        self._thread = threading.Thread(target=self._run, name="watcher", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Nobody is called back after this. It does not wait for a silent server."""
        with self._telling:
            self._stopping.set()
        self._thread.join(None if self._database.location.path else _POLL_SECONDS)

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                self._tell(self._database.heads(), None)
            except StoreError as error:
                self._tell(self._heads, error)
            self._stopping.wait(_RETRY_SECONDS if self.trouble else _POLL_SECONDS)

    def _tell(self, heads: dict[str, int], trouble: StoreError | None) -> None:
        grown = frozenset(stream for stream, n in heads.items() if self._heads.get(stream) != n)
        turned = (trouble is None) != (self.trouble is None)
        self._heads, self.trouble = heads, trouble
        with self._telling:
            if turned and not self._stopping.is_set():
                self._linked(trouble is None)
            if grown and not self._stopping.is_set():
                self._changed(grown)
