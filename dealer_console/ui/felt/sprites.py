"""Pieces as pictures. The same chips and cards come back hand after hand, and copying is quick."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

from dealer_console.ui.felt.pieces import CANVAS, Piece

_BLEED = 3
"""How far a piece's outline may reach beyond its box."""

_FELTS_KEPT = 6
"""The pictures that are kept would cover the felt so many times."""


def reach(piece: Piece, to_screen: QTransform) -> QRect:
    """The part of the screen that a piece may paint, even when it is moved to a whole pixel."""
    rect = piece.box.rect.adjusted(-_BLEED, -_BLEED, _BLEED, _BLEED)
    return to_screen.mapRect(rect).toAlignedRect().adjusted(-1, -1, 1, 1)


def _area(place: QRect) -> int:
    return place.width() * place.height()


class Sprite(NamedTuple):
    """A piece painted on a clear ground, and where that goes."""

    place: QRect
    picture: QPixmap


class Sprites(dict[Piece, Sprite]):
    """Each piece is painted when it is first asked for, unless its like was in another place."""

    def __init__(self, to_screen: QTransform, pixel_ratio: float) -> None:
        self._to_screen, self._ratio = to_screen, pixel_ratio
        self._scaled = QTransform.fromScale(to_screen.m11(), to_screen.m22())
        self._at_origin: dict[Piece, Sprite] = {}
        self._room = _FELTS_KEPT * _area(reach(Piece(CANVAS), to_screen))

    def __missing__(self, piece: Piece) -> Sprite:
        like = replace(piece, box=piece.box._replace(x=0, y=0), key="", stands_for="")
        place, picture = self._at_origin.get(like) or self._painted(like)
        corner = self._to_screen.map(QPointF(piece.box.x, piece.box.y)).toPoint()
        sprite = self[piece] = Sprite(place.translated(corner), picture)
        return sprite

    def _painted(self, piece: Piece) -> Sprite:
        place = reach(piece, self._scaled)
        self._make_room(_area(place))
        picture = QPixmap(place.size() * self._ratio)
        picture.setDevicePixelRatio(self._ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-place.topLeft())
            painter.setTransform(self._scaled, combine=True)
            piece.paint(painter)
        sprite = self._at_origin[piece] = Sprite(place, picture)
        return sprite

    def _make_room(self, area: int) -> None:
        """The oldest pictures go."""
        self._room -= area
        while self._room < 0 and self._at_origin:
            oldest = self._at_origin.pop(next(iter(self._at_origin)))
            self._room += _area(oldest.place)
            self.clear()
