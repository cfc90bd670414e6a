"""One hand of Red Dog."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Self

from dealer_console.engine.cards import Card, read_dealt, turn_up
from dealer_console.engine.entries import Amounts, Option, Words, arguments, read_seat
from dealer_console.engine.game import Holding, Scene
from dealer_console.engine.irregularities import burnt_with, dead_word
from dealer_console.engine.money import brief, read_amount
from dealer_console.engine.phrase import Illegal, Phrase, Unreadable, allowed, phrase
from dealer_console.engine.settlement import HOUSE, Expectation, Mispay, Settlement, settle
from dealer_console.engine.wagers import Wagers
from dealer_console.games.red_dog.rules import payouts
from dealer_console.games.red_dog.rules.odds import analyse
from dealer_console.games.red_dog.rules.pay_table import PRIAL_ODDS, odds_for, spread_of

BOXES = 6


@dataclass(frozen=True, slots=True)
class RedDogHand:
    """One hand of Red Dog: the bets, the raises and up to three cards."""

    decks: int
    wagers: Wagers[int]
    raises: Mapping[int, int] = field(default_factory=dict)
    cards: tuple[Card, ...] = ()
    burnt: tuple[Card, ...] = ()
    settlement: Settlement | None = None

    @property
    def spread(self) -> int | None:
        """The ranks between the first two cards; None for a pair, or before there are two."""
        return spread_of(self.cards[0].rank, self.cards[1].rank) if len(self.cards) > 1 else None

    @property
    def odds(self) -> int:
        """What a win pays, once two cards are out."""
        return PRIAL_ODDS if self.spread is None else odds_for(self.spread)

    @property
    def pushed(self) -> bool:
        """The cards ended the hand, and neither won nor lost."""
        decided = len(self.cards) == 3 or self.spread == 0
        return decided and not payouts.multiple_of(self.cards)

    def apply(self, words: Words) -> Self:
        chip = self.wagers.limits.chip
        match words[0]:
            case "bet":
                box, amount = arguments(words, "bet BOX AMOUNT")
                wagers = self.wagers.bet(read_seat(box, BOXES), read_amount(amount, chip))
                return replace(self, wagers=wagers)
            case "close":
                arguments(words, "close")
                return replace(self, wagers=self.wagers.close())
            case "raise":
                box, amount = arguments(words, "raise BOX AMOUNT")
                return self._raise(read_seat(box, BOXES), read_amount(amount, chip))
            case "deal":
                return reduce(type(self)._deal, read_dealt(words), self)
            case "burn":
                return replace(self, burnt=burnt_with(self, words))
            case "dead":
                return self._dead(read_seat(dead_word(words), BOXES))
        known = "bet, close, deal, raise, burn, dead"
        raise Unreadable("entry-unknown", word=words[0], known=known)

    def _dead(self, box: int) -> Self:
        raises = {other: amount for other, amount in self.raises.items() if other != box}
        hand = replace(self, wagers=self.wagers.returned([box]), raises=raises)
        return hand._settled() if hand.wagers.all_dead else hand

    def _raise(self, box: int, amount: int) -> Self:
        if len(self.cards) != 2:
            raise Illegal("red-dog-raise-early")
        if self.spread is None:
            raise Illegal("red-dog-raise-pair")
        if box not in self.wagers.bets:
            raise Illegal("red-dog-raise-no-bet", box=box)
        if amount > self.wagers.bets[box]:
            raise Illegal("red-dog-raise-above-bet", box=box, bet=self.wagers.bets[box])
        return replace(self, raises={**self.raises, box: amount})

    def _deal(self, card: Card) -> Self:
        if self.settlement:
            raise Illegal("hand-settled")
        wagers = self.wagers.closed_by_play()
        hand = replace(self, wagers=wagers, cards=turn_up(self.cards, card, self.decks))
        return hand if len(hand.cards) < 3 and hand.spread != 0 else hand._settled()

    def _settled(self) -> Self:
        lines = [
            payouts.payout(box, bet + self.raises.get(box, 0), self.cards)
            for box, bet in sorted(self.wagers.bets.items())
        ]
        settlement = settle(lines, rest_to=HOUSE, house_banked=True, flags=self.wagers.flags)
        return replace(self, settlement=settlement)

    def options(self) -> tuple[Option, ...]:
        if self.settlement:
            return ()
        limits = self.wagers.limits
        options = []
        if allowed(self.wagers.require_open):
            boxes = [box for box in range(1, BOXES + 1) if box not in self.wagers.dead]
            options += [Option(("bet", str(box)), limits.amounts) for box in boxes]
        if allowed(self.wagers.close):
            options.append(Option(("close",)))
        if allowed(self.wagers.closed_by_play):
            options.append(Option(("deal",), cards=1))
        options += [
            Option(("raise", str(box)), Amounts(0, bet, limits.chip))
            for box, bet in sorted(self.wagers.bets.items())
            if allowed(self._raise, box, bet)
        ]
        return tuple(options)

    def describe(self) -> Scene:
        as_they_lie = (*self.cards[:1], *self.cards[2:], *self.cards[1:2])
        holdings = (Holding(phrase("red-dog-cards"), as_they_lie),) if self.cards else ()
        return Scene(self._call(), holdings)

    def _call(self) -> Phrase:
        if self.settlement and self.wagers.all_dead:
            return phrase("call-all-dead")
        if self.settlement:
            return self._result(payouts.multiple_of(self.cards))
        if len(self.cards) == 2:
            if self.spread is None:
                return phrase("red-dog-call-pair", odds=self.odds)
            cards = phrase(f"red-dog-spread-{self.spread}")
            return phrase("red-dog-call-spread", cards=cards, odds=self.odds)
        if self.cards:
            return phrase("red-dog-call-second-card")
        return phrase("call-no-more-bets") if self.wagers.closed else phrase("call-place-bets")

    def _result(self, net: int) -> Phrase:
        if self.spread == 0:
            return phrase("red-dog-call-no-game")
        if net > 0:
            if self.spread is None:
                return phrase("red-dog-call-prial", odds=self.odds)
            return phrase("red-dog-call-win", odds=self.odds)
        return phrase("red-dog-call-lose") if net else phrase("red-dog-call-push")

    def bets(self) -> tuple[str, ...]:
        return tuple(f"bet {box} {brief(bet)}" for box, bet in sorted(self.wagers.placed.items()))

    def wagered(self) -> dict[str, int]:
        return {str(box): bet for box, bet in self.wagers.bets.items()}

    def staked(self) -> dict[str, int]:
        return {str(box): bet + self.raises.get(box, 0) for box, bet in self.wagers.bets.items()}

    def mispays(self) -> tuple[Mispay, ...]:
        return tuple(
            mispay
            for line in (self.settlement.payouts if self.settlement else ())
            for mispay in payouts.mispays(line, self.raises.get(int(line.party), 0), self.odds)
        )

    def expectation(self) -> Expectation:
        analysis, wagered = analyse(self.decks), self.wagered()
        # Every box plays the same three cards, so the boxes swing as one bet.
        variance = analysis.variance * sum(wagered.values()) ** 2
        return Expectation({box: analysis.edge * bet for box, bet in wagered.items()}, variance)
