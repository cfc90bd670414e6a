from itertools import pairwise

import pytest

from dealer_console.engine.cards import read_card
from dealer_console.games.brag.rules import GAME
from dealer_console.games.brag.rules.ranking import strength_of
from dealer_console.text.say import say
from tests.games.brag.rules.hands import net, play
from tests.games.refusals import refusal

DRAW = "draw 2 0;draw 3 0;draw 1 0;"
SIDE_POT = "look 1;look 2;look 3;raise 1;raise 2;call 3;" + DRAW + "check 2;check 3;"
SHORT = (3, 40, 40)

BEST_FIRST = [
    *("3c 3d 3h", "Ac Ad Ah", "4c 4d 4h", "2c 2d 2h"),
    *("Ac 2c 3c", "Ac Kc Qc", "4c 3c 2c"),
    *("Ac 2d 3c", "Ac Kd Qc", "4c 3d 2c"),
    *("Ac Kc Jc", "Kc Ac 2c", "Ac Qc Jc", "5c 3c 2c"),
    *("Ac Ad Kc", "Ac Ad 2c", "4c 4d 2c", "3c 3d Ac", "2c 2d Ac", "2c 2d 3c"),
    *("Ac Kd Jc", "Kc Ad 2c", "Ac Qd Jc", "Ac 4d 2c", "5c 3d 2c"),
]


def strength(cards):
    return strength_of([read_card(card) for card in cards.split()])


def pots(hand):
    return [(pot.amount, pot.claimants) for pot in hand.showdown.pots]


def reasons(hand):
    return {line.party: say(line.reason) for line in hand.settlement.payouts}


def test_the_order_of_hands():
    for better, worse in pairwise(BEST_FIRST):
        assert strength(better) > strength(worse)
    assert strength("As Ks 9s") == strength("9c Kc Ac")


def test_the_odds_count_every_hand():
    odds = GAME.odds("")
    assert (odds.data["counts"], odds.data["strengths"]) == ([52, 48, 720, 1096, 3744, 16440], 741)
    assert [say(cell) for cell in odds.sheets[0].rows[0]] == ["Prial", "3-3-3", "52", "0.235%"]
    assert refusal(GAME.odds, "decks=2") == "rule-unknown"


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        ("show 1 Ac Kd", "entry-form"),
        ("show 1 Ac Kd 9", "brag-suit-missing"),
        ("show 1 Ac Kd Ac", "card-copies"),
        ("show 1 Ac Kd 9s;show 2 2c 9s 4d", "card-copies"),
        ("show 1 Ac Kd 9s;muck 1", "brag-shown"),
        ("show 1 Ac Kd 9s;show 1 2c 3c 4c", "brag-shown"),
        ("muck 1;show 1 2c 3c 4c", "brag-seat-not-live"),
        ("muck 1;look 1", "brag-seat-not-live"),
    ],
)
def test_refusals(entries, code):
    assert refusal(play, SHORT, SIDE_POT + entries) == code


def test_a_seat_may_show_blind_and_look_afterwards():
    hand = play((1, 2), "draw 2 0;draw 1 0;show 1 Ac Kd 9s;look 1;muck 2")
    assert net(hand) == {"1": "1", "2": "-1"}


def test_a_short_all_in_wins_the_main_pot_alone():
    hand = play(SHORT, SIDE_POT + "show 3 Qc Qd 4h;show 1 9c 9d 9s;show 2 Kc Kd 4s")
    assert pots(hand) == [(9_00, (2, 3, 1)), (4_00, (2, 3))]
    assert say(hand.describe().call) == "Seat 1 wins: Prial 9-9-9"
    assert reasons(hand) == {
        "1": "Main pot, 9.00: Prial 9-9-9 beats Pair K-K-4.",
        "2": "Side pot 1, 4.00: Pair K-K-4 beats Pair Q-Q-4.",
        "3": "Pair Q-Q-4 loses to Pair K-K-4.",
    }


def test_the_last_to_muck_keeps_a_pot_that_nobody_else_claims():
    assert net(play(SHORT, SIDE_POT + "muck 2;muck 3")) == {"1": "6", "2": "-5", "3": "-1"}
    assert net(play(SHORT, SIDE_POT + "muck 3;muck 2")) == {"1": "6", "2": "-1", "3": "-5"}


def test_an_uncalled_raise_goes_back_and_counts_as_wagered():
    hand = play((9, 9, 9), "look 1;raise 1;fold 2;fold 3")
    assert net(hand) == {"1": "3", "2": "-1", "3": "-2"}
    assert reasons(hand)["1"] == (
        "Pot, 5.00: Nobody else claims it. 2.00 was not called, and goes back."
    )
    assert hand.wagered() == {"1": 4_00, "2": 1_00, "3": 2_00}


def test_a_folded_seat_sets_the_called_level():
    hand = play((9, 9, 0.5), "look 1;call 1;fold 2;draw 3 0;draw 1 0")
    assert pots(hand) == [(1_50, (3, 1)), (1_00, (1,))]


def test_a_blind_payment_that_spans_a_cap_counts_at_half_rounded_up():
    hand = play((2.5, 40, 40), "look 1;look 2;raise 1;raise 2;call 3;" + DRAW + "check 2;check 3")
    assert pots(hand) == [(7_50, (2, 3, 1)), (2_00, (2, 3))]


def test_a_blind_caller_gets_back_only_the_cash_above_the_called_level():
    assert net(play((9, 1.5), "call 1;draw 2 0;draw 1 0;muck 1")) == {"1": "-1.50", "2": "1.50"}


@pytest.mark.parametrize(
    ("rules", "left"),
    [
        ("rake=10", [8_00, 4_00]),
        ("rake=3.84", [9_00, 4_00]),
        ("rake=3.85", [8_50, 4_00]),
        ("rake=10 rake_cap=0.5", [8_50, 4_00]),
        ("rake=10 rake_cap=0", [9_00, 4_00]),
        ("rake=80", [0, 3_00]),
    ],
)
def test_the_rake_comes_from_the_main_pot_first(rules, left):
    hand = play(SHORT, SIDE_POT + "muck 1;muck 2", rules)
    assert [amount for amount, _ in pots(hand)] == left
    assert hand.settlement.net.get("house", 0) == 13_00 - sum(left)
    assert not hand.settlement.house_banked


def test_a_hand_that_ends_before_the_draw_pays_no_rake():
    assert net(play((9, 9), "look 1;raise 1;fold 2", "rake=50")) == {"1": "2", "2": "-2"}


def test_odd_chips_go_one_each_from_the_left_of_the_button():
    shows = "show 1 Ac Kd 9s;show 2 Ad Ks 9c;show 3 As Kc 9d"
    hand = play(SHORT, SIDE_POT + shows, "rake=4")
    assert [award.shares for award in hand.showdown.awards] == [
        {2: 3_00, 3: 3_00, 1: 2_50},
        {2: 2_00, 3: 2_00},
    ]
    assert say(hand.describe().call) == "Split pot: High card A-K-9"


def test_the_reason_says_when_a_lower_looking_hand_is_best():
    hand = play((1, 1), "draw 2 0;draw 1 0;show 1 3c 3d 3h;show 2 Ac Ad Ah")
    assert "Prial 3-3-3 is the best of its kind, and beats Prial A-A-A." in reasons(hand)["1"]
