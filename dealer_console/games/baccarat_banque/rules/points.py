"""Counting a hand, the rule for a third card, and which hand wins."""

from collections.abc import Iterable
from typing import Literal

from dealer_console.engine.cards import ACE, Card

Duty = Literal["must-draw", "may-draw", "must-stand"]


def value_of(card: Card) -> int:
    if card.rank == ACE:
        return 1
    return card.rank if card.rank < 10 else 0


def total_of(values: Iterable[int]) -> int:
    return sum(values) % 10


def count(cards: Iterable[Card]) -> int:
    return total_of(map(value_of, cards))


def is_natural(total: int) -> bool:
    """Of the total of the first two cards."""
    return total >= 8


def duty_on(total: int) -> Duty:
    """What a side has to do on its first two cards."""
    if total == 5:
        return "may-draw"
    return "must-draw" if total < 5 else "must-stand"


def multiple(side: int, bank: int) -> int:
    """What one unit on a side nets, given the final totals."""
    return (side > bank) - (side < bank)
