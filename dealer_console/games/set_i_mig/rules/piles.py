"""The cards in front of a player or the bank, and the chips that ride on them."""

from dataclasses import dataclass, replace
from typing import Self

from dealer_console.engine.cards import Card
from dealer_console.games.set_i_mig.rules.pack import FIGURE, HALVES, SET_I_MIG


@dataclass(frozen=True, slots=True, kw_only=True)
class Pile:
    """Cards in the order dealt. None is the card face down, with which every pile starts."""

    cards: tuple[Card | None, ...] = (None,)
    stood: bool = False

    @property
    def total(self) -> int:
        """The known total: that of the cards face up."""
        return sum(HALVES[card.rank] for card in self.cards if card)

    @property
    def has_down(self) -> bool:
        return None in self.cards

    @property
    def must_show(self) -> bool:
        """Even a figure underneath would make seven and a half."""
        return self.has_down and self.total + FIGURE >= SET_I_MIG

    @property
    def ended(self) -> bool:
        return self.stood or (not self.has_down and self.total >= SET_I_MIG)

    @property
    def over(self) -> bool:
        return not self.has_down and self.total > SET_I_MIG

    @property
    def surely_over(self) -> bool:
        """Over, whatever a card that is still down may be."""
        return self.total + FIGURE * self.has_down > SET_I_MIG

    @property
    def only_figures(self) -> bool:
        """Every card is a figure, face up."""
        return all(card and HALVES[card.rank] == FIGURE for card in self.cards)

    def shown(self, card: Card) -> Self:
        return replace(self, cards=tuple(held or card for held in self.cards))

    def hit(self, card: Card | None) -> Self:
        return replace(self, cards=(*self.cards, card))

    def stand(self) -> Self:
        return replace(self, stood=True)


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerHand(Pile):
    """A player's hand. `bet` includes the raises that have joined it, which come to `raised`."""

    seat: int
    bet: int
    raised: int = 0
    waiting: int = 0

    @property
    def riding(self) -> int:
        """The bet with the raise that waits, which goes back if the hand has ended."""
        return self.bet if self.ended else self.bet + self.waiting

    def joined(self) -> Self:
        return replace(self, bet=self.riding, raised=self.raised + self.waiting, waiting=0)

    def split(self) -> tuple[Self, ...]:
        return tuple(replace(self, cards=(card,), waiting=0) for card in self.cards)
