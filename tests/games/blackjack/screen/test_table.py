"""Blackjack at a real table."""

from dealer_console.text.say import say
from tests.ui.driver import Driver


def test_after_a_stand_that_entered_nothing_the_tables_own_keys_still_work(casino, qapp):
    table = casino.open_table("BJ1", "blackjack", "")
    with Driver(casino, table, "keypad") as dealer:
        dealer.press("+ 1 1 0 + 2 1 0 enter 5 9 7 6 4 0 enter")
        assert dealer.call == "Box 1 had ended. Now: Box 2 has 13"
        assert dealer.press(". 0").call == "Box 1 has 11"


def test_a_stand_after_a_take_back_is_for_the_hand_in_the_ring(casino, qapp):
    table = casino.open_table("BJ1", "blackjack", "")
    with Driver(casino, table) as dealer:
        dealer.press("f1 1 0 f2 1 0 enter 5 9 7 6 4 0 2 backspace s")
        assert dealer.state.played.steps[-1] == ("stand 2",)
        dealer.press("backspace backspace k s")
        assert dealer.call == "Box 1 had ended. Now: Box 2 has 13"


def test_a_hand_is_dealt_by_touch(casino, qapp):
    table = casino.open_table("BJ1", "blackjack", "side_a=6/12")
    with Driver(casino, table) as dealer:
        dealer.touch("seat:3", "2", "0", "Enter", "seat:3", "Side bet A", "5", "Enter", *"868")
        dealer.touch("seat:3", "A 12 to 1", "No other wins")
        dealer.touch("Split", "3", "Double", "9", "10", "Stand", "10", "J")
        assert dealer.call == "Dealer is over with 26"
        assert dealer.state.played.outcome.net == {"3": 120_00, "house": -120_00}
        assert say(dealer.state.hand.settlement.payouts[-1].reason).startswith("Side bet A wins 12")
