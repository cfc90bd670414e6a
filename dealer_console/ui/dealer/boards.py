"""The painted lines around the felt. Each repaints only when its own words change."""

from abc import abstractmethod
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dealer_console.floor.tables.records import Table
from dealer_console.service.dealing import FinishedHand
from dealer_console.text.language import language
from dealer_console.text.say import tr
from dealer_console.ui.dealer.wording import hand_in_brief
from dealer_console.ui.felt.pieces import outline
from dealer_console.ui.widgets.basic import TONE_SIGNS
from dealer_console.ui.widgets.lettering import write
from dealer_console.ui.widgets.theme import Tone, colours, tone_colours


def paint_notice(painter: QPainter, line: QRectF, notice: str, tone: Tone, size: int) -> None:
    (ink, ground), words = tone_colours(tone), f"{TONE_SIGNS[tone]}  {notice}"
    outline(painter, line, 8, ground)
    write(painter, line.adjusted(12, 0, -12, 0), words, size, ink, bold=True, wrap=True)


class _Board(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().window))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(painter, QRectF(self.rect()))

    @abstractmethod
    def _paint(self, painter: QPainter, rect: QRectF) -> None: ...


class CallLine(_Board):
    """What to announce or do next, and under it why the last key was refused."""

    def __init__(self) -> None:
        super().__init__()
        self.call, self.notice = "", ""
        self.tone: Tone = "info"
        self.setMinimumHeight(88)

    def show_words(self, call: str, notice: str, tone: Tone) -> None:
        if (call, notice, tone) != (self.call, self.notice, self.tone):
            self.call, self.notice, self.tone = call, notice, tone
            self.setAccessibleName(f"{call}\n{notice}")
            self.update()

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        height = rect.height()
        if self.notice:
            line = rect.adjusted(0, height * 0.56, 0, 0)
            paint_notice(painter, line, self.notice, self.tone, round(height * 0.23))
            rect.setBottom(line.top())
        size = round(height * (0.42 if self.notice else 0.52))
        write(painter, rect.adjusted(8, 0, -8, 0), self.call, size, colours().text, bold=True)


class Heading(_Board):
    """The table's name, a line about it, and something on the right."""

    def __init__(self) -> None:
        super().__init__()
        self.words = ("", "", "")
        self.setFixedHeight(32)

    def show_words(self, table: str, about: str, right: str) -> None:
        if (table, about, right) != self.words:
            self.words = table, about, right
            self.setAccessibleName(" ".join(self.words))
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


class LastHands(_Board):
    """The list of last hands beside the felt.

    As many as fit, newest first. `opened` gives the number of the one that is touched.
    """

    opened = Signal(int)
    _TOP, _LINE = 32, 84

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[tuple[str, str, str, str]] = []
        self._shown: object = None

    def show_hands(self, table: Table, hands: Sequence[FinishedHand]) -> None:
        if (hands, language()) != self._shown:
            self._shown = hands, language()
            self.lines = [(str(hand.number), *hand_in_brief(table, hand)) for hand in hands]
            self.setAccessibleName(tr("Last hands"))
            self.setAccessibleDescription("\n".join(map(" ".join, self.lines)))
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.lines:
            place = int(max(event.position().y() - self._TOP, 0) // self._LINE)
            self.opened.emit(int(self.lines[min(place, len(self.lines) - 1)][0]))

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        shades, width = colours(), rect.width()
        outline(painter, rect, 8, shades.panel)
        caption = QRectF(12, 4, width - 24, 28)
        write(painter, caption, self.accessibleName(), 13, shades.muted, bold=True, side="left")
        write(painter, caption, "W  ›", 13, shades.muted, side="right")
        if not self.lines:
            empty = tr("Hands appear here as they are settled.")
            write(painter, rect.adjusted(20, 30, -20, -8), empty, 14, shades.muted, wrap=True)
        for index, (number, cards, call, winners) in enumerate(self.lines):
            top = self._TOP + index * self._LINE
            if top + self._LINE > rect.height():
                break
            painter.fillRect(QRectF(12, top, width - 24, 1), QColor(shades.raised))
            first, corner = QRectF(12, top + 3, width - 64, 22), QRectF(width - 52, top + 3, 40, 22)
            second, third = (
                QRectF(12, top + 25, width - 24, 36),
                QRectF(12, top + 61, width - 24, 20),
            )
            write(painter, first, cards, 16, shades.text, bold=True, side="left", least=13)
            write(painter, corner, number, 12, shades.muted, side="right")
            write(painter, second, call, 14, shades.text, side="left", wrap=True, least=11)
            write(painter, third, winners, 14, shades.muted, side="left", least=12)
