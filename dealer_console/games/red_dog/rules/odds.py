"""Red Dog's exact odds, by dealing every three ranks against the pay table."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

from dealer_console.engine.cards import RANKS, SUITS
from dealer_console.engine.game import GameSheet, Odds
from dealer_console.engine.phrase import phrase
from dealer_console.games.red_dog.rules.pay_table import SPREADS, multiple, odds_for, spread_of


class Spread(NamedTuple):
    """How often a spread is dealt, and what a unit staked on it then returns."""

    chance: Fraction
    value: Fraction

    @property
    def worth_raising(self) -> bool:
        return self.value > 0


class RedDogAnalysis(NamedTuple):
    """The house's edge and its variance per initial bet, against the best raises."""

    edge: Fraction
    variance: Fraction
    spreads: dict[int, Spread]


@cache
def analyse(decks: int) -> RedDogAnalysis:
    copies = len(SUITS) * decks
    ways: defaultdict[int | None, Counter[int]] = defaultdict(Counter)
    for first, second, third in product(RANKS, repeat=3):
        spread = spread_of(first, second)
        count = copies * (copies - (second == first)) * (copies - (first, second).count(third))
        ways[spread][0 if spread == 0 else multiple(first, second, third)] += count
    deals = sum(results.total() for results in ways.values())

    spreads: dict[int, Spread] = {}
    mean = square = Fraction(0)
    for spread, results in ways.items():
        value = Fraction(sum(net * count for net, count in results.items()), results.total())
        stake = 1
        if spread:
            spreads[spread] = Spread(Fraction(results.total(), deals), value)
            stake += spreads[spread].worth_raising
        for net, count in results.items():
            mean += Fraction(stake * net * count, deals)
            square += Fraction((stake * net) ** 2 * count, deals)
    return RedDogAnalysis(-mean, square - mean**2, spreads)


def odds(decks: int) -> Odds:
    analysis = analyse(decks)
    spreads = [(spread, analysis.spreads[spread]) for spread in SPREADS]
    data = {
        "decks": decks,
        "house_edge_percent": analysis.edge * 100,
        "house_edge_exact": str(analysis.edge),
        "spreads": [
            {
                "spread": spread,
                "pays": odds_for(spread),
                "chance": line.chance,
                "value": line.value,
                "raise": line.worth_raising,
            }
            for spread, line in spreads
        ],
    }
    headings = (
        phrase("red-dog-heading-spread"),
        phrase("red-dog-heading-pays"),
        phrase("red-dog-heading-chance"),
        phrase("red-dog-heading-value"),
        phrase("red-dog-heading-raise"),
    )
    rows = tuple(
        (
            phrase("cell-number", number=spread),
            phrase("red-dog-odds", odds=odds_for(spread)),
            phrase("cell-percent", fraction=str(line.chance)),
            phrase("cell-percent", fraction=str(line.value)),
            phrase("red-dog-raise-in-full") if line.worth_raising else phrase("red-dog-raise-none"),
        )
        for spread, line in spreads
    )
    note = phrase("red-dog-edge", count=decks, edge=str(analysis.edge))
    return Odds(data, (note,), (GameSheet(phrase("red-dog-spreads"), headings, rows),))
