"""Choosing a day: the one before, the one after, or any from a calendar."""

from datetime import date, timedelta

from PySide6.QtCore import QDate, QLocale, Qt, Signal
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QHBoxLayout, QWidget

from dealer_console.text import local
from dealer_console.text.language import language
from dealer_console.text.say import tr
from dealer_console.ui.widgets.basic import Button, Label, row
from dealer_console.ui.widgets.icons import IconButton
from dealer_console.ui.widgets.sheet import Sheet


def _months(calendar: QCalendarWidget) -> QHBoxLayout:
    """In place of the calendar's own bar, whose arrows are too small to touch."""
    shown = Label(role="heading")

    def show(year: int, month: int) -> None:
        shown.setText(f"{calendar.locale().standaloneMonthName(month).capitalize()} {year}")

    show(calendar.yearShown(), calendar.monthShown())
    calendar.currentPageChanged.connect(show)
    before = IconButton("chevron-left", tr("Month before"), calendar.showPreviousMonth)
    after = IconButton("chevron-right", tr("Month after"), calendar.showNextMonth)
    return row(before, None, shown, None, after)


class DayPicker(QWidget):
    """A day between two arrows. Pressing the day opens a calendar."""

    changed = Signal()

    def __init__(self, name: str, day: date) -> None:
        super().__init__()
        self.day = day
        self._button = Button(local.day(day), self._open_calendar)
        before = IconButton(
            "chevron-left", tr("Day before"), lambda: self.choose(self.day - timedelta(1))
        )
        after = IconButton(
            "chevron-right", tr("Day after"), lambda: self.choose(self.day + timedelta(1))
        )
        self.setAccessibleName(name)
        self.setLayout(row(before, (self._button, 1), after, gap=4))

    def choose(self, day: date) -> None:
        self.day = day
        self._button.setText(local.day(day))
        self.changed.emit()

    def _open_calendar(self) -> None:
        sheet, calendar = Sheet(self.accessibleName(), keypad=False), QCalendarWidget()
        calendar.setLocale(QLocale("en_GB" if language() == "en" else language()))
        calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            calendar.setWeekdayTextFormat(weekend, QTextCharFormat())
        calendar.setNavigationBarVisible(False)
        calendar.setAccessibleName(self.accessibleName())
        calendar.setMinimumSize(460, 370)
        calendar.setSelectedDate(QDate(self.day.year, self.day.month, self.day.day))

        def picked(day: QDate) -> None:
            sheet.dismiss()
            self.choose(date(day.year(), day.month(), day.day()))

        calendar.clicked.connect(picked)
        calendar.activated.connect(picked)
        sheet.add(_months(calendar), calendar)
        sheet.open_over(self.window())
