"""The manager's page of reports: choose one, and it is shown as it will be printed."""

from datetime import date
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QButtonGroup, QWidget

from dealer_console.reports.catalogue import REPORTS
from dealer_console.reports.days import DAY, chosen_day, chosen_days
from dealer_console.reports.printing import PAPERS
from dealer_console.reports.source import ReportOptions, Source
from dealer_console.store.reader import Reader
from dealer_console.text.say import tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.reports.viewer import Viewer
from dealer_console.ui.widgets.basic import Button, Label, column, row
from dealer_console.ui.widgets.day_picker import DayPicker
from dealer_console.ui.widgets.form import DropDown, boxed, captioned, scrolled

_USUAL_DAYS, _PAUSE_MILLISECONDS, _SIDE = 7, 350, 224


class _Defaults(NamedTuple):
    """The usual days, and the tables to choose from."""

    day: date
    days: tuple[date, date]
    tables: list[str]


class ReportsPage(QWidget):
    """The page on which a report is chosen and read.

    It opens on the morning pack. A report holds still until it is chosen again.
    """

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._name = session, "pack"
        self._days_chosen = False
        today = session.today
        self.day = DayPicker(tr("Gaming day"), today - DAY)
        self.since, self.until = DayPicker(tr("From"), today), DayPicker(tr("To"), today)
        self.period: DropDown[str | None] = DropDown(tr("Period"), {None: tr("All periods")})
        self.table: DropDown[str | None] = DropDown(tr("Table"), {None: tr("All tables")})
        self.paper = DropDown(tr("Paper"), {paper: paper for paper in PAPERS}, session.venue.paper)
        self.viewer, self._about = Viewer(session), Label(role="muted", wrap=True)
        self.buttons = {name: self._button(name) for name in REPORTS}
        self.pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._lay_out()
        self._connect()
        self._mark_chosen()

    def _button(self, name: str) -> Button:
        button = Button(tr(REPORTS[name].title), lambda: self.choose(name), "item")
        button.setCheckable(True)
        return button

    def _lay_out(self) -> None:
        group = QButtonGroup(self)
        for button in self.buttons.values():
            group.addButton(button)
        names = column(*self.buttons.values(), gap=4)
        title = Label(tr("Reports"), "title")
        listed = scrolled(column(names, None))
        listed.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        side = boxed(column(title, (listed, 1), self._about, captioned(self.paper)))
        bar = listed.verticalScrollBar().sizeHint().width()
        side.setFixedWidth(max(_SIDE, names.sizeHint().width() + bar))
        fields = (self.day, self.since, self.until, self.period, self.table)
        self._boxes: dict[QWidget, QWidget] = {one: boxed(captioned(one)) for one in fields}
        for box in self._boxes.values():
            box.setMaximumWidth(280)
        choices = row(*((box, 100) for box in self._boxes.values()), None)
        self.setLayout(row(side, (column(choices, (self.viewer, 1)), 1), gap=16, margin=20))

    def _connect(self) -> None:
        self.pause.timeout.connect(self._make)
        for picker in (self.day, self.since, self.until):
            picker.changed.connect(lambda picker=picker: self._day_changed(picker))
        for choice in (self.period, self.table, self.paper):
            choice.activated.connect(self._make)

    def showEvent(self, event: QShowEvent) -> None:
        if event.spontaneous():
            return
        now = self._session.service.now()

        def offer(repository: Reader) -> _Defaults:
            source, usual = Source(repository, now), ReportOptions()
            tables = [table.name for table in source.tables.values()]
            return _Defaults(
                chosen_day(source, usual), chosen_days(source, usual, _USUAL_DAYS), tables
            )

        self._session.ask(self, offer, self._offer)

    def _offer(self, offer: _Defaults) -> None:
        periods = [period.name for period in self._session.venue.periods]
        for choice, names in ((self.period, periods), (self.table, offer.tables)):
            choice.offer({None: choice.itemText(0), **{name: name for name in names}}, choice.value)
        if not self._days_chosen:
            self.day.choose(offer.day)
            self.since.choose(offer.days[0])
            self.until.choose(offer.days[1])
            self._days_chosen = False
        self._make()

    def choose(self, name: str) -> None:
        self._name = name
        self._mark_chosen()
        self._make()

    def _mark_chosen(self) -> None:
        kind, button = REPORTS[self._name], self.buttons[self._name]
        button.setChecked(True)
        self.setFocusProxy(button)
        self._about.setText(tr(kind.about))
        wanted = {
            "day": (self.day,),
            "period": (self.day, self.period, self.table),
            "now": (),
            "range": (self.since, self.until),
        }[kind.covers]
        for field, box in self._boxes.items():
            box.setVisible(field in wanted)

    def _day_changed(self, picker: DayPicker) -> None:
        """One end of the range pushes the other along. Stepping through days makes one report."""
        self._days_chosen = True
        if self.since.day > self.until.day:
            (self.until if picker is self.since else self.since).choose(picker.day)
        self.viewer.expect()
        self.pause.start()

    def _make(self) -> None:
        self.pause.stop()
        kind, day = REPORTS[self._name], self.day.day
        covering = {
            "day": ReportOptions(day, day),
            "period": ReportOptions(day, day, self.period.value, self.table.value),
            "now": ReportOptions(),
            "range": ReportOptions(self.since.day, self.until.day),
        }[kind.covers]
        self.viewer.paper = self.paper.value
        self.viewer.show_report(lambda source: kind.gather(source, covering).document())
