from datetime import date, timedelta
from fractions import Fraction

from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.cage.slips import SendSlip, VoidSlip
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.tables.leads import explain
from dealer_console.floor.tables.payments import BuyIn, Tip
from dealer_console.floor.tables.shifts import CloseShift, CountTray
from dealer_console.text.say import say


def test_the_worked_shift_step_by_step(either_casino):
    casino = either_casino
    table = casino.open_table()
    floats = []

    def note():
        floats.append(casino.state(table).table.balance // 100)

    def hand(first, second, rest):
        casino.play(table, f"bet 1 {first};bet 4 {second};{rest}")
        note()

    casino.do(BuyIn(table, "1", 300_00))
    casino.do(BuyIn(table, "4", 500_00))
    note()
    hand(10, 25, "deal 4 J;raise 1 10;deal 9")
    hand(10, 25, "deal 5 6")
    hand(10, 25, "deal 8 8 8")
    casino.slip(table, "fill", {25_00: 40})
    second = casino.request_slip(table, "fill", {100_00: 5})
    casino.do(SendSlip(table, second), "cashier")
    casino.do(VoidSlip(table, second, "Not needed"), "cashier", "pit_boss")
    note()
    hand(50, 100, "deal 2 A;raise 1 50;raise 4 100;deal A")
    hand(20, 35, "deal 7 10 8")
    hand(40, 60, "deal 3 9;raise 4 60;deal 2")
    casino.do(Tip(table, 10_00, "4"))
    hand(15, 30, "deal Q Q 3")
    hand(25, 50, "deal 9 K 2")
    casino.slip(table, "credit", {100_00: 5})
    note()
    correction = Proposal("correct", ("bet 1 25", "bet 4 50", "deal 9 K Q"))
    casino.do(RuleOn(table, casino.dispute(table, 8), correction, "Camera 4"), "pit_boss")
    note()
    assert floats == [3200, 3155, 3155, 2770, 3770, 4070, 3850, 4010, 4010, 4085, 3585, 3360]

    casino.wait(minutes=510)
    closer = {100_00: 12, 25_00: 66, 5_00: 77, 1_00: 80, 50: 20}
    casino.do(CountTray(table, "closer", closer), "dealer", "pit_boss")
    assert casino.refused(CloseShift(table), "dealer", "pit_boss") == "variance-reason"
    casino.do(CloseShift(table, "Not found"), "dealer", "pit_boss")
    assert casino.shift(table).provisional
    casino.do(CountBoxes(table, casino.shift(table).id, 800_00, 0, 10_00), "manager", "inspector")

    shift = casino.shift(table)
    assert (shift.day, shift.period) == (date(2026, 10, 24), "Night")
    assert (shift.hands, shift.elapsed(casino.now)) == (8, timedelta(minutes=510))
    assert (shift.fills, shift.credits, shift.buy_ins, shift.tips) == (
        1000_00,
        500_00,
        800_00,
        10_00,
    )
    assert (shift.hands_net, shift.adjustments, shift.expected_closer) == (-340_00, 0, 3360_00)
    assert (shift.variance, shift.win, shift.hold) == (-35_00, -375_00, Fraction(-375, 800))
    lead = casino.ask(explain, shift).leads[0]
    assert (lead.hand, lead.party, say(lead.what)) == (5, "4", "paid 5 to 1 in place of 4 to 1")
