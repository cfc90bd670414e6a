"""Playing cards on a felt."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dealer_console.engine.cards import Card
from dealer_console.text.say import SUIT_SIGNS
from dealer_console.ui.felt.pieces import DARK, GOLD, IVORY, RED, SHADE, Box, Piece, outline
from dealer_console.ui.widgets.lettering import write

CARD_SHAPE = 0.72
"""A card's width over its height."""


@dataclass(frozen=True)
class CardPiece(Piece):
    """A card, however it is drawn. None is a card's back."""

    card: Card | None


@dataclass(frozen=True)
class CardFace(CardPiece):
    """A rank, with its suit if that was entered.

    `rank`, `sign` and `ink` replace the French face, for a game with another pack.
    """

    rank: str = ""
    sign: str = ""
    ink: str = ""

    def paint(self, painter: QPainter) -> None:
        rect, corner = self.box.rect, self.box.width * 0.1
        outline(painter, rect, corner, IVORY, SHADE, 1)
        inner = rect.adjusted(corner * 0.7, corner * 0.7, -corner * 0.7, -corner * 0.7)
        if self.card is None:
            outline(painter, inner, corner / 2, "#7d1a17")
            write(painter, inner, "❖", round(inner.width() * 0.6), GOLD)
            return
        ink = self.ink or (RED if self.card.suit in ("d", "h") else DARK)
        rank, sign = self.rank or self.card.rank_name, self.sign or SUIT_SIGNS.get(self.card.suit)
        if not sign:
            outline(painter, inner, corner / 2, "", "#d9cfae", 1)
            write(painter, inner, rank, round(rect.height() * 0.5), ink, bold=True)
            return
        half = QRectF(inner.x(), inner.y(), inner.width(), inner.height() / 2)
        write(painter, half, rank, round(rect.height() * 0.42), ink, bold=True)
        write(painter, half.translated(0, half.height()), sign, round(rect.height() * 0.44), ink)


def card_places(box: Box, count: int) -> list[Box]:
    """Places for cards side by side in the middle of a box, made smaller if they are many."""
    gap = box.height * 0.05
    width = min(box.height * CARD_SHAPE, (box.width + gap) / max(count, 1) - gap)
    height = min(box.height, width / CARD_SHAPE * 1.25)
    first = box.x + (box.width - (count - 1) * (width + gap)) / 2
    middle = box.y + box.height / 2
    return [Box.around(first + at * (width + gap), middle, width, height) for at in range(count)]


def card_row(box: Box, cards: Sequence[Card | None]) -> list[CardFace]:
    return list(map(CardFace, card_places(box, len(cards)), cards))


def card_rows(
    box: Box, cards: Sequence[Card | None], face: Callable[[Box, Card | None], Piece]
) -> Iterator[Piece]:
    """The cards in as many rows as makes them largest."""

    def width(rows: int) -> float:
        return min(box.width / ceil(len(cards) / rows), box.height / rows * CARD_SHAPE)

    rows = max((1, 2, 3), key=width)
    each, height = ceil(len(cards) / rows), (box.height + 3) / rows
    for row in range(rows):
        some = cards[row * each : (row + 1) * each]
        places = card_places(Box(box.x, box.y + row * height, box.width, height - 3), len(some))
        for place, card in zip(places, some, strict=True):
            yield face(place, card)
