"""Counting a hand towards 21."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from dealer_console.engine.cards import ACE, Card

TWENTY_ONE = 21


class HandCount(NamedTuple):
    """A total, which is `soft` while an ace in it counts as 11."""

    total: int
    soft: bool

    @property
    def over(self) -> bool:
        return self.total > TWENTY_ONE

    def dealer_draws(self, hits_soft_17: bool) -> bool:
        return self.total < 17 or (self.total == 17 and self.soft and hits_soft_17)


def points(card: Card) -> int:
    """What a card counts, an ace being 1."""
    return 1 if card.rank == ACE else min(card.rank, 10)


def count_points(values: Sequence[int]) -> HandCount:
    hard = sum(values)
    soft = 1 in values and hard + 10 <= TWENTY_ONE
    return HandCount(hard + 10 * soft, soft)


@lru_cache(maxsize=256)
def count(cards: tuple[Card, ...]) -> HandCount:
    return count_points([points(card) for card in cards])


def is_two_card_21(cards: tuple[Card, ...]) -> bool:
    return len(cards) == 2 and count(cards).total == TWENTY_ONE
