"""The page on which one supervisor runs every table whose bets are not recorded."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from dealer_console.floor.tables.records import Table
from dealer_console.service.counted import CountedTable, by_the_hour, counted_tables
from dealer_console.text.say import tr
from dealer_console.ui.background.live_query import LIST_REST, LiveQuery
from dealer_console.ui.background.session import Session
from dealer_console.ui.counted import lists
from dealer_console.ui.counted.acts import PitAct, PitActs, playing
from dealer_console.ui.counted.sheets import RatingSheet, estimate_sheet, table_sheet
from dealer_console.ui.signing.act_button import ActButton
from dealer_console.ui.widgets.basic import Button, Notice, column, page_heading, row
from dealer_console.ui.widgets.cover import OfficePage
from dealer_console.ui.widgets.form import scrolled
from dealer_console.ui.widgets.positions import key_name
from dealer_console.ui.widgets.table import DataTable

_TICK = 30_000
"""Milliseconds. Ratings run, and estimates fall due, without any change to the journal."""


class CountedPage(OfficePage):
    """The page of counted tables.

    The arrows choose a table, and one key does a thing to it.
    """

    def __init__(self, session: Session) -> None:
        super().__init__(tr("Counted tables"))
        self._session, self.notice = session, Notice()
        self._others: list[Table] = []
        self._acts = PitActs(session, self, self.notice)
        empty = tr("No table is counted. A manager adds one under Tables, as “Another game”.")
        self.tables = DataTable(tr("Tables"), lists.table_columns(session), empty)
        self.hours = DataTable(tr("Estimates"), lists.hour_columns(session), tr("No estimate yet."))
        unrated = tr("Seat a player to rate them.")
        self.ratings = DataTable(tr("Ratings"), lists.rating_columns(session), unrated)
        estimate = PitAct("enter", tr("Estimate the tray"), self._estimate, playing)
        self._buttons = {act: self._button(act) for act in (estimate, *self._acts.all())}
        self._another = ActButton(session, tr("Open another table"), self._open_another)
        about = tr("↑ ↓ choose a table, and + goes to its players. ≈ marks an estimate.")
        heading = page_heading(tr("Counted tables"), self._another, about=about)
        below = row((self.hours, 1), (self.ratings, 1))
        keys = scrolled(column(*self._buttons.values(), None, gap=4))
        keys.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        keys.setFixedWidth(250)
        if session.only_reads:
            keys.hide()
        self._show_buttons(None)
        left = column(heading, (self.tables, 4), self.notice, (below, 3))
        self.body.setLayout(row((left, 1), keys, gap=16))
        self.setFocusProxy(self.tables)
        self.tables.chosen.connect(self._show_chosen)
        self.ratings.open_on_touch(self._rate)
        for widget in (self.tables, self.ratings):
            widget.installEventFilter(self)
        live = LiveQuery(session, self.body, counted_tables, self._show, rest=LIST_REST)
        clock = QTimer(self, interval=_TICK)
        clock.timeout.connect(lambda: live.refresh() if self.body.isVisible() else None)
        clock.start()

    def _button(self, act: PitAct) -> Button:
        sign = {"enter": "⏎", "-": "−"}.get(act.key, act.key)
        button = Button(f"{sign}   {act.label}", partial(self._do, act), "item")
        button.setAccessibleName(act.label)
        return button

    def _do(self, act: PitAct) -> None:
        one = self.tables.current
        if one and act.offered(one) and not (self._acts.busy or self._session.only_reads):
            self.notice.clear()
            self.tables.setFocus()
            act.do(one)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        # These marks are shifted digits on many keyboards, and a digit is another act.
        key = event.text() if event.text() in ("*", "/", "+") else key_name(event)
        at_tables = watched is self.tables
        act = next((act for act in self._buttons if act.key == key), None)
        if key == "+":
            self.ratings.keep_one_chosen()
            (self.ratings if at_tables else self.tables).setFocus()
        elif act is None or (key == "enter" and not at_tables):
            return False
        elif not event.isAutoRepeat():
            self._do(act)
        return True

    def _show(self, found: tuple[list[CountedTable], list[Table]]) -> None:
        tables, self._others = found
        self._another.setEnabled(bool(self._others))
        self.tables.show_rows(tables, key=lambda one: one.table.id)
        self.tables.keep_one_chosen()
        self._show_chosen()

    def _show_chosen(self) -> None:
        one = self.tables.current
        shift = one.shift if one and not lists.concealed(self._session, one) else None
        self.hours.show_rows(reversed(by_the_hour(shift) if shift else []))
        self.ratings.show_rows(
            lists.rating_rows(one) if one else [], key=lambda line: line.player_id
        )
        self._show_buttons(one)

    def _show_buttons(self, one: CountedTable | None) -> None:
        """One hides before the other shows, since both at once would stretch the window."""
        by_key = {act.key: button for act, button in self._buttons.items()}
        gone, come = ("enter", "/") if one and one.table.counting else ("/", "enter")
        by_key[gone].hide()
        by_key[come].show()
        for act, button in self._buttons.items():
            button.setEnabled(bool(one and act.offered(one)))

    def _estimate(self, one: CountedTable) -> None:
        """Then the next open table is chosen, so that a round of the pit needs no other key."""
        rows = list(self.tables.rows)
        following = next(filter(playing, rows[rows.index(one) + 1 :]), one).table.id
        go_on = partial(self.tables.choose_when_listed, lambda row: row.table.id == following)
        estimate_sheet(self._session, one.table, go_on).open_over(self.window())

    def _rate(self, line: lists.RatingRow) -> None:
        if (one := self.tables.current) and not self._session.only_reads:
            RatingSheet(self._session, one.table, line).open_over(self.window())

    def _open_another(self) -> None:
        def chosen(table: Table) -> None:
            self.tables.choose_when_listed(lambda one: one.table.id == table.id)
            self._acts.open(table)

        table_sheet(self._others, chosen).open_over(self.window())
