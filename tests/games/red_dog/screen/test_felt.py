from dataclasses import replace

import pytest

from dealer_console.engine.phrase import Refusal
from dealer_console.games.red_dog.screen import SCREEN
from dealer_console.ui.dealer.table_keys import TABLE_KEYS
from dealer_console.ui.entry.actions import EnterIntent
from dealer_console.ui.felt.pieces import FeltText, Plate
from dealer_console.ui.felt.widget import Felt
from tests.ui.tables import BareTable

BETS = "f1 1 0 enter f4 2 5 enter"


def table(keys=BETS):
    return BareTable("red-dog", "min=5 max=200", names={"1": "Ольга"}).press(keys)


def plates(view):
    return [piece for piece in SCREEN.pieces(view) if isinstance(piece, Plate)]


@pytest.mark.parametrize(
    "keys",
    [
        "f1 2 0 enter f4 1 2 . 5 enter 4 j f1 r 4 5 enter k",
        "+ 1 2 0 enter + 4 1 3 - 2 . 5 enter 4 / + 1 + + 4 5 enter -",
    ],
)
def test_keyboard_and_keypad_make_the_same_entries(keys):
    assert table(keys).entries == [
        *("bet 1 20", "bet 4 12.50", "deal 4", "deal J", "raise 1 20", "raise 4 5", "deal K")
    ]


def test_a_plate_says_what_to_pay_and_which_chips_to_cut():
    first, fourth = plates(table(f"{BETS} 7 0 f4 8").view)
    assert (first.word, first.amount) == ("Pay", "40")
    assert [chips[:2] for chips in first.chips] == [(25_00, 1), (5_00, 3)]
    assert fourth.amount == "200"
    assert [plate.verdict for plate in plates(table(f"{BETS} 7 0 2").view)] == ["take", "take"]
    assert [plate.verdict for plate in plates(table(f"{BETS} 7 8").view)] == ["push", "push"]


def test_training_hides_the_result_and_players_are_named():
    view = table(f"{BETS} 7 0 8").view
    assert plates(replace(view, concealed=True)) == []
    assert "Ольга" in [piece.text for piece in SCREEN.pieces(view) if isinstance(piece, FeltText)]


@pytest.mark.parametrize(
    "keys", ["", BETS, f"{BETS} 4", f"{BETS} 4 j", f"{BETS} 4 4", f"{BETS} 4 5"]
)
def test_an_entry_is_offered_exactly_when_the_engine_accepts_it(keys):
    actions = list(SCREEN.actions(table(keys).view))
    assert not TABLE_KEYS & {key for action in actions for key in action.keys}
    for action in actions:
        if isinstance(action.intent, EnterIntent):
            try:
                accepted = bool(table(keys).do(action.intent))
            except Refusal:
                accepted = False
            assert accepted == action.offered, action


def test_repainting_only_what_changed_gives_the_whole_picture(qtbot):
    played, felt = table(""), Felt()
    qtbot.addWidget(felt)
    felt.resize(1300, 700)
    with qtbot.waitExposed(felt):
        felt.show()
    for key in f"{BETS} 7 0 f4 8 enter 2 2 2 f6 5".split():
        felt.show_table(played.press(key).view)
        qtbot.wait(1)
        on_screen = felt.screen().grabWindow(felt.winId()).toImage()
        whole = felt.grab().toImage()
        assert on_screen.convertToFormat(whole.format()) == whole, key
