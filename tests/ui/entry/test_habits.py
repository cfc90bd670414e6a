"""Keys that come from habit or out of turn are never read as something else."""

import pytest

from dealer_console.ui.changing.menus import pick
from dealer_console.ui.entry.game_screen import screen_for
from dealer_console.ui.felt.pieces import Halo, Plate
from tests.ui.keyboard import key_event, send

SHOWDOWN = "space d 0 0 d"


def entries(dealer):
    return [entry.lower() for entry in dealer.state.played.entries]


@pytest.mark.parametrize(
    ("game", "before", "slips"),
    [
        ("set-i-mig", "f1 10 f4 5 enter", "l k s|9 3|9 - 0|8 10|4 25"),
        ("set-i-mig", "f1 10 f4 5 enter d 2", "3 s|k 0"),
        ("brag", SHOWDOWN, "j 2 u 9 5 3|j f k 9 4|j 2 enter 9 5 3"),
    ],
)
def test_play_that_rests_on_a_refused_key_is_refused_with_it(at, game, before, slips):
    dealer = at(game, before)
    stored = entries(dealer)
    for slip in slips.split("|"):
        dealer.press(f"{slip} enter", pausing=False)
        assert (entries(dealer), dealer.screen.call_line.tone) == (stored, "bad"), slip
        assert (dealer.screen.keys.prompt, dealer.screen.keys.tail) == (None, None), slip


def test_the_point_before_an_answer_lasts_for_one_key(at):
    dealer = at("set-i-mig", "f1 500 enter . 4 + 1")
    assert (dealer.state.played, dealer.call[:21]) == (None, "500 is over the limit")
    assert dealer.press(". 0").screen.keys.prompt is None
    assert entries(dealer.press("f1 500 enter . 4 . +"))[-1] == "bet 1 100"


def test_the_keypads_take_back_in_a_choice_only_cancels_it(at):
    dealer = at("set-i-mig", "f1 10 f4 5 enter 4").press("8 . 0", pausing=False)
    assert (entries(dealer)[-1], dealer.screen.keys.prompt) == ("hit 1 4", None)
    assert entries(dealer.press("8 . 0"))[-1] == "stand 1"


def test_a_showdown_forgives_a_needless_mixed_and_goes_on_to_a_named_seat(at):
    dealer = at("brag", SHOWDOWN)
    for keys in ("k k 4 u 5 6 7 u", "- - 4 enter 5 6 7 enter", "k q 4 f1 5 6 7 u"):
        assert entries(dealer.press(keys))[-1] == "show 1 5 6 7 mixed"
        assert entries(dealer)[-2].endswith("4 mixed")
        dealer.press("backspace backspace")


def test_a_doubled_raise_or_face_down_card_counts_once(at):
    dealer = at("set-i-mig", "f1 10 enter d k")
    for key, moment in (("f", 5_000), ("f", 5_100), ("d", 6_000), ("d", 6_100)):
        send(dealer.screen, key_event(key, at=moment))
        dealer.settle()
    assert entries(dealer)[-3:] == ["show 1 k", "raise 1 10", "hit 1"]
    assert dealer.screen.keys.prompt is None


def test_the_next_to_show_is_ringed_and_a_tip_in_mid_hand_leaves_the_payout_in_view(at):
    dealer = at("brag", f"{SHOWDOWN} g 3 5 enter")

    def pieces(kind=object):
        return [
            one for one in screen_for("brag").pieces(dealer.screen.view()) if isinstance(one, kind)
        ]

    assert len(pieces(Halo)) == 1
    dealer.press("k k 4 right")
    assert (len(pieces(Halo)), len(pieces(Plate))) == (0, 1)
    assert "46.50" in [getattr(piece, "text", "") for piece in pieces()]


def test_the_last_page_of_a_choice_is_full():
    page, seen = pick("Which?", [(str(n), list) for n in range(8)], -1), []
    for _ in range(3):
        *items, earlier, _ = page.actions
        seen.append((page.prompt[-4:-1], "".join(one.label for one in items)))
        page = earlier.meant()
    assert seen == [("2/2", "234567"), ("1/2", "01"), ("2/2", "234567")]
