"""Blackjack's house edge, for people and for programs."""

from fractions import Fraction

from dealer_console.engine.game import GameSheet, Odds
from dealer_console.engine.phrase import phrase
from dealer_console.games.blackjack.rules.best_play import edges_by_up_card, house_edge
from dealer_console.games.blackjack.rules.dealer_chances import EXACT_CARDS
from dealer_console.games.blackjack.rules.house import BlackjackRules

MILLION = 1_000_000

_SPLITS = (
    "Each hand of a split is valued as the first would be, with both cards of the pair out of "
    "the shoe; the chance of a resplit follows the cards drawn."
)


def _in_millionths(edge: float) -> Fraction:
    return Fraction(round(edge * MILLION), MILLION)


def odds(rules: BlackjackRules) -> Odds:
    edge = _in_millionths(house_edge(rules))
    data = {"decks": rules.decks, "house_edge_percent": edge * 100, "splits": _SPLITS}
    notes = (
        phrase("blackjack-edge", count=rules.decks, edge=str(edge)),
        phrase("blackjack-edge-splits"),
        phrase("blackjack-edge-long-hands", cards=EXACT_CARDS),
    )
    rows = tuple(
        (
            phrase("cell-text", text="A" if up == 1 else str(up)),
            phrase("cell-percent", fraction=str(_in_millionths(against))),
        )
        for up, against in edges_by_up_card(rules).items()
    )
    headings = (phrase("blackjack-dealer"), phrase("blackjack-heading-edge"))
    return Odds(data, notes, (GameSheet(phrase("blackjack-by-up-card"), headings, rows),))
