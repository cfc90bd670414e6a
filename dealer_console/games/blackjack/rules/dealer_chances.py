"""How the dealer's hand ends, given the cards that have left the shoe."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import perm, prod

from dealer_console.engine.cards import packs
from dealer_console.games.blackjack.rules.counting import count_points, points

Values = tuple[int, ...]
"""What some cards count, an ace being 1, in rising order."""

VALUES = range(1, 11)
FINALS = (17, 18, 19, 20, 21, 22)
"""The dealer's final totals, the last standing for any that is over."""

EXACT_CARDS = 3
"""The dealer's chances are exact with this many of a box's cards out of the shoe. Each further
card adds the effect that it has on a full shoe."""

_LONGEST_DRAW = 12
_PACK = Counter(map(points, packs(1)))


def plus(values: Values, *more: int) -> Values:
    return tuple(sorted((*values, *more)))


@cache
def _draws(up: int, hits_soft_17: bool) -> list[tuple[int, int, int, list[int]]]:
    """Every set of cards with which the dealer can finish, a blackjack apart.

    Each is given as its place in `FINALS`, its size, the orders in which it can be drawn, and for
    each of its values the place of that many copies in a table of `_LONGEST_DRAW` columns.
    """
    drawing: Counter[Values] = Counter({(): 1})
    found = []
    while drawing:
        before, drawing = drawing, Counter()
        for drawn, orders in before.items():
            counted = count_points((up, *drawn))
            if counted.dealer_draws(hits_soft_17):
                drawing.update({plus(drawn, value): orders for value in VALUES})
            elif (len(drawn), counted.total) != (1, 21):
                places = [(value - 1) * _LONGEST_DRAW + n for value, n in Counter(drawn).items()]
                final = FINALS.index(min(counted.total, FINALS[-1]))
                found.append((final, len(drawn), orders, places))
    return found


class DealerChances:
    """A full shoe less the dealer's `up` card. `out` are the cards that a box has taken from it."""

    def __init__(self, decks: int, up: int, hits_soft_17: bool) -> None:
        self._full = {value: _PACK[value] * decks - (value == up) for value in VALUES}
        self.up, self.size = up, sum(self._full.values())
        self._draws = _draws(up, hits_soft_17)
        self.finals = cache(self._finals)

    def left(self, value: int, out: Values) -> int:
        return max(self._full[value] - out.count(value), 0)

    def next_cards(self, out: Values) -> Iterator[tuple[int, float]]:
        """Each value that can come next, and its chance."""
        size = self.size - len(out)
        return ((value, left / size) for value in VALUES if (left := self.left(value, out)))

    def blackjack(self, out: Values) -> float:
        return self.left(11 - self.up, out) / (self.size - len(out)) if self.up in (1, 10) else 0

    def _finals(self, out: Values) -> list[float]:
        """The chance of each of `FINALS`. They fall short of 1 by the chance of a blackjack."""
        if len(out) > EXACT_CARDS:
            parts = zip(self.finals(out[1:]), self.finals(out[:1]), self.finals(()), strict=True)
            return [rest + with_it - without for rest, with_it, without in parts]
        ways = [perm(self.left(value, out), n) for value in VALUES for n in range(_LONGEST_DRAW)]
        deals = [perm(self.size - len(out), n) for n in range(_LONGEST_DRAW + 1)]
        chances = [0.0] * len(FINALS)
        for final, size, orders, places in self._draws:
            chances[final] += orders * prod(map(ways.__getitem__, places)) / deals[size]
        return chances
