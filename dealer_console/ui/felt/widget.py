"""The widget that shows any game's felt, and repaints only the pieces that changed."""

from collections.abc import Iterable

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from dealer_console.text.language import language
from dealer_console.text.say import say, tr
from dealer_console.ui.entry.game_screen import screen_for
from dealer_console.ui.felt.cards import CardPiece
from dealer_console.ui.felt.pieces import HEIGHT, WIDTH, Piece
from dealer_console.ui.felt.sprites import Sprites, reach
from dealer_console.ui.felt.view import TableView
from dealer_console.ui.widgets.theme import colours

POINTED = "felt:pointed"
"""The key of a touch on chips or a card that lie on no place with a key of its own."""


class Felt(QWidget):
    """`touched` gives the key of the piece that was touched.

    `pointed` is then the chips or the face-up card under that touch, if any.
    """

    touched = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.view: TableView | None = None
        self.cloth: tuple[Piece, ...] = ()
        self.pieces: tuple[Piece, ...] = ()
        self.pointed: Piece | None = None
        self.on_panel = False
        """Whether it lies on a panel's colour, and not the window's."""
        self._picture = QPixmap()
        self._picture_of: object = None
        self._sprites = Sprites(QTransform(), 1)
        self._sprites_of: object = None
        self.setAccessibleName(tr("The table"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(WIDTH // 4, HEIGHT // 4)

    def sizeHint(self) -> QSize:
        return QSize(WIDTH, HEIGHT)

    def show_table(self, view: TableView, marks: Iterable[Piece] = ()) -> None:
        """`marks` are drawn over the game's own pieces."""
        screen = screen_for(view.game)
        cloth, pieces = tuple(screen.cloth(view)), (*screen.pieces(view), *marks)
        if cloth != self.cloth:
            self.cloth, self._picture_of = cloth, None
            self.update()
        else:
            to_screen = self._to_screen()
            for piece in set(pieces) ^ set(self.pieces):
                self.update(reach(piece, to_screen))
        self.view, self.pieces = view, pieces
        told = None if view.concealed else view.hand
        self.setAccessibleDescription(say(told.describe().call) if told else "")

    def place_of(self, key: str) -> QPoint | None:
        """Where a touch presses that key."""
        keyed = (piece for piece in (*self.pieces, *self.cloth) if piece.key == key)
        return next(map(self.centre_of, keyed), None)

    def centre_of(self, piece: Piece) -> QPoint:
        return self._to_screen().map(piece.box.rect.center()).toPoint()

    def _to_screen(self) -> QTransform:
        scale = min(self.width() / WIDTH, self.height() / HEIGHT)
        left, top = (self.width() - WIDTH * scale) // 2, (self.height() - HEIGHT * scale) // 2
        return QTransform(scale, 0, 0, scale, left, top)

    def _cloth_picture(self) -> QPixmap:
        ratio = self.devicePixelRatioF()
        ground = colours().panel if self.on_panel else colours().window
        wanted = (self.size(), ratio, ground)
        if wanted != self._picture_of:
            self._picture, self._picture_of = QPixmap(self.size() * ratio), wanted
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(QColor(ground))
            with QPainter(self._picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setTransform(self._to_screen())
                for piece in self.cloth:
                    piece.paint(painter)
        return self._picture

    def _current_sprites(self) -> Sprites:
        ratio = self.devicePixelRatioF()
        wanted = (self.size(), ratio, language())
        if wanted != self._sprites_of:
            self._sprites, self._sprites_of = Sprites(self._to_screen(), ratio), wanted
        return self._sprites

    def paintEvent(self, event: QPaintEvent) -> None:
        cloth, sprites, region = self._cloth_picture(), self._current_sprites(), event.region()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, cloth)
            for piece in self.pieces:
                place, picture = sprites[piece]
                if region.intersects(place):
                    painter.drawPixmap(place.topLeft(), picture)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self._to_screen().inverted()[0].map(event.position())
        under = [one for one in (*self.cloth, *self.pieces) if one.box.rect.contains(point)][::-1]
        self.pointed = next(filter(_changeable, under), None)
        if key := next((one.key for one in under if one.key), POINTED if self.pointed else ""):
            self.touched.emit(key)


def _changeable(piece: Piece) -> bool:
    return bool(piece.stands_for or (isinstance(piece, CardPiece) and piece.card))
