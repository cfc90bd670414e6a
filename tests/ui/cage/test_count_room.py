import pytest

from dealer_console.floor.tables.payments import BuyIn
from dealer_console.ui.reports.leads import open_leads

BOXES = {"Cash in the drop box": "800", "Rake box": "0", "Tip box": "0"}


@pytest.fixture
def table(casino):
    table = casino.open_table()
    casino.do(BuyIn(table, "4", 800_00))
    casino.play(table, "bet 1 20; bet 4 35; deal 7; deal 10; deal 8")
    return table


def test_the_boxes_are_counted_blind_by_two_who_did_not_deal(casino, table, office):
    casino.close_table(table)
    office.sign_in("inspector", "Count room")
    assert office.rows("Boxes")[0][2:7] == ["To count", "—", "—", "—", "—"]
    office.press("Count the boxes")
    assert "800" not in office.text()
    assert office.sign("cashier").error.startswith("Cash in the drop box: ")
    assert "close it" in office.fill(BOXES).sign("pit_boss").error

    office.sign("cashier")

    assert office.rows("Boxes")[0][2:5] == ["Counted", "800.00", "800.00"]
    assert "agrees" in office.text()
    assert not casino.shift(table).provisional


def test_a_recount_needs_a_manager_and_both_counts_are_kept(casino, table, office):
    casino.close_table(table)
    office.sign_in("cashier", "Count room").press("Count the boxes").fill(
        BOXES | {"Cash in the drop box": "700"}
    )
    assert "−100.00" in office.sign("inspector").text()
    assert office.press("Cancel").rows("Boxes")[0][2] == "Needs a reason"
    office.press("Give the reason").fill({"Reason": "Short"}).press("Save")
    assert office.rows("Boxes") == [["RD1", "24 Oct 2026 · Night", "Counted"]]

    assert "a manager" in office.press("Recount").fill(BOXES).sign("inspector").error
    office.sign("manager")

    assert [count.drop for count in casino.shift(table).box_counts] == [700_00, 800_00]


def test_a_variance_is_explained_with_its_time_hand_seat_and_dealer(casino, table, office):
    casino.close_table(table, casino.state(table).table.balance - 35_00, "Short")

    office.sign_in("inspector", "Count room").press("Explain the variance")

    assert "leads for surveillance, not findings" in office.text()
    lead = ["22:00:00", "1", "Box 4", "Ольга", "paid 5 to 1 in place of 4 to 1"]
    assert office.rows("Leads")[0] == lead
    assert "RD1, hand 1" in office.press("Replay").text()
    assert office.press("‹  Back").rows("Boxes")


def test_any_count_can_be_chosen_and_it_says_when_nothing_fits(casino, table, office):
    open_leads(office.session, office.window, casino.shift(table))
    assert "has not been counted" in office.settle().text()
    office.press("Close")
    casino.count(table, casino.state(table).table.balance + 1_50)
    casino.play(table, "bet 1 20; deal 5; deal 6")
    casino.close_table(table)

    open_leads(office.session, office.window, casino.shift(table))

    assert "Nothing fits" in office.settle().text()
    assert "+1.50" in office.text()
    assert "agrees" in office.fill({"Count": "Closer · 22:00 · 0.00"}).text()
