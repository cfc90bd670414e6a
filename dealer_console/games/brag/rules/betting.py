"""A round of betting."""

from collections.abc import Mapping
from typing import NamedTuple

from dealer_console.engine.phrase import Illegal
from dealer_console.games.brag.rules.seats import Seat, blind_seats, left_of
from dealer_console.games.brag.rules.stakes import BragStakes

MOST_BETS = 4
"""A bet and three raises."""


class Bet(NamedTuple):
    """What the round stands at: the table `level`, and the last `full_level` beneath it."""

    fixed: int = 0
    level: int = 0
    full_level: int = 0
    full_bets: int = 0
    capped: bool = False


class BettingRound(NamedTuple):
    """A round of betting: whose turn it is, and what must be matched.

    `live` runs from the button's left. `waiting` are still to act, the next one first. `acted` have
    done so since the last full bet or raise, and so may not raise.
    """

    chip: int
    seats: Mapping[int, Seat]
    live: tuple[int, ...] = ()
    bet: Bet = Bet()
    waiting: tuple[int, ...] = ()
    acted: tuple[int, ...] = ()

    @property
    def with_chips(self) -> list[int]:
        return [number for number in self.live if self.seats[number].stack]

    @property
    def raises_left(self) -> int | None:
        """None while two seats play on without a cap."""
        if self.bet.capped:
            return 0
        if len(self.with_chips) < 3:
            return None
        return MOST_BETS - max(self.bet.full_bets, 1)

    def first_round(self, button: int, stakes: BragStakes) -> "BettingRound":
        small, big = blind_seats(button, self.seats)
        seats = dict(self.seats)
        seats[small] = seats[small].lifted_to(stakes.small_blind, False, self.chip)
        seats[big] = seats[big].lifted_to(stakes.big_blind, False, self.chip)
        bet = Bet(stakes.big_blind, stakes.big_blind, stakes.big_blind, full_bets=1)
        waiting = tuple([number for number in left_of(big, seats) if seats[number].stack])
        return self._next(seats, left_of(button, seats), bet, waiting, ())

    def second_round(self, stakes: BragStakes) -> "BettingRound":
        bet = Bet(2 * stakes.big_blind, self.bet.level, self.bet.level)
        return self._next(self.seats, self.live, bet, tuple(self.with_chips), ())

    def to_call(self, number: int, blind: bool) -> int:
        """The cash that a call would take from a seat."""
        seat = self.seats[number]
        return min(seat.price(self.bet.level, blind, self.chip), seat.stack)

    def to_raise(self, number: int) -> int:
        """The cash that a bet or raise would take from a seat."""
        seat = self.seats[number]
        return min(self.bet.full_level + self.bet.fixed - seat.level, seat.stack)

    def check(self, number: int, blind: bool) -> "BettingRound":
        if self.seats[number].level < self.bet.level:
            raise Illegal("brag-check-behind", seat=number, amount=self.to_call(number, blind))
        return self._next(self.seats, self.live, self.bet, self.waiting[1:], (*self.acted, number))

    def call(self, number: int, blind: bool) -> "BettingRound":
        seat, bet = self.seats[number], self.bet
        if seat.level == bet.level:
            raise Illegal("brag-call-nothing", seat=number)
        seats = {**self.seats, number: seat.lifted_to(bet.level, blind, self.chip)}
        return self._next(seats, self.live, bet, self.waiting[1:], (*self.acted, number))

    def fold(self, number: int, blind: bool) -> "BettingRound":
        return self.without(number)

    def without(self, number: int) -> "BettingRound":
        """The round once a seat has folded, in or out of turn."""
        live = tuple([other for other in self.live if other != number])
        waiting = tuple([other for other in self.waiting if other != number])
        return self._next(self.seats, live, self.bet, waiting, self.acted)

    def raise_(self, number: int, blind: bool) -> "BettingRound":
        bet, with_chips = self.bet, self.with_chips
        if blind:
            raise Illegal("brag-raise-blind", seat=number)
        if len(with_chips) < 2:
            raise Illegal("brag-raise-alone")
        if bet.capped:
            raise Illegal("brag-raise-capped")
        if number in self.acted:
            raise Illegal("brag-raise-not-reopened", seat=number)
        if self.seats[number].stack <= bet.level - self.seats[number].level:
            raise Illegal("brag-raise-short", seat=number)

        seat = self.seats[number].lifted_to(bet.full_level + bet.fixed, False, self.chip)
        if 2 * (seat.level - bet.full_level) < bet.fixed:
            bet, acted = bet._replace(level=seat.level), (*self.acted, number)
        else:
            capped = bet.full_bets + 1 >= MOST_BETS and len(with_chips) >= 3
            bet = Bet(bet.fixed, seat.level, seat.level, bet.full_bets + 1, capped)
            acted = (number,)
        place = with_chips.index(number)
        waiting = (*with_chips[place + 1 :], *with_chips[:place])
        return self._next({**self.seats, number: seat}, self.live, bet, waiting, acted)

    def _next(
        self,
        seats: Mapping[int, Seat],
        live: tuple[int, ...],
        bet: Bet,
        waiting: tuple[int, ...],
        acted: tuple[int, ...],
    ) -> "BettingRound":
        """The round as it then stands. The last seat with chips acts only to match a level."""
        if len(waiting) == 1:
            last = seats[waiting[0]]
            others = (seats[number] for number in live if number != waiting[0])
            if not any(other.stack or other.level > last.level for other in others):
                waiting = ()
        return BettingRound(self.chip, seats, live, bet, waiting, acted)
