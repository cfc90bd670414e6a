import pytest

from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.cage.records import Cage
from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.cage.slips import SendSlip, VoidSlip
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.disputes.records import Exchange
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.people.players import BarPlayer
from dealer_console.ui.widgets.table import DataTable

FIRST_OPENER = 4_000_00
"""A new table's float is issued from the cage."""


@pytest.fixture
def cage(casino, office):
    casino.do(OpenCage(10_000_00, {100_00: 200}), "cashier", "pit_boss")
    return office.sign_in("cashier")


def test_the_cage_opens_with_a_count_that_a_supervisor_signs(casino, office):
    office.sign_in("cashier")
    assert not office.all("Sell chips")
    office.press("Count the opener").fill({"Cash": "5000", "Chips of 25": "40"})
    assert "Nobody signs twice" in office.sign("cashier").error
    assert "a supervisor" in office.sign("dealer").error

    office.sign("inspector")

    assert (casino.get(Cage, CAGE).cash, casino.get(Cage, CAGE).chips) == (5_000_00, 1_000_00)
    assert office.all("Sell chips")


def test_the_closer_is_blind_and_a_variance_needs_a_reason(cage):
    cage.press("Vault").fill({"Cash": "2000"}).sign("pit_boss")
    cage.press("Vault").fill({"Direction": "From the cage to the vault", "Value of chips": "500"})
    cage.sign("pit_boss").tab("Closed shifts")
    assert cage.rows("Closed shifts") == []
    assert "31,500" not in cage.text()
    cage.press("Count the closer")
    assert "31,500" not in cage.text()

    cage.fill({"Cash": "12000", "Chips of 100": "185"}).sign("pit_boss")
    assert "Variance: cash 0.00, chips −1,000.00" in cage.text()
    cage.press("Recount").fill({"Cash": "11960", "Chips of 100": "195"}).sign("pit_boss")
    assert "written reason" in cage.sign("pit_boss").error
    cage.fill({"Reason": "Short at the till"}).sign("pit_boss")

    assert cage.rows("Closed shifts")[0][4:] == [
        "31,460.00",
        "−40.00",
        "0.00",
        "Short at the till",
    ]
    assert cage.all("Count the opener")


def test_a_fill_is_sent_and_a_credit_received(casino, cage):
    table = casino.open_table()
    casino.request_slip(table, "fill", {25_00: 40})
    casino.do(SendSlip(table, casino.request_slip(table, "credit", {100_00: 5})))

    cage.settle().choose("Slips", "Fill").press("Send").submit()
    assert not cage.all("Send")
    cage.choose("Slips", "Credit").press("Receive").submit()

    assert [row[3:] for row in cage.rows("Slips")] == [
        ["Fill", "1,000.00", "In transit"],
        ["Credit", "500.00", "Received"],
    ]
    assert casino.get(Cage, CAGE).chips == 20_000_00 - FIRST_OPENER - 1_000_00 + 500_00
    assert "Slip 2" in cage.press("Print").text()


def test_a_rejected_credit_is_voided_by_its_sender_and_a_supervisor(casino, cage):
    table = casino.open_table()
    casino.do(SendSlip(table, casino.request_slip(table, "credit", {100_00: 5})))
    assert "reason" in cage.settle().press("Reject").submit().error
    cage.fill({"Reason": "Four came"}).submit().press("Void").fill({"Reason": "Miscounted"})
    assert "whoever sent the chips" in cage.sign("dealer2", "pit_boss").error

    cage.sign("dealer", "pit_boss")

    assert cage.rows("Slips")[0][-1] == "Void"
    assert casino.state(table).table.balance == 4_000_00


def test_a_slip_that_changed_meanwhile_is_not_signed(casino, cage):
    table = casino.open_table()
    serial = casino.request_slip(table, "fill", {25_00: 40})
    cage.settle().press("Send")
    casino.do(VoidSlip(table, serial, "Not needed"), "pit_boss")

    assert "Someone else changed this first" in cage.submit().error
    assert casino.get(Cage, CAGE).chips == 20_000_00 - FIRST_OPENER


def test_buying_for_tickets_and_cashing_out_raises_the_alert(casino, cage):
    casino.add_player(card="00412")

    cage.press("Sell chips").keys("00412\n500\n6\n")
    assert "at most 5" in cage.error
    cage.fill({"Tickets": "5"}).submit()
    assert "Hand over 500.00 in chips. Tickets: 5" in cage.text()
    cage.press("Cash out").keys("00412\n")
    assert "Cash today: in 500.00, out 0.00. Wagered 0.00. Tickets: 5" in cage.text()
    cage.keys("490\n")

    assert "Pay 490.00 in cash." in cage.text()
    assert [alert.kind for alert in casino.find(Alert)] == ["minimal-play"]


def test_a_large_sale_needs_a_player_and_a_barred_one_is_pointed_out(casino, cage):
    casino.do(BarPlayer(casino.add_player()), "pit_boss")
    assert "named or described" in cage.press("Sell chips").keys("\n3000\n\n").error

    assert "This player is barred." in cage.press("Change").keys("puig\n").text()
    cage.press("Change").keys("grey coat\n")
    assert "barred" not in cage.text()

    assert cage.submit().tab("Counter").rows("Counter")[0][1:7] == [
        "Buy-in",
        "Cash",
        "grey coat",
        "<b>R&D",
        "",
        "3,000.00",
    ]


def test_a_sale_is_reversed_once_with_a_supervisors_pin(casino, cage):
    cage.press("Sell chips").keys("\n200\n\n").tab("Counter").choose("Counter", "200.00")
    cage.press("Reverse").fill({"Reason": "Keyed twice"})
    assert "a supervisor" in cage.sign("cashier").error

    cage.sign("inspector")

    assert cage.rows("Counter")[0][-1] == "Reversed"
    assert not cage.find("Reverse").isEnabled()
    assert casino.get(Cage, CAGE).cash == 10_000_00


def test_in_a_small_venue_any_two_people_may_sell_chips(casino, cage):
    casino.change_settings(small_venue=True)
    cage.settle().sign_in("dealer", "Cage").press("Sell chips").keys("\n100")
    assert "a cashier" in cage.sign("dealer").error

    cage.sign("dealer", "dealer2")

    assert casino.get(Cage, CAGE).cash == 10_100_00
    assert [one.kind for one in casino.find(Incident, stream=CAGE)] == ["override"]


def test_a_debt_from_a_ruling_is_paid(casino, cage):
    table = casino.open_table()
    casino.play(table, "bet 4 50; deal 9; deal K; deal 2")
    entries = ("bet 4 50", "deal 9", "deal K", "deal Q")
    proposal = Proposal("correct", entries, exchanges=(Exchange("4", owed=True),))
    casino.do(RuleOn(table, casino.dispute(table, 1), proposal, "On the tape"), "pit_boss")

    cage.settle().tab("Debts").choose("Debts", "RD1 · Box 4").press("Settle")
    assert "Pay 150.00 in cash." in cage.text()

    assert cage.submit().rows("Debts") == []
    assert casino.get(Cage, CAGE).cash == 9_850_00


def test_play_on_the_floor_does_not_move_a_list_that_is_being_read(casino, cage):
    table = casino.open_table()
    for _ in range(20):
        casino.request_slip(table, "fill", {25_00: 1})
    bar = cage.settle().find("Slips", DataTable).verticalScrollBar()
    bar.setValue(5)
    casino.play(table, "bet 1 10")
    cage.settle()
    assert bar.value() == 5
