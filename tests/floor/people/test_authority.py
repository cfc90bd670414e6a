"""Each row of the table of who may do what."""

import pytest

from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.cage.counter import ServePlayer
from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.cage.slips import ReceiveSlip, RequestSlip, SendSlip, VoidSlip
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.disputes.handling import RaiseDispute, StateClaim
from dealer_console.floor.disputes.records import Exchange
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.hands.play import Enter, TakeBack, VoidHand
from dealer_console.floor.people.credentials import SetPin
from dealer_console.floor.people.staff import AddStaff, ChangeStaff
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.dealers import SignIn
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.floor.tables.payments import BuyIn, ReversePayment, Tip
from dealer_console.floor.tables.setup import AddTable, ChangeTable, TableSetup
from dealer_console.floor.tables.shifts import CloseShift, CountTray, OpenShift
from dealer_console.floor.venue.settings import ChangeSettings
from dealer_console.service import queries
from tests.casino import OPENER


@pytest.fixture
def table(casino):
    return casino.open_table()


def give_roles(casino, who, *roles, active=True):
    name = casino.ask(queries.staff)[casino.ids[who]].name
    return ChangeStaff(casino.ids[who], name, roles, None, None, active)


def waivers(casino):
    return [one for one in casino.find(Incident) if one.what.code == "incident-waived"]


@pytest.mark.parametrize("who", ["dealer2", "cashier", "manager"])
def test_only_the_dealer_signed_in_enters_play(casino, table, who):
    casino.play(table, "bet 1 10")
    for command in (
        Enter(table, ("deal 4",)),
        BuyIn(table, "1", 50),
        Tip(table, 50),
        TakeBack(table),
    ):
        assert casino.refused(command, who) == "not-allowed"


def test_a_dispute_is_raised_by_the_tables_dealer_or_a_supervisor(casino, table):
    casino.play(table, "bet 1 10;deal 5 6;bet 1 10;deal 5 6")
    assert casino.refused(RaiseDispute(table, 2), "dealer2") == "not-allowed"
    casino.do(RaiseDispute(table, 1), "dealer")
    casino.do(RaiseDispute(table, 2), "dealer")
    assert casino.refused(RaiseDispute(table, 2), "dealer") == "dispute-open"


def test_a_change_of_dealer_ends_the_first_ones_rights(casino, table):
    assert casino.refused(SignIn(table), "cashier") == "not-allowed"
    casino.do(SignIn(table), "dealer2")
    assert casino.refused(Enter(table, ("bet 1 10",)), "dealer") == "not-allowed"
    assert casino.shift(table).dealers == (casino.ids["dealer"], casino.ids["dealer2"])


@pytest.mark.parametrize(
    ("signers", "code"),
    [
        (("dealer",), "not-allowed"),
        (("dealer", "dealer"), "signed-twice"),
        (("dealer", "cashier"), "not-allowed"),
        (("dealer2", "pit_boss"), "not-allowed"),
        (("manager", "pit_boss"), "not-allowed"),
    ],
)
def test_counts_need_the_dealer_and_a_supervisor(casino, table, signers, code):
    casino.do(give_roles(casino, "dealer", Role.DEALER, Role.MANAGER), "manager")
    closed = casino.add_table("RD2")
    casino.do(SignIn(closed))
    counts = [CountTray(table, purpose, OPENER) for purpose in ("spot", "closer")]
    for command in (OpenShift(closed, OPENER), *counts, CloseShift(table)):
        assert casino.refused(command, *signers) == code


@pytest.mark.parametrize(("short", "listed"), [(25_00, False), (25_50, True)])
def test_a_variance_above_the_threshold_needs_a_reason_and_is_listed(casino, table, short, listed):
    casino.count(table, 4_000_00 - short, "closer")
    if listed:
        assert casino.refused(CloseShift(table, " "), "dealer", "inspector") == "variance-reason"
    casino.do(CloseShift(table, "Not found" * listed), "dealer", "inspector")
    assert [i.amount for i in casino.find(Incident) if i.kind == "variance"] == [-short]


@pytest.mark.parametrize(
    ("kind", "sender", "receiver"), [("fill", "cashier", "dealer"), ("credit", "dealer", "cashier")]
)
def test_a_slip_is_signed_in_order_by_three_people(casino, table, kind, sender, receiver):
    every_role = (Role.DEALER, Role.CASHIER, Role.PIT_BOSS)
    assert casino.refused(RequestSlip(table, kind, {5_00: 20}), sender) == "not-allowed"
    serial = casino.request_slip(table, kind, {5_00: 20})
    assert casino.refused(ReceiveSlip(table, serial), receiver) == "slip-is-requested"
    assert casino.refused(SendSlip(table, serial), receiver) == "not-allowed"
    casino.do(give_roles(casino, "pit_boss", *every_role), "manager")
    assert casino.refused(SendSlip(table, serial), "pit_boss") == "signed-twice"
    casino.do(SendSlip(table, serial), sender)
    assert casino.refused(ReceiveSlip(table, serial), "dealer2") == "not-allowed"
    casino.do(give_roles(casino, sender, *every_role), "manager")
    assert casino.refused(ReceiveSlip(table, serial), sender) == "signed-twice"
    casino.do(ReceiveSlip(table, serial), receiver)
    assert casino.refused(VoidSlip(table, serial, "Late"), sender, "manager") == "slip-is-received"


def test_a_slip_is_voided_by_its_sender_and_a_supervisor(casino, table):
    serial = casino.request_slip(table, "fill", {5_00: 20})
    casino.do(SendSlip(table, serial), "cashier")
    void = VoidSlip(table, serial, "Wrong chips")
    for signers in (("cashier",), ("pit_boss",), ("dealer", "pit_boss"), ("cashier", "dealer")):
        assert casino.refused(void, *signers) == "not-allowed"
    assert casino.refused(void, "cashier", "cashier") == "signed-twice"
    assert casino.refused(void.but(reason=""), "cashier", "pit_boss") == "reason-missing"
    casino.do(void, "pit_boss", "cashier")
    assert casino.request_slip(table, "fill", {5_00: 20}) == serial + 1


def test_the_boxes_are_counted_by_two_who_did_not_deal_and_recounted_with_a_manager(casino, table):
    casino.do(BuyIn(table, "1", 100_00))
    casino.close_table(table)
    count = CountBoxes(table, casino.shift(table).id, 100_00, 0, 0)
    assert casino.refused(count, "cashier") == "not-allowed"
    assert casino.refused(count, "cashier", "dealer") == "not-allowed"
    assert casino.refused(count, "cashier", "cashier") == "signed-twice"
    casino.do(count.but(drop=75_00), "cashier", "dealer2")
    assert casino.refused(count, "cashier", "inspector") == "not-allowed"
    casino.do(count, "cashier", "manager")
    assert [one.drop for one in casino.shift(table).box_counts] == [75_00, 100_00]


def test_a_misdeal_and_a_reversal_need_a_supervisor_and_a_reason(casino, table):
    payment = casino.do(BuyIn(table, "1", 100_00)).place_of(Paid).number
    casino.play(table, "bet 1 10;deal 4")
    for command in (VoidHand(table, "Exposed"), ReversePayment(table, payment, "Keyed twice")):
        assert casino.refused(command, "dealer") == "not-allowed"
        assert casino.refused(command.but(reason=""), "inspector") == "reason-missing"
        casino.do(command, "inspector")
    assert casino.state(table).table.balance == 4_000_00


@pytest.mark.parametrize("by_claim", [True, False])
@pytest.mark.parametrize(
    ("amount", "too_low", "enough"),
    [
        (100_00, "cashier", "inspector"),
        (100_50, "inspector", "pit_boss"),
        (1_000_00, "inspector", "pit_boss"),
        (1_000_50, "pit_boss", "manager"),
    ],
)
def test_rulings_are_limited_by_rank(casino, table, by_claim, amount, too_low, enough):
    dispute = casino.dispute(table, None)
    casino.do(StateClaim(table, dispute, "Short paid", amount * by_claim), "inspector")
    goodwill = Proposal("goodwill", exchanges=(Exchange("1", 50 if by_claim else amount),))
    assert casino.refused(RuleOn(table, dispute, goodwill, "Regular"), too_low) == "not-allowed"
    casino.do(RuleOn(table, dispute, goodwill, "Regular"), enough)


def test_nobody_rules_on_their_own_hand_but_a_manager_in_a_small_venue(casino, table):
    casino.do(give_roles(casino, "dealer", Role.DEALER, Role.MANAGER), "manager")
    casino.play(table, "bet 1 10;deal 5 6")
    ruling = RuleOn(table, casino.dispute(table, 1), Proposal("stands"), "Seen")
    assert casino.refused(ruling, "dealer") == "not-allowed"
    casino.change_settings(small_venue=True)
    casino.do(ruling, "dealer")
    assert len(waivers(casino)) == 1


def test_staff_tables_and_settings_need_a_manager(casino, table):
    setup = TableSetup("RD9", "min=1", 0)
    for command in (
        AddStaff("Pau", (Role.DEALER,)),
        give_roles(casino, "pit_boss", Role.MANAGER),
        SetPin(casino.ids["manager"], "x"),
        AddTable("red-dog", setup),
        ChangeTable(table, setup),
        ChangeSettings(casino.ask(queries.venue).but(small_venue=True)),
    ):
        assert casino.refused(command, "pit_boss", "inspector") == "not-allowed"


def test_the_cage_needs_its_cashier(casino):
    assert casino.refused(OpenCage(0, {}), "cashier") == "not-allowed"
    casino.do(OpenCage(0, OPENER), "cashier", "inspector")
    assert casino.refused(ServePlayer("buy-in", 10_00), "manager") == "not-allowed"


def test_the_last_manager_stays_and_the_deactivated_can_do_nothing(casino, table):
    for change in (
        give_roles(casino, "manager", Role.PIT_BOSS),
        give_roles(casino, "manager", Role.MANAGER, active=False),
    ):
        assert casino.refused(change, "manager") == "last-manager"
    casino.do(give_roles(casino, "dealer", Role.DEALER, active=False), "manager")
    assert casino.refused(Enter(table, ("bet 1 10",))) == "staff-inactive"


def test_in_a_small_venue_any_two_people_do_and_each_such_act_is_listed(casino, table):
    casino.change_settings(small_venue=True)
    casino.count(table, 4_000_00)
    assert waivers(casino) == []
    count = CountTray(table, "spot", OPENER)
    assert casino.refused(count, "dealer") == "not-allowed"
    assert casino.refused(count, "dealer", "dealer") == "signed-twice"
    casino.do(count, "dealer", "dealer2")
    serial = casino.request_slip(table, "fill", {5_00: 20})
    casino.do(SendSlip(table, serial), "pit_boss")
    assert casino.refused(ReceiveSlip(table, serial), "pit_boss") == "signed-twice"
    casino.do(ReceiveSlip(table, serial), "dealer")
    assert len(waivers(casino)) == 2
