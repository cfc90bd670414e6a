"""One hand of blackjack: its entries."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import reduce
from typing import Self

from dealer_console.engine.cards import Card, read_card, read_dealt, turn_up
from dealer_console.engine.entries import Option, Words, arguments, read_seat
from dealer_console.engine.game import Holding, Scene
from dealer_console.engine.irregularities import burnt_with, dead_word
from dealer_console.engine.money import brief, read_amount
from dealer_console.engine.phrase import Illegal, Unreadable, allowed, phrase
from dealer_console.engine.rules import read_rules
from dealer_console.engine.settlement import Expectation, Mispay, Settlement
from dealer_console.games.blackjack.rules import mispays, payouts, theory
from dealer_console.games.blackjack.rules.boxes import BOXES, BoxHand
from dealer_console.games.blackjack.rules.counting import is_two_card_21
from dealer_console.games.blackjack.rules.house import RULES, BlackjackRules
from dealer_console.games.blackjack.rules.round import DEALER, PLAYS, BlackjackRound
from dealer_console.games.blackjack.rules.stages import (
    Stage,
    call_for,
    card_due_to,
    hand_name,
    stage_of,
)
from dealer_console.games.blackjack.rules.stakes import BlackjackStakes, BoxSpot

_TAKES_A_CARD = ("hit", "double")
_VERBS = ", ".join(("bet, side, close, deal, sides, insure, peek", *PLAYS, "burn, dead"))


@dataclass(frozen=True, slots=True)
class BlackjackHand:
    """One hand of blackjack: its money and its cards.

    `begun` says that an entry since the deal and the side bets has ended the time for insurance.
    """

    stakes: BlackjackStakes
    round: BlackjackRound
    stage: Stage = "betting"
    begun: bool = False
    cards: tuple[Card, ...] = ()
    burnt: tuple[Card, ...] = ()
    settlement: Settlement | None = None

    @classmethod
    def under(cls, rules: str) -> Self:
        stakes = BlackjackStakes.under(read_rules(RULES, rules))
        return cls(stakes, BlackjackRound(BlackjackRules.read(rules)))

    @property
    def decks(self) -> int:
        return self.round.rules.decks

    @property
    def may_insure(self) -> bool:
        return self.round.up == 1 and not self.begun and self.stage in ("peek", "playing", "dealer")

    @property
    def even_money(self) -> list[int]:
        """The boxes whose blackjack full insurance would pay 1 to 1, whatever the dealer has."""
        fair = self.may_insure and self.round.rules.blackjack_odds == "3:2"
        return [hand.box for hand in self.round.hands if hand.blackjack and fair]

    def apply(self, words: Words) -> Self:
        stakes = self.stakes
        match words[0]:
            case "bet":
                bet = self._box_and_amount(*arguments(words, "bet BOX AMOUNT"))
                return replace(self, stakes=stakes.with_bet(*bet))
            case "side":
                box, side, amount = arguments(words, "side BOX a|b AMOUNT")
                number, cents = self._box_and_amount(box, amount)
                return replace(self, stakes=stakes.with_side_bet(BoxSpot(number, side), cents))
            case "close":
                arguments(words, "close")
                return self._closed()
            case "deal":
                return reduce(type(self)._deal, read_dealt(words), self)
            case "sides":
                self._require("sides")
                return self._next(stakes.judged(words[1:]), self.round)
            case "insure":
                return self._insure(*self._box_and_amount(*arguments(words, "insure BOX AMOUNT")))
            case "peek":
                return self._peek(read_card(*arguments(words, "peek CARD")) if words[1:] else None)
            case play if play in PLAYS:
                form = f"{play} BOX CARD" if play in _TAKES_A_CARD else f"{play} BOX"
                box, *card = arguments(words, form)
                return self._play(play, read_seat(box, BOXES), *map(read_card, card))
            case "burn":
                return replace(self, burnt=burnt_with(self, words))
            case "dead":
                return self._dead(read_seat(dead_word(words), BOXES))
        raise Unreadable("entry-unknown", word=words[0], known=_VERBS)

    def _box_and_amount(self, box: str, amount: str) -> tuple[int, int]:
        return read_seat(box, BOXES), read_amount(amount, self.stakes.chip)

    def _out_of_turn(self) -> Illegal:
        return Illegal("blackjack-not-now", next=call_for(self.stage, self.round))

    def _require(self, stage: Stage) -> None:
        if self.stage != stage:
            raise self._out_of_turn()

    def _next(
        self, stakes: BlackjackStakes, cards: BlackjackRound, seen: Card | None = None
    ) -> Self:
        """The hand with these stakes and cards, settled if nothing is left to wait for."""
        stage = stage_of(stakes, cards)
        return replace(
            self,
            stakes=stakes,
            round=cards,
            stage=stage,
            begun=self.stage not in ("betting", "dealing", "sides"),
            cards=turn_up(self.cards, seen, self.decks) if seen else self.cards,
            settlement=payouts.settlement(stakes, cards) if stage == "over" else None,
        )

    def _closed(self) -> Self:
        stakes = replace(self.stakes, wagers=self.stakes.wagers.close())
        hands = tuple(BoxHand(box, bet) for box, bet in stakes.bets.items())
        return self._next(stakes, replace(self.round, hands=hands))

    def _deal(self, card: Card) -> Self:
        if self.settlement:
            raise Illegal("hand-settled")
        hand = self._closed() if self.stage == "betting" else self
        due = card_due_to(hand.stage, hand.round)
        if due is None:
            raise hand._out_of_turn()
        return hand._next(hand.stakes, hand.round.with_card(due, card), card)

    def _insure(self, box: int, amount: int) -> Self:
        if not self.may_insure:
            raise Illegal("blackjack-insure-not-now")
        return replace(self, stakes=self.stakes.insured(box, amount))

    def _peek(self, card: Card | None) -> Self:
        self._require("peek")
        if card is None:
            return self._next(self.stakes, replace(self.round, peeked=True))
        if not is_two_card_21((*self.round.dealer, card)):
            raise Illegal("blackjack-peek-card", card=str(card))
        return self._next(self.stakes, self.round.with_card(DEALER, card), card)

    def _play(self, play: str, box: int, card: Card | None = None) -> Self:
        self._require("playing")
        turn = self.round.turn
        if turn is None or self.round.hands[turn].box != box:
            raise self._out_of_turn()
        played = self.round.played(play, turn)
        return self._next(self.stakes, played.with_card(turn, card) if card else played, card)

    def _dead(self, box: int) -> Self:
        stakes = self.stakes.returned(box)
        if payouts.is_decided(box, self.stakes, self.round):
            raise Illegal("dead-decided")
        return self._next(stakes, self.round.without(box))

    def options(self) -> tuple[Option, ...]:
        """A `sides` entry may name several of the winners that are listed one by one."""
        stakes, options = self.stakes, list(self._stage_options())
        if self.may_insure:
            options += [Option(("insure", str(box)), stakes.insurable(box)) for box in stakes.bets]
        return tuple(options)

    def _stage_options(self) -> list[Option]:
        stakes, cards, card = self.stakes, self.round, Option(("deal",), cards=1)
        match self.stage:
            case "betting":
                closing = [Option(("close",)), card] if allowed(stakes.wagers.close) else []
                return [*stakes.options(), *closing]
            case "sides":
                wins = [
                    f"{box}{side}={odds}"
                    for box, side in stakes.side_bets
                    for odds in dict.fromkeys(stakes.side_odds[side])
                ]
                return [Option(("sides",)), *(Option(("sides", win)) for win in wins)]
            case "peek":
                ranks = ("10", "j", "q", "k") if cards.up == 1 else ("a",)
                found = [("peek", rank) for rank in ranks if allowed(self._peek, read_card(rank))]
                return [Option(("peek",)), *map(Option, found)]
            case "playing":
                hand = cards.hands[cards.turn or 0]
                return [
                    Option((play, str(hand.box)), cards=int(play in _TAKES_A_CARD))
                    for play in PLAYS
                    if allowed(cards.require_may, play, hand)
                ]
        return [] if self.settlement else [card]

    def describe(self) -> Scene:
        cards, call = self.round, call_for(self.stage, self.round)
        if not self.cards:
            return Scene(phrase("call-no-more-bets") if self.stage == "dealing" else call, ())
        if self.may_insure:
            call = phrase("blackjack-call-insurance", next=call)
        hole = cards.rules.hole_card and len(cards.dealer) == 1 and cards.dealing_to is None
        holdings = (
            *(Holding(hand_name(cards, n), hand.cards) for n, hand in enumerate(cards.hands)),
            Holding(hand_name(cards, DEALER), (*cards.dealer, *([None] if hole else []))),
        )
        return Scene(call, holdings)

    def bets(self) -> tuple[str, ...]:
        return tuple(
            f"side {box} {side} {brief(bet)}" if side else f"bet {box} {brief(bet)}"
            for (box, side), bet in sorted(self.stakes.wagers.placed.items())
        )

    def wagered(self) -> dict[str, int]:
        wagered: Counter[str] = Counter()
        for spot, bet in self.stakes.wagers.bets.items():
            wagered[str(spot.box)] += bet
        return dict(wagered)

    def staked(self) -> dict[str, int]:
        staked = self.wagered()
        for box, bet in self.stakes.bets.items():
            played = sum(hand.stake for hand in self.round.at(box)) or bet
            staked[str(box)] += played - bet + self.stakes.insurance.get(box, 0)
        return staked

    def mispays(self) -> tuple[Mispay, ...]:
        return tuple(mispays.of_hand(self.stakes, self.round)) if self.settlement else ()

    def expectation(self) -> Expectation:
        return theory.expectation(self.stakes, self.round.rules)
