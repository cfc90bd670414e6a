"""Which database is open, and which screen the window shows.

Screens are imported as they are needed, so that a table's console starts quickly.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from dealer_console.engine.phrase import Illegal, Refusal
from dealer_console.floor.people.staff_records import Staff
from dealer_console.logs import record_crash
from dealer_console.paths import user_folder
from dealer_console.service import startup
from dealer_console.service.offline.opening import open_or_resume
from dealer_console.service.preferences import change_preferences, default_db, load_preferences
from dealer_console.service.service import Service
from dealer_console.store.hurry import hurried
from dealer_console.store.location import Location
from dealer_console.text.language import set_language
from dealer_console.text.local import set_currency
from dealer_console.text.say import say, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.background.worker import Worker
from dealer_console.ui.shell.auto_backup import AutoBackup
from dealer_console.ui.shell.card_watch import CardWatch
from dealer_console.ui.shell.lookout import Lookout
from dealer_console.ui.shell.window import Window
from dealer_console.ui.widgets.basic import Label
from dealer_console.ui.widgets.swipes import SwipeReader


class _Opened(NamedTuple):
    service: Service | None
    practising: bool = False
    table_id: str | None = None


class Shell(QObject):
    """`db` is the live database. The practice floor has a file of its own."""

    def __init__(
        self, console: str, db: str | None = None, table: str | None = None, *, kiosk: bool = False
    ) -> None:
        super().__init__()
        self.console, self.kiosk = console, kiosk
        self.own_table = table
        self.session: Session | None = None
        self.practising = False
        self.window = Window()
        self.reader = SwipeReader(self.window)
        self.reader.unwanted.connect(lambda: self.tell(Illegal("swipe-unwanted")))
        self.worker = Worker("opening")
        """For work on a database that has no session yet."""
        self._db = db
        self._backups: AutoBackup | None = None
        self.lookout: Lookout | None = None

    @property
    def db(self) -> str:
        return self._db or default_db()

    def start(self) -> None:
        """Open where this console last was: on the live floor or in practice, at its table."""
        self._open(None)
        if self.kiosk:
            self.window.showFullScreen()
        else:
            self.window.show()

    def stop(self) -> None:
        """The window goes first, since work in hand may take a moment to be stored."""
        self.window.close()
        with hurried():
            self.worker.stop()
        self._leave_floor()

    def go_practice(self) -> None:
        self._open(True)

    def go_live(self) -> None:
        self._open(False)

    def use_database(self, db: str) -> None:
        """Make this the computer's live database, and open it."""
        change_preferences(db=db)
        self._db = db
        self.go_live()

    def enter_new_venue(self, service: Service) -> None:
        self._enter(_Opened(service))

    def show_welcome(self) -> None:
        from dealer_console.ui.shell.welcome import Welcome

        self.window.show_view(Welcome(self))

    def show_home(self) -> None:
        from dealer_console.ui.shell.home import Home

        assert self.session
        self.session.user = None
        set_language(self.session.venue.language)
        self._show(Home(self, self.session))

    def show_office(self, user: Staff, page: str = "") -> None:
        from dealer_console.ui.shell.office import Office

        assert self.session
        self.session.user = user
        set_language(user.language or self.session.venue.language)
        self._show(Office(self, self.session, user, page))

    def show_table(self, table_id: str) -> None:
        from dealer_console.ui.dealer.screen import DealerScreen

        assert self.session
        self.session.user = None
        set_language(self.session.venue.language)
        screen = DealerScreen(self.session, table_id)
        screen.left.connect(self.show_home)
        self._show(screen)

    def show_training(self) -> None:
        from dealer_console.ui.training.page import TrainingPage

        assert self.session
        page = TrainingPage(self.session)
        page.left.connect(self.show_home)
        self._show(page)

    def tell(self, refusal: Refusal) -> None:
        self.window.toast.pop(say(refusal.phrase), "bad")

    def crashed(self, error: BaseException) -> None:
        """An exception that nothing expected. The screen stays as it is."""
        if isinstance(error, Refusal):
            self.tell(error)
        else:
            self.window.toast.pop(record_crash(error), "warn")

    def _show(self, view: QWidget) -> None:
        assert self.session
        venue = self.session.venue
        self.window.setWindowTitle(f"{venue.name} — Dealer Console")
        self.window.show_view(view, practice=venue.practice, linked=self.session.link_up)
        self.window.show_alone(self.session.alone)

    def _open(self, practice: bool | None) -> None:
        self._leave_floor()
        if practice:
            waiting = Label(tr("Setting up the practice floor…"), "title")
            waiting.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.window.show_view(waiting)
        retry = partial(self._open, practice)
        self.worker.submit(
            self, partial(self._find, practice), self._enter, partial(self._show_problem, retry)
        )

    def _find(self, practice: bool | None) -> _Opened:
        """Off the window's thread. With None, whichever floor this console was on."""
        live, practising = str(Location.of(self.db)), dict(load_preferences().practising)
        was_practising = practising.pop(self.console, None) == live
        practice = was_practising and not self.kiosk if practice is None else practice
        if practice != was_practising:
            change_preferences(practising=practising | ({self.console: live} if practice else {}))
        service: Service | None
        if practice:
            from dealer_console.practice.floor import adopt_language, open_practice_floor

            service = open_practice_floor(user_folder("data") / "practice-floor.db")
            if not was_practising:
                adopt_language(service)
        else:
            service = open_or_resume(self.db, self.console)
        held = service.query(startup.table_held_by, self.console) if service else None
        return _Opened(service, practice, held)

    def _enter(self, opened: _Opened) -> None:
        self.practising = opened.practising
        if opened.service is None:
            self.show_welcome()
            return
        self.session = session = Session(opened.service, self.console)
        set_currency(session.venue.currency)
        session.venue_changed.connect(lambda: set_currency(session.venue.currency))
        self._backups = AutoBackup(session, at_table=self.own_table is not None)
        self.lookout = Lookout(session, self.window)
        CardWatch(session, self.reader)
        session.trouble.connect(self.tell)
        session.linked.connect(self.window.show_link)
        session.linked.connect(lambda _: self.window.show_alone(session.alone))
        if self.own_table and not self.practising:
            named = partial(startup.table_named, name=self.own_table)
            session.ask(self, named, self.show_table, self._no_own_table)
        elif opened.table_id:
            self.show_table(opened.table_id)
        else:
            self.show_home()

    def _no_own_table(self, refusal: Refusal) -> None:
        self.show_home()
        self.tell(refusal)

    def _show_problem(self, retry: Callable[[], None], refusal: Refusal) -> None:
        from dealer_console.ui.shell.welcome import Problem

        self.window.show_view(Problem(self, refusal, retry))

    def _leave_floor(self) -> None:
        self.window.show_view(QWidget())
        if self.lookout:
            self.lookout.stop()
            self.lookout = None
        if self._backups:
            self._backups.stop()
            self._backups = None
        if session := self.session:
            self.session = None
            session.close()
            session.service.close()
            # Left to Python's collector, it and its timers could be destroyed on another thread.
            session.deleteLater()
