"""The parts of a longer form: choices, ticks, captions, and refusals that name their field."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QMargins, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QShowEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QLayout,
    QLineEdit,
    QStyle,
    QStyleOptionButton,
    QVBoxLayout,
    QWidget,
)

from dealer_console.engine.phrase import Illegal, Refusal, phrase
from dealer_console.ui.widgets.basic import Button, Label, Scroller, column, row
from dealer_console.ui.widgets.lettering import write
from dealer_console.ui.widgets.table import DataTable
from dealer_console.ui.widgets.theme import TOUCH, colours

T = TypeVar("T")

TAB_MARGINS = QMargins(0, 14, 0, 0)


class DropDown(QComboBox, Generic[T]):
    """One of some values, each with its label."""

    def __init__(self, name: str, labels: Mapping[T, str], value: T | None = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(8)
        self.offer(labels, value)

    def offer(self, labels: Mapping[T, str], value: T | None = None) -> None:
        self._values = list(labels)
        self.clear()
        self.addItems(list(labels.values()))
        self.choose(value)

    @property
    def value(self) -> T:
        return self._values[self.currentIndex()]

    def choose(self, value: T | None) -> None:
        """The first, if the value is not offered."""
        self.setCurrentIndex(next((n for n, one in enumerate(self._values) if one == value), 0))

    def showEvent(self, event: QShowEvent) -> None:
        """Only now: the style sheet makes it taller than a text field when it is first applied."""
        self.setFixedHeight(TOUCH)
        super().showEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling past it must not change it."""
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Drawn like a text field, so that a form's lines match."""
        shades, rect = colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        ink = shades.text if self.isEnabled() else shades.muted
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(shades.accent if self.hasFocus() else shades.border), 2))
            painter.setBrush(QColor(shades.window))
            painter.drawRoundedRect(rect, 7, 7)
            write(painter, rect.adjusted(11, 0, -28, 0), self.currentText(), 16, ink, side="left")
            write(painter, rect.adjusted(0, 0, -11, 0), "▾", 17, shades.muted, side="right")


class Tick(QCheckBox):
    """A check box."""

    def __init__(self, text: str, ticked: bool = False) -> None:
        super().__init__(text.replace("&", "&&"))
        self.setAccessibleName(text)
        self.setChecked(ticked)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A style sheet can draw the mark only from a picture file."""
        super().paintEvent(event)
        if self.isChecked():
            option = QStyleOptionButton()
            self.initStyleOption(option)
            box = self.style().subElementRect(QStyle.SubElement.SE_CheckBoxIndicator, option, self)
            with QPainter(self) as painter:
                write(painter, QRectF(box), "✓", 17, colours().on_accent, bold=True)


def captioned(field: QWidget) -> QVBoxLayout:
    """A field under its accessible name."""
    caption = Label(field.accessibleName(), "caption", wrap=True)
    caption.setAlignment(Qt.AlignmentFlag.AlignBottom)
    return column((caption, 1), field, gap=4)


def even_grid(items: Iterable[QWidget | QLayout], columns: int, *, gap: int = 10) -> QGridLayout:
    """A grid of equal columns, filled in reading order."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(gap)
    for index, item in enumerate(items):
        if isinstance(item, QWidget):
            grid.addWidget(item, *divmod(index, columns))
        else:
            grid.addLayout(item, *divmod(index, columns))
    for index in range(columns):
        grid.setColumnStretch(index, 1)
    return grid


def field_grid(fields: Iterable[QWidget], columns: int = 2) -> QGridLayout:
    return even_grid(map(captioned, fields), columns)


def boxed(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolled(layout: QLayout) -> Scroller:
    return Scroller(boxed(layout))


def tab_body(layout: QLayout) -> QWidget:
    widget = boxed(layout)
    widget.setContentsMargins(TAB_MARGINS)
    return widget


def figure_lines(figures: Mapping[str, str]) -> QVBoxLayout:
    """Names on the left, and their figures on the right."""
    lines = (row(Label(name, "muted"), None, Label(figure)) for name, figure in figures.items())
    return column(*lines, gap=6)


def enable_with(
    table: DataTable[T],
    button: Button,
    suits: Callable[[T], bool] = lambda _: True,
    *,
    opens: bool = False,
) -> None:
    """Enable a button while a row that suits it is chosen. With `opens`, Enter presses it."""

    def follow() -> None:
        # Asked afresh: disabling one button can move the focus to the table, and so choose a row.
        chosen = table.current
        button.setEnabled(chosen is not None and suits(chosen))
        if chosen is not None:
            # The focus alone makes the first row current, without marking it.
            table.selectRow(table.currentIndex().row())

    button.setEnabled(False)
    table.chosen.connect(follow)
    if opens:
        table.opened.connect(button.click)


def read_field(field: QWidget, read: Callable[[], T]) -> T:
    """Read a field's value. A refusal names the field, and takes the focus to it."""
    try:
        return read()
    except Refusal as refusal:
        field.setFocus()
        raise Illegal("field-bad", field=field.accessibleName(), why=refusal.phrase) from None


def required(field: QLineEdit) -> str:
    """What was typed in a field that cannot be left empty."""
    if typed := field.text().strip():
        return typed
    field.setFocus()
    raise Illegal("field-bad", field=field.accessibleName(), why=phrase("field-empty"))
