import pytest

from dealer_console.engine.phrase import Refusal
from dealer_console.games.punto_banco.screen.felt import pieces
from dealer_console.ui.felt.pieces import Plate
from tests.ui.tables import BareTable


@pytest.mark.parametrize(
    "keys",
    [
        "f1 left 1 0 f2 right 2 5 f2 up 5 f9 q 1 f9 r 2 enter s enter =Ana right 2 0 enter",
        "+ 1 + 4 1 0 + 2 + 6 2 5 + 2 + 5 5 + 9 + 7 1 + 9 + 9 2 enter + 0 enter =Ana + 6 2 0 enter",
    ],
    ids=["keyboard", "keypad"],
)
def test_every_spot_has_its_keys(keys):
    assert BareTable("punto-banco").press(keys).entries == [
        "bet 1 punto 10",
        "bet 2 banco 25",
        "bet 2 tie 5",
        "bet 9 punto-pair 1",
        "bet 9 banco-pair 2",
        "bet ana banco 20",
    ]


def test_a_seat_bets_where_it_did_last_and_enter_repeats_the_bets():
    table = BareTable("punto-banco").press("f3 right 1 0 enter k 7 4 5 enter f3 2 0 enter")
    assert table.entries[-2:] == ["bet 3 banco 10", "bet 3 banco 20"]


def test_a_late_bet_is_not_read_as_cards():
    table = BareTable("punto-banco").press("f3 right 1 0 enter k")
    with pytest.raises(Refusal, match="bets-closed"):
        table.press("f4")
    assert table.press("left 2 5 enter").entries == ["bet 3 banco 10", "deal K"]


def test_a_hand_of_cards_only_is_at_most_six_presses(qapp):
    table = BareTable("punto-banco", "recording=cards").press("2 3 k 3 7 9")
    assert table.view.result.net == {}
    assert not table.picture().isNull()
    assert len(table.press("4").view.hand.cards) == 1


def test_each_wager_has_a_plate_of_its_own():
    table = BareTable("punto-banco").press("f2 right 2 0 f2 up 5 f2 r 1 enter k 7 4 4")
    plates = [(one.word, one.amount) for one in pieces(table.view) if isinstance(one, Plate)]
    assert plates == [("B Pay", "19"), ("= Take", "5"), ("BB Pay", "11")]
