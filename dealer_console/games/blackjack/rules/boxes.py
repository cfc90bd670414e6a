"""A hand at a box."""

from dataclasses import dataclass, replace
from typing import Self

from dealer_console.engine.cards import ACE, Card
from dealer_console.games.blackjack.rules.counting import (
    TWENTY_ONE,
    HandCount,
    count,
    is_two_card_21,
)

BOXES = 7


@dataclass(frozen=True, slots=True)
class BoxHand:
    """A box's cards, or those of one of the hands that it has `split` into."""

    box: int
    bet: int
    cards: tuple[Card, ...] = ()
    split: bool = False
    doubled: bool = False
    stood: bool = False
    surrendered: bool = False

    @property
    def stake(self) -> int:
        return 2 * self.bet if self.doubled else self.bet

    @property
    def count(self) -> HandCount:
        return count(self.cards)

    @property
    def blackjack(self) -> bool:
        return not self.split and is_two_card_21(self.cards)

    @property
    def live(self) -> bool:
        """Its result waits for the dealer's total."""
        return not (self.count.over or self.surrendered or self.blackjack)

    @property
    def ended(self) -> bool:
        if self.stood or self.doubled or self.surrendered or self.count.total >= TWENTY_ONE:
            return True
        return self.split and len(self.cards) == 2 and self.cards[0].rank == ACE

    def with_card(self, card: Card) -> Self:
        return replace(self, cards=(*self.cards, card))
