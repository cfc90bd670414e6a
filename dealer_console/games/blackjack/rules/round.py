"""The cards of one hand: whose turn it is, and what a box may do."""

from dataclasses import dataclass, replace
from typing import Self

from dealer_console.engine.cards import Card
from dealer_console.engine.phrase import Illegal
from dealer_console.games.blackjack.rules.boxes import BoxHand
from dealer_console.games.blackjack.rules.counting import count, is_two_card_21, points
from dealer_console.games.blackjack.rules.house import BlackjackRules

DEALER = -1
"""Stands for the dealer where a hand is given by its index."""

PLAYS = ("hit", "stand", "double", "split", "surrender")


@dataclass(frozen=True, slots=True)
class BlackjackRound:
    """The boxes' hands in playing order, and the dealer's cards that are face up.

    `peeked` says that the dealer looked at the hole card, and found no blackjack.
    """

    rules: BlackjackRules
    hands: tuple[BoxHand, ...] = ()
    dealer: tuple[Card, ...] = ()
    peeked: bool = False

    @property
    def up(self) -> int:
        """What the dealer's first card counts, an ace being 1; 0 before it is dealt."""
        return points(self.dealer[0]) if self.dealer else 0

    @property
    def dealers_blackjack(self) -> bool:
        return is_two_card_21(self.dealer)

    @property
    def blackjack_possible(self) -> bool:
        """As far as anyone knows, the dealer may yet turn out to have one."""
        return self.up in (1, 10) and len(self.dealer) == 1 and not self.peeked

    @property
    def dealing_to(self) -> int | None:
        """Who takes the next card of the opening deal; None once that is complete."""
        held = [2 if hand.split else len(hand.cards) for hand in self.hands]
        if 0 in held:
            return held.index(0)
        if not self.dealer:
            return DEALER
        return held.index(1) if 1 in held else None

    @property
    def turn(self) -> int | None:
        """The first hand that has not ended."""
        return next((index for index, hand in enumerate(self.hands) if not hand.ended), None)

    def at(self, box: int) -> list[BoxHand]:
        return [hand for hand in self.hands if hand.box == box]

    def dealer_draws(self, *, insured: bool) -> bool:
        """Once the boxes have played. With no live hand, only a possible blackjack can matter."""
        if any(hand.live for hand in self.hands):
            return count(self.dealer).dealer_draws(self.rules.hits_soft_17)
        late = self.rules.surrender == "late"
        waiting = any(hand.blackjack or (hand.surrendered and late) for hand in self.hands)
        return self.blackjack_possible and (insured or waiting)

    def with_card(self, index: int, card: Card) -> Self:
        if index == DEALER:
            return replace(self, dealer=(*self.dealer, card))
        return self._put(index, self.hands[index].with_card(card))

    def require_may(self, play: str, hand: BoxHand) -> None:
        """Refuse one of `PLAYS` that the current hand's cards or the house rules forbid."""
        rules, (first, second, *more) = self.rules, hand.cards
        if play in ("hit", "stand"):
            return
        if more:
            raise Illegal("blackjack-two-cards")
        if play == "double":
            if hand.split and not rules.double_after_split:
                raise Illegal("blackjack-double-split")
            if not rules.may_double_on(hand.count.total):
                raise Illegal("blackjack-double-total", total=hand.count.total)
        elif play == "split":
            if points(first) != points(second):
                raise Illegal("blackjack-split-unlike")
            if len(self.at(hand.box)) >= rules.split_hands:
                raise Illegal("blackjack-split-most", most=rules.split_hands)
        elif rules.surrender == "no":
            raise Illegal("blackjack-surrender-no")
        elif hand.split:
            raise Illegal("blackjack-surrender-split")
        elif not rules.may_surrender_against(self.up):
            raise Illegal("blackjack-surrender-ace")

    def played(self, play: str, index: int) -> Self:
        """After one of `PLAYS` by the current hand, and before any card that it takes."""
        hand = self.hands[index]
        self.require_may(play, hand)
        if play == "split":
            return self._put(index, *(replace(hand, cards=(c,), split=True) for c in hand.cards))
        stood, doubled, surrendered = (play == one for one in ("stand", "double", "surrender"))
        return self._put(
            index, replace(hand, stood=stood, doubled=doubled, surrendered=surrendered)
        )

    def without(self, box: int) -> Self:
        return replace(self, hands=tuple(hand for hand in self.hands if hand.box != box))

    def _put(self, index: int, *hands: BoxHand) -> Self:
        return replace(self, hands=(*self.hands[:index], *hands, *self.hands[index + 1 :]))
