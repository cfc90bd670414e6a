"""The dealer's screen's link to its table: what is stored, and the commands on their way."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from dealer_console.engine.phrase import Illegal, Phrase, Refusal, phrase
from dealer_console.floor.core.commands import Actor, Command
from dealer_console.floor.core.records import CAGE, VENUE
from dealer_console.floor.hands.play import HandCommand
from dealer_console.floor.tables.calls import Called
from dealer_console.floor.tables.dealers import SignOut, TakeTable
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.stacks import SeatingMoved
from dealer_console.service.dealing import DealerState, after_entry, dealing
from dealer_console.store import leases
from dealer_console.store.reader import Reader
from dealer_console.text.say import say
from dealer_console.ui.background.session import Session
from dealer_console.ui.background.worker import Failed
from dealer_console.ui.entry.actions import Prompt
from dealer_console.ui.widgets.theme import Tone

T = TypeVar("T")

_BEAT_MILLISECONDS = 5_000
_FLOAT_MILLISECONDS = 20_000


class TableLink(QObject):
    """A screen's link to one table.

    `now` is only ever what is durable. All reads take their turn among the commands.
    """

    changed = Signal()
    refused = Signal(object)
    told = Signal(str, str)
    prompted = Signal(object)
    withheld = Signal()
    left = Signal()
    in_pit = False

    def __init__(self, session: Session, table_id: str, screen: QWidget) -> None:
        super().__init__(screen)
        self.session, self.table_id, self.screen = session, table_id, screen
        self.known: DealerState | None = None
        self.pending = 0
        self.withholds = False
        self._alone = session.alone
        self._looking = self._look_again = False
        self.float_shown = QTimer(self, singleShot=True, interval=_FLOAT_MILLISECONDS)
        self.float_shown.timeout.connect(self.changed)
        self._heart = QTimer(self, interval=_BEAT_MILLISECONDS)
        self._heart.timeout.connect(self._beat)
        self._heart.start()
        session.changed.connect(self._journal_grew)
        session.linked.connect(self._link_changed)

    @property
    def now(self) -> DealerState:
        assert self.known
        return self.known

    @property
    def shown(self) -> DealerState:
        """`now`, less a result that must not be paid yet."""
        return self.now.without_result() if self.withholds else self.now

    def withhold(self, withholds: bool) -> None:
        if withholds != self.withholds:
            self.withholds = withholds
            self.withheld.emit()

    @property
    def table(self) -> Table:
        return self.now.table

    @property
    def dealer(self) -> Actor:
        return Actor(self.table.dealer_id, None, self.session.console)

    @property
    def holds_table(self) -> bool:
        return self.now.holder == self.session.console

    @property
    def obstacle(self) -> Refusal | None:
        """Why no hand can be played now."""
        table = self.table
        if not self.holds_table:
            return Illegal("key-no-console")
        if table.dealer_id is None:
            return Illegal("key-no-dealer")
        if table.shift_id is None:
            return Illegal("table-closed", table=table.name)
        if table.counting:
            return Illegal("table-counting")
        if table.recording == "counts":
            return Illegal("hands-not-recorded")
        return Illegal("hand-frozen") if self.now.frozen else None

    @property
    def ready(self) -> bool:
        return self.obstacle is None

    @property
    def shows_float(self) -> bool:
        supervised = self.float_shown.isActive()
        return supervised and self.table.shift_id is not None and not self.table.counting

    @property
    def chips(self) -> dict[int, str]:
        return self.session.venue.chip_colours

    def tell(self, message: str, tone: Tone = "good") -> None:
        """An empty message clears the last one."""
        self.told.emit(message, tone)

    def lacks_server(self) -> bool:
        """For what must wait for the server. If the console is alone, the dealer is told so."""
        if self.session.alone:
            self.refused.emit(Illegal("needs-server"))
        return self.session.alone

    def prompt(self, prompt: Prompt) -> None:
        self.prompted.emit(prompt)

    def take(self, done: Callable[[], object] | None = None) -> None:
        """Run the table from this console, unless another does."""
        command, nobody = TakeTable(self.table_id), Actor(None, None, self.session.console)

        def work() -> DealerState:
            if self.session.outbox:
                self.session.outbox.attend(self.table_id)
            if self._read(lambda repository: repository.lease_holder(self.table_id)) is None:
                self.session.store(command, nobody)
            return self._read_all()

        self._run(work, done)

    def send(
        self,
        command: Command,
        done: Callable[[], object] | None = None,
        failed: Failed | None = None,
    ) -> None:
        """Give a command as the table's dealer. `done` sees the table as it left it.

        A move between hands is announced, and so is a call that the pit cannot see.
        """
        before, dealer, store = self.now, self.dealer, self.session.store
        moves: list[Phrase] = []

        def work() -> DealerState:
            if isinstance(command, HandCommand):
                result = store(command, dealer, before.version)
                return after_entry(before, result) or self._read_all()
            events = [recorded.event for recorded in store(command, dealer).recorded]
            if self.session.alone and any(isinstance(event, Called) for event in events):
                moves.append(phrase("call-unheard"))
            moves.extend(event.what for event in events if isinstance(event, SeatingMoved))
            return self._read_all()

        def stored() -> None:
            if done:
                done()
            for what in moves:
                self.tell(say(what), "info")

        self._run(work, stored, failed)

    def refresh(self, done: Callable[[], object] | None = None) -> None:
        self._run(self._read_all, done)

    def ask(self, query: Callable[[Reader], T], done: Callable[[T], object]) -> None:
        answers: list[T] = []

        def work() -> DealerState:
            answers.append(self._read(query))
            return self._read_all()

        self._run(work, lambda: done(answers[0]))

    def leave(self) -> None:
        """Sign the dealer out, and give the table up for any console to take."""
        session, dealer, own = self.session, self.dealer, self.holds_table

        def work() -> DealerState:
            if own and dealer.staff_id and session.staff[dealer.staff_id].active:
                session.store(SignOut(self.table_id), dealer)
            if session.outbox:
                session.outbox.attend(None)
            database = session.service.database
            session.patiently(lambda: leases.release(database, self.table_id, session.console))
            return self._read_all()

        if not self.lacks_server():
            self._run(work, self.left.emit)

    def _read(self, query: Callable[[Reader], T]) -> T:
        return self.session.patiently(lambda: self.session.service.query(query))

    def _read_all(self, known: DealerState | None = None) -> DealerState:
        """The console's own copy gets all that the screen is about to show."""

        def read(repository: Reader) -> DealerState:
            now = dealing(repository, self.table_id, known)
            if self.session.outbox and now is not known:
                self.session.outbox.keep_up(repository)
            return now

        return self._read(read)

    def _run(
        self,
        work: Callable[[], DealerState],
        done: Callable[[], object] | None,
        failed: Failed | None = None,
    ) -> None:
        def finished(now: DealerState) -> None:
            self.pending -= 1
            self.known = now
            try:
                if done:
                    done()
            finally:
                self.changed.emit()
                self._look()

        def refused(refusal: Refusal) -> None:
            self.pending -= 1
            if refusal.code in ("stale", "lease-lost"):
                self.refresh()
            (failed or self.refused.emit)(refusal)
            self._look()

        self.pending += 1
        self.session.in_turn(self, work, finished, refused)

    def _link_changed(self) -> None:
        """The table is read from elsewhere now, where the same heads need not mean the same."""
        if self.known and self._alone != self.session.alone:
            self._alone = self.session.alone
            self.refresh()

    def _journal_grew(self, streams: frozenset[str]) -> None:
        if not streams.isdisjoint((self.table_id, CAGE, VENUE)):
            self._look_again = True
            self._look()

    def _look(self) -> None:
        """Catch up with other consoles. Keys need not wait for this, so it is not `pending`.

        It waits for this console's own commands, or it would read the whole table again for each.
        """
        if self.pending or self._looking or not self._look_again:
            return
        known = self.known

        def seen(now: DealerState | Refusal) -> None:
            self._looking = False
            if isinstance(now, DealerState) and now is not known and self.known:
                before, self.known = self.known, now
                if now.situation != before.situation:
                    self.tell("")
                self.changed.emit()
            self._look()

        self._looking, self._look_again = True, False
        self.session.in_turn(self, partial(self._read_all, known), seen, seen)

    def _beat(self) -> None:
        """Leases are not in the journal, so nothing announces that one has changed hands."""
        session, service = self.session, self.session.service

        def work() -> bool:
            if session.outbox:
                return session.outbox.beat(self.table_id)
            return leases.beat(service.database, self.table_id, session.console, service.now())

        def answered(own: bool) -> None:
            if not own:
                self.refresh()

        if self.known and session.link_up and not session.alone and not self.pending:
            session.in_turn(self, work, answered, lambda _: None)
