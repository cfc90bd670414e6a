"""One hand of Three Card Brag."""

from collections.abc import Mapping
from enum import IntEnum, auto
from typing import NamedTuple

from dealer_console.engine.cards import Card, turn_up
from dealer_console.engine.entries import Amounts, Option, Words, arguments, read_number, read_seat
from dealer_console.engine.game import Holding, Scene
from dealer_console.engine.irregularities import IRREGULARITIES, burnt_with, dead_word
from dealer_console.engine.money import read_amount
from dealer_console.engine.phrase import Illegal, Phrase, Unreadable, allowed, phrase
from dealer_console.engine.settlement import Mispay, Settlement
from dealer_console.games.brag.rules.betting import BettingRound
from dealer_console.games.brag.rules.payouts import award, settlement_of
from dealer_console.games.brag.rules.pots import build_pots, raked
from dealer_console.games.brag.rules.ranking import Strength
from dealer_console.games.brag.rules.seats import CARDS, SEATS, Seat, blind_seats
from dealer_console.games.brag.rules.showdown import Showdown, read_shown
from dealer_console.games.brag.rules.stakes import BragStakes

_ACTIONS = {
    "check": BettingRound.check,
    "call": BettingRound.call,
    "bet": BettingRound.raise_,
    "raise": BettingRound.raise_,
    "fold": BettingRound.fold,
}
_ENTRIES = ", ".join(["seat", "button", "look", *_ACTIONS, "draw", "show", "muck", *IRREGULARITIES])


class Stage(IntEnum):
    """How far a hand has got."""

    SEATING = auto()
    FIRST_ROUND = auto()
    DRAW = auto()
    SECOND_ROUND = auto()
    SHOWDOWN = auto()


# Python 3.11 takes as long to look a member up on its enum as to call a function.
_SEATING, _FIRST_ROUND, _DRAW, _SECOND_ROUND, _SHOWDOWN = Stage


class BragHand(NamedTuple):
    """One hand of Brag, from the seats to the showdown.

    `looked` are the seats that are blind no more, and `drawn` the cards that each changed.
    `dead` are the seats that were folded as dead hands.
    """

    stakes: BragStakes
    stage: Stage
    button: int
    betting: BettingRound
    looked: tuple[int, ...]
    drawn: Mapping[int, int]
    showdown: Showdown
    burnt: tuple[Card, ...] = ()
    dead: tuple[int, ...] = ()
    settlement: Settlement | None = None

    @classmethod
    def under(cls, stakes: BragStakes) -> "BragHand":
        return cls(stakes, _SEATING, 0, BettingRound(stakes.chip, {}), (), {}, Showdown((), (), {}))

    @property
    def decks(self) -> int:
        return 1

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.showdown.cards

    @property
    def live(self) -> list[int]:
        """The seats that have neither folded nor mucked, from the button's left."""
        return [number for number in self.betting.live if number not in self.showdown.mucked]

    @property
    def big_blind_seat(self) -> int:
        return blind_seats(self.button, self.betting.seats)[1]

    @property
    def turn(self) -> int | None:
        """The seat that is to bet or to draw."""
        if self.stage is _DRAW:
            return self.betting.live[len(self.drawn)]
        return self.betting.waiting[0] if self.betting.waiting else None

    def stack_after(self, number: int) -> int:
        """A seat's stack once this settled hand is paid."""
        assert self.settlement
        seat = self.betting.seats[number]
        return seat.stack + seat.paid + self.settlement.net.get(str(number), 0)

    def apply(self, words: Words) -> "BragHand":
        verb = words[0]
        if verb in _ACTIONS:
            return self._act(verb, _lone_seat(words))
        match verb:
            case "look":
                return self._look(_lone_seat(words))
            case "seat":
                seat, stack = arguments(words, "seat N STACK")
                return self._seat(read_seat(seat, SEATS), read_amount(stack, self.stakes.chip))
            case "draw":
                seat, count = arguments(words, "draw N COUNT")
                return self._draw(read_seat(seat, SEATS), count)
            case "show":
                cards, strength = read_shown(words)
                return self._show(read_seat(words[1], SEATS), cards, strength)
            case "muck":
                return self._muck(_lone_seat(words))
            case "button":
                return self._button(_lone_seat(words))
            case "burn":
                return self._replace(burnt=burnt_with(self, words))
            case "dead":
                return self._dead(read_seat(dead_word(words), SEATS))
        raise Unreadable("entry-unknown", word=verb, known=_ENTRIES)

    def _seat(self, number: int, stack: int) -> "BragHand":
        if self.stage is not _SEATING:
            raise Illegal("brag-started")
        if number in self.betting.seats:
            raise Illegal("brag-seat-taken", seat=number)
        if stack == 0:
            raise Illegal("brag-amount-zero")
        seats = {**self.betting.seats, number: Seat(stack)}
        return self._with(_SEATING, BettingRound(self.stakes.chip, seats))

    def _button(self, number: int) -> "BragHand":
        if self.stage is not _SEATING:
            raise Illegal("brag-started")
        if number not in self.betting.seats:
            raise Illegal("brag-seat-empty", seat=number)
        if len(self.betting.seats) < 2:
            raise Illegal("brag-too-few")
        betting = self.betting.first_round(number, self.stakes)
        return self._replace(button=number)._carry_on(_FIRST_ROUND, betting)

    def _look(self, number: int) -> "BragHand":
        self._require_live(number)
        if number in self.looked:
            raise Illegal("brag-looked", seat=number)
        return self._with(looked=(*self.looked, number))

    def _act(self, verb: str, number: int) -> "BragHand":
        waiting = self.betting.waiting
        if not waiting or waiting[0] != number:
            raise self._out_of_turn(number)
        betting = _ACTIONS[verb](self.betting, number, number not in self.looked)
        return self._carry_on(self.stage, betting)

    def _draw(self, number: int, word: str) -> "BragHand":
        if self.stage is not _DRAW or self.turn != number:
            raise self._out_of_turn(number)
        count = read_number(word, 0, CARDS)
        if count is None:
            raise Illegal("brag-draw-count", word=word)
        return self._with(drawn={**self.drawn, number: count})._after_draw()

    def _after_draw(self) -> "BragHand":
        """The hand still in the draw, or beyond it once every live seat has drawn."""
        if len(self.drawn) < len(self.betting.live) > 1:
            return self
        return self._carry_on(_SECOND_ROUND, self.betting.second_round(self.stakes))

    def _dead(self, number: int) -> "BragHand":
        """A live seat folds, whoever's turn it is. Once the pots are built, that is a muck."""
        self._require_live(number)
        hand = self._replace(dead=(*self.dead, number))
        if self.stage is _SHOWDOWN:
            return hand._give_up(number)
        betting = self.betting.without(number)
        if self.stage is not _DRAW:
            return hand._carry_on(self.stage, betting)
        drawn = {other: count for other, count in self.drawn.items() if other != number}
        return hand._replace(betting=betting, drawn=drawn)._after_draw()

    def _show(self, number: int, cards: tuple[Card, ...], strength: Strength) -> "BragHand":
        self._require_unshown(number)
        pots, seen, shown, mucked, _ = self.showdown
        for card in cards:
            seen = turn_up(seen, card, 1)
        return self._decide(Showdown(pots, seen, {**shown, number: strength}, mucked))

    def _muck(self, number: int) -> "BragHand":
        self._require_unshown(number)
        return self._give_up(number)

    def _give_up(self, number: int) -> "BragHand":
        pots, seen, shown, mucked, _ = self.showdown
        pots = tuple([pot.without(number) for pot in pots])
        return self._decide(Showdown(pots, seen, shown, (*mucked, number)))

    def _with(
        self,
        stage: Stage | None = None,
        betting: BettingRound | None = None,
        looked: tuple[int, ...] | None = None,
        drawn: Mapping[int, int] | None = None,
        showdown: Showdown | None = None,
        settlement: Settlement | None = None,
    ) -> "BragHand":
        # Every entry ends here, and this takes little over half the time of `_replace`.
        fields = (
            self.stakes,
            stage or self.stage,
            self.button,
            betting or self.betting,
            looked or self.looked,
            drawn or self.drawn,
            showdown or self.showdown,
            self.burnt,
            self.dead,
            settlement,
        )
        return tuple.__new__(BragHand, fields)

    def _carry_on(self, stage: Stage, betting: BettingRound) -> "BragHand":
        """The hand in a round of betting, or beyond it if nobody is left to act."""
        if betting.waiting:
            return self._with(stage, betting)
        if stage is _FIRST_ROUND and len(betting.live) > 1:
            return self._with(_DRAW, betting)
        pots = build_pots(betting)
        if stage is not _FIRST_ROUND:
            pots = raked(pots, self.stakes.rake_on(sum([pot.amount for pot in pots])))
        return self._with(_SHOWDOWN, betting)._decide(Showdown(pots, (), {}))

    def _decide(self, showdown: Showdown) -> "BragHand":
        """The hand at its showdown, settled if one seat is left or all that are have shown."""
        pots, cards, shown, mucked, _ = showdown
        left = len(self.betting.live) - len(mucked)
        if left > 1 and len(shown.keys() - mucked if self.dead else shown) < left:
            return self._with(showdown=showdown)
        awards = award(pots, shown, self.stakes.chip)
        return self._with(
            showdown=Showdown(pots, cards, shown, mucked, awards),
            settlement=settlement_of(self.betting, pots, awards, shown, mucked, self.dead),
        )

    def _require_live(self, number: int) -> None:
        if self.stage is _SEATING:
            raise Illegal("brag-not-started")
        if number not in self.betting.live or number in self.showdown.mucked:
            raise Illegal("brag-seat-not-live", seat=number)

    def _require_unshown(self, number: int) -> None:
        self._require_live(number)
        if self.stage is not _SHOWDOWN:
            raise self._out_of_turn(number)
        if number in self.showdown.shown:
            raise Illegal("brag-shown", seat=number)

    def _out_of_turn(self, number: int) -> Illegal:
        self._require_live(number)
        if self.turn is None:
            return Illegal("brag-turn-showdown")
        if self.stage is _DRAW:
            return Illegal("brag-turn-draw", seat=self.turn)
        return Illegal("brag-turn-bet", seat=self.turn)

    def options(self) -> tuple[Option, ...]:
        if self.settlement:
            return ()
        chip, options = self.stakes.chip, []
        for number in range(1, SEATS + 1):
            seat = str(number)
            if allowed(self._seat, number, chip):
                options.append(Option(("seat", seat), Amounts(chip, None, chip)))
            if allowed(self._button, number):
                options.append(Option(("button", seat)))
            if allowed(self._look, number):
                options.append(Option(("look", seat)))
            if allowed(self._require_unshown, number):
                options += [Option(("show", seat), cards=CARDS), Option(("muck", seat))]
        if turn := self.turn:
            entries = [(verb, str(turn)) for verb in _ACTIONS]
            draws = [("draw", str(turn), str(count)) for count in range(CARDS + 1)]
            options += [Option(words) for words in (*entries, *draws) if allowed(self.apply, words)]
        return tuple(options)

    def describe(self) -> Scene:
        holdings = tuple(
            Holding(
                phrase("party-seat", seat=number), self.showdown.cards_of(number) or (None,) * CARDS
            )
            for number in sorted(self.live)
        )
        return Scene(self._call(), holdings)

    def _call(self) -> Phrase:
        if self.settlement:
            return self._result()
        if self.stage is _SEATING:
            return phrase("brag-call-seats")
        if self.turn is None:
            return phrase("brag-call-showdown")
        if self.stage is _DRAW:
            return phrase("brag-call-draw", seat=self.turn)
        blind = self.turn not in self.looked
        price = self.betting.to_call(self.turn, blind)
        if price == 0:
            return phrase("brag-call-free", seat=self.turn)
        if price == self.betting.seats[self.turn].stack:
            return phrase("brag-call-all-in", seat=self.turn, amount=price)
        code = "brag-call-price-blind" if blind else "brag-call-price"
        return phrase(code, seat=self.turn, amount=price)

    def _result(self) -> Phrase:
        awards = self.showdown.awards
        # Dead blinds can leave a seat that has paid nothing, and so has no pot to win.
        winner, *others = awards[0].shares if awards else self.live
        if winner not in self.showdown.shown:
            return phrase("brag-call-wins", seat=winner)
        hand = self.showdown.shown[winner].name
        if others:
            return phrase("brag-call-split", hand=hand)
        return phrase("brag-call-wins-with", seat=winner, hand=hand)

    def bets(self) -> tuple[str, ...]:
        return ()

    def wagered(self) -> dict[str, int]:
        return {str(number): seat.paid for number, seat in self.betting.seats.items() if seat.paid}

    def staked(self) -> dict[str, int]:
        return self.wagered()

    def mispays(self) -> tuple[Mispay, ...]:
        return ()

    def expectation(self) -> None:
        return None


def _lone_seat(words: Words) -> int:
    if len(words) != 2:
        raise Unreadable("entry-form", form=f"{words[0]} N")
    return read_seat(words[1], SEATS)
