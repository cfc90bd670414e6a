"""Nobody checks their own work, however many roles they hold."""

import random
from contextlib import suppress

import pytest

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.alerts.raising import AcknowledgeAlert
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.cage.counter import ReverseCagePayment, ServePlayer
from dealer_console.floor.cage.paper_slips import (
    AnswerPaperSlip,
    EnterPaperSlip,
    PaperSlip,
    ReversePaperSlip,
)
from dealer_console.floor.cage.records import CageShift
from dealer_console.floor.cage.shifts import CloseCage, CountCage, OpenCage
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.cage.slips import ReceiveSlip, RequestSlip, SendSlip, VoidSlip
from dealer_console.floor.cage.vault import DrawFromVault
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.disputes.debts import SettleDebt
from dealer_console.floor.disputes.handling import ReleaseHand
from dealer_console.floor.disputes.records import Debt, Dispute, Exchange
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.hands.play import Enter, VoidHand
from dealer_console.floor.people.authority import MANAGER, both
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.people.players import BarPlayer
from dealer_console.floor.people.staff import ChangeStaff
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.dealers import SignIn, SignOut
from dealer_console.floor.tables.outages import RecordOutage
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.floor.tables.payments import BuyIn, ReversePayment
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.floor.tables.setup import ChangeTable, TableSetup
from dealer_console.floor.tables.shift_records import Outage
from dealer_console.floor.tables.shifts import CloseShift, CountTray, OpenShift
from dealer_console.service import inbox, queries
from dealer_console.text.say import say
from tests.casino import OPENER

GOODWILL = Proposal("goodwill", exchanges=(Exchange("1", now=20_00),))
WORKING = (Role.DEALER, Role.CASHIER, Role.INSPECTOR, Role.PIT_BOSS, Role.MANAGER)


def give_every_role(casino, who, active=True):
    name = casino.ask(queries.staff)[casino.ids[who]].name
    casino.do(ChangeStaff(casino.ids[who], name, WORKING, None, None, active), "manager")


def codes(casino):
    return [one.what.code for one in casino.find(Incident)]


@pytest.mark.parametrize("relieved", [False, True])
def test_whoever_deals_or_dealt_a_shift_has_no_supervisors_rights_over_it(casino, relieved):
    give_every_role(casino, "dealer")
    table, other = casino.open_table(), casino.open_table("RD2", dealer="dealer2")
    payment = casino.do(BuyIn(table, "1", 100_00)).place_of(Paid).number
    casino.count(table, 3_000_00)
    casino.do(SignIn(table), "dealer2" if relieved else "dealer")
    began = casino.now
    casino.wait(hours=1)
    casino.play(table, "bet 1 10;deal 4", "dealer2" if relieved else "dealer")
    [variance] = casino.find(Alert)
    for command in (
        ReversePayment(table, payment, "Keyed twice"),
        VoidHand(table, "Exposed"),
        AcknowledgeAlert(table, variance.id, "Seen"),
        RequestSlip(table, "fill", {5_00: 20}),
        RecordOutage(table, Outage(began, casino.now, "Power cut")),
        RuleOn(table, casino.dispute(table, None), GOODWILL, "Regular"),
        ChangeTable(table, TableSetup("RD1", "min=1 max=900", 4_000_00)),
    ):
        assert casino.refused(command, "dealer") == "not-allowed"
        casino.do(command, "manager")
    casino.do(RequestSlip(other, "fill", {5_00: 20}), "dealer")


def test_a_dealer_cannot_sign_for_the_next_dealer_or_acknowledge_after_the_close(casino):
    give_every_role(casino, "dealer")
    table = casino.open_table()
    casino.do(SignIn(table), "dealer2")
    assert casino.refused(CountTray(table, "spot", OPENER), "dealer2", "dealer") == "not-allowed"
    casino.close_table(table, 3_000_00, "Short", "dealer2", change_shift=True)
    casino.do(CountTray(table, "spot", {100_00: 30}), "dealer2", "dealer")
    acknowledge = AcknowledgeAlert(table, casino.find(Alert)[0].id, "Seen")
    assert casino.refused(acknowledge, "dealer") == "not-allowed"
    casino.change_settings(small_venue=True)
    assert casino.refused(acknowledge, "dealer") == "not-allowed"
    casino.do(acknowledge, "dealer", "cashier")
    assert codes(casino).count("incident-waived") == 1


def test_whoever_runs_a_cage_shift_has_no_supervisors_rights_over_it(casino):
    for who in ("cashier", "dealer2"):
        give_every_role(casino, who)
    casino.do(OpenCage(1_000_00, OPENER), "pit_boss", "cashier")
    payment = casino.do(ServePlayer("cash-out", 100_00), "dealer2").place_of(Paid).number
    assert casino.find(CageShift)[0].cashiers == (casino.ids["cashier"], casino.ids["dealer2"])
    assert casino.refused(ReverseCagePayment(payment, "Keyed twice"), "cashier") == "not-allowed"
    assert casino.refused(CountCage(0, OPENER), "cashier", "dealer2") == "not-allowed"
    casino.do(CountCage(0, OPENER), "cashier", "pit_boss")
    casino.do(CloseCage("Short"), "cashier", "pit_boss")
    acknowledge = AcknowledgeAlert(CAGE, casino.find(Alert)[0].id, "Seen")
    assert casino.refused(acknowledge, "cashier") == "not-allowed"
    casino.do(acknowledge, "manager")


def test_the_count_team_had_no_part_in_the_shift_unless_the_staff_holds_no_such_pair(casino):
    table = casino.open_table()
    casino.slip(table, "fill", {5_00: 20})
    casino.close_table(table)
    count = CountBoxes(table, casino.shift(table).id, 0, 0, 0)
    for involved in ("dealer", "pit_boss", "cashier"):
        assert casino.refused(count, involved, "inspector") == "not-allowed"
    for who in ("inspector", "dealer2"):
        give_every_role(casino, who, active=False)
    assert casino.refused(count, "dealer", "manager") == "not-allowed"
    casino.do(count, "pit_boss", "cashier")
    assert codes(casino).count("incident-short-staffed") == 1


def test_an_alert_that_tells_of_the_float_is_not_shown_to_its_dealer(casino):
    table = casino.open_table()
    casino.do(SeatPlayer(table, "1", casino.add_player()))
    casino.do(BuyIn(table, "1", 4_000_50))

    def kinds(who):
        return {
            one.kind for one in casino.ask(inbox.alerts, history=True, reader=casino.ids[who])[0]
        }

    assert kinds("pit_boss") - kinds("dealer") == {"overdrawn"}


class Loner:
    """The dealer holds every role, and tries things at random while the others work properly."""

    def __init__(self, casino, rng):
        self.casino, self.rng, self.me = casino, rng, casino.ids["dealer"]
        give_every_role(casino, "dealer")
        casino.do(OpenCage(50_000_00, {100_00: 900}), "cashier", "pit_boss")
        self.tables = [casino.open_table(name, dealer="dealer2") for name in ("RD1", "RD2")]
        self.member, self.barred = casino.add_player(), casino.add_player("Tom Brandt")
        casino.do(BarPlayer(self.barred), "pit_boss")
        self.tried = set()

    def alone(self, command):
        self.tried.add(type(command))
        with suppress(Refusal):
            return self.casino.do(command, "dealer", self.rng.choice([None, None, None, "dealer"]))
        return None

    def by_others(self, command, *people):
        with suppress(Refusal):
            self.casino.do(command, *people)

    def step(self):
        casino, table = self.casino, self.rng.choice(self.tables)
        casino.wait(minutes=10)
        dealt = self.me in casino.shift(table).dealers
        cashed = self.me in casino.find(CageShift)[-1].cashiers
        began = casino.now.replace(minute=0)
        never = [
            OpenShift(table, OPENER),
            CountTray(table, "closer", OPENER),
            CloseShift(table, "x"),
            CountBoxes(table, casino.shift(table).id, 0, 0, 0, "x"),
            OpenCage(0, {}),
            CountCage(0, {}),
            CloseCage("x"),
            DrawFromVault(100_00),
            ServePlayer("cash-out", 20_000_00, self.member),
            ServePlayer("buy-in", 50_00, self.barred, reason="x"),
            *(ReversePaperSlip(one.table_id, one.serial, "x") for one in casino.find(Slip)[-1:]),
        ]
        if dealt and casino.state(table).shift:
            never += [
                VoidHand(table, "x"),
                ReleaseHand(table),
                RecordOutage(table, Outage(began, casino.now, "x")),
                *(ReversePayment(table, p.number, "x") for p in casino.find(Payment, stream=table)),
                *(RuleOn(table, d.id, GOODWILL, "x") for d in casino.find(Dispute, stream=table)),
            ]
        if cashed:
            never += [ReverseCagePayment(p.number, "x") for p in casino.find(Payment, stream=CAGE)]
        for command in self.rng.sample(never, 4):
            assert self.alone(command) is None, command
        self.rng.choice([self.deal, self.serve, self.slips, self.rule])(table)

    def deal(self, table):
        for command in (SignIn(table), BuyIn(table, "1", 50_00), Enter(table, ("bet 1 10",))):
            self.alone(command)
        if self.rng.random() < 0.5:
            self.alone(SignOut(table))
            self.by_others(SignIn(table), "dealer2")

    def serve(self, table):
        self.alone(ServePlayer("cash-out", 50_00))
        if self.rng.random() < 0.5:
            self.by_others(VoidHand(table, "x"), "pit_boss")
            self.by_others(SignIn(table), "dealer2")
            self.by_others(CountTray(table, "closer", OPENER), "dealer2", "pit_boss")
            self.by_others(CloseShift(table, "x", self.rng.random() < 0.7), "dealer2", "pit_boss")

    def slips(self, table):
        kind, ids = self.rng.choice(["fill", "credit"]), self.casino.ids
        paper = PaperSlip(self.casino.now, kind, {5_00: 1}, ids["cashier"], ids["dealer2"])
        request = self.rng.choice(
            [RequestSlip(table, kind, {5_00: 2}), EnterPaperSlip(table, paper)]
        )
        if not self.alone(request):
            self.by_others(request, "pit_boss")
        for slip in self.casino.find(Slip, live=True):
            self.alone(SignIn(slip.table_id))
            for step in (SendSlip, ReceiveSlip, AnswerPaperSlip):
                self.alone(step(slip.table_id, slip.serial))
            if self.casino.get(Slip, CAGE, slip.serial).in_transit:
                assert self.alone(VoidSlip(slip.table_id, slip.serial, "x")) is None
            self.by_others(VoidSlip(slip.table_id, slip.serial, "x"), "pit_boss", "dealer")

    def rule(self, table):
        self.alone(RuleOn(table, self.casino.dispute(table, None), GOODWILL, "x"))
        for debt in self.casino.find(Debt):
            assert self.alone(SettleDebt(debt.table_id, debt.id)) is None


@pytest.mark.parametrize("seed", range(4))
def test_one_person_with_every_role_never_completes_an_act_that_needs_two(casino, seed):
    with casino.service.batch():
        loner = Loner(casino, random.Random(seed))
        for _ in range(60):
            loner.step()
    assert len(loner.tried) >= 22
    for slip in (slip for slip in casino.find(Slip) if slip.status == "received"):
        assert slip.on_paper
        assert slip.signatures[0].signers != slip.signatures[-1].signers


def test_a_need_of_two_alike_is_said_once():
    assert say(both(MANAGER, MANAGER)) == "two people, each of them a manager"
