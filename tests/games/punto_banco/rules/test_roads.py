import random
from itertools import groupby

import pytest

from dealer_console.engine.cards import Card
from dealer_console.games.punto_banco.rules.coup import PuntoCoup
from dealer_console.games.punto_banco.rules.roads import ROWS, big_road, derived_road, road_cells

NINE, EIGHT = (Card(9), Card(10)), (Card(8), Card(10))
COUPS = {"P": PuntoCoup(NINE, EIGHT), "B": PuntoCoup(EIGHT, NINE), "T": PuntoCoup(NINE, NINE)}


def test_ties_are_marked_on_the_win_before_them_or_else_on_the_first():
    marks = big_road(COUPS[letter] for letter in "TTBPTTPT")
    assert [(one.coup.winner[0], one.ties) for one in marks] == [("b", 2), ("p", 2), ("p", 1)]


@pytest.mark.parametrize(
    ("winners", "back", "colours"),
    [
        ("BP", 1, ""),
        ("BPP", 1, "b"),
        ("BPB", 1, "r"),
        ("BBPPPPB", 1, "rbrb"),
        ("BPBPBP", 1, "rrrr"),
        ("BBPBB", 2, "r"),
        ("BBPBP", 2, "b"),
        ("BPBPP", 3, "b"),
        ("BPBPB", 3, "r"),
    ],
)
def test_derived_roads(winners, back, colours):
    assert "".join("r" if red else "b" for red in derived_road(winners, back)) == colours


def test_a_change_of_side_gives_the_other_colour_than_the_streak_would_have():
    rng = random.Random(1)
    for _ in range(200):
        winners, back = "".join(rng.choices("PB", k=25)), rng.randint(1, 3)
        if len(list(groupby(winners))) > back:
            assert len({list(derived_road(winners + side, back))[-1] for side in "PB"}) == 2


def test_a_long_streak_turns_right_and_the_next_turns_above_it():
    cells = road_cells("B" * 8 + "P" * 7 + "B")
    assert cells[5:8] == [(0, 5), (1, 5), (2, 5)]
    assert cells[12:] == [(1, 4), (2, 4), (3, 4), (2, 0)]


def test_no_two_marks_share_a_square():
    rng = random.Random(2)
    for _ in range(100):
        cells = road_cells([side for side in "PB" * 6 for _ in range(rng.randint(1, 14))])
        assert len(set(cells)) == len(cells)
        assert max(row for _, row in cells) < ROWS
