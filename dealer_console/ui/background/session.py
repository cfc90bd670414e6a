"""The window's link to the service. The window's own thread never waits on the database."""

import threading
from collections.abc import Callable
from datetime import date
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.core.commands import Actor, Command
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.staff_records import Staff
from dealer_console.floor.venue.records import Venue
from dealer_console.service import queries
from dealer_console.service.service import CommandResult, Service
from dealer_console.store.errors import Unavailable
from dealer_console.store.reader import Reader
from dealer_console.store.watcher import Watcher
from dealer_console.ui.background.worker import Failed, Worker

T = TypeVar("T")

_RETRY_SECONDS = 0.3
_SWEEP_MILLISECONDS = 10_000


def _ignore(_: object) -> None:
    pass


def _venue_and_staff(repository: Reader) -> tuple[Venue, dict[str, Staff]]:
    return queries.venue(repository), queries.staff(repository)


class Session(QObject):
    """One console's use of a database that has a venue.

    Every call names an `owner`, whose callbacks are dropped if it is deleted meanwhile. A refusal
    with no `failed` goes to `trouble`.
    """

    changed = Signal(object)
    """The streams that grew, at this console or any other, as a frozenset."""
    linked = Signal(bool)
    """The database was lost, or is back."""
    trouble = Signal(object)
    venue_changed = Signal()
    """`venue` or `staff` is new."""

    _link_seen = Signal(bool)

    def __init__(self, service: Service, console: str) -> None:
        super().__init__()
        self.service = service
        self.console = console
        self.link_up = True
        self.user: Staff | None = None
        """Who is signed in to the back office."""
        self.venue, self.staff = service.query(_venue_and_staff)
        self._closing = threading.Event()
        self._commands, self._queries, self._slow = map(Worker, ("commands", "queries", "slow"))
        self._link_seen.connect(self._set_link)
        self.changed.connect(self._reload_venue)
        self._watcher = Watcher(service.database, self.changed.emit, self._link_seen.emit)
        self._sweeper = QTimer(self, interval=_SWEEP_MILLISECONDS)
        self._sweeper.timeout.connect(self._sweep)
        self._sweeper.start()

    def close(self) -> None:
        """Finish the work in hand. The service stays open for whoever opened it."""
        self._closing.set()
        self._sweeper.stop()
        self._watcher.stop()
        for worker in (self._commands, self._queries, self._slow):
            worker.stop()

    @property
    def idle(self) -> bool:
        return not (self._commands.pending or self._queries.pending or self._slow.pending)

    @property
    def today(self) -> date:
        return self.venue.gaming_day(self.service.now())

    @property
    def chips(self) -> dict[int, str]:
        """The venue's chips: cents → colour."""
        return {chip.value: chip.colour for chip in self.venue.chips}

    def actor(self, staff_id: str | None = None, cosigner: str | None = None) -> Actor:
        """An authenticated person at this console; by default the one signed in."""
        return Actor(staff_id or (self.user.id if self.user else None), cosigner, self.console)

    def name_of(self, staff_id: str | None) -> str:
        return self.staff[staff_id].name if staff_id in self.staff else ""

    def execute(
        self,
        owner: QObject,
        command: Command,
        actor: Actor,
        done: Callable[[CommandResult], object] = _ignore,
        failed: Failed | None = None,
        version: int | None = None,
    ) -> None:
        """Commands run in the order given, and `done` is called once one is durable."""
        self.in_turn(owner, lambda: self.store(command, actor, version), done, failed)

    def store(self, command: Command, actor: Actor, version: int | None = None) -> CommandResult:
        """For work that is `in_turn`. A lost link delays the command, and never doubles it."""
        command_id = self.service.providers.new_id()
        return self.patiently(lambda: self.service.execute(command, actor, command_id, version))

    def patiently(self, work: Callable[[], T]) -> T:
        """Off the window's thread: repeat work until the database is back or the window closes."""
        lost = False
        while True:
            try:
                result = work()
            except Unavailable:
                lost = True
                self._link_seen.emit(False)
                if self._closing.wait(_RETRY_SECONDS):
                    raise
            except Refusal:
                self._regained(lost)
                raise
            else:
                self._regained(lost)
                return result

    def in_turn(
        self,
        owner: QObject,
        work: Callable[[], T],
        done: Callable[[T], object] = _ignore,
        failed: Failed | None = None,
    ) -> None:
        """Quick work among the commands, such as `store` and then a query, in one trip."""
        self._commands.submit(owner, work, done, failed or self.trouble.emit)

    def ask(
        self,
        owner: QObject,
        query: Callable[[Reader], T],
        done: Callable[[T], object],
        failed: Failed | None = None,
    ) -> None:
        """A quick query, which holds up no command."""

        def work() -> T:
            return self.patiently(lambda: self.service.query(query))

        self._queries.submit(owner, work, done, failed or self.trouble.emit)

    def in_background(
        self,
        owner: QObject,
        work: Callable[[], T],
        done: Callable[[T], object] = _ignore,
        failed: Failed | None = None,
    ) -> None:
        """Slow work: reports, exports, backups."""
        self._slow.submit(owner, work, done, failed or self.trouble.emit)

    def _regained(self, was_lost: bool) -> None:
        if was_lost:
            self._link_seen.emit(True)

    def _set_link(self, up: bool) -> None:
        if up != self.link_up:
            self.link_up = up
            self.linked.emit(up)

    def _sweep(self) -> None:
        if self.link_up and not self._slow.pending:
            self.in_background(self, self.service.sweep, failed=_ignore)

    def _reload_venue(self, streams: frozenset[str]) -> None:
        if VENUE in streams and not self._closing.is_set():
            self.ask(self, _venue_and_staff, self._keep_venue)

    def _keep_venue(self, found: tuple[Venue, dict[str, Staff]]) -> None:
        if found != (self.venue, self.staff):
            self.venue, self.staff = found
            self.venue_changed.emit()
