import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextLayout
from PySide6.QtTest import QTest

from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.people.exclusion import ExcludePlayer
from dealer_console.floor.people.players import BarPlayer
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.service import queries
from dealer_console.service.ratings import ratings
from dealer_console.text.say import dotted
from dealer_console.ui.players.picker import pick_player


@pytest.fixture
def picked(casino, office):
    """Whom an open picker has given."""
    casino.add_player(card="91234")
    casino.add_player("Anna Roca")
    people = []
    pick_player(office.session, office.window, casino.actor("dealer"), people.append)
    office.settle()
    return people


def press(office, key):
    QTest.keyClick(office.window.focusWidget(), key)


def test_a_card_reader_picks_its_player_without_waiting_for_the_list(office, picked):
    office.keys("91234\n")

    assert [person.label for person in picked] == ["Anna Puig"]
    assert office.sheet is None


def test_an_unknown_card_never_picks_a_player_whose_number_contains_it(office, picked):
    office.keys("123\n")
    assert picked == []

    office.fill({"Name": "Núria"}).submit()

    assert [person.details[1:3] for person in picked] == [("Núria", "123")]
    assert office.sheet is None


def test_enter_alone_picks_nobody_and_the_arrows_choose(office, picked):
    assert office.keys("\nanna").sheet
    press(office, Qt.Key.Key_Down)

    office.keys("\n")

    assert [person.label for person in picked] == ["Anna Roca"]


def test_a_stranger_is_described_in_a_few_keys(office, picked):
    office.keys("grey coat")
    press(office, Qt.Key.Key_Up)

    office.keys("\n")

    assert (picked[0].details.name, picked[0].details.description) == ("", "grey coat")


def test_a_player_is_added_found_edited_and_barred(casino, office):
    casino.add_player(card="7")
    office.sign_in("cashier", "Players").press("New player")
    assert "belongs to another" in office.fill({"Name": "<b>Z", "Card number": "7"}).submit().error
    office.fill({"Card number": "008"}).submit()
    assert "<b>Z\nPlayer 2 · Card 008" in office.text()

    office.press("Edit").fill({"Name": "Ольга"}).submit().press("Bar").sign("inspector")

    assert office.fill({"Name or card": "ольг"}).rows("Players") == [["Ольга · 008 · Barred"]]
    assert office.all("Lift the bar")


def test_ratings_follow_a_merge_and_outlive_an_erasure(casino, office):
    table, anna = casino.open_table(), casino.add_player(card="00412")
    stranger = casino.add_player("", description="grey coat")
    casino.do(SeatPlayer(table, "4", anna))
    casino.do(SeatPlayer(table, "1", stranger))
    casino.do(BuyIn(table, "1", 300_00))
    casino.play(table, "bet 1 20; bet 4 35; deal 7; deal 10; deal 8")
    office.sign_in("pit_boss", "Players").choose("Players", "Anna Puig · 00412")
    assert "Average bet\n35.00\nPlayer's win\n+140.00" in office.text()

    office.press("Merge").keys("grey\n").submit()

    day = ["24 Oct 2026", "2", "55.00", "+220.00", "300.00", "0.00"]
    assert office.rows("Players") == [["Anna Puig · 00412"]]
    assert office.rows("Gaming days") == [day]
    today = casino.shift(table).day
    rating = casino.ask(ratings, (today, today))
    assert list(rating) == [anna]
    assert rating[anna].average_bet == 27_50
    assert rating[anna].theoretical == casino.shift(table).theoretical > 0

    office.press("Erase").sign("manager")

    assert office.rows("Players") == [["Player 1"]]
    assert office.rows("Gaming days") == [day]
    assert casino.ask(queries.people)[anna].details.card is None


def test_a_name_like_a_barred_players_is_questioned_at_the_picker(casino, office, picked):
    casino.do(BarPlayer(casino.add_player("Núria Solà")), "pit_boss")
    office.keys("Sola, Nuriya\n")
    assert "Barred · Núria Solà" in office.text()
    assert office.keys("\n").sheet.accessibleName() == "Find a player"

    office.keys("\n").press("This is Núria Solà")

    assert [person.player.barred for person in picked] == [True]
    assert len(casino.ask(queries.people)) == 3


def test_someone_else_of_a_like_name_is_added_and_a_bar_is_lifted_with_a_reason(casino, office):
    casino.do(BarPlayer(casino.add_player("Núria Solà")), "pit_boss")
    office.sign_in("pit_boss", "Players").press("New player").fill({"Name": "Nuria Sola"})
    office.submit().press("Someone else")
    assert [one.what.code for one in casino.find(Alert)] == ["alert-like-barred"]

    office.choose("Players", "Núria Solà · Barred").press("Lift the bar")
    assert "reason" in office.submit().error
    assert office.fill({"Reason": "Debt paid"}).submit().sheet is None


@pytest.mark.parametrize("name", ["Eva\u202e", "\u2067Eva", "שרה לוי", "محمد"])
def test_no_name_reorders_the_words_after_it(qapp, name):
    line = dotted(name, "008", "Barred")
    layout = QTextLayout(line)
    layout.beginLayout()
    drawn = layout.createLine()
    layout.endLayout()

    inside = [2, line.index("008") + 1, line.index("Barred") + 1, line.index("Barred") + 4]
    places = [drawn.cursorToX(index)[0] for index in inside]
    assert places == sorted(places)


def test_only_a_supervisor_tells_someone_from_a_self_excluded_player(casino, office):
    today = office.session.today
    casino.do(ExcludePlayer(casino.add_player("Núria Solà"), today, None, "Asked"), "cashier")
    casino.do(OpenCage(10_000_00, {100_00: 200}), "cashier", "pit_boss")
    known = len(casino.ask(queries.people))
    office.settle().sign_in("cashier", "Players").press("New player").fill({"Name": "Nuria Sola"})
    assert "supervisor must sign" in office.submit().press("Someone else").error
    office.press("Cancel", "Cage", "Sell chips").keys("Nuriya Sola\n").press("Someone else")
    assert office.sign("dealer").error
    assert len(casino.ask(queries.people)) == known

    assert office.sign("pit_boss").sheet.accessibleName() == "Sell chips"
    assert "Nuriya Sola" in office.text()
