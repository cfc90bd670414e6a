"""A day of tenders, credit and front money, as the cage, a table and the count room meet it."""

import pytest
from PySide6.QtWidgets import QLineEdit

from dealer_console.floor.cage.counter import ServePlayer
from dealer_console.floor.cage.records import CageShift
from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.credit.commands import SetCreditLimit
from dealer_console.floor.credit.records import Marker
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.tables.dealers import SignIn
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.floor.venue.payloads import Chip
from dealer_console.floor.venue.records import USUAL_CHIPS
from tests.casino import login
from tests.ui.driver import Driver


@pytest.fixture
def anna(casino, qapp):
    casino.do(OpenCage(10_000_00, {100_00: 200}), "cashier", "pit_boss")
    return casino.add_player()


def paid(casino):
    return [
        (one.kind, one.amount // 100, one.tender, one.reference) for one in casino.find(Payment)
    ]


def test_cash_costs_no_key_and_a_card_takes_its_reference(casino, anna, office):
    office.sign_in("cashier").press("Cash out").keys("\n50\n")
    office.press("Sell chips").keys("\n").press("Bank card").keys("80\n4111111111111111\n\n")
    assert "never be stored" in office.error
    office.fill({"Reference": "A77"}).submit()
    assert paid(casino) == [("cash-out", 50, "cash", ""), ("buy-in", 80, "card", "A77")]
    assert (
        "Receipt"
        in office.tab("Counter").choose("Counter", "Bank card · A77").press("Receipt").text()
    )


def test_a_marker_is_allowed_signed_printed_warned_of_repaid_and_written_off(
    casino, anna, office, tmp_path
):
    office.sign_in("cashier").tab("Accounts").press("Credit limit").keys("Anna\n1000").sign(
        "manager"
    )
    office.press("Sell chips").keys("Anna\n").press("Marker").keys("1200").submit()
    assert "1,000.00 left" in office.error
    assert "a marker" in office.fill({"Amount": "900"}).submit().error
    assert "Marker 1" in office.sign("pit_boss").text()
    assert casino.find(Marker)[0].prints == 0
    office.sheet.viewer.save_to(tmp_path / "marker.pdf")
    assert office.settle().sheet is None and casino.find(Marker)[0].prints == 1

    assert "owes 900.00 on open markers" in office.press("Cash out").keys("Anna\n").text()
    assert "400.00 is repaid" in office.press("Repay markers").keys("400\n").text()
    office.choose("Accounts", "Anna Puig").press("Repayment").keys("100\n")
    assert office.rows("Accounts") == [["Anna Puig", "1,000.00", "400.00", "600.00", "0.00"]]
    office.tab("Markers").choose("Markers", "400.00").press("Write off").keys("Gone").sign(
        "manager"
    )
    assert office.rows("Markers") == []


def test_front_money_is_drawn_at_a_table_whose_paper_is_counted_by_kind(casino, anna, office):
    table = casino.open_table()
    casino.do(SeatPlayer(table, "1", anna))
    casino.do(SetCreditLimit(anna, 500_00), "manager")
    office.sign_in("cashier").tab("Accounts").press("Take a deposit").keys("Anna\n700\n")
    with Driver(casino, table) as dealer:
        dealer.press("b 1 50 enter b space").choose("Front money").press("=1 enter 300 enter enter")
        assert "drop box" in dealer.notice
        dealer.press("b space").choose("Marker").press("=1 enter 500 enter enter").sign("pit_boss")
        assert "Marker 1" in dealer.text
        dealer.screen.link.leave()
        dealer.settle()
    casino.do(SignIn(table))
    office.settle().choose("Accounts", "Anna Puig").press("Return a deposit").keys("400\n")
    assert "Pay 400.00 in cash" in office.text()

    casino.close_table(table)
    office.sign_in("inspector", "Count room").press("Count the boxes").keys("\n")
    office.fill({"Notes or coins of 20": "2", "Notes or coins of 10": "1"}).submit()
    office.fill({"Rake box": "0", "Tip box": "0", "Marker": "500", "Front money": "300"})
    assert "agrees" in office.sign("manager").text()
    assert casino.shift(table).box_counts[0].notes == {20_00: 2, 10_00: 1}


def test_the_cage_and_the_vault_are_counted_by_note_chip_and_plaque(casino, anna, office):
    casino.change_settings(chips=(*USUAL_CHIPS, Chip(100_00, "#c9a227", plaque=True)))
    office.settle().sign_in("cashier").tab("Vault").press("Count the vault", "Notes and coins")
    office.fill({"Notes or coins of 500": "20"}).submit()
    assert office.find("Cash", QLineEdit).text() == "10000"
    office.fill({"Plaques of 100": "30"}).sign("pit_boss")
    office.press("Bank or new chips").fill({"Cash": "2500", "Reason": "Bank"}).sign("pit_boss")
    assert "7,500.00" not in office.text()
    office.press("Count the closer").fill({"Chips of 100": "150", "Plaques of 100": "50"})
    assert "agrees" in office.fill({"Cash": "10000"}).sign("pit_boss").text()
    assert casino.find(CageShift)[0].counts[-1].chips == {-100_00: 50, 100_00: 150}
    assert "7,500.00" in office.sign_in("manager", "Cage").tab("Vault").text()


def test_the_signature_typed_after_notes_and_coins_does_not_replace_their_total(
    casino, anna, office
):
    office.sign_in("cashier").press("Count the closer", "Notes and coins").keys("20").submit()
    office.keys("{}\n{}\n".format(*login("pit_boss")))
    assert casino.find(CageShift)[0].counts[-1].cash == 10_000_00


def test_the_accounts_buttons_mean_the_player_who_was_just_served(casino, anna, office):
    casino.add_player("Zoe Vidal")
    office.sign_in("cashier").tab("Accounts")
    for name in ("Anna", "Zoe"):
        office.press("Take a deposit").keys(f"{name}\n100\n")
    assert "Zoe Vidal" in office.press("Return a deposit").text()


def test_a_write_off_warns_of_front_money(casino, anna, office):
    casino.do(SetCreditLimit(anna, 500_00), "manager")
    casino.do(ServePlayer("deposit", 300_00, anna), "cashier")
    casino.do(ServePlayer("buy-in", 200_00, anna).but(tender="marker"), "cashier", "pit_boss")
    office.settle().sign_in("cashier").tab("Markers").choose("Markers", "200.00")
    assert "300.00 in front money" in office.press("Write off").text()
