"""Hands that record their cards and no bets."""

import random

import pytest

from dealer_console.engine.games import GAME_NAMES, game_named
from dealer_console.engine.phrase import Refusal
from dealer_console.engine.play import replay
from dealer_console.engine.rules import RECORDING
from dealer_console.floor.tables.setup import AddTable, TableSetup
from dealer_console.text.say import say
from tests.games.random_play import assert_sound, random_hand

GAMES = [game for game in GAME_NAMES if RECORDING in game_named(game).rules]


@pytest.mark.parametrize("game", GAMES)
def test_any_such_hand_settles_with_nothing_to_pay(game):
    rng = random.Random(1)
    for _ in range(60):
        hands = random_hand(game, "recording=cards", (), rng)
        assert not [one for hand in hands for one in hand.options() if one.words[0] == "bet"]
        assert_sound(hands[-1])
        assert hands[-1].settlement.net == hands[-1].wagered() == {}


@pytest.mark.parametrize(
    ("game", "entries", "call"),
    [
        ("red-dog", "deal 4 j 9", "Between: pay 1 to 1"),
        ("red-dog", "close;deal 4 j 4", "Not between: the house wins"),
        ("baccarat-banque", "show left 4 5;show right 2 2;show bank 2 3", "Bank 5. Left wins"),
    ],
)
def test_only_such_a_hand_settles_without_a_bet(game, entries, call):
    assert say(replay(game, "recording=cards", entries.split(";")).describe().call).startswith(call)
    for rules in ("", "recording=bets"):
        with pytest.raises(Refusal, match=r"bets-none|bank-first"):
            replay(game, rules, entries.split(";"))


@pytest.mark.parametrize(
    ("game", "rules", "entries", "code"),
    [
        ("red-dog", "recording=cards", ["bet 1 10"], "bets-not-recorded"),
        ("red-dog", "recording=cards", ["dead 1"], "dead-no-wager"),
        ("red-dog", "recording=counts", [], "rule-choice"),
        ("baccarat-banque", "recording=cards", ["show left 2 2", "bank 50"], "bets-closed"),
        ("brag", "recording=cards", [], "rule-unknown"),
        ("set-i-mig", "recording=cards", [], "rule-unknown"),
    ],
)
def test_refusals(game, rules, entries, code):
    with pytest.raises(Refusal, match=code):
        replay(game, rules, entries)


def test_it_is_no_house_rule_of_a_table(casino):
    with pytest.raises(Refusal, match="rule-unknown"):
        casino.do(AddTable("red-dog", TableSetup("RD9", "recording=cards", 0)), "manager")
