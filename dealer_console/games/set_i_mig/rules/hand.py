"""One hand of Set i mig: its entries, from naming the banker to the settlement."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Self

from dealer_console.engine.cards import ACE, Card, turn_up
from dealer_console.engine.entries import Amounts, Option, Words, arguments, read_number, read_seat
from dealer_console.engine.game import Scene
from dealer_console.engine.irregularities import IRREGULARITIES, burnt_with, dead_word
from dealer_console.engine.money import brief, read_amount
from dealer_console.engine.phrase import Illegal, Unreadable, allowed
from dealer_console.engine.settlement import BANK, HOUSE, Expectation, Mispay, Settlement
from dealer_console.engine.wagers import Wagers
from dealer_console.games.set_i_mig.rules import calls, payouts, theory
from dealer_console.games.set_i_mig.rules.pack import read_card
from dealer_console.games.set_i_mig.rules.piles import PlayerHand
from dealer_console.games.set_i_mig.rules.table import CardPlay

SEATS = 7
_SEATS = range(1, SEATS + 1)
_PLAYS = ("hit", "show", "stand", "split", "raise")
_ENTRIES = ("banker", "stake", "bet", "close", *_PLAYS, *IRREGULARITIES)
_ANY_CARD = Card(ACE)


def read_banker(words: Words) -> str:
    """The seat number or `HOUSE` that a `banker` entry names."""
    (word,) = arguments(words, "banker SEAT")
    if word == HOUSE:
        return HOUSE
    seat = read_number(word, 1, SEATS)
    if seat is None:
        raise Unreadable("set-i-mig-banker-unknown", word=word, seats=SEATS)
    return str(seat)


def _read_player(word: str) -> int:
    if word == BANK:
        raise Illegal("set-i-mig-players-only")
    return read_seat(word, SEATS)


def _read_actor(word: str) -> int | None:
    return None if word == BANK else read_seat(word, SEATS)


@dataclass(frozen=True, slots=True)
class SetIMigHand:
    """One hand of Set i mig: its bank, its bets and the play of its cards.

    `banker` is a seat number or `HOUSE`, and `stake` is the one bet that the bank has named.
    """

    decks: int
    bank_doubles: bool
    wagers: Wagers[int]
    banker: str | None = None
    stake: int | None = None
    table: CardPlay = field(default_factory=CardPlay)
    cards: tuple[Card, ...] = ()
    burnt: tuple[Card, ...] = ()
    settlement: Settlement | None = None

    @property
    def exposure(self) -> int:
        """The most that the bank can lose on the bets and hands as they now lie."""
        return payouts.exposure(self.table, self.bank_doubles)

    def apply(self, words: Words) -> Self:
        if words[0] not in _ENTRIES:
            raise Unreadable("entry-unknown", word=words[0], known=", ".join(_ENTRIES))
        if words[0] == "burn":
            return replace(self, burnt=burnt_with(self, words, read_card))
        if words[0] == "banker":
            if self.banker:
                raise Illegal("set-i-mig-banker-twice")
            return replace(self, banker=read_banker(words))
        if not self.banker:
            raise Illegal("set-i-mig-banker-first")
        match words[0]:
            case "stake":
                (amount,) = arguments(words, "stake AMOUNT")
                return self._name_stake(self._read_amount(amount))
            case "bet":
                seat, amount = arguments(words, "bet SEAT AMOUNT")
                return self._bet(_read_player(seat), self._read_amount(amount))
            case "close":
                arguments(words, "close")
                return replace(self, wagers=self.wagers.close())
            case "dead":
                return self._dead(dead_word(words))
        return self._play(words)

    def _dead(self, word: str) -> Self:
        if word in (BANK, HOUSE) or str(seat := read_seat(word, SEATS)) == self.banker:
            raise Illegal("dead-banker")
        return self._carried_on(self.wagers.returned([seat]), self.table.without(seat), self.cards)

    def _read_amount(self, word: str) -> int:
        return read_amount(word, self.wagers.limits.chip)

    def _name_stake(self, amount: int) -> Self:
        if self.stake or self.wagers.touched:
            raise Illegal("set-i-mig-stake-late")
        if not amount:
            raise Illegal("set-i-mig-amount-zero")
        self.wagers.limits.check(amount)
        return replace(self, stake=amount)

    def _bet(self, seat: int, amount: int) -> Self:
        self.wagers.require_open()
        if str(seat) == self.banker:
            raise Illegal("set-i-mig-banker-bets", seat=seat)
        if self.stake and amount not in (0, self.stake):
            raise Illegal("set-i-mig-bet-not-stake", stake=self.stake)
        wagers = self.wagers.bet(seat, amount)
        last = int(self.banker) if self.banker and self.banker != HOUSE else 0
        order = sorted(wagers.bets, key=lambda seat: (seat <= last, seat))
        hands = tuple(PlayerHand(seat=seat, bet=wagers.bets[seat]) for seat in order)
        return replace(self, wagers=wagers, table=CardPlay(hands))

    def _play(self, words: Words) -> Self:
        wagers = self.wagers.closed_by_play()
        card = None
        match words[0]:
            case "hit":
                if len(words) != 2:
                    card = read_card(arguments(words, "hit SEAT CARD")[1])
                table = self.table.hit(_read_actor(words[1]), card)
            case "show":
                seat, word = arguments(words, "show SEAT CARD")
                card = read_card(word)
                table = self.table.show(_read_actor(seat), card)
            case "stand":
                table = self.table.stand(_read_actor(*arguments(words, "stand SEAT")))
            case "split":
                table = self.table.split(_read_player(*arguments(words, "split SEAT")))
            case _:
                seat, amount = arguments(words, "raise SEAT AMOUNT")
                table = self._raise(_read_player(seat), self._read_amount(amount))
        cards = turn_up(self.cards, card, self.decks) if card else self.cards
        return self._carried_on(wagers, table, cards)

    def _carried_on(self, wagers: Wagers[int], table: CardPlay, cards: tuple[Card, ...]) -> Self:
        """The hand as it then stands, settled if its table is decided."""
        settlement = None
        if table.decided:
            house_banked = self.banker == HOUSE
            settlement = payouts.settlement(table, self.bank_doubles, house_banked, wagers.flags)
        return replace(self, wagers=wagers, table=table, cards=cards, settlement=settlement)

    def _raise(self, seat: int, amount: int) -> CardPlay:
        if self.stake:
            raise Illegal("set-i-mig-raise-stake")
        if not amount:
            raise Illegal("set-i-mig-amount-zero")
        return self.table.raise_by(seat, amount, self.wagers.limits.max)

    def options(self) -> tuple[Option, ...]:
        if self.settlement:
            return ()
        if not self.banker:
            return tuple(Option(("banker", str(banker))) for banker in (HOUSE, *_SEATS))
        return (*self._betting_options(), *self._playing_options())

    def _betting_options(self) -> Iterator[Option]:
        amounts = self.wagers.limits.amounts
        if allowed(self._name_stake, amounts.low):
            yield Option(("stake",), amounts)
        if self.stake:
            amounts = amounts._replace(low=self.stake, high=self.stake)
        if allowed(self.wagers.require_open):
            for seat in _SEATS:
                if allowed(self._bet, seat, amounts.low):
                    yield Option(("bet", str(seat)), amounts)
        if allowed(self.wagers.close):
            yield Option(("close",))

    def _playing_options(self) -> Iterator[Option]:
        table, chip, most = self.table, self.wagers.limits.chip, self.wagers.limits.max
        if table.bank.ended:
            yield from (Option(("show", str(seat)), cards=1) for seat in table.still_down)
            return
        if not allowed(self.wagers.closed_by_play):
            return
        hand = table.current
        seat = hand.seat if hand else None
        who = str(seat or BANK)
        if allowed(table.show, seat, _ANY_CARD):
            yield Option(("show", who), cards=1)
        for card in (_ANY_CARD, None):
            if allowed(table.hit, seat, card):
                yield Option(("hit", who), cards=1 if card else 0)
        if allowed(table.stand, seat):
            yield Option(("stand", who))
        if hand and allowed(table.split, hand.seat):
            yield Option(("split", who))
        if hand and allowed(self._raise, hand.seat, chip):
            yield Option(("raise", who), Amounts(chip, most and most - hand.riding, chip))

    def describe(self) -> Scene:
        if self.wagers.closed or self.settlement:
            return calls.in_play(self.table)
        return calls.before_the_deal(self.banker, self.stake)

    def bets(self) -> tuple[str, ...]:
        stake = [f"stake {brief(self.stake)}"] if self.stake else []
        bets = sorted(self.wagers.placed.items())
        return (*stake, *(f"bet {seat} {brief(bet)}" for seat, bet in bets))

    def wagered(self) -> dict[str, int]:
        return {str(seat): bet for seat, bet in self.wagers.bets.items()}

    def staked(self) -> dict[str, int]:
        return {
            str(seat): sum(hand.riding for hand in self.table.hands_of(seat))
            for seat in self.wagers.bets
        }

    def mispays(self) -> tuple[Mispay, ...]:
        if not self.settlement or not self.settlement.house_banked:
            return ()
        return tuple(payouts.mispays(self.table, self.bank_doubles))

    def expectation(self) -> Expectation | None:
        if self.banker != HOUSE:
            return None
        return theory.expectation(self.wagered(), self.decks, self.bank_doubles)
