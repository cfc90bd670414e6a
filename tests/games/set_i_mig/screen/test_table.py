"""Set i mig through the real window, the service and the journal."""

import pytest

from tests.ui.driver import Driver


@pytest.fixture
def table(casino, qapp):
    settings = {"pass_bank": "yes", "card_faces": "spanish"}
    return casino.open_table("SM1", "set-i-mig", "min=2 max=100", settings)


def test_several_hands_with_players_joining_and_leaving_and_a_restart(casino, table):
    opener = casino.state(table).table.balance
    with Driver(casino, table, "ru") as dealer:
        dealer.press("p 1 =Anna enter f1 10 enter f2 5 enter r 5 enter 2 s 7 6 4 a s 4")
        assert dealer.net == {"1": 15, "2": -5, "house": -10}
        assert dealer.call == "The bank stands on 5 and pays 5½"
        assert dealer.screen.view().name_at(1) == "Anna"

        # Seat 2 leaves and seat 5 joins, splits, and takes the bank with 7½.
        dealer.press("n enter f2 0 enter f5 20 enter s j d q l d d 7 d s 6 s 3 2")
        assert dealer.net == {"1": -10, "5": 20, "house": -10}
        assert dealer.state.table.seating.banker == "5"

    with Driver(casino, table) as dealer:
        dealer.press("n enter")
        assert dealer.hand.wagered() == {"1": 10_00}
        dealer.press("f7 4 enter s s 7 k 5 6")
        assert dealer.net == {"7": -8, "1": -20, "bank": 28}

        dealer.press("n c h p 1 enter t 10 enter f3 7 5")
        assert dealer.net == {"3": -10, "house": 10}
        assert dealer.screen.view().name_at(1) == ""
        assert dealer.state.table.balance == opener - 10_00


def test_a_whole_hand_on_the_keypad_typed_ahead(casino, table):
    with Driver(casino, table, "keypad") as dealer:
        dealer.press("9 2 + 4 10 enter + + 5 enter / 8 * 9 8 8 7 8 0 5 0 3", ahead=True)
        assert dealer.net == {"4": 15, "bank": -15}


def test_a_whole_hand_by_touch(casino, table):
    with Driver(casino, table) as dealer:
        dealer.touch("Name the stake", "5", "Enter", "seat:2", "seat:6", "Stand", "12", "Turn up")
        dealer.touch("6", "Stand", "5", "Stand", "4")
        assert dealer.net == {"2": -5, "6": 5}


def test_a_card_that_the_pack_has_run_out_of_asks_for_a_new_shoe(casino, table):
    with Driver(casino, table) as dealer:
        dealer.press("f1 5 enter 7 7 enter 7 7 enter 7")
        assert dealer.hand.cards == ()
        dealer.press("n")
        assert dealer.call == "Seat 1: turn the card up"
