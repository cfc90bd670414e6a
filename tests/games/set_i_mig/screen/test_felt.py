from dataclasses import replace

import pytest

from dealer_console.engine.phrase import Refusal
from dealer_console.games.set_i_mig.screen import SCREEN
from dealer_console.games.set_i_mig.screen.faces import SpanishFace
from dealer_console.games.set_i_mig.screen.seats import frame_of
from dealer_console.ui.dealer.table_keys import TABLE_KEYS
from dealer_console.ui.entry.actions import EnterIntent, MoveIntent
from dealer_console.ui.felt.cards import CardFace
from dealer_console.ui.felt.pieces import FeltText, Plate, Tag
from tests.ui.tables import BareTable

BETS = "f1 1 0 enter f4 2 5 enter"
SPLIT = f"{BETS} j d q l"
SETTLED = f"{SPLIT} d d 7 d s s 5 s 2 6"


def table(keys, rules="min=5 max=200", **settings):
    return BareTable("set-i-mig", rules, settings, names={"1": "Ольга"}).press(keys)


def drawn(view, kind):
    return [piece for piece in SCREEN.pieces(view) if isinstance(piece, kind)]


def words(view):
    return [piece.text for piece in drawn(view, Tag | FeltText)]


@pytest.mark.parametrize(
    "keys",
    [
        "c 3 f1 5 enter f4 5 enter r 2 enter j d q l d s r 1 enter d d 7 s 4 a s f1 k 6",
        "9 3 + 1 5 enter + 4 5 enter + + 2 enter / 8 * 9 8 0 + + 1 enter 8 8 7 0 4 1 0 + 1 - 6",
    ],
)
def test_keyboard_and_keypad_make_the_same_entries(keys):
    played = table(keys)
    assert ";".join(played.entries) == (
        "bet 1 5;bet 4 5;raise 4 2;hit 4 J;show 4 Q;split 4;hit 4;stand 4;raise 4 1;hit 4;"
        "show 4 7;stand 1;show bank 4;hit bank A;stand bank;show 1 K;show 4 6"
    )
    assert played.view.result.net == {"4": 23_00, "1": -5_00, "bank": -18_00}


def test_with_a_named_stake_a_seats_key_puts_it_in_or_takes_it_out():
    played = table("t 1 0 enter f2 seat:3 + 5 f2")
    assert played.view.hand.wagers.bets == {3: 10_00, 5: 10_00}
    assert "Stake: 10" in words(played.view)


def test_the_same_bets_leave_out_the_seat_that_took_the_bank():
    played = table(SETTLED, pass_bank="yes")
    assert "Next bank: Seat 1" in words(played.view)
    assert played.press("enter").view.hand.wagers.bets == {4: 25_00}
    assert "Seat 1 holds the bank" in words(played.view)


def test_the_felt_shows_backs_known_totals_and_what_the_bank_can_lose():
    view = table(f"{BETS} 5 k s").view
    assert {"5½+?", "70"} <= set(words(view))
    seat = [face.card for face in drawn(view, CardFace) if frame_of(1).rect.contains(face.box.rect)]
    assert [card and str(card) for card in seat] == [None, "5", "K"]


def test_a_split_seat_has_what_it_lost_and_won_and_a_result_for_each_hand():
    view = table(SETTLED).view
    assert [(plate.word, plate.amount) for plate in drawn(view, Plate)] == [
        ("Take", "10"),
        ("Pay", "20"),
        ("Pay", "25"),
    ]
    assert {"+20", "−10", "The bank loses", "35"} <= set(words(view))


def test_training_hides_the_result_and_players_are_named():
    view = table(SETTLED, pass_bank="yes").view
    hidden = replace(view, concealed=True)
    assert drawn(hidden, Plate) == []
    assert {"+20", "35", "Next bank: Seat 1"} <= set(words(view)) - set(words(hidden))
    assert "Ольга" in words(view)


def test_spanish_faces_are_drawn_and_name_the_keys(qapp):
    french, spanish = table(SPLIT), table(SPLIT, card_faces="spanish")
    assert not drawn(french.view, SpanishFace)
    assert {str(face.card) for face in drawn(spanish.view, SpanishFace)} == {"J", "Q"}
    labels = [action.label for action in SCREEN.actions(spanish.view) if action.row == "upper"]
    assert labels == [*"1234567", "10", "11", "12"]
    assert french.picture() != spanish.picture()


@pytest.mark.parametrize("figures", [2, 3, 5, 12])
def test_every_split_hand_stays_inside_its_seat(figures):
    first, *others = ("jqk" * 4)[:figures]
    view = table(f"{BETS} {' '.join(others)} d {first} l").view
    inside = [face for face in drawn(view, CardFace) if frame_of(1).rect.contains(face.box.rect)]
    assert len(inside) == figures


def test_an_entry_is_offered_exactly_when_the_engine_accepts_it():
    keys = f"{SETTLED} c 2 t 5 enter f1 f3 7 a s 3 s".split()
    for count in range(len(keys) + 1):
        so_far = " ".join(keys[:count])
        played = table(so_far)
        if not played.keys.prompt:
            assert not TABLE_KEYS & {
                key for each in SCREEN.actions(played.view) for key in each.keys
            }
        for action in played.keys.actions(played.view):
            if isinstance(action.intent, EnterIntent | MoveIntent):
                try:
                    accepted = bool(table(so_far).do(action.intent))
                except Refusal:
                    accepted = False
                assert accepted == action.offered, (so_far, action)
