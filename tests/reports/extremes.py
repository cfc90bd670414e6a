"""A night with the most of everything: tables, letters and digits."""

from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.cage.counter import ServePlayer
from dealer_console.floor.cage.shifts import CloseCage, CountCage, OpenCage
from dealer_console.floor.disputes.handling import AddNote, StateClaim
from dealer_console.floor.disputes.records import Exchange
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.people.staff import AddStaff
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.payments import BuyIn, Tip
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.service import queries
from dealer_console.service.pins import PRACTICE_COST, hash_pin
from tests.casino import Casino

NAME = "Wilhelmina Александровна Montserrat-Wolfeschlegelsteinhausen"
NOTE = ("Ж" * 300 + " the <b>cameras</b> & the inspector disagree." * 40)[:1996] + " END"
HUGE = 987_654_321_00


class Extremes(Casino):
    def __init__(self, db):
        super().__init__(db)
        with self.service.batch():
            self.change_settings(name=NAME)
            pin = hash_pin("7777", PRACTICE_COST)
            self.do(AddStaff(NAME, (Role.DEALER,), pin_hash=pin, own_pin=True), "manager")
            self.ids["dealer"] = list(self.ask(queries.staff))[-1]
            self.do(OpenCage(HUGE, {100_00: 9_000_000}), "cashier", "pit_boss")
            self._high_table()
            for number in range(2, 51):
                table = self.open_table(f"RD{number}")
                self.do(BuyIn(table, "1", 50_00 * number))
                self.play(table, "bet 1 10; deal 4 J; deal 9")
                self.close_table(table)
            self.do(CountCage(0, {100_00: 1}), "cashier", "pit_boss")
            self.do(CloseCage(NOTE), "cashier", "pit_boss")

    def _high_table(self):
        table = self.table = self.open_table(NAME, rules="min=5 max=500000000")
        player = self.add_player(NAME, card="1234567890123456")
        self.serial = self.slip(
            table, "fill", {100_00: 9_876_543, 25_00: 7, 5_00: 1, 1_00: 3, 50: 9}
        )
        self.do(SeatPlayer(table, "1", player))
        self.do(BuyIn(table, "1", 400_000_000_00))
        self.do(Tip(table, 123_456_789_00))
        self.do(ServePlayer("cash-out", 300_000_000_00, player), "cashier", "pit_boss")
        self.play(table, "bet 1 345678901; deal 4 J; deal 2")
        dispute = self.dispute_id = self.dispute(table, 1)
        self.do(StateClaim(table, dispute, NOTE, HUGE, "1", player), "pit_boss")
        self.do(AddNote(table, dispute, NOTE, NAME), "pit_boss")
        goodwill = Proposal("goodwill", exchanges=(Exchange("1", now=111_222_333_00),))
        self.do(RuleOn(table, dispute, goodwill, NOTE), "manager")
        self.wait(hours=5)
        self.close_table(table, 123_456_789_00, NOTE)
        self.do(CountBoxes(table, self.shift(table).id, HUGE, 0, 0, NOTE), "manager", "inspector")
