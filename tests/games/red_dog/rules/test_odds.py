from fractions import Fraction

import pytest

from dealer_console.engine.games import game_named
from dealer_console.engine.play import replay


@pytest.mark.parametrize(
    ("decks", "percent"), [(1, 3.155), (2, 3.077), (4, 2.884), (6, 2.798), (8, 2.751)]
)
def test_the_house_edge(decks, percent):
    data = game_named("red-dog").odds(f"decks={decks}").data
    assert round(float(data["house_edge_percent"]), 3) == percent
    assert [line["spread"] for line in data["spreads"] if line["raise"]] == [7, 8, 9, 10, 11]


def test_the_theoretical_win_is_the_exact_edge():
    hand = replay("red-dog", "", ["bet 2 100", "deal 5 6"])
    assert hand.expectation().win == {"2": Fraction(17533, 626665) * 100_00}
