import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCalendarWidget

from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.hands.play import TakeBack
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.ui.felt.widget import Felt
from dealer_console.ui.pit.hand_view import open_hand
from tests.disputed import BRAG, GAMES, RED_DOG


def listed(desk):
    return [f"{row[1]} {row[3]}" for row in desk.rows("Hands")]


def test_it_opens_on_the_last_day_played_and_narrows_as_it_is_told(casino, desk):
    table = RED_DOG.played(casino)
    casino.wait(days=1)
    BRAG.played(casino)
    casino.wait(minutes=1)
    casino.play(table, "bet 2 35; deal 5 6")
    casino.wait(days=3)
    desk.sign_in("pit_boss", "Hands")

    assert listed(desk) == ["RD1 2", "BR1 1"]
    assert listed(desk.fill({"Table": "BR1"})) == ["BR1 1"]
    assert listed(desk.press("Clear").fill({"Bet, win or loss": "35"}).press("Search")) == ["RD1 2"]
    assert listed(desk.press("Clear", "Day before")) == ["RD1 1"]
    assert "“25:00” is not a time" in desk.fill({"From": "25:00"}).press("Search").text()
    desk.press("Clear", "24 Oct 2026").all(None, QCalendarWidget)[0].clicked.emit(QDate(2026, 1, 1))
    assert listed(desk.settle()) == []
    assert listed(desk.fill({"Hand": "1"}).press("Search")) == ["BR1 1", "RD1 1"]


def test_a_hand_is_stepped_through_with_its_take_back_and_then_disputed(casino, desk):
    table = RED_DOG.open(casino)
    casino.play(table, "bet 4 50; deal 9 K; deal Q")
    casino.wait(seconds=9)
    casino.do(TakeBack(table))
    casino.play(table, "deal 2")
    desk.sign_in("pit_boss", "Hands").choose("Hands", "RD1")
    desk.view.page.table.setFocus()
    felt = desk.keys("\n").find("The table", Felt)

    def cards_after(key):
        QTest.keyClick(desk.window.focusWidget(), key)
        return "".join(map(str, felt.view.hand.cards))

    assert [cards_after(Qt.Key.Key_Left) for _ in range(4)] == ["9K2", "9K", "9KQ", "9KQ"]
    assert "22:00:00  ·  Ольга  ·  Settled" in desk.settle().text()
    assert "+100.00" in desk.text()
    assert ["22:00:09", "Taken back (Dealt: Q)"] in desk.rows("Timeline")
    assert (cards_after(Qt.Key.Key_Home), cards_after(Qt.Key.Key_End)) == ("", "9K2")
    desk.press("First step")
    assert cards_after(Qt.Key.Key_Right) + cards_after(Qt.Key.Key_Right) == "9K"
    assert "+100.00" in desk.choose("Timeline", "Dealt: Q (taken back later)").text()

    desk.press("Raise a dispute").fill({"What is claimed": "A queen"}).submit()

    assert [(one.hand, one.claim) for one in casino.find(Dispute)] == [(1, "A queen")]
    assert "Dispute RD1-1" in desk.text()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.game)
def test_every_step_of_every_game_is_drawn_and_the_end_as_the_dealer_saw_it(casino, desk, game):
    table = game.played(casino)
    view = open_hand(desk.session, desk.sign_in("pit_boss", "Hands").view.page, table, 1)
    desk.settle().press("First step")
    pictures = set()
    for _ in view.replay.line.moments:
        pictures.add(view.replay.felt.pieces)
        desk.press("Step forward")

    assert len(pictures) >= len(casino.state(table).played.steps)
    assert view.replay.felt.view.seating.save() == casino.state(table).table.saved_seating
    assert view.replay.felt.view.result.net == casino.state(table).played.outcome.net


def test_a_hand_is_found_by_its_cards_its_time_and_its_player(casino, desk):
    table = casino.open_table()
    casino.do(SeatPlayer(table, "4", casino.add_player()))
    for _ in range(2):
        casino.play(table, "bet 4 10;bet 1 5;deal j j j;bet 4 20;deal 2 j;raise 4 5;deal k")
        casino.wait(hours=1)
    desk.sign_in("pit_boss", "Hands")

    assert listed(desk.fill({"Cards or result": "three jacks"}).press("Search")) == [
        "RD1 3",
        "RD1 1",
    ]
    assert listed(desk.fill({"About": "23"}).press("Search")) == ["RD1 3"]
    desk.fill({"Cards or result": "not between", "Player": "Anna"}).press("Search")
    assert [row[-3:] for row in desk.rows("Hands")] == [["Box 4", "25.00", "−25.00"]]
