"""A page that lists what is waiting, or else the latest of everything."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from dealer_console.service.inbox import MOST_LISTED, ListNames
from dealer_console.store.reader import Reader
from dealer_console.text.say import tr
from dealer_console.ui.background.live_query import LIST_REST, LiveQuery
from dealer_console.ui.background.session import Session
from dealer_console.ui.widgets.basic import Label, column, page_heading
from dealer_console.ui.widgets.cover import OfficePage
from dealer_console.ui.widgets.segments import Segments
from dealer_console.ui.widgets.table import DataColumn, DataTable

Row = TypeVar("Row")


class _Query(Protocol[Row]):
    def __call__(self, repository: Reader, *, history: bool) -> tuple[list[Row], ListNames]: ...


class Inbox(OfficePage, Generic[Row]):
    """A page that lists the rows of `query`, waiting or all. A subclass opens them."""

    def __init__(
        self,
        session: Session,
        title: str,
        about: str,
        query: _Query[Row],
        columns: Sequence[DataColumn[Row]],
        empty: str,
    ) -> None:
        super().__init__(title)
        self.session = session
        self.listed = ListNames({}, {})
        self.table = DataTable(title, columns, empty)
        self.scope = Segments({False: tr("Waiting"), True: tr("All")})
        self.scope.set_value(False)
        self._history = False
        self._more = Label(role="muted")
        self._more.hide()
        heading = page_heading(title, self.scope, about=about)
        self.body.setLayout(column(heading, (self.table, 1), self._more))
        self._live = LiveQuery(
            session,
            self.body,
            lambda repository: query(repository, history=self._history),
            self._show,
            rest=LIST_REST,
        )
        self.scope.picked.connect(self._change_scope)
        self.table.open_on_touch(self.open_row)
        self.setFocusProxy(self.table)

    @abstractmethod
    def open_row(self, record: Row) -> None: ...

    def _change_scope(self) -> None:
        self._history = bool(self.scope.value)
        self._live.refresh()

    def _show(self, found: tuple[list[Row], ListNames]) -> None:
        rows, listed = found
        renamed, self.listed = listed.players != self.listed.players, listed
        if renamed or rows != self.table.rows:
            self.table.show_rows(rows, key=lambda record: record)
            self.table.keep_one_chosen()
            self._more.setVisible(len(rows) == MOST_LISTED)
            self._more.setText(
                tr("Only the latest {most} are listed.", most=MOST_LISTED)
                if self._history
                else tr("{most} are listed. More follow as these are dealt with.", most=MOST_LISTED)
            )
