"""The back office: a side bar of the pages that this person may open, and the open one."""

from datetime import timedelta
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.core.records import Record
from dealer_console.floor.people.staff_records import Role, Staff
from dealer_console.service import inbox
from dealer_console.store.reader import Reader
from dealer_console.text.language import language
from dealer_console.text.say import tr
from dealer_console.ui.background.live_query import LIST_REST, LiveQuery
from dealer_console.ui.background.session import Session
from dealer_console.ui.felt.tiles import NavItem
from dealer_console.ui.shell.idle import IdleWatch
from dealer_console.ui.shell.navigator import Navigator
from dealer_console.ui.shell.pages import PAGES, PageSpec
from dealer_console.ui.signing.account import AccountSheet
from dealer_console.ui.widgets.basic import Item, column, row
from dealer_console.ui.widgets.cover import topmost, uncover
from dealer_console.ui.widgets.form import boxed, scrolled
from dealer_console.ui.widgets.tab_order import Tabbed
from dealer_console.ui.widgets.theme import colours

_BAR_WIDTH = 200
_BAR_ROWS = 13
"""The rows of pages that a window 800 pixels high has room for."""


def _in_rows(items: list[NavItem]) -> list[Item]:
    """One page to a row, and the last in pairs where there would be too many rows."""
    single = len(items) - 2 * max(len(items) - _BAR_ROWS, 0)
    paired = items[single:]
    for item in paired:
        item.narrow = True
    pairs = zip(paired[::2], paired[1::2], strict=True)
    return [*items[:single], *(row((left, 1), (right, 1), gap=0) for left, right in pairs)]


class Office(Tabbed):
    """The back office: a side bar, and the open page.

    `first` is the title of the page to open, as it stands in `PAGES`.
    """

    def __init__(self, shell: Navigator, session: Session, user: Staff, first: str = "") -> None:
        super().__init__()
        self._shell, self._session, self._user = shell, session, user
        self._language, self._venue = language(), session.venue
        self._pages = self._open_to(user)
        self._built: dict[PageSpec, QWidget] = {}
        self._stack = QStackedWidget()
        self.items = {
            page: NavItem(page.icon, tr(page.title), partial(self.open_page, page))
            for page in self._pages
        }
        for item in self.items.values():
            item.setCheckable(True)
        pages = scrolled(column(*_in_rows(list(self.items.values())), None, gap=0))
        pages.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        account = NavItem(
            "account-circle-outline",
            user.name,
            lambda: AccountSheet(session).open_over(shell.window),
        )
        sign_out = NavItem("logout", tr("Sign out"), shell.show_home)
        bar = boxed(column((pages, 1), account, sign_out, gap=0, margin=10))
        bar.setFixedWidth(_BAR_WIDTH)
        self.setLayout(row(bar, (self._stack, 1), gap=0))

        self.idle_watch = IdleWatch(self, shell.window, self._idle_time())
        self.idle_watch.idle.connect(self._lock)
        session.venue_changed.connect(self._follow_venue)
        LiveQuery(session, self, self._count_waiting, self._show_waiting, rest=LIST_REST)
        self._open = next((one for one in self._pages if one.title == first), self._pages[0])
        self.open_page(self._open)

    @property
    def page(self) -> QWidget:
        return self._built[self._open]

    def open_page(self, page: PageSpec) -> None:
        for other, item in self.items.items():
            item.setChecked(other == page)
        if page not in self._built:
            self._built[page] = page.build(self._session)
            self._stack.addWidget(self._built[page])
        elif page == self._open:
            uncover(self.page)
        self._open = page
        self._stack.setCurrentWidget(self._built[page])
        front = topmost(self.page)
        self.setFocusProxy(self.page)
        front.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._session.venue_changed.disconnect(self._follow_venue)
        self.idle_watch.idle.disconnect(self._lock)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, 0, _BAR_WIDTH, self.height(), QColor(colours().panel))
            painter.fillRect(_BAR_WIDTH - 1, 0, 1, self.height(), QColor(colours().border))

    def _open_to(self, user: Staff) -> list[PageSpec]:
        return [page for page in PAGES if page.open_to(user, self._session.venue)]

    def _idle_time(self) -> timedelta:
        return timedelta(minutes=self._session.venue.idle_lock_minutes)

    def _lock(self) -> None:
        self._shell.show_home()
        self._shell.window.toast.pop(tr("Signed out, because the console was left idle."), "info")

    def _follow_venue(self) -> None:
        """This person's rights and language follow the journal, whoever changed them."""
        session = self._session
        user = session.user = session.staff[self._user.id]
        if not user.active:
            self._shell.show_home()
            notice = tr("{name} is no longer on the staff.", name=user.name)
            self._shell.window.toast.pop(notice, "warn")
        elif (
            (user.name, user.roles) != (self._user.name, self._user.roles)
            or (user.language or session.venue.language) != self._language
            or self._open_to(user) != self._pages
        ):
            self._shell.show_office(user, self._open.title)
        elif session.venue != self._venue:
            self._venue = session.venue
            self.idle_watch.wait(self._idle_time())
            # The other pages were built for the old settings, and will be built again.
            for page in [page for page in self._built if page != self._open]:
                self._built.pop(page).deleteLater()

    def _count_waiting(self, repository: Reader) -> dict[PageSpec, int]:
        def waiting(kind: type[Record]) -> int:
            if kind is Alert and {Role.DEALER, Role.CASHIER} & set(self._user.roles):
                # An alert that is hidden from them must not show in the count either.
                return len(inbox.alerts(repository, history=False, reader=self._user.id)[0])
            return sum(repository.live_counts(kind).values())

        return {page: waiting(page.waiting) for page in self._pages if page.waiting}

    def _show_waiting(self, counts: dict[PageSpec, int]) -> None:
        for page, count in counts.items():
            self.items[page].show_waiting(count)
