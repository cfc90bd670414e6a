"""One hand of Baccarat Banque."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Self

from dealer_console.engine.bettors import read_bettor
from dealer_console.engine.cards import Card, read_card
from dealer_console.engine.entries import Amounts, Option, Words, arguments
from dealer_console.engine.game import Holding, Scene
from dealer_console.engine.irregularities import IRREGULARITIES, burnt_with, dead_word
from dealer_console.engine.money import brief, read_amount
from dealer_console.engine.phrase import Illegal, Unreadable, allowed, phrase
from dealer_console.engine.rules import CHIP, LIMITS, RECORDING, Rule, read_rules
from dealer_console.engine.settlement import BANK, Mispay, Settlement
from dealer_console.engine.wagers import Wagers
from dealer_console.games.baccarat_banque.rules import payouts
from dealer_console.games.baccarat_banque.rules.calls import call_for
from dealer_console.games.baccarat_banque.rules.coup import Coup
from dealer_console.games.baccarat_banque.rules.places import (
    BACKINGS,
    PLAYING_ORDER,
    SEATS,
    SIDES,
    BanqueSpot,
    place_name,
    read_hand,
    read_side,
    table_order,
)
from dealer_console.games.baccarat_banque.rules.stakes import BanqueStakes

RULES = (
    CHIP,
    *LIMITS,
    Rule("decks", "decks", 6),
    Rule("commission", "percent", 0),
    RECORDING,
)

_FORMS = {
    "bank": "bank AMOUNT",
    "cover": "cover AMOUNT",
    "bet": "bet WHO SIDE AMOUNT",
    "close": "close",
    "show": "show HAND CARD CARD",
    "hit": "hit HAND CARD",
    "stand": "stand HAND",
}


@dataclass(frozen=True, slots=True)
class BanqueHand:
    """One hand of Banque: its money and its cards."""

    stakes: BanqueStakes
    coup: Coup
    commission: int
    burnt: tuple[Card, ...] = ()
    settlement: Settlement | None = None

    @classmethod
    def under(cls, rules: str) -> Self:
        values = read_rules(RULES, rules)
        return cls(BanqueStakes(Wagers.under(values)), Coup(values["decks"]), values["commission"])

    @property
    def decks(self) -> int:
        return self.coup.decks

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.coup.seen

    @property
    def bank_left(self) -> int:
        """What the bank holds, with this hand's result once there is one."""
        return self.stakes.bank + (self.settlement.net.get(BANK, 0) if self.settlement else 0)

    def apply(self, words: Words) -> Self:
        verb = words[0]
        if verb == "burn":
            return replace(self, burnt=burnt_with(self, words))
        if verb == "dead":
            return self._dead(dead_word(words))
        if verb not in _FORMS:
            known = ", ".join([*_FORMS, *IRREGULARITIES])
            raise Unreadable("entry-unknown", word=verb, known=known)
        rest = arguments(words, _FORMS[verb])
        if verb != "bank" and self.stakes.awaits_bank:
            raise Illegal("banque-bank-first")
        if verb in ("show", "hit", "stand"):
            return self._play(verb, read_hand(rest[0]), [read_card(word) for word in rest[1:]])
        return replace(self, stakes=self._stake(verb, rest))

    def _stake(self, verb: str, rest: Words) -> BanqueStakes:
        stakes = self.stakes
        if verb == "close":
            return replace(stakes, wagers=stakes.wagers.close())
        amount = read_amount(rest[-1], stakes.chip)
        if verb == "bet":
            return stakes.with_bet(
                BanqueSpot(read_bettor(rest[0], SEATS), read_side(rest[1])), amount
            )
        return stakes.with_bank(amount) if verb == "bank" else stakes.with_cover(amount)

    def _play(self, verb: str, hand: str, cards: list[Card]) -> Self:
        stakes = replace(self.stakes, wagers=self.stakes.wagers.closed_by_play())
        if verb == "show":
            coup = self.coup.show(hand, *cards)
        else:
            coup = self.coup.decide(hand, cards[0] if cards else None)
        return self._carried_on(stakes, coup, coup.over)

    def _dead(self, word: str) -> Self:
        if word == BANK:
            raise Illegal("dead-banker")
        who = read_bettor(word, SEATS)
        stakes = self.stakes.without(who)
        if any(self.coup.decides(side) and self.stakes.on(side, who) for side in SIDES):
            raise Illegal("dead-decided")
        return self._carried_on(stakes, self.coup, stakes.wagers.all_dead)

    def _carried_on(self, stakes: BanqueStakes, coup: Coup, settles: bool) -> Self:
        settlement = payouts.settlement(stakes, coup, self.commission) if settles else None
        return replace(self, stakes=stakes, coup=coup, settlement=settlement)

    def options(self) -> tuple[Option, ...]:
        if self.settlement:
            return ()
        if self.stakes.awaits_bank:
            return (Option(("bank",), Amounts(self._least_cover, None, self.stakes.chip)),)
        return (*self._betting_options(), *self._playing_options())

    @property
    def _least_cover(self) -> int:
        # A smaller bank or cover is accepted, but no bet could follow, so none is offered.
        return self.stakes.wagers.limits.amounts.low

    def _betting_options(self) -> list[Option]:
        """Any new name may bet as well as the seats and names listed."""
        stakes, options = self.stakes, []
        if allowed(stakes.with_bank, stakes.chip):
            options.append(Option(("bank",), Amounts(self._least_cover, None, stakes.chip)))
        if allowed(stakes.with_cover, stakes.bank):
            least = min(self._least_cover, stakes.bank)
            options.append(Option(("cover",), Amounts(least, stakes.bank, stakes.chip)))
        if allowed(stakes.wagers.require_open):
            bettors = dict.fromkeys([*map(str, range(1, SEATS + 1)), *self.wagered()])
            spots = [
                BanqueSpot(who, side)
                for who in bettors
                if who not in stakes.dead
                for side in BACKINGS
            ]
            options += [Option(("bet", *spot), stakes.amounts(spot)) for spot in spots]
        if allowed(stakes.wagers.close):
            options.append(Option(("close",)))
        return options

    def _playing_options(self) -> list[Option]:
        if not allowed(self.stakes.wagers.closed_by_play):
            return []
        options = [Option(("show", hand), cards=2) for hand in self.coup.face_down]
        for hand in PLAYING_ORDER:
            if allowed(self.coup.require_may_decide, hand, draws=True):
                options.append(Option(("hit", hand), cards=1))
            if allowed(self.coup.require_may_decide, hand, draws=False):
                options.append(Option(("stand", hand)))
        return options

    def describe(self) -> Scene:
        if self.stakes.awaits_bank:
            return Scene(phrase("banque-call-bank"), ())
        all_dead = self.settlement and self.stakes.wagers.all_dead
        call = phrase("call-all-dead") if all_dead else None
        if not self.stakes.wagers.closed:
            return Scene(call or phrase("call-place-bets"), ())
        holdings = (Holding(place_name(hand), self.coup.cards_of(hand)) for hand in PLAYING_ORDER)
        return Scene(call or call_for(self.coup), tuple(holdings))

    def bets(self) -> tuple[str, ...]:
        placed = self.stakes.wagers.placed
        spots = sorted(placed, key=table_order)
        return tuple(f"bet {spot.who} {spot.side} {brief(placed[spot])}" for spot in spots)

    def wagered(self) -> dict[str, int]:
        wagered: Counter[str] = Counter()
        for spot, bet in self.stakes.bets:
            wagered[spot.who] += bet
        return dict(wagered)

    def staked(self) -> dict[str, int]:
        return self.wagered()

    def mispays(self) -> tuple[Mispay, ...]:
        return ()

    def expectation(self) -> None:
        return None
