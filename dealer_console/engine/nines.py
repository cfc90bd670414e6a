"""Counting towards nine: aces are 1, tens and figures 0, and a total drops its tens."""

from collections.abc import Iterable

from dealer_console.engine.cards import ACE, Card


def value_of(card: Card) -> int:
    if card.rank == ACE:
        return 1
    return card.rank if card.rank < 10 else 0


def total_of(values: Iterable[int]) -> int:
    return sum(values) % 10


def count(cards: Iterable[Card]) -> int:
    return total_of(map(value_of, cards))


def is_natural(total: int) -> bool:
    """Whether the total of the first two cards is a natural: 8 or 9."""
    return total >= 8
