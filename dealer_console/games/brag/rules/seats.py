"""A seat in a hand: its level, and the cash that it paid to get there."""

from bisect import bisect
from collections.abc import Iterable
from typing import NamedTuple

SEATS = 6
CARDS = 3


def left_of(seat: int, seats: Iterable[int]) -> tuple[int, ...]:
    """Seats in playing order, from the left of `seat` round to itself."""
    ordered = sorted(seats)
    place = bisect(ordered, seat)
    return (*ordered[place:], *ordered[:place])


def blind_seats(button: int, seats: Iterable[int]) -> tuple[int, int]:
    """Who posts the small blind and the big. Heads-up, the button posts the small."""
    first, second, *others = left_of(button, seats)
    return (first, second) if others else (button, first)


def half_price(levels: int, chip: int) -> int:
    """What a blind seat pays to rise so far: half, rounded up to a chip."""
    return -(-levels // (2 * chip)) * chip


Payment = tuple[int, int, int, bool]
"""The levels from and to which a seat was lifted, the cash that it took, and if it was blind."""


class Seat(NamedTuple):
    """One player's chips within a hand.

    `level` is what the seat is in for at full price, and `paid` what that has cost it.
    """

    stack: int
    level: int = 0
    paid: int = 0
    payments: tuple[Payment, ...] = ()

    def price(self, level: int, blind: bool, chip: int) -> int:
        """What it costs to reach a level."""
        return half_price(level - self.level, chip) if blind else level - self.level

    def lifted_to(self, level: int, blind: bool, chip: int) -> "Seat":
        """The seat at a level, or as near to it as all its chips take it."""
        cash = self.price(level, blind, chip)
        if cash > self.stack:
            cash = self.stack
            level = self.level + (2 * cash if blind else cash)
        payments = (*self.payments, (self.level, level, cash, blind))
        return Seat(self.stack - cash, level, self.paid + cash, payments)

    def paid_below(self, cap: int, chip: int) -> int:
        """The cash paid up to a level. A payment that spans it counts as a call up to there."""
        if self.level <= cap:
            return self.paid
        below = 0
        for start, end, cash, blind in self.payments:
            if end <= cap:
                below += cash
            elif start < cap:
                below += half_price(cap - start, chip) if blind else cap - start
        return below
