"""The window's link to the service. The window's own thread never waits on the database."""

import threading
import time
from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.core.commands import Actor, Command
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.staff_records import Staff
from dealer_console.floor.venue.records import Venue
from dealer_console.service import queries
from dealer_console.service.offline.opening import with_outbox
from dealer_console.service.offline.server_only import server_only
from dealer_console.service.service import CommandResult, Service
from dealer_console.store.errors import Busy, Unavailable
from dealer_console.store.hurry import hurried
from dealer_console.store.reader import Reader
from dealer_console.store.sqlite_file import checkpoints_last
from dealer_console.store.watcher import Watcher
from dealer_console.ui.background.rejoining import Rejoiner
from dealer_console.ui.background.worker import Failed, Worker

if TYPE_CHECKING:
    from dealer_console.service.offline.service import OutboxService

T = TypeVar("T")

_RETRY_SECONDS = 0.3
_LONGEST_HELD_UP_SECONDS = 10
"""A server that answers, yet takes no command for this long, counts as away."""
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
    """`link_up`, `alone` or `held_up` has changed. It carries `link_up`."""
    trouble = Signal(object)
    venue_changed = Signal()
    """`venue` or `staff` is new."""

    _link_seen = Signal(bool)
    _held_up_seen = Signal(object)

    def __init__(self, service: Service, console: str) -> None:
        super().__init__()
        self.console = console
        self.outbox = self._outbox_for(service)
        """Only a console on a server has one."""
        self.service = service = self.outbox or service
        self.link_up = True
        """Commands are being answered: by the database, or while `alone` by the console's copy."""
        self.alone = bool(self.outbox and self.outbox.alone)
        self.held_up: Refusal | None = None
        """Why a command is waiting, though the database answers."""
        self.user: Staff | None = None
        """Who is signed in to the back office."""
        self.venue, self.staff = service.query(_venue_and_staff)
        self._closing = threading.Event()
        self._commands = Worker("commands", around=checkpoints_last)
        self._queries, self._slow = Worker("queries"), Worker("slow")
        self._link_seen.connect(self._set_link)
        self._held_up_seen.connect(self._set_held_up)
        self.changed.connect(self._reload_venue)
        self._rejoiner = self.outbox and Rejoiner(self, self.outbox, self._commands)
        if self.outbox and self._rejoiner:
            self.outbox.went_alone = lambda: self._link_seen.emit(True)
            self.outbox.keeper.troubled = self.trouble.emit
            self._rejoiner.trouble.connect(self.trouble)
            self._rejoiner.rejoined.connect(self._rejoined)
        self._watcher = Watcher(service.database, self.changed.emit, self._watched)
        self._sweeper = QTimer(self, interval=_SWEEP_MILLISECONDS)
        self._sweeper.timeout.connect(self._sweep)
        self._sweeper.start()

    def _outbox_for(self, service: Service) -> "OutboxService | None":
        try:
            return with_outbox(service, self.console) if service.database.location.url else None
        except Refusal as error:
            unkept = Refusal("copy-unkept", why=error.phrase)
            QTimer.singleShot(0, self, lambda: self.trouble.emit(unkept))
            return None

    def close(self) -> None:
        """Finish the work in hand. The database stays open for whoever opened it."""
        self._closing.set()
        self._sweeper.stop()
        with hurried():
            if self._rejoiner:
                self._rejoiner.stop()
            for worker in (self._commands, self._queries, self._slow):
                worker.stop()
        # Last, since it is what tells a silent server from a busy one.
        self._watcher.stop()
        if self.outbox:
            self.outbox.file.close()

    @property
    def only_reads(self) -> bool:
        """Whether the person signed in at the back office may change nothing."""
        return self.user is not None and self.user.only_reads

    @property
    def idle(self) -> bool:
        return not (self._commands.pending or self._queries.pending or self._slow.pending)

    @property
    def today(self) -> date:
        return self.venue.gaming_day(self.service.now())

    @property
    def chips(self) -> dict[int, str]:
        """The venue's chips: cents → colour."""
        return self.venue.chip_colours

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
        began, waited = time.monotonic(), False
        try:
            while True:
                try:
                    return work()
                except Unavailable as error:
                    waited = True
                    self._wait(error, time.monotonic() - began)
        finally:
            if waited:
                self._held_up_seen.emit(None)
                self._link_seen.emit(not self._closing.is_set())

    def _wait(self, error: Unavailable, waited: float) -> None:
        if not isinstance(error, Busy):
            self._link_seen.emit(False)
        elif not (waited > _LONGEST_HELD_UP_SECONDS and self.outbox and self.outbox.lose_server()):
            self._held_up_seen.emit(error)
        if self._closing.wait(_RETRY_SECONDS):
            raise error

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
        """Slow work: reports, exports, backups. It never sees a console's own copy."""
        with server_only():
            self._slow.submit(owner, work, done, failed or self.trouble.emit)

    def _watched(self, up: bool) -> None:
        """On the watcher's thread, so that the next key need not find out for itself."""
        if up or not (self.outbox and self.outbox.lose_server()):
            self._link_seen.emit(up)

    def _set_link(self, up: bool) -> None:
        alone = bool(self.outbox and self.outbox.alone)
        if (up or alone, alone) != (self.link_up, self.alone):
            self.link_up, self.alone = up or alone, alone
            self.linked.emit(self.link_up)

    def _set_held_up(self, why: Refusal | None) -> None:
        if bool(why) != bool(self.held_up):
            self.held_up = why
            self.linked.emit(self.link_up)

    def _rejoined(self) -> None:
        self._set_link(True)
        self._reload_venue(frozenset([VENUE]))

    def _sweep(self) -> None:
        if self.link_up and not self.alone and not self._slow.pending:
            self.in_background(self, self.service.sweep, failed=_ignore)

    def _reload_venue(self, streams: frozenset[str]) -> None:
        if VENUE in streams and not self._closing.is_set():
            self.ask(self, _venue_and_staff, self._keep_venue)

    def _keep_venue(self, found: tuple[Venue, dict[str, Staff]]) -> None:
        if found != (self.venue, self.staff):
            self.venue, self.staff = found
            self.venue_changed.emit()
