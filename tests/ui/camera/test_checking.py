import pytest

from dealer_console.camera.setup import setup_path
from dealer_console.floor.hands.pictures import PicturedHand
from dealer_console.floor.hands.play import Enter
from dealer_console.service.replay import timeline
from dealer_console.ui.felt.pieces import Plate
from tests.ui.camera.conftest import at_showdown, cards, doubts

ASKED = "Do not pay yet. Look at the cards"
IGNORED = "Hand 1, Card 3: the camera saw Q♥, not 9, and nobody answered"


def payouts(dealer):
    return [one for one in dealer.screen.felt.pieces if isinstance(one, Plate)]


def players_see(dealer):
    display = dealer.screen.display
    dealer.until(lambda: not display.behind)
    return display.window.accessibleDescription()


@pytest.fixture
def dealer(filming):
    """The deciding card is a queen, which loses. It is about to be keyed as a nine, which wins."""
    dealer = filming("check", recording="bets").press("f1 10 enter")
    dealer.film.lay("1", "4h")
    dealer.film.lay("2", "Jd")
    return dealer.lay("3", "Qh").press("4 j")


def test_a_doubted_payout_is_shown_to_nobody_and_one_key_takes_the_cameras_card(dealer):
    dealer.screen.display.flip()
    before = players_see(dealer)
    assert dealer.press("9").net["1"] == 10, "the key is stored at once"
    assert (dealer.call, payouts(dealer), dealer.screen.last_hands.lines) == (ASKED, [], [])
    assert dealer.notice == "Card 3: the camera sees Q♥, but 9 was entered."
    assert players_see(dealer) == before
    assert (cards(dealer.press("y")), dealer.net["1"]) == ("4 J Q", -10)
    assert payouts(dealer)
    assert "old result" not in dealer.notice
    assert players_see(dealer) != before
    assert doubts(dealer.sweep().press("enter")) == []


def test_a_kept_card_is_paid_and_marked_once(dealer):
    dealer.press("9 . -").show()
    assert (cards(dealer), len(payouts(dealer)), dealer.notice) == ("4 J 9", 1, "")
    dealer.sweep().press("enter")
    assert doubts(dealer) == ["Hand 1, Card 3: the camera saw Q♥, and the dealer kept 9"]
    assert dealer.casino.ask(timeline, dealer.table, 1).moments[-1].kind == "marked"


def test_a_doubt_outlasts_its_cards_and_the_camera_but_holds_up_no_key(dealer):
    dealer.press("9").sweep().feed_frames([None]).press("g enter 1 enter escape")
    assert (dealer.call, payouts(dealer), doubts(dealer)) == (ASKED, [], [])
    assert dealer.touch("Same bets").state.table.hand_number == 2
    assert doubts(dealer) == [IGNORED]


def test_a_take_back_ends_a_doubt_and_leaving_the_screen_ignores_one(dealer):
    assert dealer.press("9 backspace").call != ASKED
    assert doubts(dealer) == []
    dealer.press("9").screen.hide()
    assert doubts(dealer) == [IGNORED]


def test_a_power_cut_does_not_release_a_doubted_payout(dealer, filming):
    file = setup_path(dealer.table).with_suffix(".unanswered")
    dealer.press("9").sweep()
    left_by_the_cut = file.read_bytes()
    dealer.screen.hide()
    assert not file.exists()
    file.write_bytes(left_by_the_cut)
    dealer = filming(before=dealer)
    assert (dealer.call, payouts(dealer)) == (ASKED, [])
    assert cards(dealer.press("y")) == "4 J Q"
    for stale in (left_by_the_cut, b'[[1, "3", ["Q'):
        file.write_bytes(stale)
        dealer = filming(before=dealer)
        assert payouts(dealer)


def test_a_card_keyed_before_it_is_laid_is_checked_and_the_picture_waits_for_it(filming):
    dealer = filming("check").lay("1", "8h").lay("2", "Kd")
    assert dealer.entered == []
    assert dealer.press("8").notice == ""
    assert dealer.press("q").notice == "Card 2: the camera sees K♦, but Q was entered."
    assert dealer.press("backspace k 9").show(1).call != ASKED
    assert dealer.casino.find(PicturedHand) == []
    dealer.lay("3", "10h").until(lambda: dealer.casino.find(PicturedHand))
    assert dealer.call == ASKED
    assert cards(dealer.touch("Take the camera's 10♥")) == "8 K 10"
    assert dealer.lay("1", "2h").call != ASKED, "the next hand's card, laid without a pause"


def test_cards_keyed_in_the_wrong_order_are_put_right_together(filming):
    dealer = filming("check").lay("1", "4h").lay("2", "Jd").lay("3", "9h")
    assert cards(dealer.press("4 9 j y")) == "4 J 9"


def test_the_cameras_brag_hand_is_taken_with_its_suits(filming):
    dealer = at_showdown(filming, "check")
    dealer.film.lay("1", "4d", "4h", "7d")
    dealer.lay("2", "2h", "9h", "Kh")
    keyed = Enter(dealer.table, ("show 2 2c 9d qs", "show 1 4d 4h 7d"))
    dealer.casino.do(keyed, console="table 1")
    assert (dealer.catch_up().call, payouts(dealer)) == (ASKED, [])
    assert dealer.net["2"] < 0
    assert dealer.press("y").net["2"] > 0, "a flush beats the pair"


def test_blackjack_is_checked_once_a_card_has_been_keyed(filming):
    dealer = filming("check", "blackjack", recording="bets").press("f1 10 enter")
    dealer.lay("1", "8h").press("8").lay("dealer", "Kd").press("k").lay("1", "Qd")
    assert dealer.notice == ""
    assert dealer.press("2").notice == "Box 1: the camera sees Q♦, but 8 2 was entered."
    dealer.press("s").lay("dealer", "7c").press("7")
    assert (dealer.call, dealer.net["1"]) == (ASKED, -10)
    assert dealer.press("y").net["1"] == 10


def test_a_dealer_who_keys_a_pile_after_dealing_it_is_left_in_no_doubt(filming):
    dealer = filming("check", "blackjack", recording="bets").press("f1 10 enter")
    dealer.lay("dealer", "Kd").lay("1", "8h").lay("1", "Qd")
    assert dealer.press("8 k q").notice == ""
    assert dealer.press("s 7").call != ASKED


def test_the_wrong_card_at_the_foot_of_a_fan_is_the_one_put_right(filming):
    dealer = filming("check", "blackjack", recording="bets").press("f1 10 enter")
    dealer.lay("dealer", "Kd").lay("1", "5h").press("7 k").lay("1", None).press("6")
    dealer.lay("1", "5h", "4d").press("4 s 7 y")
    assert sorted(card.rank for card in dealer.hand.cards) == [4, 5, 6, 7, 13]
    assert dealer.net["1"] == -10


def test_set_i_mig_is_checked_with_cards_face_down(filming):
    dealer = filming("check", "set-i-mig", recording="bets", rules="min=2 max=100")
    dealer.press("f1 10 enter space").lay("1", None).lay("1", "2h").press("2")
    assert dealer.notice == ""
    dealer.press("s").lay("bank", "6d").press("6 s").lay("1", "5c")
    assert dealer.notice == "", "a card that is turned up waits for its key"
    assert dealer.press("3").call == ASKED
    assert dealer.notice == "Seat 1: the camera sees 5♣, but 2 3 was entered."
    assert dealer.net["1"] == -10
    assert dealer.press("y").net["1"] == 10
