import json
import random

import pytest

from dealer_console.engine.game import Terms
from dealer_console.engine.phrase import allowed
from dealer_console.engine.play import enter, replay
from dealer_console.games.brag.rules import GAME
from dealer_console.games.brag.rules.seats import blind_seats, left_of
from dealer_console.text.say import say
from tests.games.random_play import fill_in, random_hand
from tests.games.refusals import refusal

TERMS = Terms("", {})
THREE = "sit 1 50;sit 3 50;sit 5 50;"


def folded_round(seating, terms=TERMS):
    hand = replay("brag", terms.rules, seating.opening(terms))
    while not hand.settlement:
        hand = enter(hand, ("fold", str(hand.turn)))
    return hand


def table(script):
    """The seating after moves, where `hand` is a hand folded to the big blind."""
    seating = GAME.seating(None)
    for step in filter(None, script.split(";")):
        if step == "hand":
            seating = seating.after(folded_round(seating), TERMS)
        else:
            seating = seating.move(step.split(), TERMS, 0).seating
    return seating


def stacks(seating):
    return {number: player.stack for number, player in seating.players.items()}


@pytest.mark.parametrize(
    ("script", "code"),
    [
        ("sit 1 19.50", "brag-buy-in"),
        ("sit 1 100.50", "brag-buy-in"),
        ("sit 1 20;sit 1 20", "brag-seat-taken"),
        ("sit 1 20;top-up 1 80.50", "brag-top-up"),
        ("sit 1 20;top-up 1 0", "brag-amount-zero"),
        ("sit 1 20;back 1", "brag-not-out"),
        ("sit 1 20;sit-out 1;sit-out 1", "brag-already-out"),
        ("leave 1", "brag-seat-empty"),
        ("sit 1", "entry-form"),
        ("bid 1 20", "entry-unknown"),
        ("sit 1 20;hand", "brag-too-few"),
        ("sit 1 20;sit 2 20;count 2 0;hand", "brag-too-few"),
    ],
)
def test_refusals(script, code):
    assert refusal(table, script) == code


def test_stacks_carry_and_the_button_moves():
    opening = table(THREE + "hand;top-up 3 51").opening(TERMS)
    assert opening == ("seat 1 50", "seat 3 100", "seat 5 51", "button 3")


def test_a_count_needs_a_supervisor_and_leaving_frees_the_seat():
    counted = table(THREE).move(["count", "3", "120"], TERMS, 0)
    assert (counted.supervised, stacks(counted.seating)[3]) == (True, 120_00)
    assert say(counted.what) == "Seat 3's stack is corrected from 50.00 to 120.00."
    left = table(THREE).move(["leave", "3"], TERMS, 0)
    assert (left.supervised, left.vacated, list(left.seating.players)) == (False, ("3",), [1, 5])


@pytest.mark.parametrize(
    ("script", "seats", "blinds"),
    [
        ("", [1, 3, 5], (3, 5)),
        ("hand;leave 1", [3, 5], (5, 3)),
        ("hand;leave 3", [1, 5], (5, 1)),
        ("hand;leave 5", [1, 3], (3, 1)),
        ("hand;sit 6 50", [1, 3, 5, 6], (5, 6)),
        ("hand;sit 2 50", [1, 3, 5], (5, 1)),
        ("hand;sit 2 50;hand", [1, 2, 3, 5], (1, 2)),
        ("hand;sit-out 3;hand;back 3", [1, 3, 5], (1, 3)),
        ("hand;sit-out 1;hand;back 1", [3, 5], (3, 5)),
        ("hand;sit-out 1;hand;back 1;hand", [1, 3, 5], (5, 1)),
        ("hand;leave 1;leave 3;sit 2 50;sit 4 50", [2, 4, 5], (5, 2)),
    ],
)
def test_who_is_dealt_in_and_who_posts(script, seats, blinds):
    hand = folded_round(table(THREE + script))
    assert (list(hand.betting.seats), blind_seats(hand.button, seats)) == (seats, blinds)


def test_a_ruling_moves_chips_or_says_why_it_cannot():
    seating = table(THREE)
    moved = seating.corrected({"1": -50_00, "3": 51_00, "house": -1_00})
    assert stacks(moved) == {1: 0, 3: 101_00, 5: 50_00}
    assert refusal(seating.corrected, {"1": -50_50, "3": 50_50}) == "brag-stack-short"
    assert refusal(seating.corrected, {"2": 1_00, "3": -1_00}) == "brag-seat-empty"


def test_change_under_a_new_smallest_chip_is_kept_but_not_played():
    terms = Terms("chip=5 big_blind=10", {})
    seating = table("sit 1 52.50;sit 2 50;sit 3 50;count 3 4.50")
    assert seating.opening(terms) == ("seat 1 50", "seat 2 50", "button 1")
    assert stacks(seating.after(folded_round(seating, terms), terms))[1] == 47_50


def test_the_report_lists_the_stacks():
    (sheet,) = table("sit 4 50").for_new_shift().sheets()
    assert [[say(cell) for cell in row] for row in sheet.rows] == [["Seat 4", "50.00"]]


@pytest.mark.parametrize("seed", range(4))
def test_nobody_pays_the_big_blind_twice_running_or_dodges_it(seed):
    rng = random.Random(seed)
    seating, last, chips = GAME.seating(None), None, 0
    paid_up = set()
    for _ in range(150):
        for _ in range(rng.choice([0, 0, 1, 3])):
            before = sum(stacks(seating).values())
            moved = seating.move(fill_in(rng.choice(seating.options(TERMS)), rng, []), TERMS, 0)
            seating = moved.seating
            chips += sum(stacks(seating).values()) - before
            paid_up -= set(map(int, moved.vacated))
        if not allowed(seating.opening, TERMS):
            continue
        ready = {n for n, player in seating.players.items() if player.stack and not player.away}
        hand = random_hand("brag", "", seating.opening(TERMS), rng)[-1]
        dealt = set(hand.betting.seats)
        _, big = blind_seats(hand.button, dealt)
        if last:
            assert big != last
            assert big == left_of(last, ready)[0]
            running = len(ready & paid_up) > 1
            assert dealt == ((ready & paid_up) | {big} if running else ready)
            ahead = left_of(last, range(1, 7))
            paid_up -= set(ahead[: ahead.index(big)])
        paid_up |= dealt
        seating, last = seating.after(hand, TERMS), big
        assert sum(stacks(seating).values()) == chips
        assert min(stacks(seating).values()) >= 0
        assert GAME.seating(json.loads(json.dumps(seating.save()))) == seating
    assert last
