"""The question above the felt, and the ring that shows where to look."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dealer_console.ui.felt.pieces import Halo, outline
from dealer_console.ui.felt.widget import Felt
from dealer_console.ui.theme import Tone, colours, tone_colours
from dealer_console.ui.widgets.basic import TONE_SIGNS
from dealer_console.ui.widgets.lettering import write

_QUESTION, _NOTICE = 52, 56


class QuestionLine(QWidget):
    """The question, under what became of the last answer. There is always room for a rule."""

    def __init__(self) -> None:
        super().__init__()
        self.question, self.notice = "", ""
        self.tone: Tone = "info"
        self.setFixedHeight(_QUESTION + _NOTICE)

    def show_words(self, question: str, notice: str, tone: Tone) -> None:
        self.question, self.notice, self.tone = question, notice, tone
        self.setAccessibleName(f"{notice}\n{question}".strip())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.notice:
                (ink, ground), line = tone_colours(self.tone), QRectF(0, 0, self.width(), _NOTICE)
                outline(painter, line, 8, ground)
                words = f"{TONE_SIGNS[self.tone]}  {self.notice}"
                write(painter, line.adjusted(14, 2, -14, -2), words, 18, ink, bold=True, wrap=True)
            line = QRectF(0, _NOTICE, self.width(), _QUESTION)
            write(painter, line, self.question, 34, colours().text, bold=True)


class PointingFelt(Felt):
    def point_at(self, key: str) -> None:
        """Ring the place that has this key, until the table is next shown."""
        places = (piece.box for piece in self.cloth if key and piece.key == key)
        self.pieces = (*self.pieces, *map(Halo, places))
        self.update()
