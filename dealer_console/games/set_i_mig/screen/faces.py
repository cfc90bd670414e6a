"""The cards of Set i mig, with French faces or Spanish."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from dealer_console.engine.cards import JACK, KING, QUEEN, SPANISH_NUMBERS, Card
from dealer_console.engine.game import Terms
from dealer_console.text.entries import card_in_words
from dealer_console.ui.felt.cards import CardFace, CardPiece, card_rows
from dealer_console.ui.felt.pieces import DARK, RED, SHADE, Box, Piece, outline
from dealer_console.ui.felt.view import TableView
from dealer_console.ui.widgets.lettering import write

_PAPER, _OCHRE, _BLUE, _GREEN, _BROWN = "#fdf1cf", "#c98a0c", "#1f4f9c", "#2c7331", "#6b3d17"

Emblem = tuple[tuple[str, str], ...]
"""Coloured polygons on a square of 20 by 20, each as its corners: `x,y x,y …`."""

_FIGURES: dict[int, Emblem] = {
    JACK: (
        (_BLUE, "3,20 4,15 8,13 12,13 16,15 17,20"),
        (_OCHRE, "6,6 14,6 14,10 12,13 8,13 6,10"),
        (RED, "4,7 6,3 11,2 15,4 16,7"),
        (_GREEN, "11,3 14,0 19,0 16,2 13,4"),
    ),
    QUEEN: (
        (_BROWN, "5,20 6,15 10,10 6,11 4,13 1,11 5,4 8,3 9,0 11,3 14,5 16,10 16,20"),
        (DARK, "11,2 15,3 18,9 19,20 16,20 16,10 14,5"),
        (_PAPER, "6,6 7,5 8,6 7,7"),
    ),
    KING: (
        (_OCHRE, "2,15 0,4 6,9 10,1 14,9 20,4 18,15"),
        (RED, "2,16 18,16 18,19 2,19"),
        (RED, "10,8 12,11 10,14 8,11"),
    ),
}
_SUITS: dict[str, Emblem] = {
    "d": (
        (_OCHRE, "10,1 14.5,2.2 17.8,5.5 19,10 17.8,14.5 14.5,17.8 10,19 1,10"),
        (_OCHRE, "10,1 5.5,2.2 2.2,5.5 1,10 2.2,14.5 5.5,17.8 10,19 19,10"),
        (RED, "10,4 11.5,8.5 16,10 11.5,11.5 10,16 8.5,11.5 4,10 8.5,8.5"),
    ),
    "h": (
        (RED, "3,3 17,3 16,8 12,11 11,16 15,19 5,19 9,16 8,11 4,8"),
        (_OCHRE, "2,1 18,1 18,4 2,4"),
    ),
    "s": (
        (_BLUE, "10,0 12,3 12,14 8,14 8,3"),
        (_OCHRE, "4,13 16,13 16,15 11,15 11.5,20 8.5,20 9,15 4,15"),
    ),
    "c": ((_GREEN, "9,20 8,11 5,8 7.5,8.5 7,3 9,0 12,0 14,3 13,6 16,5 12.5,9 11,20"),),
}
"""Coins, cups, swords and batons, by the French suit that each is entered as."""


@dataclass(frozen=True)
class SpanishFace(CardPiece):
    """The number, over the suit if that was entered or else over the page, knight or king."""

    card: Card

    def paint(self, painter: QPainter) -> None:
        rect, margin = self.box.rect, self.box.width * 0.08
        outline(painter, rect, margin * 1.25, _PAPER, SHADE, 1)
        inner = rect.adjusted(margin, margin, -margin, -margin)
        outline(painter, inner, 0, "", _OCHRE, 1)
        number = str(SPANISH_NUMBERS[self.card.rank])
        emblem = _SUITS.get(self.card.suit) or _FIGURES.get(self.card.rank)
        if not emblem or rect.height() < 30:
            write(painter, inner, number, round(rect.height() * 0.55), DARK, bold=True)
            return
        top = QRectF(inner.x(), inner.y(), inner.width(), inner.height() * 0.46)
        write(painter, top, number, round(rect.height() * 0.38), DARK, bold=True)
        side = min(inner.width() * 0.8, inner.height() * 0.48)
        corner = QPointF(inner.center().x() - side / 2, top.bottom())
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, corners in emblem:
            painter.setBrush(QColor(colour))
            points = (QPointF(*map(float, pair.split(","))) for pair in corners.split())
            painter.drawPolygon(QPolygonF([corner + point * side / 20 for point in points]))


def card_name(view: TableView, card: Card) -> str:
    return card_in_words(Card(card.rank), view.terms)


def card_face(terms: Terms, place: Box, card: Card | None) -> Piece:
    return SpanishFace(place, card) if card and terms.spanish_faces else CardFace(place, card)


def laid_out(terms: Terms, box: Box, cards: Sequence[Card | None]) -> Iterator[Piece]:
    return card_rows(box, cards, partial(card_face, terms))
