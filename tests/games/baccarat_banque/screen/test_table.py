"""Baccarat Banque through the real window, the service and the journal."""

import pytest

from dealer_console.floor.disputes.records import Dispute
from tests.ui.driver import Driver


@pytest.fixture
def table(casino, qapp):
    return casino.open_table("BB1", "baccarat-banque", "min=10 max=1000 commission=5")


def bank(dealer):
    tenure = dealer.state.table.seating.tenure
    return tenure and (tenure.who, tenure.bank // 100)


def test_several_hands_as_bankers_and_players_come_and_go(casino, table):
    with Driver(casino, table, "ru") as dealer:
        dealer.press("f3 enter 500 enter f8 enter 800 enter space")
        assert dealer.notice == "Seat 8 takes the bank with the highest bid, 800.00."

        dealer.press("f3 enter 50 enter f9 up 20 enter s enter =Иван enter left 30 enter space")
        assert dealer.press("left 2 3").call == "Left has 5: may draw"
        dealer.press("4 enter enter 3 4 2 4")
        assert (dealer.net, bank(dealer)) == (
            {"3": 50, "9": 20, "иван": 30, "bank": -100},
            ("8", 700),
        )

        dealer.press("f9 - a 300 enter f4 -")
        assert bank(dealer) == ("8", 1000)
        dealer.press("enter space up 4 5 k 2 k 3")
        assert dealer.net == {"3": -50, "иван": -30, "bank": 76, "house": 4}
        assert dealer.state.table.seating.last_puntas["right"] == 4

    with Driver(casino, table) as dealer:
        assert dealer.press("r enter").notice == "Seat 8 retires with 1,076.00."
        assert "takes the bank by lot" in dealer.press("f8 - f3 - l").notice
        dealer.press("enter 200 enter")
        assert bank(dealer) == ("4", 200)

        dealer.press("f10 enter 200 enter space enter enter enter 2 2 3 4 k 3")
        assert (
            dealer.notice == "A side drew or stood against the rule. A supervisor has been called."
        )
        assert [dispute.flags for dispute in casino.find(Dispute)] == [("wrong-draw",)]
        assert (dealer.net, bank(dealer)) == ({"10": 200, "bank": -200}, None)
        assert dealer.tray == 4000


def test_a_whole_hand_on_the_keypad_typed_ahead(casino, table):
    with Driver(casino, table, "keypad") as dealer:
        dealer.press("* enter 300 enter + - 3 100 enter 1 enter 40 enter - 1 0 + 4 10 enter +")
        dealer.press("1 enter enter 0 5 / 7 + 5 - 6", ahead=True)
        assert dealer.hand.wagered() == {"1": 40_00, "a": 10_00}
        assert dealer.net == {"1": 40, "bank": -40}


def test_a_whole_hand_by_touch(casino, table):
    with Driver(casino, table) as dealer:
        dealer.touch("seat:2", *"300", "Enter", "Award the bank")
        dealer.touch("seat:7", "Left", *"20", "Enter", "No more bets")
        dealer.touch("hand:left", "4", "5", "K", "2", "K", "7")
        assert dealer.net == {"7": 20, "bank": -20}
