"""The controls as a cashier, a dealer and a supervisor meet them in the window."""

from datetime import timedelta

import pytest

from dealer_console.engine.phrase import phrase
from dealer_console.floor.alerts.raising import AlertRaised
from dealer_console.floor.alerts.sweep import RaiseAlert
from dealer_console.floor.cage.paper_slips import EnterPaperSlip, PaperSlip
from dealer_console.floor.cage.shifts import CloseCage, CountCage, OpenCage
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.people.players import BarPlayer
from dealer_console.floor.people.staff_records import Staff
from dealer_console.floor.tables.reasons import OwedReason
from dealer_console.floor.tables.seats import SeatPlayer
from tests.floor.people.test_independence import GOODWILL, give_every_role
from tests.ui.driver import Driver

BOTH = ("cashier", "pit_boss")


@pytest.fixture
def table(casino, qapp):
    casino.do(OpenCage(40_000_00, {100_00: 240}), *BOTH)
    return casino.open_table()


def approvals(casino):
    return [(one.amount, one.reason) for one in casino.find(Incident) if one.kind == "override"]


def test_a_supervisor_who_deals_is_shown_the_float_on_no_screen(casino, table, office):
    give_every_role(casino, "dealer")
    with Driver(casino, table) as dealer:
        assert not dealer.screen.link.shows_float
        dealer.press("m 24").sign("dealer")
        assert "own work" in dealer.sheet.error.message
        assert not dealer.screen.link.shows_float
    casino.do(RaiseAlert(table, AlertRaised("low", "float-level", phrase("incident-recount"))))
    for who, shown in (("dealer", False), ("inspector", True)):
        tile = office.settle().sign_in(who, "Floor").view.page.tiles[table]
        waiting = casino.ask(office.view._count_waiting)
        assert sum(count for page, count in waiting.items() if page.title == "Alerts") == shown
        assert ("4,000.00" in tile.facts.in_words) == shown


def test_a_large_cash_out_asks_for_a_supervisor_on_the_same_form(casino, table, office):
    casino.add_player()
    office.sign_in("cashier").press("Cash out").keys("Anna\n").fill({"Amount": "12000"})
    assert "above 10,000.00" in office.submit().error
    assert "Pay 12,000.00" in office.sign("inspector").text()
    assert approvals(casino) == [(12_000_00, "")]


def test_a_barred_players_buy_in_asks_for_a_reason_and_a_supervisor(casino, table):
    player = casino.add_player()
    casino.do(BarPlayer(player), "inspector")
    casino.do(SeatPlayer(table, "1", player))
    with Driver(casino, table) as dealer:
        assert "barred player" in dealer.press("b 1 50 enter").text
        dealer.press("=Tonight enter").sign("inspector")
        assert (dealer.tray, approvals(casino)) == (3_950, [(50_00, "Tonight")])


def test_an_opener_that_differs_asks_for_its_reason_before_the_counter_opens(casino, table, office):
    casino.do(CountCage(40_000_00, {100_00: 200}), *BOTH)
    casino.do(CloseCage(), *BOTH)
    office.sign_in("cashier").press("Count the opener")
    assert (
        "−100.00" in office.fill({"Cash": "39900", "Chips of 100": "200"}).sign("pit_boss").text()
    )
    assert not office.press("Cancel").all("Sell chips")
    assert office.press("Give the reason").fill({"Reason": "Short"}).submit().all("Sell chips")


def test_a_tables_opener_that_differs_asks_for_its_reason(casino, table):
    casino.close_table(table)
    with Driver(casino, table) as dealer:
        dealer.touch("Count the opener").count({100_00: 39}).sign("pit_boss").press("enter")
        dealer.press("=Short enter").sign("pit_boss")
    assert [one.reason for one in casino.find(OwedReason)] == ["Short"]


def test_the_cage_confirms_a_paper_slip_and_reverses_it(casino, table, office):
    casino.wait(hours=1)
    at, ids = casino.now - timedelta(minutes=30), casino.ids
    paper = PaperSlip(at, "fill", {100_00: 3}, ids["cashier"], ids["dealer"])
    casino.do(EnterPaperSlip(table, paper), "pit_boss")
    assert office.sign_in("cashier").rows("Slips")[0][-1] == "To confirm"
    office.press("Confirm").submit()
    assert casino.shift(table).fills == 300_00
    office.press("Reverse").fill({"Reason": "Another table's"}).sign("inspector")
    assert (casino.shift(table).fills, casino.find(Slip)[0].status) == (0, "void")


def test_a_paper_slip_is_entered_from_the_tables_menu(casino, table):
    casino.wait(hours=1)
    with Driver(casino, table) as dealer:
        dealer.press("m 25 2230 enter enter enter enter").count({100_00: 3}).sign("pit_boss")
        assert "must confirm" in dealer.notice
    assert [(one.total, one.status) for one in casino.find(Slip)] == [(300_00, "unconfirmed")]


def test_the_cashier_is_told_of_goodwill_on_a_closed_table(casino, table, office):
    casino.close_table(table)
    casino.do(RuleOn(table, casino.dispute(table, None), GOODWILL, "Regular"), "manager")
    assert "Debts waiting at the counter: 1" in office.sign_in("cashier").text()
    assert "Pay 20.00" in office.tab("Debts").choose("Debts", "RD1-1").press("Settle").text()
    assert "Debts waiting" not in office.submit().text()


def test_a_supervisor_sees_the_paper_slip_that_they_sign(casino, table):
    casino.wait(hours=1)
    name = {who: casino.get(Staff, VENUE, casino.ids[who]).name for who in ("cashier", "dealer")}
    with Driver(casino, table) as dealer:
        dealer.press("m 25 2230 enter").choose("Next")
        assert "at least one chip" in dealer.sheet.error.message
        dealer.focus("Chips of 100").press("3").choose("Next")
        assert "Fill · 300.00 · 24 Oct 2026 22:30" in dealer.text
        assert "Sender: {cashier} · Receiver: {dealer}".format(**name) in dealer.text


def test_a_gap_that_ends_in_the_future_is_shown_to_be_yesterdays(casino, table):
    casino.wait(hours=1)
    with Driver(casino, table) as dealer:
        dealer.press("m 34 2230 enter 2301").choose("Next")
        assert "23 Oct 2026 22:30 – 23 Oct 2026 23:01" in dealer.text
