import random

import pytest

from dealer_console.engine.play import replay
from dealer_console.text.say import say
from tests.games.random_play import assert_offers_match, assert_sound, random_hand
from tests.games.refusals import last_refused

CANDIDATES = [
    ("close",),
    ("deal", "7"),
    ("deal", "x"),
    *((verb, str(box), "5") for verb in ("bet", "raise") for box in range(8)),
]


def play(entries, rules=""):
    return replay("red-dog", rules, entries.split(";"))


@pytest.mark.parametrize("seed", range(5))
def test_random_hands_sum_to_zero_and_refusals_change_nothing(seed):
    rng = random.Random(seed)
    for _ in range(30):
        hands = random_hand("red-dog", "min=5 max=200", [], rng)
        for hand in hands:
            assert_offers_match(hand, CANDIDATES)
        assert_sound(hands[-1])


@pytest.mark.parametrize(
    ("entries", "call"),
    [
        ("bet 1 10", "Place your bets"),
        ("bet 1 10;close", "No more bets"),
        ("bet 1 10;deal 4 J", "Six cards, pays 1 to 1"),
        ("bet 1 10;deal A Q", "One card, pays 5 to 1"),
        ("bet 1 10;deal 5 6", "No game"),
        ("bet 1 10;deal 8 8 8", "Three of a kind: pay 11 to 1"),
    ],
)
def test_the_call(entries, call):
    assert say(play(entries).describe().call) == call


@pytest.mark.parametrize(
    ("entries", "rules", "code"),
    [
        ("close", "", "bets-none"),
        ("bet 1 10;bet 1 0;deal 5", "", "bets-none"),
        ("bet 1 10;deal 5;close", "", "bets-already-closed"),
        ("bet 1 4", "min=5", "wager-below-min"),
        ("bet 1 201", "max=200", "wager-above-max"),
        ("bet 1 0.25", "", "amount-not-chips"),
        ("bet 7 10", "", "seat-unknown"),
        ("bet 1 10;deal 5;raise 1 5", "", "red-dog-raise-early"),
        ("bet 1 10;deal 5 K;raise 2 0", "", "red-dog-raise-no-bet"),
        ("bet 1 10;deal 5h 5H", "decks=1", "card-copies"),
    ],
)
def test_refusals(entries, rules, code):
    assert last_refused("red-dog", rules, entries) == code


def test_a_second_raise_replaces_the_first_and_ignores_the_limits():
    hand = play("bet 01 10;deal 2 K;raise 1 10;raise 1 0.50;deal 7", "min=10 max=10")
    assert hand.settlement.net == {"1": 10_50, "house": -10_50}
