import json
import re

import pytest

from dealer_console.cli import main


def test_json_has_numbers_to_many_places(capsys):
    assert main(["odds", "Red-Dog", "--decks", "1", "--json"]) == 0
    out = capsys.readouterr().out
    odds = json.loads(out)
    assert round(odds["house_edge_percent"], 3) == 3.155
    assert odds["spreads"][0]["value"] == -0.52
    assert {len(places) for places in re.findall(r"\.(\d+)", out)} == {12}


def test_brag_counts(capsys):
    assert main(["odds", "brag", "--json"]) == 0
    odds = json.loads(capsys.readouterr().out)
    assert (odds["counts"], odds["strengths"]) == ([52, 48, 720, 1096, 3744, 16440], 741)


def test_for_a_person(capsys):
    assert main(["odds", "red-dog"]) == 0
    out = capsys.readouterr().out
    assert "2.798%" in out
    assert "17533/626665" in out
    assert re.search(r"^  7 +1 to 1 .* in full$", out, re.MULTILINE)


@pytest.mark.parametrize(("game", "decks"), [("red-dog", "0"), ("red-dog", "9"), ("brag", "2")])
def test_a_shoe_that_the_game_does_not_have(capsys, game, decks):
    assert main(["odds", game, "--decks", decks]) == 2
    assert re.search("1 to 8 packs|no rule “decks”", capsys.readouterr().err)


def test_rules_change_the_odds(capsys):
    assert main(["odds", "red-dog", "--rules", "min=5 DECKS=2", "--json"]) == 0
    assert round(json.loads(capsys.readouterr().out)["house_edge_percent"], 3) == 3.077
    assert main(["odds", "set-i-mig", "--rules", "bank_doubles=no", "--json"]) == 0
    assert round(json.loads(capsys.readouterr().out)["house_edge_percent"], 2) == 10.91


@pytest.mark.parametrize(
    ("words", "why"),
    [
        (["brag", "--rules", "max=5"], "no rule “max”"),
        (["red-dog", "--rules", "decks"], "name=value"),
        (["red-dog", "--rules", "decks=2", "--decks", "6"], "given twice"),
    ],
)
def test_rules_that_the_game_refuses(capsys, words, why):
    assert main(["odds", *words]) == 2
    assert why in capsys.readouterr().err
