"""The question above the felt, and the ring that shows where to look."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dealer_console.ui.dealer.boards import paint_notice
from dealer_console.ui.felt.pieces import Halo, outline
from dealer_console.ui.felt.widget import Felt
from dealer_console.ui.widgets.lettering import write
from dealer_console.ui.widgets.theme import Tone, colours, font

_QUESTION, _NOTICE = 52, 52
_SIZE, _FIELD = 32, 170


class QuestionLine(QWidget):
    """The question, under what became of the last answer. There is always room for a rule."""

    def __init__(self) -> None:
        super().__init__()
        self.question, self.notice = "", ""
        self.typed: str | None = None
        self.tone: Tone = "info"
        self.setFixedHeight(_QUESTION + _NOTICE)

    def show_words(self, question: str, typed: str | None, notice: str, tone: Tone) -> None:
        """`typed` is the amount so far, if one is asked for."""
        self.question, self.typed, self.notice, self.tone = question, typed, notice, tone
        self.setAccessibleDescription(typed or "")
        self.setAccessibleName(f"{notice}\n{question}".strip())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.notice:
                line = QRectF(0, 0, self.width(), _NOTICE)
                paint_notice(painter, line, self.notice, self.tone, 18)
            self._paint_question(painter, QRectF(0, _NOTICE + 4, self.width(), _QUESTION - 4))

    def _paint_question(self, painter: QPainter, line: QRectF) -> None:
        shades = colours()
        if self.typed is None:
            write(painter, line, self.question, _SIZE, shades.text, bold=True)
            return
        room = line.width() - _FIELD - 20
        words = min(
            QFontMetricsF(font(_SIZE, bold=True)).horizontalAdvance(self.question) + 8, room
        )
        line = QRectF((room - words) / 2, line.y(), words, line.height())
        write(painter, line, self.question, _SIZE, shades.text, bold=True)
        field = QRectF(line.right() + 18, line.y() + 1, _FIELD, line.height() - 2)
        outline(painter, field, 8, shades.panel, shades.accent, 2)
        write(painter, field.adjusted(8, 0, -8, 0), f"{self.typed}▏", _SIZE, shades.text, bold=True)


class PointingFelt(Felt):
    """A felt that can ring the place that a question is about."""

    def point_at(self, key: str) -> None:
        """Ring the place that has this key, until the table is next shown."""
        places = (piece.box for piece in self.cloth if key and piece.key == key)
        self.pieces = (*self.pieces, *map(Halo, places))
        self.update()
