"""The play of the cards, from the deal to the last card shown."""

from dataclasses import dataclass, field, replace
from typing import Self

from dealer_console.engine.cards import Card
from dealer_console.engine.phrase import Illegal
from dealer_console.games.set_i_mig.rules.piles import Pile, PlayerHand


@dataclass(frozen=True, slots=True)
class CardPlay:
    """The players' hands in playing order, and the bank's. A seat of None is the bank."""

    hands: tuple[PlayerHand, ...] = ()
    bank: Pile = field(default_factory=Pile)

    @property
    def turn(self) -> int | None:
        """The index of the current hand, until the players have finished."""
        return next((index for index, hand in enumerate(self.hands) if not hand.ended), None)

    @property
    def current(self) -> PlayerHand | None:
        return None if (turn := self.turn) is None else self.hands[turn]

    @property
    def focus(self) -> int | None:
        """The current hand's index or, once the bank has played, the first with a card down."""
        if not self.bank.ended:
            return self.turn
        return next((index for index, hand in enumerate(self.hands) if hand.has_down), None)

    @property
    def all_over(self) -> bool:
        return all(hand.over for hand in self.hands)

    @property
    def still_down(self) -> tuple[int, ...]:
        """The seats that have a card down, in playing order."""
        return tuple(dict.fromkeys(hand.seat for hand in self.hands if hand.has_down))

    @property
    def decided(self) -> bool:
        return not self.still_down if self.bank.ended else self.all_over

    def hands_of(self, seat: int) -> tuple[PlayerHand, ...]:
        return tuple(hand for hand in self.hands if hand.seat == seat)

    def show(self, seat: int | None, card: Card) -> Self:
        if seat is None:
            self._require_banks_turn()
            if not self.bank.has_down:
                raise Illegal("set-i-mig-bank-shown")
            return replace(self, bank=self.bank.shown(card))
        for index in range(len(self.hands)) if self.bank.ended else [self._turn_of(seat)]:
            hand = self.hands[index]
            if hand.seat == seat and hand.has_down:
                return self._with(index, hand.shown(card))
        raise Illegal("set-i-mig-none-down", seat=seat)

    def hit(self, seat: int | None, card: Card | None) -> Self:
        """One more card: face up, or with None face down."""
        if seat is None:
            bank = self._free_bank()
            if card is None:
                raise Illegal("set-i-mig-bank-draws-open")
            return replace(self, bank=bank.hit(card))
        index, hand = self._free_hand(seat)
        if hand.has_down and card is None:
            raise Illegal("set-i-mig-next-face-up", seat=seat)
        if card and not hand.has_down:
            raise Illegal("set-i-mig-next-face-down", seat=seat)
        return self._with(index, hand.joined().hit(card))

    def stand(self, seat: int | None) -> Self:
        if seat is None:
            return replace(self, bank=self._free_bank().stand())
        index, hand = self._free_hand(seat)
        return self._with(index, hand.stand())

    def split(self, seat: int) -> Self:
        index, hand = self._free_hand(seat)
        if len(hand.cards) < 2:
            raise Illegal("set-i-mig-split-one-card")
        if not all(own.only_figures for own in self.hands_of(seat)):
            raise Illegal("set-i-mig-split-figures", seat=seat)
        return self._with(index, *hand.split())

    def raise_by(self, seat: int, amount: int, most: int | None) -> Self:
        index, hand = self._free_hand(seat)
        if most is not None and hand.riding + amount > most:
            raise Illegal("set-i-mig-raise-above-max", total=hand.riding + amount, max=most)
        return self._with(index, replace(hand, waiting=hand.waiting + amount))

    def without(self, seat: int) -> Self:
        """The play without a seat's hands, none of which may be decided yet."""
        for hand in self.hands_of(seat):
            if hand.surely_over or (self.bank.ended and not hand.has_down):
                raise Illegal("dead-decided")
        return replace(self, hands=tuple(hand for hand in self.hands if hand.seat != seat))

    def _with(self, index: int, *hands: PlayerHand) -> Self:
        return replace(self, hands=(*self.hands[:index], *hands, *self.hands[index + 1 :]))

    def _turn_of(self, seat: int) -> int:
        turn = self.turn
        if turn is None:
            if self.bank.ended:
                raise Illegal("set-i-mig-only-shows")
            raise Illegal("set-i-mig-banks-turn")
        if self.hands[turn].seat != seat:
            raise Illegal("set-i-mig-out-of-turn", seat=self.hands[turn].seat)
        return turn

    def _free_hand(self, seat: int) -> tuple[int, PlayerHand]:
        """The current hand, if it is that seat's and may do more than show."""
        index = self._turn_of(seat)
        if self.hands[index].must_show:
            raise Illegal("set-i-mig-must-show", seat=seat)
        return index, self.hands[index]

    def _require_banks_turn(self) -> None:
        if hand := self.current:
            raise Illegal("set-i-mig-out-of-turn", seat=hand.seat)
        if self.bank.ended:
            raise Illegal("set-i-mig-only-shows")

    def _free_bank(self) -> Pile:
        self._require_banks_turn()
        if self.bank.has_down:
            raise Illegal("set-i-mig-bank-must-show")
        return self.bank
