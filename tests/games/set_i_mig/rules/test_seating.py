import json

import pytest

from dealer_console.engine.game import Terms
from dealer_console.engine.phrase import Refusal
from dealer_console.engine.play import replay
from dealer_console.games.set_i_mig.rules import GAME
from dealer_console.text.say import name_of, say

PASSING = Terms("", {"pass_bank": "yes"})
TWO_SET_I_MIGS = "bet 1 5;bet 6 5;hit 6 7;show 6 J;hit 1 7;show 1 Q;show bank 7"


def test_the_house_banks_until_a_seat_is_named_and_that_survives_saving():
    empty = GAME.seating(None)
    assert (empty.banker, empty.opening(PASSING)) == (None, ("banker house",))
    moved = empty.move(("banker", "04"), PASSING, 0)
    assert say(moved.what) == "Seat 4 holds the bank"
    restored = GAME.seating(json.loads(json.dumps(moved.seating.save())))
    assert (restored.banker, restored.opening(PASSING)) == ("4", ("banker 4",))
    assert restored.move(("banker", "house"), PASSING, 0).seating == empty


@pytest.mark.parametrize("move", ["", "banker", "banker 8", "banker house", "sit 1 100"])
def test_a_bad_move_is_refused_in_words(move):
    with pytest.raises(Refusal) as caught:
        GAME.seating(None).move(move.split(), PASSING, 0)
    assert say(caught.value.phrase) != caught.value.code


@pytest.mark.parametrize(
    ("setting", "last", "banker"),
    [("yes", "stand bank", "6"), ("yes", "hit bank K", "4"), ("no", "stand bank", "4")],
)
def test_the_first_seat_in_playing_order_to_win_with_set_i_mig_takes_the_bank(
    setting, last, banker
):
    seating, terms = GAME.seating({"banker": "4"}), Terms("", {"pass_bank": setting})
    hand = replay("set-i-mig", "", [*seating.opening(terms), *TWO_SET_I_MIGS.split(";"), last])
    assert seating.after(hand, terms).banker == banker


def test_every_setting_and_choice_has_a_name():
    for setting, choices in GAME.settings.items():
        assert not name_of("setting", setting).startswith("setting-")
        assert not any(name_of("choice", choice).startswith("choice-") for choice in choices)
