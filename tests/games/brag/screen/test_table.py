"""Brag through the dealer's real window, into a real journal."""

import pytest

from dealer_console.floor.credit.commands import SetCreditLimit
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.tables.seats import SeatPlayer
from tests.ui.driver import Driver

PAID = {1: 55_50, 3: 45_50, 5: 18_00}


@pytest.fixture
def table(casino, qapp):
    return casino.open_table("BR1", "brag", "rake=10")


def stacks(dealer):
    return {seat: player.stack for seat, player in dealer.state.table.seating.players.items()}


def dealt(dealer):
    hand = dealer.screen.view().hand
    return sorted(hand.betting.seats), hand.big_blind_seat


def seat_three(dealer):
    return dealer.press("1 1 50 enter 3 1 50 enter 5 2 20 enter")


def test_five_hands_on_the_keypad_as_players_come_and_go_and_the_console_restarts(casino, table):
    opener = casino.state(table).table.balance
    with Driver(casino, table, "keypad") as dealer:
        seat_three(dealer).press("0 * + enter - 1 0 enter + enter", ahead=True)
        dealer.press("- - 0 1 2 3 enter")
        assert (dealer.call, stacks(dealer)) == ("Seat 1 wins: Run A-2-3", PAID)

        dealer.press("2 1 30 enter 0 - -")
        assert dealt(dealer) == ([1, 3, 5], 1)
        dealer.press("5 8 0 - -")
        assert dealt(dealer) == ([1, 2, 3], 2)
        dealer.press("3 7 2 2 10 enter 0")
        assert dealt(dealer) == ([1, 2], 1)

    with Driver(casino, table, "keypad") as dealer:
        assert dealer.call == "Seat 2: 0.50 to call blind"
        dealer.press("- 3 7 0 -")
        assert dealt(dealer) == ([1, 2], 2)
        assert stacks(dealer) == {1: 55_50, 2: 41_00, 3: 45_50}
        assert dealer.state.table.balance == opener - 130_00


def test_a_refused_key_says_why_and_a_wrong_one_is_taken_back(casino, table):
    with Driver(casino, table) as dealer:
        dealer.press("f1 1 10 enter")
        assert (dealer.notice, stacks(dealer)) == ("A player sits down with 20.00 to 100.00.", {})
        seat_three(dealer).press("space f2")
        assert dealer.notice == "That key does nothing now. Press ? to see the keys."
        dealer.press("f f backspace")
        assert dealer.call == "Seat 3: 0.50 to call blind"
        assert stacks(dealer) == {1: 50_00, 3: 50_00, 5: 20_00}


def test_a_stack_is_corrected_only_with_a_reason_and_a_supervisor(casino, table):
    with Driver(casino, table) as dealer:
        seat_three(dealer).press("f5 9 18 enter")
        assert stacks(dealer)[5] == 20_00
        dealer.press("=Recount enter").sign("pit_boss")
        assert (dealer.sheet, stacks(dealer)[5]) == (None, 18_00)


def test_a_showdown_on_a_russian_keyboard(casino, table):
    with Driver(casino, table, "ru") as dealer:
        seat_three(dealer).press("space l r c f 1 0 c r c")
        dealer.press("f3 k h k d t s s a c 2 d 3 h")
        assert (dealer.call, stacks(dealer)) == ("Seat 1 wins: Run A-2-3", PAID)


def test_a_hand_by_touch_alone(casino, table):
    with Driver(casino, table) as dealer:
        for seat, tens in ((1, "5"), (3, "5"), (5, "2")):
            dealer.touch(f"seat:{seat}", "Sit down with chips", tens, "0", "Enter")
        dealer.touch("Deal", "seat:1", "Raise, pay 4", "Call 1.50", "Fold", "Draw 1", "Draw 0")
        dealer.touch("Check", "Bet 4", "Call 2")
        dealer.touch("seat:3", "K", "♥", "K", "♦", "10", "♠")
        dealer.touch("Seat 1 shows", "A", "♣", "2", "♦", "3", "♥")
        assert (dealer.call, stacks(dealer)) == ("Seat 1 wins: Run A-2-3", PAID)


def test_a_player_sits_down_by_card_and_tops_up_by_marker(casino, table):
    anna = casino.add_player()
    casino.do(SetCreditLimit(anna, 500_00), "manager")
    casino.do(SeatPlayer(table, "1", anna))
    with Driver(casino, table) as dealer:
        dealer.press("f1 3 50 enter escape")
        assert stacks(dealer) == {}
        dealer.press("f1 3 50 enter =A77 enter f1 3 20 enter").choose("Marker")
        dealer.choose("Post").sign("pit_boss")
        assert "Marker 1" in dealer.text
        assert stacks(dealer) == {1: 70_00}
    sales = [(one.amount, one.tender, one.reference) for one in casino.find(Payment)]
    assert sales == [(50_00, "card", "A77"), (20_00, "marker", "1")]
