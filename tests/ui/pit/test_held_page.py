import pytest

from dealer_console.floor.hands.play import Enter
from dealer_console.floor.tables.dealers import TakeTable
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.shifts import CloseShift, CountTray
from tests.faults.relay import Relay
from tests.outpost import Outpost


@pytest.fixture
def casino(server_casino):
    return server_casino


def hold_some_play(casino, postgres):
    """Two hands and a buy-in. Another console has finished the first hand."""
    table = casino.open_table()
    with Relay(postgres.port) as relay, (post := Outpost(casino, table, relay)).service:
        post.play(table, "bet 1 100; deal 4")
        post.lose_server()
        for entries in ("deal J; deal 9", "bet 2 10; bet 3 25; deal 4; deal J; deal 2"):
            post.play(table, entries)
            casino.wait(minutes=1)
        post.do(BuyIn(table, "3", 200_00))
        casino.do(TakeTable(table), "pit_boss", console="spare")
        casino.do(Enter(table, ("deal j", "deal 9")), console="spare")
        post.reconnect()
    return table


def test_booking_into_a_closed_shift_is_warned_of(casino, postgres, start_console):
    table = hold_some_play(casino, postgres)
    casino.do(CountTray(table, "closer", {50: 7_800}), "dealer", "pit_boss", console="spare")
    casino.do(CloseShift(table, "Console lost"), "dealer", "pit_boss", console="spare")
    office = start_console(casino).sign_in("pit_boss", "Held play")
    office.view.page.open_row(office.view.page.table.rows[1])
    office.press("Book it")
    assert "The shift has closed, so its figures stay" in office.text()


def test_a_supervisor_books_what_is_new_and_sets_the_duplicate_aside(
    casino, postgres, start_console
):
    table = hold_some_play(casino, postgres)
    office = start_console(casino).sign_in("pit_boss", "Held play")
    rows = office.view.page.table.rows
    assert [bool(line.twin) for line in rows] == [True, False, False]
    office.view.page.open_row(rows[1])
    office.press("Book all 2 of this table that are no duplicates", "Book it")
    office.view.page.open_row(rows[0])
    assert "as hand 1" in office.text()
    office.press("Set aside", "Set aside")
    shift = casino.shift(table)
    assert (shift.hands, shift.hands_net, shift.buy_ins) == (2, -65_00, 200_00)
    assert office.view.page.table.rows == []
