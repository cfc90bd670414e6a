"""Finding a hand."""

from datetime import date
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.records import Table
from dealer_console.service import queries
from dealer_console.service.hand_search import (
    MOST_HANDS,
    FoundHand,
    HandSearch,
    find_hands,
    last_day_played,
)
from dealer_console.text.say import say, tr, trc, trn
from dealer_console.ui.background.session import Session
from dealer_console.ui.pit.hand_list import hand_columns, player_columns
from dealer_console.ui.pit.hand_view import open_hand
from dealer_console.ui.widgets.basic import Button, Label, Notice, column, page_heading, row
from dealer_console.ui.widgets.cover import OfficePage
from dealer_console.ui.widgets.day_picker import DayPicker
from dealer_console.ui.widgets.fields import AmountField, DigitsField, TextField
from dealer_console.ui.widgets.form import DropDown, captioned
from dealer_console.ui.widgets.table import DataTable

_TYPING_PAUSE = 250
"""Milliseconds."""


class HandsPage(OfficePage):
    """The page that searches a gaming day's hands.

    The list holds still while it is read: it changes only with the search, or on request.
    """

    def __init__(self, session: Session) -> None:
        super().__init__(tr("Hands"))
        self._session = session
        self._searched = False
        self.tables: DropDown[str | None] = DropDown(tr("Table"), {None: tr("All tables")})
        self.dealers: DropDown[str | None] = DropDown(tr("Dealer"), {None: tr("All dealers")})
        self.day = DayPicker(tr("Gaming day"), session.today)
        self.since = TextField(trc("a time of day", "From"), hint="––:––", limit=5)
        self.until = TextField(trc("a time of day", "To"), hint="––:––", limit=5)
        self.about = TextField(trc("a time of day", "About"), hint="––:––", limit=5)
        self.cards = TextField(tr("Cards or result"), hint=tr("three jacks"), limit=100)
        self.player, self.seat = TextField(tr("Player"), limit=100), TextField(tr("Seat"), limit=40)
        self.amount, self.number = (
            AmountField(tr("Bet, win or loss")),
            DigitsField(trc("one deal", "Hand"), limit=9),
        )
        self.notice, self.count = Notice(), Label(role="muted")
        empty = tr("No hand matches. Try another day, or fewer conditions.")
        columns, own = hand_columns(session), player_columns()
        self.table = DataTable(tr("Hands"), [*columns, *own], empty)
        self._own_columns = range(len(columns), len(columns) + len(own))
        self.pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        self._lay_out()
        self._connect()
        self.setFocusProxy(self.tables)

    def _lay_out(self) -> None:
        where = (
            (self.tables, 2),
            (self.dealers, 2),
            (self.day, 3),
            (self.since, 1),
            (self.until, 1),
            (self.about, 1),
        )
        what = (
            (self.cards, 3),
            (self.player, 3),
            (self.seat, 1),
            (self.amount, 2),
            (self.number, 1),
        )
        rows = (row(*((captioned(one), share) for one, share in line)) for line in (where, what))
        buttons = Button(tr("Clear"), self.clear), Button(tr("Search"), self.search, "primary")
        heading = page_heading(tr("Hands"), *buttons, about=tr("Open one to replay it."))
        self.body.setLayout(column(heading, *rows, (self.table, 1), self.notice, self.count))

    @property
    def _typed(self) -> tuple[TextField, ...]:
        times = self.since, self.until, self.about
        return *times, self.cards, self.player, self.seat, self.amount, self.number

    def _connect(self) -> None:
        self.pause.timeout.connect(self.search)
        for field in self._typed:
            field.textChanged.connect(lambda: self.pause.start())
            field.returnPressed.connect(self.search)
        for signal in (self.tables.activated, self.dealers.activated, self.day.changed):
            signal.connect(lambda: self.search())
        self.table.open_on_touch(self._open)

    def clear(self) -> None:
        for field in self._typed:
            field.clear()
        self.tables.choose(None)
        self.dealers.choose(None)
        self.search()

    def showEvent(self, event: QShowEvent) -> None:
        self._session.ask(
            self,
            lambda repository: (queries.tables(repository), last_day_played(repository)),
            self._offer,
        )

    def _offer(self, found: tuple[list[Table], date | None]) -> None:
        tables, last_day = found
        staff = self._session.staff.values()
        self.tables.offer(
            {None: tr("All tables")} | {one.id: one.name for one in tables}, self.tables.value
        )
        self.dealers.offer(
            {None: tr("All dealers")}
            | {one.id: one.name for one in staff if Role.DEALER in one.roles},
            self.dealers.value,
        )
        if last_day and not self._searched:
            self.day.choose(last_day)
        else:
            self.search()

    def search(self) -> None:
        self.pause.stop()
        number = self.number.optional_number()
        for field in (self.day, self.since, self.until, self.about):
            field.setEnabled(number is None)
        try:
            amount = self.amount.optional_amount()
        except Refusal as refusal:
            self._refused(refusal)
            return
        self._searched = True
        asked = HandSearch(
            day=self.day.day,
            table_id=self.tables.value,
            since=self.since.text(),
            until=self.until.text(),
            dealer_id=self.dealers.value,
            player=self.player.text(),
            seat=self.seat.text(),
            amount=amount,
            number=number,
            about=self.about.text(),
            cards=self.cards.text(),
        )
        self.count.setText(tr("Working…"))
        # A search by cards replays a day's hands, which must not hold up the quick queries.
        find = partial(self._session.service.query, find_hands, asked)
        self._session.in_background(self, find, self._show, self._refused)

    def _show(self, found: list[FoundHand]) -> None:
        self.notice.clear()
        for index in self._own_columns:
            self.table.setColumnHidden(index, not any(one.parties for one in found))
        self.table.show_rows(found, key=lambda one: (one.table.id, one.played.number))
        more = tr("Only the latest {most} are listed.", most=MOST_HANDS)
        hands = trn("{count} hand", "{count} hands", count=len(found))
        self.count.setText(more if len(found) == MOST_HANDS else hands)

    def _refused(self, refusal: Refusal) -> None:
        self._show([])
        self.notice.say(say(refusal.phrase), "warn")

    def _open(self, found: FoundHand) -> None:
        view = open_hand(self._session, self, found.table.id, found.played.number)
        view.closed.connect(self.search)
