import json
from fractions import Fraction

import pytest

from dealer_console.cli import main
from dealer_console.engine.play import replay
from dealer_console.games.punto_banco.rules import GAME
from dealer_console.games.punto_banco.rules.odds import count_endings
from dealer_console.games.punto_banco.rules.theory import ENDING_COUNTS


def test_the_published_edges(capsys):
    assert main(["odds", "punto-banco", "--json"]) == 0
    edges = json.loads(capsys.readouterr().out)["house_edge_percent"]
    assert {spot: round(edge, 4) for spot, edge in edges.items()} == {
        "punto": 1.2351,
        "banco": 1.0579,
        "tie": 14.3596,
        "punto-pair": 10.3614,
        "banco-pair": 10.3614,
    }


def test_the_rules_change_the_edges():
    edges = GAME.odds("banco_pays=half-on-six tie_pays=9").data["house_edge_percent"]
    assert [round(float(edges[spot]), 2) for spot in ("banco", "tie")] == [1.46, 4.84]


@pytest.mark.parametrize("decks", range(1, 9))
def test_the_table_holds_what_dealing_gives(decks):
    assert ENDING_COUNTS[decks] == count_endings(decks)


def test_the_theoretical_win_is_each_wagers_edge():
    edges = GAME.odds("").data["house_edge_exact"]
    bets = ["bet 1 banco 100", "bet 1 tie 10", "bet ana punto-pair 10"]
    assert replay("punto-banco", "", bets).expectation().win == {
        "1": 100_00 * Fraction(edges["banco"]) + 10_00 * Fraction(edges["tie"]),
        "ana": 10_00 * Fraction(edges["punto-pair"]),
    }


def test_opposite_bets_hardly_swing():
    def deviation(*bets):
        return float(replay("punto-banco", "", bets).expectation().variance) ** 0.5 / 100

    assert round(deviation("bet 1 punto 100")) == 95
    assert deviation("bet 1 punto 100", "bet 2 banco 100") < 3
