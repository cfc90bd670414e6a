"""Outages and paper slips: entered once, confirmed by the cage, and reversible."""

from datetime import timedelta

import pytest

from dealer_console.floor.cage.paper_slips import (
    AnswerPaperSlip,
    EnterPaperSlip,
    PaperSlip,
    ReversePaperSlip,
)
from dealer_console.floor.cage.records import Cage, CageShift
from dealer_console.floor.cage.shifts import CountCage, OpenCage
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.tables.outages import PaperBuyIn, RecordOutage
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.shift_records import Outage
from dealer_console.floor.tables.shifts import CountTray
from dealer_console.service import upkeep
from tests.casino import OPENER


@pytest.fixture
def table(casino):
    casino.do(OpenCage(0, {100_00: 100}), "cashier", "pit_boss")
    table = casino.open_table()
    casino.wait(hours=1)
    return table


def ago(casino, minutes):
    return casino.now - timedelta(minutes=minutes)


def credit(casino, minutes=30):
    return PaperSlip(
        ago(casino, minutes), "credit", {100_00: 3}, casino.ids["dealer"], casino.ids["cashier"]
    )


def books(casino, table):
    assert upkeep.verify(casino.service.database).faults == []
    return casino.state(table).table.balance, casino.get(Cage, CAGE).chips


def test_nobody_moves_a_shortage_onto_the_cage_with_a_paper_slip(casino, table):
    gap = Outage(ago(casino, 40), casino.now, "Power cut")
    casino.do(RecordOutage(table, gap, (), (credit(casino),)), "pit_boss")
    assert books(casino, table) == (4_000_00, 6_000_00)
    closer = CountTray(table, "closer", OPENER)
    assert casino.refused(closer, "dealer", "pit_boss") == "slip-is-unconfirmed"
    assert casino.refused(AnswerPaperSlip(table, 1), "pit_boss") == "signed-twice"
    assert casino.refused(AnswerPaperSlip(table, 1), "manager") == "not-allowed"
    assert casino.refused(AnswerPaperSlip(table, 1, ""), "cashier") == "reason-missing"
    casino.do(AnswerPaperSlip(table, 1, "The cage has no such paper"), "cashier")
    casino.close_table(table, 3_700_00, "Short")
    assert (casino.shift(table).variance, casino.get(Cage, CAGE).chips) == (-300_00, 6_000_00)


def test_an_outage_overlaps_no_other_and_nothing_that_was_recorded(casino, table):
    def outage(began, ended):
        paper = PaperBuyIn(ago(casino, began), "1", 100_00)
        return RecordOutage(table, Outage(ago(casino, began), ago(casino, ended), "x"), (paper,))

    casino.play(table, "bet 1 10;deal 5 6")
    casino.wait(minutes=10)
    casino.do(BuyIn(table, "2", 50_00))
    casino.wait(minutes=10)
    casino.do(outage(60, 40), "pit_boss")
    refusals = [
        casino.refused(outage(*t), "pit_boss") for t in ((60, 40), (45, 30), (25, 15), (15, 5))
    ]
    assert refusals == ["gap-overlaps", "gap-overlaps", "gap-over-hand", "gap-over-payment"]
    casino.do(outage(40, 20), "pit_boss")
    casino.do(outage(10, 0), "pit_boss")
    assert casino.shift(table).buy_ins == 350_00


@pytest.mark.parametrize("counted", [False, True])
def test_a_paper_slip_is_entered_by_itself_once_and_can_be_reversed(casino, table, counted):
    casino.play(table, "bet 1 10;deal 5 6")
    assert (
        casino.refused(EnterPaperSlip(table, credit(casino, 90)), "pit_boss") == "paper-slip-time"
    )
    casino.do(EnterPaperSlip(table, credit(casino)), "pit_boss")
    again = EnterPaperSlip(table, credit(casino, 28))
    assert casino.refused(again, "inspector") == "paper-slip-repeated"
    casino.do(AnswerPaperSlip(table, 1), "cashier")
    assert casino.refused(AnswerPaperSlip(table, 1), "cashier") == "slip-is-received"
    assert books(casino, table) == (3_700_00, 6_300_00)
    if counted:
        casino.count(table, 4_000_00)
        casino.do(CountCage(0, {100_00: 60}), "cashier", "pit_boss")

    reverse = ReversePaperSlip(table, 1, "Another table's")
    assert casino.refused(reverse, "pit_boss") == "not-allowed"
    casino.do(reverse, "cashier", "pit_boss")

    assert books(casino, table) == (4_000_00, 6_000_00)
    assert (casino.shift(table).credits, casino.shift(table).counted_variance) == (0, 0)
    assert (casino.find(CageShift)[0].found, casino.find(Slip)[0].status) == ((0, 0), "void")
    assert casino.refused(reverse, "cashier", "pit_boss") == "slip-is-void"


def test_a_slip_that_was_signed_on_the_console_is_neither_entered_again_nor_reversed(casino, table):
    serial = casino.slip(table, "credit", {100_00: 3})
    assert (
        casino.refused(EnterPaperSlip(table, credit(casino, 1)), "pit_boss")
        == "paper-slip-repeated"
    )
    assert (
        casino.refused(ReversePaperSlip(table, serial, "x"), "cashier", "pit_boss")
        == "slip-is-received"
    )
