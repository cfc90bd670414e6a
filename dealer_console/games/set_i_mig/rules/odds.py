"""Set i mig's exact odds for one player, by dealing every hand against the pay table."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from math import perm
from typing import NamedTuple

from dealer_console.engine.cards import packs
from dealer_console.engine.game import GameSheet, Odds
from dealer_console.engine.phrase import phrase
from dealer_console.games.set_i_mig.rules.pack import HALVES, RANKS, SET_I_MIG, points
from dealer_console.games.set_i_mig.rules.pay_table import OVER, multiple

STANDS = (8, 9, 10, 11, 12)
"""The strategies compared: to draw below this total, and to stand on it or more."""

PLAYER_STANDS = BANK_STANDS = 10
"""The pair of strategies behind the headline figure and the theoretical win."""

_VALUES = sorted(set(HALVES.values()))

Shoe = tuple[int, ...]
"""How many cards are left of each of `_VALUES`."""


class SetIMigAnalysis(NamedTuple):
    """The bank's edge on a unit bet, its variance, and the covariance of two seats' bets."""

    edge: Fraction
    variance: Fraction
    covariance: Fraction


def _full_shoe(decks: int) -> Shoe:
    counts = Counter(HALVES[card.rank] for card in packs(decks, RANKS))
    return tuple(counts[value] for value in _VALUES)


def _draw(shoe: Shoe, stands: int) -> Counter[tuple[int, Shoe]]:
    """Each total and shoe that a hand can leave, with how many orders of the top cards lead there.

    No hand takes more than `SET_I_MIG` cards, so the orders of that many are counted.
    """
    ends: Counter[tuple[int, Shoe]] = Counter()
    drawing = Counter({(0, shoe): perm(sum(shoe), SET_I_MIG)})
    while drawing:
        before, drawing = drawing, Counter()
        for (total, left), ways in before.items():
            each = ways // sum(left)
            for index, count in enumerate(left):
                if count:
                    reached = min(total + _VALUES[index], OVER)
                    rest = (*left[:index], count - 1, *left[index + 1 :])
                    (ends if reached >= stands else drawing)[reached, rest] += each * count
    return ends


@lru_cache(maxsize=2048)
def _totals(shoe: Shoe, stands: int) -> dict[int, Fraction]:
    """The chance of each total for a hand drawn from this shoe."""
    ways: Counter[int] = Counter()
    for (total, _), count in _draw(shoe, stands).items():
        ways[total] += count
    return {total: Fraction(count, ways.total()) for total, count in ways.items()}


def _results(decks: int, doubles: bool, player: int, bank: int) -> dict[int, Fraction]:
    """The chance of each multiple. The bank draws from what the player left."""
    ends = _draw(_full_shoe(decks), player)
    deals = ends.total()
    results: dict[int, Fraction] = {}
    for (total, left), ways in ends.items():
        banks = {0: Fraction(1)} if total == OVER else _totals(left, bank)
        for banks_total, chance in banks.items():
            times = multiple(total, banks_total, doubles)
            results[times] = results.get(times, 0) + chance * ways
    return {times: ways / deals for times, ways in results.items()}


def _moment(results: dict[int, Fraction], power: int) -> Fraction:
    return sum((times**power * chance for times, chance in results.items()), Fraction(0))


def edge(decks: int, doubles: bool, player: int, bank: int) -> Fraction:
    """The bank's edge when the player and the bank stand on these totals."""
    return -_moment(_results(decks, doubles, player, bank), 1)


def analyse(decks: int, doubles: bool) -> SetIMigAnalysis:
    results = _results(decks, doubles, PLAYER_STANDS, BANK_STANDS)
    # Seats swing together because they meet the same bank; the cards that they take from one
    # another are left out of the covariance.
    shoe = _full_shoe(decks)
    players = _totals(shoe, PLAYER_STANDS).items()
    mean = square = Fraction(0)
    for bank, chance in _totals(shoe, BANK_STANDS).items():
        value = sum(multiple(total, bank, doubles) * share for total, share in players)
        mean += chance * value
        square += chance * value**2
    net = _moment(results, 1)
    return SetIMigAnalysis(-net, _moment(results, 2) - net**2, square - mean**2)


def odds(decks: int, doubles: bool) -> Odds:
    edges = {
        (player, bank): edge(decks, doubles, player, bank) for player in STANDS for bank in STANDS
    }
    usual = edges[PLAYER_STANDS, BANK_STANDS]
    single = edge(decks, False, PLAYER_STANDS, BANK_STANDS)
    data = {
        "decks": decks,
        "player_stands_on": Fraction(PLAYER_STANDS, 2),
        "bank_stands_on": Fraction(BANK_STANDS, 2),
        "house_edge_percent": usual * 100,
        "house_edge_exact": str(usual),
        "house_edge_percent_without_bank_doubles": single * 100,
        "strategies": [
            {
                "player_stands_on": Fraction(player, 2),
                "bank_stands_on": Fraction(bank, 2),
                "house_edge_percent": value * 100,
            }
            for (player, bank), value in edges.items()
        ],
    }
    notes = (
        phrase(
            "set-i-mig-edge",
            count=decks,
            player=points(PLAYER_STANDS),
            bank=points(BANK_STANDS),
            edge=str(usual),
        ),
        *([phrase("set-i-mig-edge-single", edge=str(single))] if doubles else []),
        phrase("set-i-mig-simplified"),
    )
    headings = (
        phrase("set-i-mig-heading-player"),
        *(phrase("set-i-mig-heading-bank", total=points(bank)) for bank in STANDS),
    )
    rows = tuple(
        (
            phrase("cell-text", text=points(player)),
            *(phrase("cell-percent", fraction=str(edges[player, bank])) for bank in STANDS),
        )
        for player in STANDS
    )
    return Odds(data, notes, (GameSheet(phrase("set-i-mig-strategies"), headings, rows),))
