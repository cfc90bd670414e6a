"""Banque's exact odds, by dealing all three hands from a full shoe.

The sides draw on 5. The banker cannot answer both sides at once, and answers the left by the
customary table. The chance of some cards does not depend on the order in which they are dealt,
so the right side is dealt last, once for each set of cards gone.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import perm
from typing import NamedTuple

from dealer_console.engine.cards import packs
from dealer_console.engine.game import GameSheet, Odds
from dealer_console.engine.nines import is_natural, total_of, value_of
from dealer_console.engine.phrase import phrase
from dealer_console.games.baccarat_banque.rules.places import LEFT, RIGHT, SIDES, place_name
from dealer_console.games.baccarat_banque.rules.points import duty_on, multiple

Values = tuple[int, ...]

_MOST_CARDS = 9
_BANK_DRAWS_AGAINST = {
    3: {0, 1, 2, 3, 4, 5, 6, 7, 9},
    4: {2, 3, 4, 5, 6, 7},
    5: {4, 5, 6, 7},
    6: {6, 7},
}


class BanqueAnalysis(NamedTuple):
    """The chance that a hand is a natural, and of each result (1, 0, −1) for each side."""

    natural: Fraction
    results: dict[str, dict[int, Fraction]]

    def edge(self, side: str) -> Fraction:
        """The bank's gain for each unit on a side, before commission."""
        return -sum((net * chance for net, chance in self.results[side].items()), Fraction(0))


def side_draws(total: int) -> bool:
    return duty_on(total) != "must-stand"


def bank_draws(total: int, left_third: int | None) -> bool:
    if left_third is None:
        return total <= 5
    return total <= 2 or left_third in _BANK_DRAWS_AGAINST.get(total, ())


class _Shoe:
    """Counts the ordered ways to deal values, without replacement."""

    def __init__(self, copies: Mapping[int, int]) -> None:
        self.copies = copies
        self.size = sum(copies.values())
        self.right_totals = cache(self._right_totals)

    def _without(self, gone: Values) -> dict[int, int]:
        return {value: copies - gone.count(value) for value, copies in self.copies.items()}

    def pairs(self, gone: Values) -> Iterator[tuple[Values, int]]:
        left = self._without(gone)
        for low, high in combinations_with_replacement(left, 2):
            ways = left[low] * (left[low] - 1) if low == high else 2 * left[low] * left[high]
            if ways:
                yield (low, high), ways

    def thirds(self, gone: Values, *, draws: bool) -> list[tuple[Values, int]]:
        if not draws:
            return [((), 1)]
        return [((value,), ways) for value, ways in self._without(gone).items() if ways]

    def _right_totals(self, gone: Values, drawing: bool) -> Counter[int]:
        """The ways to each final total, and to deal the rest of `_MOST_CARDS` after it.

        With `drawing`, naturals are left out, since they would have stopped it.
        """
        left, totals = self._without(gone), Counter[int]()
        rest, spare = self.size - len(gone) - 2, _MOST_CARDS - len(gone) - 2
        after_two, after_three = perm(rest, spare), perm(rest - 1, spare - 1)
        for pair, ways in self.pairs(gone):
            total = total_of(pair)
            if drawing and side_draws(total):
                for third, copies in left.items():
                    ways_of_three = ways * (copies - pair.count(third))
                    totals[total_of((total, third))] += ways_of_three * after_three
            elif not (drawing and is_natural(total)):
                totals[total] += ways * after_two
        return totals


def _draws(shoe: _Shoe, left: Values, bank: Values) -> Iterator[tuple[Values, Values, int]]:
    """How the left and the bank can end, when nobody has a natural."""
    for third, left_ways in shoe.thirds(left + bank, draws=side_draws(total_of(left))):
        draws = bank_draws(total_of(bank), third[0] if third else None)
        for last, bank_ways in shoe.thirds(left + bank + third, draws=draws):
            yield left + third, bank + last, left_ways * bank_ways


def _endings(shoe: _Shoe) -> Iterator[tuple[int, int, Mapping[int, int], int]]:
    """The left's total, the bank's, the ways to each of the right's, and the ways to the two."""
    for left, left_ways in shoe.pairs(()):
        for bank, bank_ways in shoe.pairs(left):
            ways = left_ways * bank_ways
            rights = shoe.right_totals(tuple(sorted(left + bank)), False)
            if is_natural(total_of(left)) or is_natural(total_of(bank)):
                yield total_of(left), total_of(bank), rights, ways
                continue
            naturals = {total: count for total, count in rights.items() if is_natural(total)}
            yield total_of(left), total_of(bank), naturals, ways
            for left_end, bank_end, more in _draws(shoe, left, bank):
                rights = shoe.right_totals(tuple(sorted(left_end + bank_end)), True)
                yield total_of(left_end), total_of(bank_end), rights, ways * more


def analyse(copies: Mapping[int, int]) -> BanqueAnalysis:
    """The odds of a shoe with so many cards of each value."""
    shoe = _Shoe(copies)
    against_bank = {side: Counter[tuple[int, int]]() for side in SIDES}
    for left, bank, rights, ways in _endings(shoe):
        against_bank[LEFT][left, bank] += ways * sum(rights.values())
        for right, right_ways in rights.items():
            against_bank[RIGHT][right, bank] += ways * right_ways
    results = {side: dict.fromkeys((1, 0, -1), Fraction(0)) for side in SIDES}
    for side in SIDES:
        for totals, ways in against_bank[side].items():
            results[side][multiple(*totals)] += Fraction(ways, perm(shoe.size, _MOST_CARDS))
    naturals = sum(ways for pair, ways in shoe.pairs(()) if is_natural(total_of(pair)))
    return BanqueAnalysis(Fraction(naturals, perm(shoe.size, 2)), results)


def odds(decks: int) -> Odds:
    analysis = analyse(Counter(map(value_of, packs(decks))))
    data = {
        "decks": decks,
        "natural": analysis.natural,
        "natural_exact": str(analysis.natural),
        "strategy": {"sides": "draw on 5", "banker": "customary table against the left"},
        "sides": {
            side: {
                "win": results[1],
                "tie": results[0],
                "loss": results[-1],
                "bank_edge_percent": analysis.edge(side) * 100,
            }
            for side, results in analysis.results.items()
        },
    }
    columns = ("side", "wins", "ties", "loses", "edge")
    headings = tuple(phrase(f"banque-heading-{column}") for column in columns)
    rows = tuple(
        (
            place_name(side),
            *(phrase("cell-percent", fraction=str(chance)) for chance in results.values()),
            phrase("cell-percent", fraction=str(analysis.edge(side))),
        )
        for side, results in analysis.results.items()
    )
    natural = phrase("banque-odds-natural", count=decks, chance=str(analysis.natural))
    sheet = GameSheet(phrase("banque-odds-sides"), headings, rows)
    return Odds(data, (natural, phrase("banque-odds-strategy")), (sheet,))
