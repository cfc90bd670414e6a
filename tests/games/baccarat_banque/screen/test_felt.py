from dataclasses import replace

import pytest

from dealer_console.engine.phrase import Refusal, allowed
from dealer_console.games.baccarat_banque.screen import SCREEN
from dealer_console.games.baccarat_banque.screen.oval import ZONES, seat_frame
from dealer_console.ui.dealer.table_keys import TABLE_KEYS
from dealer_console.ui.entry.actions import EnterIntent, MoveIntent
from dealer_console.ui.felt.cards import CardFace
from dealer_console.ui.felt.pieces import CANVAS, FeltText, Plate, Tag
from tests.ui.tables import BareTable

BANKED = "3 enter 5 0 0 enter +"
BETS = f"{BANKED} 1 enter 3 0 enter 8 enter 2 0 enter s enter =Núria up 1 0 enter"
CLOSED = f"{BETS} +"
PAID = f"{CLOSED} enter enter enter 3 4 2 4 3 3"
"""The left wins with 7, and the right ties with 6."""


def table(keys):
    return BareTable("baccarat-banque", "min=5 commission=5", names={"1": "Ольга"}).press(keys)


def words(view, within=CANVAS):
    return [
        piece.text
        for piece in SCREEN.pieces(view)
        if isinstance(piece, FeltText | Tag) and within.rect.contains(piece.box.rect)
    ]


def drawn(view, kind):
    return [piece for piece in SCREEN.pieces(view) if isinstance(piece, kind)]


@pytest.mark.parametrize(
    "keys",
    [
        "c 9 0 enter f12 enter 2 5 enter f1 up 1 0 enter s 0 right 5 enter space"
        " left 2 a 4 enter k q 6 a 2",
        "- 3 9 0 enter * 2 5 + 1 + 5 1 0 enter - 1 0 + 6 5 enter + + 4 2 1 4 enter - * 6 1 2",
        "c 9 0 enter seat:12 2 5 seat:1 spot:5 1 0 who:standing 0 spot:6 5 space"
        " hand:left 2 a 4 enter k hand:right q 6 hand:bank a 2",
    ],
)
def test_keyboard_keypad_and_touch_make_the_same_entries(keys):
    assert table(f"{BANKED} {keys}").entries == [
        *("cover 90", "bet 12 left 25", "bet 1 both 10", "bet a right 5", "close"),
        *("show left 2 A", "hit left 4", "stand right", "hit bank K"),
        *("show right Q 6", "show bank A 2"),
    ]


def test_an_auction_is_shown_best_bid_first_and_awarded():
    played = table("3 enter 5 0 enter s enter =Núria 8 0 enter")
    assert words(played.view, ZONES["bank"])[1:] == ["Núria", "80", "Seat 3", "50"]
    assert played.press("space").view.seating.opening(played.view.terms) == ("bank 80",)


def test_a_lot_and_then_the_bank_is_put_up_added_to_and_retired():
    played = table("2 - 9 - l enter 7 0 enter a 5 enter")
    assert played.view.seating.tenure[:3] == ("9", 75_00, 75_00)
    assert played.press("r enter").view.seating.banker is None


def test_plates_say_what_each_bettor_is_paid():
    plates = [(plate.word, plate.amount) for plate in drawn(table(PAID).view, Plate)]
    assert plates == [("Push", ""), ("Pay", "20"), ("Pay", "5")]
    assert words(table(PAID).view, ZONES["bank"]) == ["6", "−25.00", "= 475"]


def test_totals_and_the_cover_left():
    view = table(BETS).view
    assert (words(view, ZONES["left"])[-1], words(view, ZONES["right"])[-1]) == ("25", "35")
    assert words(view, ZONES["bank"])[-2:] == ["Cover left", "440"]


@pytest.mark.parametrize(
    ("cards", "duty"), [("2 2", "Must draw"), ("2 3", "May draw"), ("3 3", "Must stand")]
)
def test_a_side_that_has_shown_is_told_the_rule(cards, duty):
    assert duty in words(table(f"{CLOSED} right {cards}").view, ZONES["right"])


def test_a_flag_lies_on_the_hand_that_raised_it():
    view = table(f"{CLOSED} enter enter enter 2 2 3 3 4 4").view
    flags = {hand: [w for w in words(view, zone) if "⚑" in w] for hand, zone in ZONES.items()}
    assert flags == {"left": ["⚑ Wrong draw"], "bank": ["⚑ Missed natural"], "right": []}


def test_the_punta_is_marked_and_moves_on():
    def puntas(view):
        return [seat for seat in range(1, 13) if "Punta" in words(view, seat_frame(seat))]

    assert puntas(table(f"5 - {CLOSED}").view) == [1, 8]
    assert puntas(table(f"5 - {PAID}").view) == [5, 8]


def test_same_bets_leaves_out_whoever_has_left_or_taken_the_bank():
    played = table(f"{PAID} 8 - r enter 1 enter 9 0 enter + enter")
    assert played.view.hand.bets() == ("bet núria both 10",)


def test_the_banker_cannot_bet():
    assert [action.label for action in table(f"{BANKED} 3").keys.prompt.actions] == ["Leave"]
    with pytest.raises(Refusal, match="banque-banker-bets"):
        table("s enter =Ana 5 0 enter + s enter =ANA")


def test_the_last_hand_stays_until_the_table_turns_to_the_next():
    assert len(drawn(table(PAID).view, CardFace)) == 6
    assert drawn(replace(table(PAID).view, seating=table(BANKED).view.seating), Plate)
    assert not drawn(table(f"{PAID} 1").view, CardFace)
    assert "575" in words(table(f"{PAID} a 1 0 0 enter").view, ZONES["bank"])


def test_training_hides_the_result_and_players_are_named():
    concealed = replace(table(PAID).view, concealed=True)
    assert not drawn(concealed, Plate)
    telling = {"WINS", "TIES", "= 475"}
    assert telling <= set(words(table(PAID).view)) - set(words(concealed))
    view = table(BETS).view
    assert {"Ольга", "Núria"} <= set(words(view))


@pytest.mark.parametrize(
    "keys",
    [
        *("", "1", "1 - -", "1 - l", "3 enter 5 enter", BANKED, f"{BANKED} 3", BETS, f"{BETS} 1"),
        *(CLOSED, f"{CLOSED} left 2 2", f"{CLOSED} left 3 3", f"{CLOSED} up 4 4", PAID),
    ],
)
def test_an_entry_or_move_is_offered_exactly_when_it_is_accepted(keys, qapp):
    played = table(keys)
    assert not TABLE_KEYS & {key for action in SCREEN.actions(played.view) for key in action.keys}
    for action in played.keys.actions(played.view):
        if isinstance(action.intent, EnterIntent | MoveIntent):
            blocked = isinstance(action.intent, MoveIntent) and played.view.in_play
            assert (not blocked and allowed(table(keys).do, action.intent)) == action.offered
    assert not played.picture().isNull()
