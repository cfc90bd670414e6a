"""A worked shift of Red Dog, on the night that the clocks go back, with a mispay to find."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.cage.shifts import CloseCage, CountCage, OpenCage
from dealer_console.floor.cage.slip_events import SlipWritten
from dealer_console.floor.cage.slip_records import SlipKind
from dealer_console.floor.cage.slips import ReceiveSlip, RequestSlip, SendSlip, VoidSlip
from dealer_console.floor.core.commands import Actor, Command
from dealer_console.floor.disputes.events import DisputeRaised
from dealer_console.floor.disputes.handling import AddNote, RaiseDispute, StateClaim
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.dealers import SignIn, SignOut
from dealer_console.floor.tables.payments import BuyIn, Tip
from dealer_console.floor.tables.setup import TableSetup
from dealer_console.floor.tables.shift_events import ShiftOpened
from dealer_console.floor.tables.shifts import BeginCount, CloseShift, CountTray, OpenShift
from dealer_console.practice.house import Clock, Employee, add_table, found, open_new
from dealer_console.service.service import SYSTEM, CommandResult, Service
from dealer_console.text.language import speaking

DEMO_STAFF = (
    Employee(1, "Marta", Role.MANAGER),
    Employee(2, "Ольга", Role.DEALER),
    Employee(3, "Núria", Role.PIT_BOSS),
    Employee(4, "<b>R&D", Role.CASHIER),
    Employee(5, "Ivo", Role.INSPECTOR),
)
_OPENS = datetime(2026, 10, 24, 20, 0, tzinfo=UTC)
_CLOSES = datetime(2026, 10, 25, 4, 30, tzinfo=UTC)
_OPENER = {100_00: 20, 25_00: 60, 5_00: 80, 1_00: 90, 50: 20}
_CLOSER = {100_00: 12, 25_00: 66, 5_00: 77, 1_00: 80, 50: 20}
_CAGE_CASH = 20_000_00
_CAGE_OPENER = {100_00: 200, 25_00: 400, 5_00: 400, 1_00: 400, 50: 200}
_CAGE_CLOSER = {100_00: 185, 25_00: 300, 5_00: 320, 1_00: 310, 50: 180}


def play_demo(db: str | Path) -> None:
    """Play the shift into a new practice database, all of it or nothing."""
    clock = Clock(_OPENS - timedelta(minutes=15))
    with speaking("en"), open_new(db, SYSTEM._replace(now=clock)) as service, service.batch():
        night = _Night(service, clock)
        shift_id = night.open()
        night.play()
        night.dispute()
        night.close(shift_id)


class _Night:
    def __init__(self, service: Service, clock: Clock) -> None:
        self.service, self.clock = service, clock
        ids = found(service, DEMO_STAFF)
        self.manager, self.dealer, self.pit_boss, self.cashier, self.inspector = ids
        self.table = add_table(
            service, self.manager, "red-dog", TableSetup("RD1", "min=5 max=200", 4_000_00)
        )

    def do(self, command: Command, *signers: str, takes: int = 20) -> CommandResult:
        """Give a command, by the dealer unless others sign, and let so many seconds pass."""
        first, *second = signers or (self.dealer,)
        result = self.service.execute(command, Actor(first, *second))
        self.clock.now += timedelta(seconds=takes)
        return result

    def open(self) -> str:
        self.do(SignIn(self.table))
        self.clock.now = _OPENS
        self.do(OpenCage(_CAGE_CASH, _CAGE_OPENER), self.cashier, self.pit_boss, takes=0)
        opened = self.do(OpenShift(self.table, _OPENER), self.dealer, self.pit_boss, takes=600)
        return opened.the(ShiftOpened).shift_id

    def play(self) -> None:
        table = self.table
        self.do(BuyIn(table, "1", 300_00))
        self.do(BuyIn(table, "4", 500_00))
        self.hand(10, 25, "4 J", "9", raises=("1 10",))
        self.hand(10, 25, "5 6")
        self.hand(10, 25, "8 8", "8")
        self.do(ReceiveSlip(table, self.send("fill", {25_00: 40})))
        unwanted = self.send("fill", {100_00: 5})
        self.do(VoidSlip(table, unwanted, "Requested twice"), self.cashier, self.pit_boss)
        self.hand(50, 100, "2 A", "A", raises=("1 50", "4 100"))
        # Box 4 is handed 175 in place of 140. No entry says so: only the closer will show it.
        self.hand(20, 35, "7 10", "8")
        self.hand(40, 60, "3 9", "2", raises=("4 60",))
        self.do(Tip(table, 10_00, "4"))
        self.hand(15, 30, "Q Q", "3")
        self.hand(25, 50, "9 K", "2")
        self.do(ReceiveSlip(table, self.send("credit", {100_00: 5})), self.cashier)

    def hand(
        self, one: int, four: int, two: str, third: str = "", *, raises: tuple[str, ...] = ()
    ) -> None:
        self.clock.now += timedelta(minutes=56)
        entries = [f"bet 1 {one}", f"bet 4 {four}", "close"]
        entries += [f"deal {card}" for card in two.split()]
        entries += [f"raise {box_and_amount}" for box_and_amount in raises]
        entries += [f"deal {card}" for card in third.split()]
        for entry in entries:
            self.do(Enter(self.table, (entry,)), takes=6)

    def send(self, kind: SlipKind, chips: dict[int, int]) -> int:
        requested = self.do(RequestSlip(self.table, kind, chips), self.pit_boss, takes=90)
        serial = requested.the(SlipWritten).slip.serial
        sender = self.cashier if kind == "fill" else self.dealer
        self.do(SendSlip(self.table, serial), sender, takes=120)
        return serial

    def dispute(self) -> None:
        raised = self.do(RaiseDispute(self.table, 8), takes=60)
        about = (self.table, raised.the(DisputeRaised).dispute_id)
        claim = "Box 4 says that the last card was a queen."
        self.do(StateClaim(*about, claim, 150_00, "4"), self.pit_boss, takes=300)
        seen = "The recording shows a queen between the nine and the king."
        self.do(AddNote(*about, seen, "Camera 4"), self.inspector, takes=60)
        entries = ("bet 1 25", "bet 4 50", "close", "deal 9", "deal K", "deal Q")
        reason = "The third card was keyed as a two. Both boxes win at 2 to 1."
        self.do(RuleOn(*about, Proposal("correct", entries), reason), self.pit_boss)

    def close(self, shift_id: str) -> None:
        table, at_table = self.table, (self.dealer, self.pit_boss)
        self.clock.now = _CLOSES - timedelta(minutes=5)
        self.do(BeginCount(table), takes=300)
        self.do(CountTray(table, "closer", _CLOSER), *at_table, takes=0)
        self.do(CloseShift(table, "35.00 short. Passed to surveillance."), *at_table)
        self.do(SignOut(table), takes=580)
        self.do(CountBoxes(table, shift_id, 800_00, 0, 10_00), self.manager, self.inspector)
        self.do(CountCage(_CAGE_CASH, _CAGE_CLOSER), self.cashier, self.pit_boss)
        self.do(CloseCage(), self.cashier, self.pit_boss)
