import pytest

from dealer_console.engine.play import replay
from dealer_console.games.brag.rules import GAME
from dealer_console.games.brag.rules.hand import Stage
from dealer_console.text.say import say
from tests.games.brag.rules.hands import offers, play
from tests.games.refusals import refusal

DEEP = (100, 100, 100)
LOOK = "look 1;look 2;look 3;"
LIMPED = LOOK + "call 1;call 2;check 3;draw 2 0;draw 3 0;draw 1 0;"


def stands(hand, number):
    seat = hand.betting.seats[number]
    return seat.level, seat.paid


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ("big_blind=0", "rule-zero"),
        ("big_blind=1.5", "brag-big-blind-odd"),
        ("chip=2", "brag-big-blind-odd"),
        ("chip=5", "rule-bad"),
        ("rake_cap=0.25", "rule-bad"),
        ("rake=100.01", "rule-percent"),
        ("min=1", "rule-unknown"),
        ("decks=1", "rule-unknown"),
    ],
)
def test_bad_rules(rules, code):
    assert refusal(GAME.start, rules) == code


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        ("seat 7 10", "seat-unknown"),
        ("seat 1 0", "brag-amount-zero"),
        ("seat 1 0.25", "amount-not-chips"),
        ("seat 1 10;seat 01 10", "brag-seat-taken"),
        ("seat 1 10;button 1", "brag-too-few"),
        ("seat 1 10;seat 2 10;button 3", "brag-seat-empty"),
        ("seat 1 10;seat 2 10;look 1", "brag-not-started"),
        ("seat 1 10;seat 2 10;fold 1", "brag-not-started"),
        ("seat 1 10;seat 2 10;button 1;seat 3 10", "brag-started"),
        ("seat 1 10;seat 2 10;button 1;button 2", "brag-started"),
        ("close", "entry-unknown"),
    ],
)
def test_refusals_before_the_hand(entries, code):
    assert refusal(replay, "brag", "", entries.split(";")) == code


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        ("call 2", "brag-turn-bet"),
        ("fold 2", "brag-turn-bet"),
        ("check 1", "brag-check-behind"),
        ("call 1;call 2;call 3", "brag-call-nothing"),
        ("raise 1", "brag-raise-blind"),
        ("look 1;raise 1 4", "entry-form"),
        ("look 1;look 1", "brag-looked"),
        ("look 4", "brag-seat-not-live"),
        ("fold 1;look 1", "brag-seat-not-live"),
        ("draw 1 0", "brag-turn-bet"),
        ("muck 1", "brag-turn-bet"),
        ("call 1;call 2;check 3;draw 1 0", "brag-turn-draw"),
        ("call 1;call 2;check 3;fold 2", "brag-turn-draw"),
        ("call 1;call 2;check 3;draw 2 4", "brag-draw-count"),
        (LIMPED + "look 1", "brag-looked"),
        (LIMPED + "check 2;check 3;check 1;check 2", "brag-turn-showdown"),
        ("fold 1;fold 2;look 3", "hand-settled"),
    ],
)
def test_refusals_in_play(entries, code):
    assert refusal(play, DEEP, entries) == code


def test_left_goes_round_from_six_to_one_and_over_empty_seats():
    hand = replay("brag", "", ["seat 6 9", "seat 2 9", "seat 4 9", "seat 5 9", "button 5"])
    assert (stands(hand, 6), stands(hand, 2), hand.turn) == ((1_00, 1_00), (2_00, 2_00), 4)


def test_heads_up_the_button_posts_the_small_blind_and_is_last_after_the_first_round():
    assert (stands(play((9, 9)), 1), play((9, 9)).turn) == ((1_00, 1_00), 1)
    assert play((9, 9), "call 1;check 2").turn == 2
    assert play((9, 9), "call 1;check 2;draw 2 0;draw 1 3").turn == 2


def test_the_big_blind_gets_a_turn_and_may_fold_on_it():
    assert offers(play(DEEP, "call 1;call 2")) == {"check", "fold"}
    assert offers(play(DEEP, "call 1;call 2;look 3")) == {"check", "raise", "fold"}


def test_a_blind_call_pays_half_rounded_up_and_looking_later_is_free():
    assert stands(play(DEEP, "look 1;raise 1;call 2", "chip=1"), 2) == (4_00, 3_00)
    assert stands(play(DEEP, "call 1;call 2;look 1;check 3"), 1) == (2_00, 1_00)


def test_a_short_call_rises_by_its_cash_or_by_twice_that_if_blind():
    assert stands(play((100, 2, 100), LOOK + "raise 1;call 2"), 2) == (2_00, 2_00)
    assert stands(play((100, 2, 100), "look 1;raise 1;call 2"), 2) == (3_00, 2_00)
    assert stands(play((100, 2.5, 100), "look 1;raise 1;call 2"), 2) == (4_00, 2_50)


def test_a_short_big_blind_leaves_the_table_level_whole():
    hand = play((100, 100, 0.5), "look 1;call 1")
    assert (stands(hand, 3), stands(hand, 1)) == ((50, 50), (2_00, 2_00))


def test_the_last_seat_with_chips_acts_only_below_another_level():
    assert play((100, 1)).stage is Stage.DRAW
    assert play((100, 100, 1), "fold 1").stage is Stage.DRAW
    assert play((2, 100, 100), "look 1;call 1;fold 2").stage is Stage.DRAW
    assert offers(play((100, 1.5), "look 1")) == {"call", "fold"}
    assert refusal(play, (100, 1.5), "look 1;raise 1") == "brag-raise-alone"


def test_a_raise_needs_more_than_the_price_of_a_call():
    assert refusal(play, (2, 100, 100), "look 1;raise 1") == "brag-raise-short"


def test_the_second_round_bets_two_big_blinds_and_bet_is_raise():
    assert stands(play(DEEP, LIMPED + "bet 2"), 2) == (6_00, 6_00)
    assert play(DEEP, LIMPED + "raise 2;bet 3") == play(DEEP, LIMPED + "bet 2;raise 3")


def test_an_all_in_of_half_a_bet_is_a_full_raise():
    hand = play((100, 3, 100), LOOK + "call 1;raise 2;call 3;raise 1")
    assert stands(hand, 1) == (5_00, 5_00)


def test_a_smaller_all_in_does_not_reopen_the_betting():
    short = LOOK + "call 1;raise 2;"
    assert offers(play((100, 2.5, 100), short + "call 3")) == {"call", "fold"}
    assert refusal(play, (100, 2.5, 100), short + "call 3;raise 1") == "brag-raise-not-reopened"
    assert offers(play((100, 100, 3.5), LIMPED + "check 2;bet 3;call 1")) == {"call", "fold"}


def test_a_seat_that_has_not_acted_completes_a_smaller_all_in():
    hand = play((100, 2.5, 100), LOOK + "call 1;raise 2;raise 3")
    assert (stands(hand, 3), offers(hand)) == ((4_00, 4_00), {"call", "raise", "fold"})


def test_two_small_all_ins_add_up_to_a_full_raise():
    hand = play((2.5, 3, 100, 100), LOOK + "look 4;call 4;raise 1;raise 2;call 3;raise 4")
    assert stands(hand, 4) == (5_00, 5_00)


def test_the_cap_is_three_raises_in_either_round():
    assert play(DEEP, LOOK + "raise 1;raise 2").betting.raises_left == 1
    assert refusal(play, DEEP, LOOK + "raise 1;raise 2;raise 3;raise 1") == "brag-raise-capped"
    assert "raise" in offers(play(DEEP, LIMPED + "bet 2;raise 3;raise 1"))
    assert "raise" not in offers(play(DEEP, LIMPED + "bet 2;raise 3;raise 1;raise 2"))


def test_a_capped_round_stays_capped_when_folds_leave_two():
    hand = play(DEEP, LOOK + "raise 1;raise 2;raise 3;fold 1")
    assert (offers(hand), hand.betting.raises_left) == ({"call", "fold"}, 0)


def test_the_cap_counts_the_seats_with_chips_just_before_the_raise():
    assert "raise" not in offers(play((100, 100, 8), LOOK + "raise 1;raise 2;raise 3"))
    hand = play((4, 100, 100), LOOK + "raise 1;raise 2;raise 3;raise 2;raise 3")
    assert ("raise" in offers(hand), hand.betting.raises_left) == (True, None)


def test_all_in_seats_draw_and_one_seat_with_chips_skips_the_second_round():
    hand = play((100, 2), "look 1;call 1;draw 2 3;draw 1 0")
    assert hand.stage is Stage.SHOWDOWN


@pytest.mark.parametrize(
    ("stacks", "entries", "call"),
    [
        (DEEP, "", "Seat 1: 1.00 to call blind"),
        (DEEP, "look 1", "Seat 1: 2.00 to call"),
        ((1.5, 9, 9), "look 1", "Seat 1: 1.50 to call, all in"),
        (DEEP, "call 1;call 2", "Seat 3: nothing to call"),
        (DEEP, "call 1;call 2;check 3", "Seat 2: how many cards?"),
        (DEEP, LIMPED + "check 2;check 3;check 1", "Showdown"),
        (DEEP, "fold 1;fold 2", "Seat 3 wins"),
    ],
)
def test_the_call(stacks, entries, call):
    assert say(play(stacks, entries).describe().call) == call
