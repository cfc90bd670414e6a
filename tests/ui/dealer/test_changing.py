import pytest

from dealer_console.floor.hands.play import Enter
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.tables.shifts import CountTray
from tests.disputed import BANQUE, BRAG, SET_I_MIG
from tests.ui.driver import Driver
from tests.ui.felt_touch import touch_card, touch_chips

WON = "bet 1 10; bet 3 20; deal 5; deal K; deal 9"


def at_payout(dealer, entries=WON):
    for entry in entries.split(";"):
        dealer.casino.do(Enter(dealer.table, (entry,)), console=dealer.session.console)
    return dealer.catch_up()


@pytest.mark.parametrize("keys", ["e f3 25 enter", "e 3 25 enter", ". enter 3 25 enter"])
def test_a_wrong_bet_at_the_payout_takes_five_keys_or_six_on_the_keypad(dealer, keys):
    at_payout(dealer).press(keys, ahead=True)
    assert dealer.net == {"1": 10, "3": 25, "house": -35}
    assert dealer.notice == "Box 3 bets: 20 → Box 3 bets: 25 · Against the old result: Box 3 +5.00"
    assert "wager" in dealer.incidents


def test_a_touch_on_chips_still_begins_the_next_bet_and_change_then_goes_to_them(dealer):
    touch_chips(at_payout(dealer).screen.felt, "bet 3")
    assert "touch Change" in dealer.settle().notice
    assert dealer.touch("Change", "2", "5").call == "Box 3 bets: 20. Change it to  ›  25▏"
    dealer.touch("Enter")
    assert (dealer.state.played.number, dealer.net["3"]) == (1, 25)
    touch_chips(dealer.screen.felt, "bet 3")
    dealer.settle().press("50 enter")
    assert dealer.state.played.entries == ("bet 3 50",)


def test_chips_and_cards_in_play_are_touched_and_changed(dealer):
    touch_chips(at_payout(dealer, "bet 1 10; deal 5").screen.felt, "bet 1")
    touch_card(dealer.settle().press("15 enter k").screen.felt, "5")
    dealer.settle().touch("7")
    assert dealer.state.played.entries == ("bet 1 15", "deal 7", "deal k")


def test_a_forgotten_bet_is_added_and_a_phantom_one_removed(dealer):
    at_payout(dealer).press("e f2 5 enter e f1 0 enter")
    assert dealer.net == {"2": 5, "3": 20, "house": -25}


def test_a_smaller_bet_cuts_its_raise_down(dealer):
    at_payout(dealer, "bet 1 20; deal 5; deal K; raise 1 20; deal 9").press("e f1 10 enter")
    assert dealer.net["1"] == 20
    assert "Box 1 raises: 20 → Box 1 raises: 10" in dealer.notice


def test_a_card_is_picked_by_its_digit_and_a_gain_is_signed_for(dealer):
    at_payout(dealer, "bet 1 50; deal 5; deal K; deal 2").press("e c 3 9")
    assert "Box 1 gains 100.00" in dealer.text
    assert dealer.net["1"] == -50
    assert dealer.sign("inspector").net["1"] == 50


def test_the_last_hand_is_changed_while_the_next_has_bets(dealer):
    at_payout(dealer, f"{WON}; bet 2 5").press("e f1 15 enter")
    assert dealer.casino.get(PlayedHand, dealer.table, 1).outcome.net["1"] == 15_00
    assert dealer.screen.felt.view.result.net["1"] == 15_00
    dealer.press("4")
    assert dealer.state.played.entries == ("bet 2 5", "deal 4")
    assert dealer.screen.felt.view.result is None
    assert dealer.press("e").call.startswith("Hand 2")


def test_later_entries_are_dropped_only_when_the_dealer_agrees(dealer):
    before = at_payout(dealer).state.played
    dealer.press("e c 2 6")
    assert (dealer.call, dealer.notice) == ("Later entries no longer fit", "Dealt: 9")
    assert dealer.press("4 enter").notice.endswith("  ·  Dealt: 9")
    assert (dealer.press("escape").state.played, dealer.notice) == (before, "")
    assert dealer.press("e c 2 6 y").state.played.keyed[2:] == ("deal 5", "deal 6")


def test_a_take_back_names_what_it_removed_and_re_entry_is_signed_for(dealer):
    assert at_payout(dealer).press("backspace").notice.startswith("Taken back: Dealt: 9. The hand")
    assert dealer.press("backspace backspace").notice == "Taken back: Dealt: 5."
    assert "from 10.00 to 100.00" in dealer.press("f1 100 enter").text
    assert dealer.sign("pit_boss").hand.wagered()["1"] == 100_00


def test_with_no_hand_in_reach_the_whole_phrase_is_refused(dealer):
    count = CountTray(dealer.table, "spot", {5_00: 794})
    at_payout(dealer).casino.do(count, cosigner="pit_boss", console=dealer.session.console)
    before = dealer.catch_up().state.played
    assert dealer.press("e f3 25 enter").state.played == before


def test_one_of_two_equal_cards_is_changed_and_a_missing_entry_added(casino, qapp):
    table = SET_I_MIG.open(casino)
    casino.play(table, "bet 1 10; bet 2 10; hit 1 5; show 1 5; hit 2 2; stand 2")
    with Driver(casino, table) as dealer:
        felt = dealer.touch("Change").screen.felt
        touch_card(felt, "5", 0)
        dealer.settle().press("2 z").touch("Seat 1 stands")
        assert dealer.state.played.keyed[2:] == (
            "hit 1 5",
            "show 1 2",
            "stand 1",
            "hit 2 2",
            "stand 2",
        )


def test_a_bet_is_moved_to_the_other_side(casino, qapp):
    table = BANQUE.played(casino)
    with Driver(casino, table) as dealer:
        dealer.press("e f7 +").touch("Seat 7 bets: Left 40").sign("pit_boss")
        assert dealer.state.played.keyed[1] == "bet 7 left 40"


def test_a_shown_hand_is_changed_by_rank_alone(casino, qapp):
    table = BRAG.open(casino)
    casino.play(table, BRAG.entries.split("show")[0] + "show 1 K K 4 mixed; show 2 2 7 9 mixed")
    with Driver(casino, table) as dealer:
        touch_card(dealer.touch("Change").screen.felt, "K", 1)
        dealer.settle().press("3")
        assert dealer.state.played.keyed[-2] == "show 1 k 3 4 mixed"


def test_a_spanish_packs_cards_are_worded_by_their_numbers(casino, qapp):
    table = casino.open_table("SM1", "set-i-mig", "", settings={"card_faces": "spanish"})
    casino.play(table, "bet 1 10; hit 1 K; hit 1 A")
    with Driver(casino, table) as dealer:
        assert dealer.press("backspace").notice == "Taken back: Seat 1 takes a card: 1."
        assert dealer.press("e c 1 j").notice == "Seat 1 takes a card: 12 → Seat 1 takes a card: 10"
        at_payout(dealer, "stand 1; show bank Q; hit bank 7; show 1 2")
        assert dealer.screen.last_hands.lines[0][1] == "Bank: 11 7"
