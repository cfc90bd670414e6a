"""The painted lines around the felt. Each repaints only when its own words change."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dealer_console.ui.felt.pieces import outline
from dealer_console.ui.theme import Tone, colours, tone_colours
from dealer_console.ui.widgets.basic import TONE_SIGNS
from dealer_console.ui.widgets.lettering import write


class _Board(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().window))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(painter, QRectF(self.rect()))

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError


class CallLine(_Board):
    """What to announce or do next, and under it why the last key was refused."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.call, self.notice = "", ""
        self.tone: Tone = "info"
        self.setMinimumHeight(88)

    def show_words(self, call: str, notice: str, tone: Tone) -> None:
        if (call, notice, tone) != (self.call, self.notice, self.tone):
            self.call, self.notice, self.tone = call, notice, tone
            self.setAccessibleDescription(f"{call}\n{notice}")
            self.update()

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        height = rect.height()
        if self.notice:
            ink, ground = tone_colours(self.tone)
            line = rect.adjusted(0, height * 0.56, 0, 0)
            outline(painter, line, 8, ground)
            words, size = f"{TONE_SIGNS[self.tone]}  {self.notice}", round(height * 0.23)
            write(painter, line.adjusted(12, 0, -12, 0), words, size, ink, bold=True, wrap=True)
            rect.setBottom(line.top())
        size = round(height * (0.42 if self.notice else 0.52))
        write(painter, rect.adjusted(8, 0, -8, 0), self.call, size, colours().text, bold=True)


class Heading(_Board):
    """The table's name, a line about it, and something on the right."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.words = ("", "", "")
        self.setFixedHeight(32)

    def show_words(self, table: str, about: str, right: str) -> None:
        if (table, about, right) != self.words:
            self.words = table, about, right
            self.setAccessibleDescription(" ".join(self.words))
            self.update()

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        (table, about, right), shades = self.words, colours()
        badge = QRectF(0, 1, min(28 + 14 * len(table), 220), rect.height() - 2)
        outline(painter, badge, 8, shades.accent)
        write(painter, badge.adjusted(6, 0, -6, 0), table, 18, shades.on_accent, bold=True)
        split = rect.width() * 0.62
        rest = QRectF(badge.right() + 12, 0, split - badge.right() - 20, rect.height())
        write(painter, rest, about, 16, shades.muted, side="left")
        write(painter, rect.adjusted(split, 0, -4, 0), right, 16, shades.text, side="right")


class Line(NamedTuple):
    label: str
    text: str
    figure: str = ""


class Listing(_Board):
    """A panel with a caption and as many lines as fit."""

    _LINE = 30

    def __init__(self, caption: str, empty: str) -> None:
        super().__init__(caption)
        self.lines: tuple[Line, ...] = ()
        self._empty = empty

    def show_lines(self, lines: Sequence[Line]) -> None:
        if tuple(lines) != self.lines:
            self.lines = tuple(lines)
            self.setAccessibleDescription("\n".join(" ".join(line) for line in lines))
            self.update()

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        shades = colours()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        outline(painter, rect.adjusted(0, 0, -1, -1), 8, shades.panel, shades.border, 1)
        line = QRectF(12, 4, rect.width() - 24, self._LINE)
        write(painter, line, self.accessibleName(), 13, shades.muted, bold=True, side="left")
        if not self.lines:
            write(painter, rect.adjusted(12, 30, -12, -8), self._empty, 14, shades.muted, wrap=True)
        for label, text, figure in self.lines[: int(rect.height() - 8) // self._LINE - 1]:
            line.translate(0, self._LINE)
            painter.fillRect(QRectF(line.x(), line.y(), line.width(), 1), QColor(shades.raised))
            indent = 34 if label else 0
            write(painter, QRectF(line.x(), line.y(), 30, 30), label, 12, shades.muted, side="left")
            middle = line.adjusted(indent, 0, -76 if figure else 0, 0)
            write(painter, middle, text, 15, shades.text, side="left")
            last = line.adjusted(line.width() - 74, 0, 0, 0)
            write(painter, last, figure, 15, shades.text, bold=True, side="right")
