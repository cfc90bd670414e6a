"""The players' window: full screen on a second screen, and never the keyboard's."""

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QScreen,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from dealer_console.floor.venue.records import Venue
from dealer_console.service.dealing import DealerState
from dealer_console.text.language import speaking
from dealer_console.text.say import tr
from dealer_console.ui.display.board import Board
from dealer_console.ui.display.drawing import GROUND, SIDE, draw
from dealer_console.ui.felt.pieces import FeltText, Piece, Tag
from dealer_console.ui.felt.sprites import reach

_LEAST_LENGTH = 1200
"""Of the canvas's longer side. A squarer screen is given more height."""


class DisplayWindow(QWidget):
    """The window that draws a `Board` for the players."""

    def __init__(self) -> None:
        super().__init__(None, Qt.WindowType.Window | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setMinimumSize(240, 240)
        self.pieces: tuple[Piece, ...] = ()
        self._shown: tuple[Board, str] | None = None

    def show_table(self, now: DealerState, venue: Venue) -> None:
        with speaking(venue.language):
            self._shown = Board.of(now, practice=venue.practice), venue.language
        self._draw()

    def open_beside(self, dealers: QScreen) -> None:
        """Fill another screen than the dealer's if there is one, or else open as a window."""
        other = next((one for one in QGuiApplication.screens() if one is not dealers), None)
        self.hide()
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.setScreen(other or dealers)
        if other:
            self.setGeometry(other.geometry())
            # Not `showFullScreen`, which also asks for the focus.
            self.setWindowState(Qt.WindowState.WindowFullScreen)
        else:
            self.resize(800, 450)
        self.setCursor(Qt.CursorShape.BlankCursor if other else Qt.CursorShape.ArrowCursor)
        self.show()

    @property
    def scale(self) -> float:
        sides = self.width(), self.height()
        return min(min(sides) / SIDE, max(sides) / _LEAST_LENGTH)

    def _draw(self) -> None:
        if self._shown is None:
            return
        board, language = self._shown
        with speaking(language):
            self.setWindowTitle(tr("Players' display"))
            pieces = tuple(draw(board, self.width() / self.scale, self.height() / self.scale))
        for piece in set(pieces) ^ set(self.pieces):
            self.update(reach(piece, QTransform.fromScale(self.scale, self.scale)))
        self.pieces = pieces
        words = (piece.text for piece in pieces if isinstance(piece, FeltText | Tag))
        self.setAccessibleDescription("\n".join(filter(None, words)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._draw()

    def paintEvent(self, event: QPaintEvent) -> None:
        to_screen = QTransform.fromScale(self.scale, self.scale)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(GROUND))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(to_screen)
            for piece in self.pieces:
                if event.region().intersects(reach(piece, to_screen)):
                    piece.paint(painter)
