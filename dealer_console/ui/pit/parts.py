"""Small widgets that the pit's screens share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QSizePolicy,
    QWidget,
)

from dealer_console.ui.felt.pieces import HEIGHT, WIDTH
from dealer_console.ui.felt.widget import Felt
from dealer_console.ui.theme import TOUCH
from dealer_console.ui.widgets.basic import Button, Label, LabelRole, column, row

T = TypeVar("T")


class Segments(QWidget, Generic[T]):
    """Buttons side by side, of which one is down.

    It is no `QButtonGroup`, whose arrow keys put another button down without pressing it.
    """

    picked = Signal()

    def __init__(self, labels: Mapping[T, str], *, per_row: int = 9) -> None:
        super().__init__()
        self.buttons = {
            value: Button(label, partial(self._pick, value)) for value, label in labels.items()
        }
        for button in self.buttons.values():
            button.setCheckable(True)
        every = list(self.buttons.values())
        rows = (every[start : start + per_row] for start in range(0, len(every), per_row))
        self.setLayout(column(*(row(*some, gap=6) for some in rows), gap=6))

    @property
    def value(self) -> T | None:
        return next((value for value, button in self.buttons.items() if button.isChecked()), None)

    def set_value(self, value: T | None) -> None:
        for other, button in self.buttons.items():
            button.setChecked(other == value)

    def _pick(self, value: T) -> None:
        self.set_value(value)
        self.picked.emit()


class Line(NamedTuple):
    label: str
    text: str
    figure: str = ""
    role: LabelRole = "body"


class Lines(QWidget):
    """Lines of words that wrap, each with a label before it and a figure after it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.lines: tuple[Line, ...] = ()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(14)
        self._grid.setVerticalSpacing(8)
        self._grid.setColumnStretch(1, 1)
        self.setAccessibleName(name)

    @property
    def text(self) -> str:
        return "\n".join(" ".join(filter(None, line[:3])) for line in self.lines)

    def show_lines(self, lines: Iterable[Line]) -> None:
        new = tuple(lines)
        if new == self.lines:
            return
        self.lines = new
        discard(self.findChildren(Label))
        top = Qt.AlignmentFlag.AlignTop
        for index, line in enumerate(new):
            words = wrapped(line.text, line.role)
            words.setAlignment(top)
            if line.label:
                self._grid.addWidget(Label(line.label, "muted"), index, 0, top)
            first, last = (1 if line.label else 0), (1 if line.figure else 2)
            self._grid.addWidget(words, index, first, 1, last - first + 1)
            if line.figure:
                figure = Label(line.figure, "heading" if line.role == "body" else line.role)
                self._grid.addWidget(figure, index, 2, top | Qt.AlignmentFlag.AlignRight)


class FittedFelt(Felt):
    """As high as its width calls for, up to a share of the window. The lists get the rest."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setFixedHeight(min(self.width() * HEIGHT // WIDTH, self.window().height() * 3 // 5))


def sign_button(sign: str, name: str, pressed: Callable[[], object]) -> Button:
    button = Button(sign, pressed, "key")
    button.setAccessibleName(name)
    button.setFixedWidth(TOUCH)
    return button


def wrapped(text: str = "", role: LabelRole = "body") -> Label:
    """A label that never widens its place, however long a word someone typed."""
    label = Label(text, role, wrap=True)
    policy = label.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    label.setSizePolicy(policy)
    return label


def discard(widgets: Sequence[QWidget]) -> None:
    for widget in widgets:
        widget.hide()
        widget.deleteLater()
