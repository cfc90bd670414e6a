import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtCore import Qt

from dealer_console.camera.setup import setup_path
from dealer_console.floor.hands.pictures import PicturedHand
from dealer_console.service.replay import timeline
from dealer_console.text.say import say
from dealer_console.ui.felt.pieces import Tag
from dealer_console.ui.pit.picture import PicturePanel
from tests.camera.filmed import RATE, STILL
from tests.ui.camera.conftest import at_showdown, cards, doubts
from tests.ui.driver import Driver, key_button


def is_offered(dealer, key):
    return key_button(dealer.screen.game_buttons, key)._look[2]


def marked(dealer):
    tags = (one.text for one in dealer.screen.felt.pieces if isinstance(one, Tag))
    return [text for text in tags if text in ("?", "◉")]


def test_a_key_confirms_or_replaces_a_reading_and_never_doubles_it(filming):
    dealer = filming().lay("1", "8h")
    assert marked(dealer) == ["◉"]
    assert cards(dealer.press("8")) == "8h"
    assert cards(dealer.lay("2", "Kd").press("q").show()) == "8h Q"
    assert dealer.notice == "Card 2: your Q replaces the camera's K♦."
    assert cards(dealer.lay("3", "9d").press("9").show()) == "8h Q 9d"
    assert dealer.state.table.hand_number == 1
    moments = dealer.casino.ask(timeline, dealer.table, 1).moments
    assert ["(camera)" in say(one.what) for one in moments].count(True) == 3
    assert doubts(dealer) == ["Hand 1, Card 2: the camera saw K♦, and the dealer kept Q"]


def test_a_dealer_who_is_behind_or_ahead_of_the_camera_enters_each_card_once(filming):
    dealer = filming().lay("1", "8h").lay("2", "Kd").press("8 k")
    assert cards(dealer) == "8h Kd"
    dealer.press("4").lay("3", "4d").sweep().press("5 6").lay("1", "5h").lay("2", "6h").sweep()
    assert dealer.entered[2:] == [("deal 4", False), ("deal 5", False), ("deal 6", False)]
    assert cards(dealer.lay("1", "2h")) == "2h"


def test_a_card_in_the_wrong_place_is_named_and_its_key_enters_it_once(filming):
    dealer = filming().lay("1", "3h").lay("3", "Qd")
    assert dealer.notice == "A card lies in “Card 3”. The camera waits for “Card 2”."
    assert marked(dealer) == []
    assert cards(dealer.press("q").show()) == "3h Q"
    assert cards(dealer.lay("3").lay("2", "Qd").lay("3", "5h")) == "3h Q 5h"
    assert doubts(dealer) == []


@pytest.mark.parametrize("hand_over", [None, "1"])
def test_a_card_that_slides_to_the_next_place_makes_no_pair(filming, hand_over):
    dealer = filming().lay("1", "8h")
    dealer.film.lay("1")
    dealer.film.lay("2", "8h")
    assert cards(dealer.show(hand_over=hand_over).show()) == "8h"
    assert cards(dealer.lay("2").lay("1", "8h").lay("2", "8h")) == "8h 8h"


def test_an_unsure_card_is_asked_for_and_its_key_may_make_a_pair(filming):
    dealer = filming().lay("1", "8h")
    dealer.film.glare = {"2": (255, 85)}
    dealer.lay("2", "8d")
    assert (dealer.notice, marked(dealer)) == ("Card 2: the camera is unsure. Key it.", ["?"])
    dealer.press("8").film.glare.clear()
    assert dealer.show().entered == [("deal 8h", True), ("deal 8", False)]


def test_a_take_back_or_a_restart_enters_nothing_again(filming):
    dealer = filming().lay("1", "8h").lay("2", "Kd").press("backspace")
    assert cards(dealer.show(hand_over="2").show()) == "8h"
    assert dealer.notice == "Card 2: key it, or lift it and lay it again."
    dealer = filming(before=dealer).show()
    assert (cards(dealer), marked(dealer)) == ("8h", ["?"])
    assert cards(dealer.lay("2").lay("2", "9d")) == "8h 9d"
    dealer = filming(before=dealer).lay("1").lay("1", "3h")
    assert dealer.notice == "Clear the last hand's cards away."
    assert cards(dealer.lay("2")) == "3h"


def test_the_deciding_card_waits_for_a_raise_and_old_cards_meet_no_new_bets(filming):
    dealer = filming(recording="bets").press("f1 10 enter").lay("1", "4h").lay("2", "Jd")
    assert cards(dealer.press("r 1 5").lay("3", "9h")) == "4h Jd"
    assert dealer.press("enter").show(1).net["1"] == 15
    assert dealer.notice == "The camera read 9♥. A card key confirms or replaces it."
    assert is_offered(dealer, "9")
    assert dealer.touch("9").notice == "Confirmed: Card 3"
    assert not is_offered(dealer, "9")
    assert dealer.press("backspace").notice == (
        "Card 3: key it, or lift it and lay it again. Taken back: Dealt: 9♥. "
        "The hand is open again, and its payouts no longer stand."
    )
    assert cards(dealer.press("9 enter").show()) == ""
    assert dealer.notice == "Clear the last hand's cards away."
    assert cards(dealer.lay("1").lay("3").lay("1", "7h")) == ""
    assert dealer.notice == "Clear the last hand's cards away."
    assert cards(dealer.lay("2")) == "7h"


@pytest.mark.parametrize(
    ("game", "places", "bet"),
    [
        ("red-dog", ("1", "2"), "f{} 10 enter"),
        ("punto-banco", ("punto 1", "punto 2"), "f{} left 10 enter"),
    ],
)
def test_cards_dealt_before_the_bets_wait_for_all_of_them(filming, game, places, bet):
    dealer = filming(game=game, recording="bets").lay(places[0], "4h").lay(places[1], "Jd")
    assert dealer.notice == "The camera sees cards. Key the bets, and it will enter them."
    assert dealer.sweep().notice == "Cleared away, and never entered: 4♥ J♦. Key that hand."
    dealer.lay(places[0], "5h").lay(places[1], "Qd").press(bet.format(1)).show(2 * RATE)
    assert dealer.notice == "The camera enters the cards 3 s after the last bet."
    assert cards(dealer.press(bet.format(2)).show(2 * RATE)) == ""
    assert cards(dealer.show(RATE + STILL)) == "5h Qd"
    assert dealer.hand.wagered().keys() == {"1", "2"}


def test_picture_keeps_evidence_and_says_nothing(filming):
    dealer = filming("picture").lay("1", "8h").lay("2", "Kd").press("4 5").show(1)
    dealer.until(lambda: dealer.casino.find(PicturedHand))
    assert (cards(dealer), dealer.notice) == ("4 5", "")
    panel = dealer.press("w").screen.findChild(PicturePanel)
    assert panel.isVisible()
    assert not panel.button.icon().isNull()
    assert not panel.button.focusPolicy() & Qt.FocusPolicy.ClickFocus, "the arrows choose a hand"
    assert "SHA-256" in dealer.touch("Enlarge the picture").text


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda frame: None, "gives no picture"),
        (lambda frame: frame // 20, "is covered"),
        (lambda frame: np.roll(frame, 14, axis=1), "has moved"),
    ],
)
def test_a_camera_in_trouble_says_so_and_keys_go_on(filming, spoil, said):
    dealer = filming().lay("1", "8h").press("v 1")
    dealer.film.lay("2", "8d")
    dealer.feed_frames(map(spoil, dealer.film.frames(10)))
    assert said in dealer.notice
    assert "supervisor has been called" in dealer.notice
    assert cards(dealer.press("8").show().lay("3", "2h")) == "8h 8 2h"


def test_banque_takes_shown_hands_and_third_cards(filming):
    dealer = filming(game="baccarat-banque")
    dealer.lay("left", None, None).lay("left 3", "4h").press("enter")
    dealer.lay("bank", "Kd", "7h").press("k 6").press("enter")
    dealer.lay("left", "2h", "Ad").lay("right", "3d", "4d")
    assert dealer.state.played.keyed == (
        *("hit left 4h", "stand right", "show bank k 6", "stand bank"),
        *("show left 2h ad", "show right 3d 4d"),
    )
    assert dealer.hand.settlement


def test_brags_showdown_is_entered_with_its_suits(filming):
    dealer = at_showdown(filming, "enter")
    dealer.lay("2", "2h", "9h", "Kh")
    assert marked(dealer) == ["◉"]
    dealer.press("2 9 q f").lay("1", "4d", "4h", "7d")
    assert dealer.state.played.keyed[-2:] == ("show 2 2 9 q flush", "show 1 4d 4h 7d")
    assert marked(dealer) == [], "the digits are the seats' now"


def test_a_damaged_set_up_is_said_and_stops_no_play(casino, qapp):
    table = casino.open_table()
    setup_path(table).parent.mkdir(parents=True)
    setup_path(table).write_text('{"mode": "ent')
    with Driver(casino, table) as dealer:
        assert "set-up cannot be read" in dealer.notice
        assert cards(dealer.press("f1 10 enter 4")) == "4"


def test_the_dealers_screen_loads_no_opencv():
    program = "import sys, dealer_console.ui.dealer.screen, dealer_console.ui.dealer.menu; "
    loaded = subprocess.check_output([sys.executable, "-c", program + "print(*sys.modules)"])
    assert not {b"cv2", b"numpy"} & set(loaded.split())
