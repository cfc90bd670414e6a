"""One supervisor runs counted tables from the pit, by keys and by touch."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.cage.slips import SendSlip
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.people.player_records import PlayerDay
from dealer_console.floor.tables.dealers import SignOut
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.ui.pit.tile import Tile
from dealer_console.ui.widgets.positions import SCAN_CODES
from dealer_console.ui.widgets.table import DataTable
from tests.casino import login


def count(office, hundreds, *levels):
    office.fill({"Chips of 100": str(hundreds)}).press(*levels).sign("dealer")


def test_a_roulette_table_from_the_managers_form_to_its_closer(casino, office):
    office.sign_in("manager", "Tables").press("New table").fill({"Game": "Another game"})
    assert "Game's name" in office.submit().error
    office.fill({"Game's name": "Roulette", "Bets an hour, for estimated ratings": "40"})
    office.fill({"House's edge in %, for the same": "2.7"}).submit()
    [table] = casino.find(Table)
    assert (table.name, table.recording, table.pace, table.edge) == ("RO1", "counts", 40, 270)

    office.sign_in("pit_boss", "Counted tables").keys("7").submit()
    assert office.find("Staff number").text() == login("dealer")[0]
    count(office, 40)
    office.keys("1").keys("3\n200\n").submit()
    assert "may hold about 3,800.00" in office.keys("4").text()
    office.fill({"Chips of 100": "12"}).submit()
    casino.do(SendSlip(table.id, 1), "cashier")
    assert "Fill 1" in office.settle().rows("Tables")[0][2]
    office.keys("6").sign("dealer")
    assert (casino.shift(table.id).buy_ins, casino.shift(table.id).fills) == (200_00, 1_200_00)

    casino.wait(hours=1)
    assert "expected" not in office.keys("9").text()
    count(office, 56)
    assert "+600.00" in office.text() and "variance" not in office.text()
    office.sign("dealer")
    shift = casino.shift(table.id)
    assert (shift.win, shift.variance, casino.find(Alert, stream=table.id)) == (600_00, None, [])


def test_a_round_of_estimates_takes_enter_the_amount_and_enter(casino, office):
    casino.open_counted(), casino.open_counted("RO2", dealer="dealer2")
    casino.wait(minutes=61)
    office.sign_in("inspector", "Counted tables")
    assert [row[2] for row in office.rows("Tables")] == ["◷ Estimate due"] * 2
    office.keys("\n4600\n\n3900\n")
    assert [row[4].split() for row in office.rows("Tables")] == [["≈", "+600"], ["≈", "−100"]]
    office.sign_in("inspector", "Floor")
    first = office.all("RO1", Tile)[0]
    assert (first.facts.win.split(), first.facts.tone) == (["≈", "+600"], None)
    assert first.facts.status == "Estimate at 23:01: +600.00 since the last"


def test_the_floors_float_follows_a_buy_in_made_since_the_estimate(casino, office):
    casino.open_counted()
    office.sign_in("pit_boss", "Counted tables").keys("\n4600\n")
    office.keys("1").keys("3\n200\n").submit().sign_in("pit_boss", "Floor")
    assert office.all("RO1", Tile)[0].facts.tray.split() == ["≈", "4,400"]


def test_a_rating_is_begun_paused_and_ended(casino, office):
    table = casino.open_counted()
    casino.do(SeatPlayer(table, "2", casino.add_player()), "pit_boss")
    office.sign_in("inspector", "Counted tables").keys("+\n25\n\n")
    casino.wait(minutes=30)
    office.keys("\n").press("Pause")
    casino.wait(minutes=30)
    assert "Paused" in office.rows("Ratings")[0][2]
    office.keys("\n").press("End the rating")
    [day] = casino.find(PlayerDay)
    assert (day.estimated_seconds, day.estimated_wagered, day.wagered) == (1_800, 500_00, 0)


def test_a_table_of_a_known_game_opens_without_its_console(casino, office):
    table = casino.add_table("BJ1", "blackjack", "")
    office.sign_in("pit_boss", "Counted tables").press("Open another table").submit().submit()
    count(office, 40)
    assert casino.shift(table).recording == "counts"
    casino.wait(hours=1)
    office.press("Spot count")
    count(office, 46, "From now on: Counts only ▸")
    assert (casino.state(table).table.recording, casino.shift(table).play) == ("bets", 600_00)


def test_seating_begins_a_rating_and_emptying_the_seat_ends_it(casino, office):
    table = casino.open_counted()
    casino.add_player()
    office.sign_in("inspector", "Counted tables").keys("2").press("Seat 3").keys("Anna").keys("\n")
    office.fill({"Average bet": "10"}).submit()
    casino.wait(minutes=15)
    office.keys("2").press("Seat 3 (Anna Puig)").choose("Players", "The seat is empty").keys("\n")
    [card] = casino.shift(table).ratings
    assert (card.state, card.seconds, card.average_bet) == ("ended", 900, 10_00)


def test_a_dispute_at_a_counted_table_ends_in_goodwill(casino, office):
    table = casino.open_counted()
    office.sign_in("pit_boss", "Counted tables").press("Raise a dispute").submit()
    office.press("Goodwill").fill({"Amount": "25", "Reason": "A late chip"}).press("Rule")
    assert (casino.shift(table).adjustments, casino.find(Dispute, live=True)) == (-25_00, [])


def test_a_count_names_its_table_and_enter_goes_on_to_the_dealers_pin(casino, office):
    table = casino.open_counted()
    casino.wait(hours=1)
    assert "RO1 · Spot count" in office.sign_in("pit_boss", "Counted tables").keys("8").text()
    office.fill({"Chips of 100": "46"}).find("Chips of 0.50").setFocus()
    office.keys(f"\n{login('dealer')[1]}\n")
    assert casino.shift(table).play == 600_00


def test_a_count_asks_first_who_deals_if_nobody_does(casino, office):
    table = casino.open_counted()
    casino.do(SignOut(table), "dealer")
    assert "RO1 · Dealer" in office.sign_in("pit_boss", "Counted tables").keys("9").text()
    count(office.submit(), 46)
    assert casino.shift(table).counts[-1].purpose == "closer"


@pytest.mark.parametrize(("typed", "seat"), [("3", "3"), ("12", "12"), ("34", "4")])
def test_a_seat_is_chosen_by_its_number(casino, office, typed, seat):
    table, player = casino.open_counted(), casino.add_player()
    office.sign_in("inspector", "Counted tables").keys("2").keys(f"{typed}\n")
    office.keys("Anna").keys("\n")
    assert casino.state(table).table.players == {seat: player}


def test_a_star_from_the_top_row_is_a_dispute_and_not_the_eight_under_it(casino, office):
    table = casino.open_counted()
    tables = office.sign_in("pit_boss", "Counted tables").find("Tables", DataTable)
    eight = next(code for code, name in SCAN_CODES.items() if name == "8")
    shift = Qt.KeyboardModifier.ShiftModifier
    star = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Asterisk, shift, eight, 0, 0, "*")
    QApplication.sendEvent(tables, star)
    assert "What is claimed" in office.settle().text()
    assert not casino.state(table).table.counting
