"""The theoretical win of a hand of blackjack. Its edge is looked up, and never worked out here."""

from fractions import Fraction
from itertools import product
from math import perm

from dealer_console.engine.settlement import Expectation
from dealer_console.games.blackjack.rules.edge_table import EDGES
from dealer_console.games.blackjack.rules.house import BlackjackRules
from dealer_console.games.blackjack.rules.stakes import BlackjackStakes

UNIT = 100_000
"""The table's edges are in thousandths of a percent, where a blackjack pays 3:2."""

COLUMNS = tuple(product((4, 3, 2, 1), ("no", "late", "early")))
"""`split_hands` and `surrender`."""

_VARIANCE, _COVARIANCE = Fraction(13, 10), Fraction(1, 2)
"""Of a box's unit bet, and between two boxes, in round figures: the rules change them little."""


def row_of(rules: BlackjackRules) -> str:
    """The words that begin the table's row for these rules."""
    return " ".join(
        (
            str(rules.decks),
            "h17" if rules.hits_soft_17 else "s17",
            "peek" if rules.hole_card else "all" if rules.takes_all else "orig",
            "any" if rules.doubles_any else "9-11",
            "das" if rules.double_after_split else "nodas",
        )
    )


def tabled_edge(rules: BlackjackRules) -> Fraction:
    """`best_play.house_edge`, without the wait."""
    edge = EDGES[row_of(rules)].split()[COLUMNS.index((rules.split_hands, rules.surrender))]
    return Fraction(int(edge), UNIT) + (Fraction(3, 2) - rules.blackjack_pays) * _paid_blackjack(
        rules.decks
    )


def _paid_blackjack(decks: int) -> Fraction:
    """The chance that a box has a blackjack and the dealer has none."""
    aces, tens, cards = 4 * decks, 16 * decks, 52 * decks
    dealers = Fraction(2 * (aces - 1) * (tens - 1), perm(cards - 2, 2))
    return Fraction(2 * aces * tens, perm(cards, 2)) * (1 - dealers)


def expectation(stakes: BlackjackStakes, rules: BlackjackRules) -> Expectation:
    """The theoretical win of the main bets.

    A side bet's edge is unknown: it swings as a fair one at its odds would.
    """
    edge, bets = tabled_edge(rules), {str(box): bet for box, bet in stakes.bets.items()}
    squares = sum(bet**2 for bet in bets.values())
    variance = _VARIANCE * squares + _COVARIANCE * (sum(bets.values()) ** 2 - squares)
    for spot, bet in stakes.side_bets.items():
        odds = stakes.side_odds[spot.side]
        variance += Fraction(bet**2 * sum(odds), len(odds))
    return Expectation({box: edge * bet for box, bet in bets.items()}, variance, by_skill=bets)
