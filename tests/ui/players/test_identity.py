from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.venue.payloads import Thresholds
from dealer_console.service import queries
from tests.back_office import PIN, hire


def test_a_cashier_checks_a_document_in_the_middle_of_a_sale(casino, office):
    casino.change_settings(thresholds=Thresholds(identity_from=2_000_00))
    casino.do(OpenCage(1_000_00, {100_00: 100}), "cashier", "pit_boss")
    anna = casino.add_player(card="77")
    office.settle().sign_in("cashier", "Cage").press("Sell chips").keys("77\n2000").submit()
    assert "identity must be checked" in office.text()

    office.fill({"Date of birth": "02/03/1980", "Identity document": "DNI 4455X"})
    office.press("I have checked this document against the person")
    assert "could be either of two days" in office.submit().error
    office.fill({"Date of birth": "2.3.1980"}).submit().submit()

    assert [one.amount for one in casino.find(Payment)] == [2_000_00]
    assert casino.ask(queries.people)[anna].details.born == "1980-03-02"


def test_a_self_exclusion_is_entered_shown_and_undone_by_two_managers(casino, office):
    deputy = hire(casino, "deputy", Role.MANAGER)
    casino.add_player()
    office.settle().sign_in("manager", "Players").press("Self-exclude")
    office.fill({"Last day, or empty for no end": "2027-04-30", "Reason": "Asked"}).submit()
    assert office.rows("Players") == [["Anna Puig · Self-excluded"]]
    assert "Self-excluded from 24 Oct 2026 to 30 Apr 2027." in office.text()

    office.press("Undo").fill({"Reason": "Wrong Anna", "Staff number": deputy, "PIN": PIN}).submit()

    assert office.rows("Players") == [["Anna Puig"]]


def test_the_runner_signs_a_fill_out_of_the_cage(casino, office):
    runner = hire(casino, "boris", Role.SECURITY)
    casino.change_settings(slips_need_runner=True)
    casino.do(OpenCage(1_000_00, {100_00: 100}), "cashier", "pit_boss")
    casino.request_slip(casino.open_table(), "fill", {100_00: 5})
    office.settle().sign_in("cashier", "Cage").press("Send")
    assert "a security officer as the runner" in office.submit().error

    office.fill({"Staff number": runner, "PIN": PIN}).submit()

    assert casino.find(Slip)[0].signatures[-1].signers[1] == casino.ids["boris"]
