"""The parts of a longer form: choices, ticks, captions, and refusals that name their field."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QLayout,
    QLineEdit,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from dealer_console.engine.phrase import Illegal, Refusal, phrase
from dealer_console.ui.widgets.basic import Label, column

T = TypeVar("T")


class Choice(QComboBox, Generic[T]):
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

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling past it must not change it."""
        event.ignore()


class Tick(QCheckBox):
    def __init__(self, text: str, ticked: bool = False) -> None:
        super().__init__(text.replace("&", "&&"))
        self.setAccessibleName(text)
        self.setChecked(ticked)


def captioned(field: QWidget) -> QVBoxLayout:
    """A field under its accessible name."""
    caption = Label(field.accessibleName(), "caption", wrap=True)
    caption.setAlignment(Qt.AlignmentFlag.AlignBottom)
    return column((caption, 1), field, gap=4)


def field_grid(fields: Iterable[QWidget], columns: int = 2) -> QGridLayout:
    """Captioned fields in reading order, in columns of equal width."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(10)
    for index, field in enumerate(fields):
        grid.addLayout(captioned(field), *divmod(index, columns))
    for index in range(columns):
        grid.setColumnStretch(index, 1)
    return grid


def boxed(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolled(layout: QLayout) -> QScrollArea:
    """A layout that scrolls when there is no room for it, over the ground behind it."""
    area, content = QScrollArea(), boxed(layout)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidgetResizable(True)
    area.setWidget(content)
    area.viewport().setAutoFillBackground(False)
    content.setAutoFillBackground(False)
    return area


def read_field(field: QWidget, read: Callable[[], T]) -> T:
    """A refusal names the field, and takes the focus to it."""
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
