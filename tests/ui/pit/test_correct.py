import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QScrollArea

from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.text import local
from dealer_console.ui.felt.widget import Felt
from dealer_console.ui.pit.ruling_form import RulingForm
from tests.disputed import BANQUE, BRAG, GAMES, RED_DOG, SET_I_MIG
from tests.ui.felt_touch import touch_card, touch_chips
from tests.ui.pit.test_disputes_page import disputed

RIGHT_KEYS = {"red-dog": "Q", "brag": "AhAd9c", "set-i-mig": "J", "baccarat-banque": "45"}


def felt_of(desk):
    return desk.settle().find("The table", Felt)


def entries(desk):
    return [words for (words,) in desk.rows("Entries")]


def ruled(casino, desk):
    desk.fill({"Reason": "Tape"}).press("Rule")
    return casino.find(Dispute)[0].rulings[0].verdict


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.game)
def test_cards_typed_over_the_last_entry_show_the_difference_and_write_nothing(casino, desk, game):
    table, _ = disputed(casino, desk, game)
    heads, paid = casino.ask(lambda one: one.heads()), casino.state(table).played.outcome.net

    desk.press("Correct").keys(RIGHT_KEYS[game.game])

    assert felt_of(desk).view.result.net["1"] == paid["1"] + game.due["1"]
    verb = "gets" if game.due["1"] > 0 else "pays"
    assert f"1 {verb} {local.money(abs(game.due['1']))}" in desk.text()
    assert casino.ask(lambda one: one.heads()) == heads
    assert ruled(casino, desk).due == game.due


@pytest.mark.parametrize(
    ("game", "card", "buttons", "entry"),
    [
        (RED_DOG, "9", ["A"], "deal a"),
        (BRAG, "Kd", ["2", "♦"], "show 1 kh 2d 4c"),
        (SET_I_MIG, "4", ["3"], "show 1 3"),
        (BANQUE, "2", ["6"], "show bank 6 3"),
    ],
)
def test_a_card_is_touched_and_changed(casino, desk, game, card, buttons, entry):
    game = game._replace(entries=game.entries.replace("9 K", "9 J"))
    disputed(casino, desk, game)
    touch_card(felt_of(desk), card)
    assert entry in ruled(casino, desk.settle().press(*buttons)).outcome.entries


@pytest.mark.parametrize(
    ("game", "chips", "entry"),
    [(RED_DOG, "bet 4", "bet 4 20"), (SET_I_MIG, "1", "bet 1 20"), (BANQUE, "7", "bet 7 right 20")],
)
def test_a_bet_is_touched_and_changed(casino, desk, game, chips, entry):
    disputed(casino, desk, game)
    touch_chips(felt_of(desk), chips)
    assert entry in ruled(casino, desk.settle().press("2", "0", "Enter")).outcome.entries


def test_chips_in_a_pot_lead_to_that_seats_entries(casino, desk):
    disputed(casino, desk, BRAG)
    touch_chips(felt_of(desk), "1")
    desk.settle().press("Earlier", "Later", "Seat 1 calls", "Replace", "Seat 1 folds")
    assert entries(desk)[-1].startswith("⊘  Seat 2 shows: 2♥ 7♦ 9♣ (left out)")
    assert ruled(casino, desk).outcome.entries[-2:] == ("look 1", "fold 1")


def test_a_card_that_changes_what_follows_is_followed_up_in_words(casino, desk):
    disputed(casino, desk, SET_I_MIG)
    touch_card(felt_of(desk), "7")
    desk.settle().press("A")
    assert entries(desk)[-3:] == ["✎  Bank shows: A", "Bank takes a card: 5", "+  The next entry…"]
    assert "do not finish" in desk.text()
    assert not desk.find("Rule").isEnabled()
    desk.keys("\n").press("Bank stands")
    assert ruled(casino, desk).due == {"1": -20_00, "house": 20_00}


def test_a_forgotten_raise_is_added_and_taken_out_again(casino, desk):
    disputed(casino, desk)
    desk.press("Correct", "Add before", "Box 4 raises…").keys("51\n")
    assert "at most its bet" in desk.text()
    desk.press("OK", "Add before", "Box 4 raises…").keys("50\n")
    assert "Box 4 pays 50.00" in desk.text()
    assert "as they were" in desk.press("Remove").text()


def test_a_forgotten_bettor_is_added_by_name(casino, desk):
    disputed(casino, desk, BANQUE)
    desk.press("Correct").find("Entries").selectRow(1)
    desk.press("Add before", "Later", "Someone standing").keys("Pau\n")
    desk.press("Pau bets: Left…").keys("20\n")
    assert ruled(casino, desk).due["pau"] == 20_00


def test_the_preview_of_a_full_table_is_in_view_whole(casino, desk):
    table = RED_DOG.open(casino)
    for box in "123456":
        casino.do(SeatPlayer(table, box, casino.add_player(f"Montserrat Puigdomènech {box}")))
        casino.play(table, f"bet {box} 100")
    casino.play(table, "deal 9 K 2")
    casino.dispute(table, 1, "dealer")
    desk.sign_in("inspector", "Disputes").keys("\n").press("Correct").keys("Q")
    form = desk.window.findChild(RulingForm)
    assert len(form.differences.lines.lines) == 6
    port = form.findChild(QScrollArea).viewport()
    for part in (form.differences, form.effects):
        assert port.rect().contains(QRect(part.mapTo(port, part.rect().topLeft()), part.size()))
