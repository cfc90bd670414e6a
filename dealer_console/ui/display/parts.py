"""Pieces that more than one game's display is made of."""

from collections.abc import Iterator, Sequence
from functools import partial

from dealer_console.engine.cards import Card
from dealer_console.text import local
from dealer_console.ui.display.board import Board, layout_for
from dealer_console.ui.felt.cards import card_rows
from dealer_console.ui.felt.pieces import Box, FeltText, Piece


def rate(hundredths: int) -> str:
    """`5%` or `2.50%`. A percentage is written like an amount."""
    return f"{local.chips(hundredths)}%"


def span(numbers: Sequence[int]) -> str:
    """`4–11`, or a lone number."""
    return f"{numbers[0]}–{numbers[-1]}" if numbers[1:] else str(numbers[0])


def laid_out(board: Board, box: Box, cards: Sequence[Card | None]) -> Iterator[Piece]:
    return card_rows(box, cards, partial(layout_for(board.game).face, board.terms))


def cards_over_words(
    board: Board, box: Box, cards: Sequence[Card | None], words: str
) -> Iterator[Piece]:
    if any(cards):
        yield from laid_out(board, box._replace(height=box.height * 0.5), cards)
        box = box._replace(y=box.y + box.height * 0.53, height=box.height * 0.47)
    unbroken = words.replace("-", "\N{NON-BREAKING HYPHEN}")
    yield FeltText(box, unbroken, 22 if any(cards) else 28, wrap=True)
