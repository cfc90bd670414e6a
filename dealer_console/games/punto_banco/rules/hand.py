"""One hand of punto banco."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import reduce
from typing import Self

from dealer_console.engine.bettors import read_bettor
from dealer_console.engine.cards import Card, read_dealt, turn_up
from dealer_console.engine.entries import Option, Words, arguments
from dealer_console.engine.game import Holding, Scene
from dealer_console.engine.irregularities import burnt_with, dead_word
from dealer_console.engine.money import brief, read_amount
from dealer_console.engine.phrase import Illegal, Phrase, Unreadable, allowed, phrase
from dealer_console.engine.rules import (
    CHIP,
    LIMITS,
    RECORDING,
    SIDE_LIMITS,
    Rule,
    choice,
    read_rules,
)
from dealer_console.engine.settlement import HOUSE, Expectation, Mispay, Settlement, settle
from dealer_console.engine.wagers import Limits, Wagers
from dealer_console.games.punto_banco.rules import payouts, theory
from dealer_console.games.punto_banco.rules.calls import call_for
from dealer_console.games.punto_banco.rules.coup import PuntoCoup
from dealer_console.games.punto_banco.rules.pay_table import PuntoPayTable
from dealer_console.games.punto_banco.rules.spots import (
    HANDS,
    PAIRS,
    SEATS,
    SPOTS,
    PuntoSpot,
    read_spot,
    spot_name,
    table_order,
)

RULES = (
    CHIP,
    *LIMITS,
    Rule("decks", "decks", 8),
    *SIDE_LIMITS,
    choice("banco_pays", "commission", "half-on-six"),
    Rule("commission", "percent", 5_00),
    choice("tie_pays", "8", "9"),
    choice("deal_order", "by-hand", "alternate"),
    RECORDING,
)


@dataclass(frozen=True, slots=True)
class PuntoBancoHand:
    """One hand of punto banco: the bets, and four to six cards."""

    decks: int
    pays: PuntoPayTable
    side_limits: Limits
    wagers: Wagers[PuntoSpot]
    coup: PuntoCoup
    cards: tuple[Card, ...] = ()
    burnt: tuple[Card, ...] = ()
    settlement: Settlement | None = None

    @classmethod
    def under(cls, rules: str) -> Self:
        values = read_rules(RULES, rules)
        half_on_six = values["banco_pays"] == "half-on-six"
        return cls(
            values["decks"],
            PuntoPayTable(
                values["chip"], half_on_six, values["commission"], int(values["tie_pays"])
            ),
            Limits.of_side_bets(values),
            Wagers.under(values),
            PuntoCoup(alternate=values["deal_order"] == "alternate"),
        )

    def limits(self, on: str) -> Limits:
        return self.wagers.limits if on in HANDS else self.side_limits

    def apply(self, words: Words) -> Self:
        match words[0]:
            case "bet":
                who, on, amount = arguments(words, "bet WHO SPOT AMOUNT")
                spot = PuntoSpot(read_bettor(who, SEATS), read_spot(on))
                return self._bet(spot, read_amount(amount, self.pays.chip))
            case "close":
                arguments(words, "close")
                return replace(self, wagers=self.wagers.close())
            case "deal":
                return reduce(type(self)._deal, read_dealt(words), self)
            case "burn":
                return replace(self, burnt=burnt_with(self, words))
            case "dead":
                return self._dead(read_bettor(dead_word(words), SEATS))
        raise Unreadable("entry-unknown", word=words[0], known="bet, close, deal, burn, dead")

    def _is_dead(self, who: str) -> bool:
        return any(spot.who == who for spot in self.wagers.dead)

    def _bet(self, spot: PuntoSpot, amount: int) -> Self:
        wagers = self.wagers.bet(spot, amount, self.limits(spot.on))
        if amount and self._is_dead(spot.who):
            raise Illegal("dead-bets-again")
        return replace(self, wagers=wagers)

    def _dead(self, who: str) -> Self:
        spots = [spot for spot in self.wagers.bets if spot.who == who]
        if any(on in PAIRS and len(self.coup.cards_of(PAIRS[on])) >= 2 for _, on in spots):
            raise Illegal("dead-decided")
        hand = replace(self, wagers=self.wagers.returned(spots))
        return hand._settled() if hand.wagers.all_dead else hand

    def _deal(self, card: Card) -> Self:
        if self.settlement:
            raise Illegal("hand-settled")
        wagers, cards = self.wagers.closed_by_play(), turn_up(self.cards, card, self.decks)
        hand = replace(self, wagers=wagers, cards=cards, coup=self.coup.with_card(card))
        return hand if hand.coup.due else hand._settled()

    def _settled(self) -> Self:
        spots = sorted(self.wagers.bets, key=table_order)
        lines = (payouts.payout(one, self.wagers.bets[one], self.coup, self.pays) for one in spots)
        settlement = settle(lines, rest_to=HOUSE, house_banked=True, flags=self.wagers.flags)
        return replace(self, settlement=settlement)

    def options(self) -> tuple[Option, ...]:
        """Any new name may bet as well as the seats and names listed."""
        if self.settlement:
            return ()
        options = []
        if allowed(self.wagers.require_open):
            amounts = {on: self.limits(on).amounts for on in SPOTS}
            for who in dict.fromkeys([*map(str, range(1, SEATS + 1)), *self.wagered()]):
                if not self._is_dead(who):
                    options += [Option(("bet", who, on), amounts[on]) for on in SPOTS]
        if allowed(self.wagers.close):
            options.append(Option(("close",)))
        if allowed(self.wagers.closed_by_play):
            options.append(Option(("deal",), cards=1))
        return tuple(options)

    def describe(self) -> Scene:
        holdings = (Holding(spot_name(hand), self.coup.cards_of(hand)) for hand in HANDS)
        return Scene(self._call(), tuple(holdings) if self.cards else ())

    def _call(self) -> Phrase:
        if self.wagers.all_dead:
            return phrase("call-all-dead")
        if self.cards:
            return call_for(self.coup)
        return phrase("call-no-more-bets") if self.wagers.closed else phrase("call-place-bets")

    def bets(self) -> tuple[str, ...]:
        placed = self.wagers.placed
        spots = sorted(placed, key=table_order)
        return tuple(f"bet {spot.who} {spot.on} {brief(placed[spot])}" for spot in spots)

    def wagered(self) -> dict[str, int]:
        wagered: Counter[str] = Counter()
        for spot, bet in self.wagers.bets.items():
            wagered[spot.who] += bet
        return dict(wagered)

    def staked(self) -> dict[str, int]:
        return self.wagered()

    def mispays(self) -> tuple[Mispay, ...]:
        lines = self.settlement.payouts if self.settlement else ()
        return tuple(mispay for line in lines for mispay in payouts.mispays(line, self.pays))

    def expectation(self) -> Expectation:
        return theory.expectation(self.wagers.bets, self.decks, self.pays)
