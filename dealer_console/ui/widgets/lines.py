"""A list of a few lines, to be read and not chosen from."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QGridLayout,
    QWidget,
)

from dealer_console.ui.widgets.basic import Label, LabelRole, discard, wrapped


class Line(NamedTuple):
    """One of `Lines`. Its label and figure may be empty."""

    label: str
    text: str
    figure: str = ""
    role: LabelRole = "body"


class Lines(QWidget):
    """Lines of words that wrap, each with a label before it and a figure after it."""

    def __init__(self, name: str, *, gap: int = 8) -> None:
        super().__init__()
        self.lines: tuple[Line, ...] = ()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(14)
        self._grid.setVerticalSpacing(gap)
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
