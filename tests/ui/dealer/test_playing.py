"""Hands of Red Dog, and the keys that go wrong in them."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from dealer_console.floor.people.player_records import Payment
from dealer_console.ui.felt.pieces import Plate
from tests.ui.driver import Driver, key_button
from tests.ui.keyboard import key_event, send

FIRST = "f1 10 enter f4 25 enter 5 6"


def plates(dealer):
    found = (piece for piece in dealer.screen.felt.pieces if isinstance(piece, Plate))
    return [(plate.word, plate.amount) for plate in found]


def strike(dealer, name, times, **how):
    """One key several times, 80 ms apart."""
    first = key_event(name).timestamp()
    for index in range(times):
        repeat = how.get("held", False) and index > 0
        send(dealer.screen, key_event(name, repeat=repeat, at=first + 80 * index))
        if not how.get("ahead"):
            dealer.settle()
    return dealer.settle()


def test_a_hand_is_four_keys_and_a_raise_one_more(dealer):
    assert dealer.press(FIRST).call == "No game"
    assert dealer.press("enter 4 j").call == "Six cards, pays 1 to 1"
    assert plates(dealer.press("9")) == [("Pay", "10"), ("Pay", "25")]
    assert plates(dealer.press("enter 4 j f4 a")) == [("Take", "10"), ("Take", "50")]
    assert [line[0] for line in dealer.screen.last_hands.lines] == ["3", "2", "1"]


def test_players_join_and_leave_between_hands(dealer):
    dealer.press(f"p 1 =Anna enter {FIRST} enter f6 5 enter 2 4 3")
    assert dealer.net == {"1": 50, "4": 125, "6": 25, "house": -200}
    dealer.press("p 1 enter enter f1 0 enter 2 9 r 6 2 enter k")
    assert dealer.net == {"4": -25, "6": -7, "house": 32}
    assert (dealer.state.table.players, dealer.tray) == ({}, 3832)


@pytest.mark.parametrize("ahead", [False, True])
def test_three_quick_eights_are_three_cards(dealer, ahead):
    strike(dealer.press("f1 10 enter"), "8", 3, ahead=ahead)
    assert dealer.net == {"1": 110, "house": -110}


def test_a_held_card_is_one_card(dealer):
    strike(dealer.press("f1 10 enter"), "8", 3, held=True)
    assert dealer.call == "Second card"


@pytest.mark.parametrize("how", [{}, {"held": True}, {"ahead": True}])
@pytest.mark.parametrize("keys", ["b 1 300", "b space =1 enter 300 enter"])
def test_a_doubled_enter_posts_one_buy_in_and_starts_no_hand(dealer, keys, how):
    strike(dealer.press(f"{FIRST} {keys}"), "enter", 3, **how)
    assert [payment.amount for payment in dealer.casino.find(Payment)] == [300_00]
    assert dealer.state.table.hand_number == 1


@pytest.mark.parametrize("how", [{}, {"held": True}, {"ahead": True}])
def test_a_doubled_enter_starts_one_hand(dealer, how):
    strike(dealer.press(FIRST), "enter", 3, **how)
    assert (dealer.state.table.hand_number, len(dealer.state.played.steps)) == (2, 1)


def test_an_enter_that_bounces_off_a_closing_form_starts_no_hand(dealer):
    strike(dealer.press(f"{FIRST} ?"), "enter", 2)
    assert (dealer.sheet, dealer.state.table.hand_number) == (None, 1)


def test_a_double_touch_does_not_press_the_button_that_took_the_place_of_the_first(dealer):
    button = key_button(dealer.press(f"{FIRST} b 1 300").screen.game_buttons, "enter")
    place, left = QPointF(20, 20), Qt.MouseButton.LeftButton
    for at in (1_000, 1_120):
        for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
            event = QMouseEvent(kind, place, place, left, left, Qt.KeyboardModifier.NoModifier)
            event.setTimestamp(at)
            QApplication.sendEvent(button, event)
        dealer.settle()
    assert (dealer.tray, dealer.state.table.hand_number) == (3700, 1)


@pytest.mark.parametrize(
    ("before", "wrong", "why"),
    [
        ("", "4", "There is no bet on the table."),
        ("", "f1 2 enter", "2.00 is under the table minimum of 5.00."),
        ("", "f1 5.25 enter", "5.25 cannot be made of chips of 0.50."),
        ("", "f1 enter", "Enter an amount."),
        ("", "f1 5 k", "Finish the amount with Enter, or cancel it."),
        ("", "z", "That key does nothing now. Press ? to see the keys."),
        ("", "backspace", "There is nothing to take back."),
        ("f1 10 enter 4", "f2", "No more bets: betting is closed."),
        ("f1 10 enter 4 4", "f1", "No raising on a pair. Deal the third card."),
        ("f1 10 enter 4 9", "f2", "Box 2 has no bet to raise."),
        ("f1 10 enter 4 9", "r 1 15 enter", "Box 1 may raise at most its bet of 10.00."),
        ("f1 10 enter 4 9", "m 14", "Hand 1 is still in play. Finish it first, or take it back."),
    ],
)
def test_a_wrong_entry_says_why_and_changes_nothing(dealer, before, wrong, why):
    state = dealer.press(before).state
    assert (dealer.press(wrong).notice, dealer.state) == (why, state)


def test_keys_typed_ahead_are_dropped_after_a_refusal(dealer):
    dealer.press("f1 10 enter 4 9 f2 f1 7", ahead=True)
    assert dealer.notice == "Box 2 has no bet to raise. 2 later keys were dropped."
    assert dealer.press("escape 7").net == {"1": 10, "house": -10}


def test_entries_and_then_a_settlement_are_taken_back(dealer):
    assert dealer.press("f1 10 enter 4 k backspace").call == "Second card"
    assert dealer.press("j 9").tray == 3990
    dealer.press("backspace")
    assert dealer.notice.startswith("Taken back: Dealt: 9. The hand is open again, and its")
    assert (dealer.tray, plates(dealer), dealer.screen.last_hands.lines) == (4000, [], [])
    assert dealer.press("2").tray == 4010


@pytest.mark.parametrize(("answer", "reported"), [("n", 0), (". +", 0), ("z", 1), (". -", 1)])
def test_a_card_that_the_shoe_cannot_hold_asks_for_a_new_shoe(casino, qapp, answer, reported):
    table = casino.open_table("RD1", "red-dog", "decks=1")
    with Driver(casino, table) as dealer:
        dealer.press("f1 10 enter 8 8 8 enter 8 8")
        assert dealer.call == "This shoe cannot hold another 8. New shoe?"
        assert dealer.press("s 0 + enter").notice == "Answer the question first, or cancel it."
        assert dealer.press(answer).call == "A pair: three of a kind pays 11 to 1"
        assert dealer.incidents.count("shoe") == reported


@pytest.mark.parametrize(
    ("layout", "keys"),
    [
        ("ru", "b 1 300 enter f1 10 enter f4 25 enter t a f4 r 1 2.5 enter q"),
        ("keypad", ". 1 1 300 enter + 1 10 enter + 4 25 enter 0 1 + 4 + + 1 2.5 enter *"),
        ("keypad-unlocked", ". 1 1 300 enter + 1 10 enter + 4 25 enter 0 1 + 4 + + 1 2.5 enter *"),
    ],
)
def test_a_whole_hand_on_another_keyboard(casino, table, layout, keys):
    with Driver(casino, table, layout) as dealer:
        assert dealer.press(keys).net == {"1": 25, "4": 100, "house": -125}
        assert dealer.tray == 3575


def test_a_whole_hand_by_touch_alone(casino, qapp):
    table = casino.add_table()
    with Driver(casino, table) as dealer:
        dealer.touch("2", "Enter", *"2222", "Sign in", "Count the opener")
        dealer.touch("4", *["Enter"] * len(dealer.session.venue.chips), "3", "Enter", *"3333")
        dealer.touch("Sign", "Buy-in", "seat:4", *"100", "Enter")
        dealer.touch("seat:4", *"25", "Enter", "10", "K", "Take back", "A", "seat:4", "Q")
        assert dealer.net == {"4": 100, "house": -100}
        assert dealer.touch("Same bets", "5", "6").call == "No game"
