import random
from dataclasses import replace
from functools import reduce

import pytest

from dealer_console.engine.entries import split_entry
from dealer_console.engine.phrase import Refusal, allowed
from dealer_console.engine.play import enter, replay
from dealer_console.games.brag.screen import SCREEN
from dealer_console.ui.dealer.table_keys import TABLE_KEYS
from dealer_console.ui.entry.actions import EnterIntent, MoveIntent
from dealer_console.ui.felt.pieces import CANVAS, Plate
from tests.games.random_play import random_hand
from tests.ui.tables import BareTable

THREE = "1 2 5 0 enter 3 2 5 0 enter 5 2 2 0 enter "
KEYBOARD = "space l r c f 1 0 c r c f3 k h k d 0 s f1 a c 2 d 3 h"
KEYPAD = "0 * + enter - 1 0 enter + enter enter - 3 - 2 0 4 enter 1 1 2 2 3 3"


def table(keys, **more):
    return BareTable("brag", "rake=10", **more).press(THREE + keys)


def words(view):
    pieces = list(SCREEN.pieces(view))
    plates = {f"{piece.word} {piece.amount}" for piece in pieces if isinstance(piece, Plate)}
    return plates | {getattr(piece, "text", "") for piece in pieces}


def test_a_hand_by_the_keyboard_and_by_the_keypad_alone():
    assert table(KEYBOARD).entries == table(KEYPAD).entries
    assert "; ".join(table(KEYPAD).entries) == (
        "look 1; raise 1; call 3; fold 5; draw 3 1; draw 1 0; check 3; bet 1; call 3; "
        "show 3 Kh Kd 10s; show 1 Ac 2d 3h"
    )


@pytest.mark.parametrize("shows", ["k k 0 a 2 3 u", "- - 0 1 2 3 enter", "+ 3 k k t f1 a 2 3 u"])
def test_a_hand_is_shown_in_four_keys_and_a_pair_in_three(shows):
    played = table(f"space l r c f 1 0 c r c {shows}")
    assert played.entries[-2:] == ["show 3 K K 10 mixed", "show 1 A 2 3 mixed"]
    assert played.view.result == table(KEYBOARD).view.result


@pytest.mark.parametrize("shows", ["k 9 5 backspace 4 f f 1", "- 9 4 + + - 1"])
def test_a_flush_and_a_muck(shows):
    played = table(f"space l r c f 1 0 c r c {shows}")
    assert played.entries[-2:] == ["show 3 K 9 4 flush", "muck 1"]


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("", {"Blinds 1 and 2", "50.00", "20.00", "D", "SB", "BB", "Empty"}),
        ("0", {"1 to call", "Blind", "Raises left: 3", "Pot", "3.00"}),
        ("0 l", {"2 to call", "Seen"}),
        ("0 l r", {"1.50 to call", "Raises left: 2"}),
        ("0 l r f", {"Folded", "No cap on raises"}),
        ("0 c c c 2", {"The draw", "To draw", "Drew 2"}),
        ("0 l r f f", {"Wins 5", "5 to seat 1", "Return 2 to seat 1", "53.00"}),
        (KEYBOARD, {"Run A-2-3 13.50", "Pair K-K-10", "Run A-2-3 beats Pair K-K-10.", "Rake 1"}),
        (KEYBOARD + " 3 7 2 1 3 0 enter", {"Sitting out", "30.00", "Blinds 1 and 2"}),
        (KEYBOARD + " 2 1 3 0 enter", {"Waits for the big blind", "Pair K-K-10"}),
        (KEYBOARD + " 1 2 1 0 enter", {"65.50"}),
    ],
)
def test_what_the_felt_says(keys, shown):
    assert shown - words(table(keys).view) == set()


@pytest.mark.parametrize("keys", ["space r s c 1 0 2 d", "0 + 7 enter 1 0 2 8"])
def test_a_look_goes_with_its_play_and_one_key_ends_a_quiet_round(keys):
    assert "; ".join(table(f"{keys} h").entries) == (
        "look 1; raise 1; look 3; call 3; call 5; draw 3 1; draw 5 0; draw 1 2; "
        "check 3; check 5; check 1; muck 3"
    )


def test_training_hides_the_result_and_players_are_named():
    view = table(KEYBOARD, names={"1": "<b>R&D"}).view
    assert "<b>R&D" in words(view)
    hidden = " ".join(words(replace(view, concealed=True)))
    assert [word for word in ("Run", "Pair", "Rake", "13.50", "55.50") if word in hidden] == []


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        ("2 1 4 0", MoveIntent("sit 2 40", "2", 40_00)),
        ("2 2 4 0", MoveIntent("sit 2 40")),
        ("5 1 4 0", MoveIntent("top-up 5 40", "5", 40_00)),
        ("5 9 0", MoveIntent("count 5 0")),
    ],
)
def test_only_cash_is_a_buy_in(keys, move):
    keyed = table(keys)
    assert keyed.keys.press("enter", keyed.view) == move


@pytest.mark.parametrize("keys", ["0 0", "5 5", "2 1 4 0 enter enter", "0 f f f"])
def test_a_doubled_key_moves_no_chips(keys):
    with pytest.raises(Refusal) as caught:
        table(keys)
    assert caught.value.code == "key-unused"


def test_the_keys_offer_what_the_engine_accepts_and_every_piece_is_on_the_table():
    rng, view = random.Random(3), table("").view
    for _ in range(25):
        seats = rng.sample(range(1, 7), rng.randint(2, 6))
        opening = [*(f"seat {seat} {rng.randint(1, 15)}" for seat in seats), f"button {seats[0]}"]
        for hand in random_hand("brag", "rake=5", opening, rng):
            seen = replace(view, hand=hand)
            assert all(CANVAS.rect.contains(piece.box.rect) for piece in SCREEN.pieces(seen))
            actions = list(SCREEN.actions(seen))
            keys = [key for action in actions for key in action.keys if key != "idle:"]
            assert len(keys) == len(set(keys) - TABLE_KEYS)
            for action in actions:
                if isinstance(action.intent, EnterIntent) and action.intent.entries:
                    entries = map(split_entry, action.intent.entries)
                    assert action.offered == allowed(reduce, enter, entries, hand)


def test_a_hand_that_two_dead_blinds_leave_without_a_pot_is_drawn(qapp):
    seats = ("seat 1 50", "seat 2 50", "seat 3 50", "button 1")
    hand = replay("brag", "big_blind=2", (*seats, "dead 2", "dead 3"))
    assert hand.settlement
    assert not BareTable("brag", "big_blind=2").picture(hand=hand).isNull()
