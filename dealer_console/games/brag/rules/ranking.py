"""Which three cards beat which."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from dealer_console.engine.cards import ACE, Card
from dealer_console.engine.phrase import Phrase, phrase

_BEST = ACE + 1
"""Ranks 3-3-3 among prials, and A-2-3 among runs."""


class HandKind(IntEnum):
    """The kinds of hand, the weakest first."""

    HIGH_CARD = 0
    PAIR = 1
    FLUSH = 2
    RUN = 3
    RUNNING_FLUSH = 4
    PRIAL = 5

    @property
    def key(self) -> str:
        return self.name.lower().replace("_", "-")


class Strength(NamedTuple):
    """How strong three cards are.

    The greater wins. `ranks` are in the order in which they are called: K-K-4, A-2-3.
    """

    kind: HandKind
    lead: int
    ranks: tuple[int, int, int]

    @property
    def tops_its_kind(self) -> bool:
        """Whether this is 3-3-3 or A-2-3, which beat hands that look higher."""
        return self.lead == _BEST

    @property
    def spelling(self) -> str:
        return "-".join(Card(rank).rank_name for rank in self.ranks)

    @property
    def name(self) -> Phrase:
        return _name_of(self)


@cache
def _name_of(strength: Strength) -> Phrase:
    kind = phrase(f"brag-kind-{strength.kind.key}")
    return phrase("brag-hand", kind=kind, ranks=strength.spelling)


def strength_of(cards: Sequence[Card]) -> Strength:
    (low, suit), (middle, second_suit), (high, third_suit) = sorted(cards)
    if low == high:
        return Strength(HandKind.PRIAL, _BEST if high == 3 else high, (high, high, high))
    if middle in (low, high):
        return Strength(HandKind.PAIR, middle, (middle, middle, low + high - middle))
    suited, ace_low = suit == second_suit == third_suit, (low, middle, high) == (2, 3, ACE)
    if high - low > 2 and not ace_low:
        return Strength(HandKind.FLUSH if suited else HandKind.HIGH_CARD, high, (high, middle, low))
    run = HandKind.RUNNING_FLUSH if suited else HandKind.RUN
    return (
        Strength(run, _BEST, (ACE, 2, 3)) if ace_low else Strength(run, high, (high, middle, low))
    )
