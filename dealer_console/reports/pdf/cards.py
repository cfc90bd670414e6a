"""Playing cards, drawn as cards."""

from collections.abc import Sequence

from dealer_console.engine.cards import Card
from dealer_console.engine.game import Terms
from dealer_console.reports.document import Cards
from dealer_console.reports.pdf.pen import (
    CENTRE,
    INK,
    MUTED,
    RED,
    SHADE,
    WHITE,
    Pen,
    Strip,
    Type,
    heading,
)
from dealer_console.reports.pdf.scripts import BOLD
from dealer_console.text.entries import card_in_words
from dealer_console.text.say import SUIT_SIGNS

_WIDTH, _HEIGHT, _PITCH, _APART = 32.0, 45.0, 36.0, 18.0
_LABEL = Type(7.5, BOLD, MUTED)

_Placed = tuple[float, str, Type, Sequence[Card | None]]


def card_strips(block: Cards, width: float) -> list[Strip]:
    most = int(width // _PITCH)
    rows: list[list[_Placed]] = []
    used = width
    for label, cards in block.groups:
        style = _LABEL.fitted(label, width)
        for start in range(0, len(cards), most):
            some = cards[start : start + most]
            needed = max(len(some) * _PITCH, style.width(label))
            if used + needed > width:
                rows.append([])
                used = 0
            rows[-1].append((used, label, style, some))
            used += needed + _APART
    return [*heading(block.title, width), *(_row(row, block.terms) for row in rows)] if rows else []


def _row(groups: Sequence[_Placed], terms: Terms | None) -> Strip:
    def paint(pen: Pen, x: float, y: float) -> None:
        for offset, label, style, cards in groups:
            pen.write(label, x + offset, y, style)
            for number, card in enumerate(cards):
                _card(pen, card, terms, x + offset + number * _PITCH + 0.5, y + 12)

    return Strip(_HEIGHT + 18, paint)


def _card(pen: Pen, card: Card | None, terms: Terms | None, x: float, y: float) -> None:
    pen.box((x, y), (_WIDTH, _HEIGHT), WHITE, INK, 3.5)
    middle = x + _WIDTH / 2
    if card is None:
        pen.box((x + 3, y + 3), (_WIDTH - 6, _HEIGHT - 6), SHADE, MUTED, 2)
        return
    rank = card_in_words(Card(card.rank), terms)
    if card.suit:
        ink = RED if card.suit in "dh" else INK
        pen.write(rank, x + 3.5, y + 2, Type(12, BOLD, ink))
        pen.write(SUIT_SIGNS[card.suit], middle + 2, y + 17, Type(20, colour=ink), CENTRE)
    else:
        pen.write(rank, middle, y + 11, Type(17, BOLD), CENTRE)
