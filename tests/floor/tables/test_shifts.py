from datetime import UTC, date, datetime, timedelta

import pytest

from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.cage.counter import ServePlayer
from dealer_console.floor.cage.paper_slips import AnswerPaperSlip, PaperSlip
from dealer_console.floor.cage.records import Cage, CageShift
from dealer_console.floor.cage.shifts import CloseCage, CountCage, OpenCage
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.cage.slips import (
    PrintSlip,
    ReceiveSlip,
    RejectSlip,
    SendSlip,
    VoidSlip,
    proposed_fill,
)
from dealer_console.floor.cage.vault import DrawFromVault
from dealer_console.floor.core.incidents import Incident, LooseMoney
from dealer_console.floor.core.ledger import value_of
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.hands.play import Enter, TakeBack
from dealer_console.floor.people.player_records import Payment, PlayerDay
from dealer_console.floor.tables.outages import PaperBuyIn, RecordOutage
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.floor.tables.payments import BuyIn, ReversePayment
from dealer_console.floor.tables.reasons import GiveReason, OwedReason
from dealer_console.floor.tables.seats import MoveSeating, SeatPlayer
from dealer_console.floor.tables.setup import ChangeTable, TableSetup
from dealer_console.floor.tables.shift_records import Outage, Shift
from dealer_console.floor.tables.shifts import BeginCount, CloseShift, CountTray, OpenShift
from dealer_console.floor.venue.records import Venue
from dealer_console.service import queries
from tests.casino import OPENER

SIGNED = ("dealer", "pit_boss")


@pytest.fixture
def table(casino):
    return casino.open_table()


def incidents(casino, kind):
    return [one for one in casino.find(Incident) if one.kind == kind]


@pytest.mark.parametrize(
    ("utc", "day", "period"),
    [
        ("2026-10-24T03:59", 23, "Night"),
        ("2026-10-24T04:00", 24, "Day"),
        ("2026-10-24T12:00", 24, "Swing"),
        ("2026-10-25T04:59", 24, "Night"),
        ("2026-10-25T05:00", 25, "Day"),
    ],
)
def test_the_gaming_day_follows_the_local_clock(utc, day, period):
    instant = datetime.fromisoformat(utc).replace(tzinfo=UTC)
    venue = Venue("Casino", "Europe/Madrid", "EUR")
    assert venue.day_and_period(instant) == (date(2026, 10, day), period)


def test_a_table_cannot_close_with_a_hand_in_play_or_a_slip_in_transit(casino, table):
    closer = CountTray(table, "closer", OPENER)
    casino.play(table, "bet 1 10")
    assert casino.refused(closer, *SIGNED) == "hand-in-play"
    casino.play(table, "deal 5 6")
    serial = casino.request_slip(table, "credit", {100_00: 5})
    casino.do(SendSlip(table, serial))
    casino.do(RejectSlip(table, serial, "Only four"), "cashier")
    assert casino.refused(closer, *SIGNED) == "slip-in-transit"
    assert casino.refused(ReceiveSlip(table, serial), "cashier") == "slip-is-rejected"
    casino.do(VoidSlip(table, serial, "Miscounted"), *SIGNED)
    casino.do(closer, *SIGNED)
    casino.do(CloseShift(table), *SIGNED)
    assert (casino.shift(table).credits, casino.shift(table).variance) == (0, 0)


def test_play_stops_for_a_count_and_a_closer_lapses_if_play_goes_on(casino, table):
    casino.do(BeginCount(table))
    assert casino.refused(Enter(table, ("bet 1 10",))) == "table-counting"
    casino.count(table, 4_000_00, "closer")
    casino.play(table, "bet 1 10;deal 5 6")
    assert casino.refused(CloseShift(table), *SIGNED) == "closer-missing"


def test_the_float_goes_on_from_a_spot_count_and_the_variance_covers_the_shift(casino, table):
    casino.count(table, 3_990_00)
    casino.play(table, "bet 1 10;deal 4 J 2")
    assert casino.state(table).table.balance == 4_000_00
    casino.close_table(table, 3_995_00)
    assert (casino.shift(table).expected_closer, casino.shift(table).variance) == (4_010_00, -15_00)


def test_a_recount_stands_is_not_blind_and_the_first_is_kept(casino, table):
    casino.count(table, 4_100_00, "opener")
    casino.play(table, "bet 1 10;deal 5 6")
    assert casino.refused(CountTray(table, "opener", OPENER), *SIGNED) == "opener-recount-late"
    casino.count(table, 3_600_00, "closer")
    casino.close_table(table, 4_095_00)
    shift = casino.shift(table)
    assert [count.blind for count in shift.counts] == [True, False, True, False]
    assert (shift.opener, shift.closer, shift.variance) == (4_100_00, 4_095_00, -5_00)
    assert shift.counts[-1].difference == -5_00
    assert casino.get(Cage, CAGE).chips == -4_100_00


def test_one_count_is_closer_and_opener_at_a_change_of_shift(casino, table):
    casino.do(SeatPlayer(table, "1", casino.add_player()))
    casino.wait(hours=9)
    casino.close_table(table, 3_990_00, change_shift=True)
    old, new = casino.find(Shift)
    assert (old.closer, new.opener, new.period, new.day.day) == (3_990_00, 3_990_00, "Day", 25)
    assert list(casino.state(table).table.players) == ["1"]
    assert casino.find(LooseMoney) == []


def test_an_opener_that_differs_from_the_last_closer_is_a_variance_of_its_own(casino, table):
    casino.close_table(table)
    casino.wait(hours=1)
    casino.do(OpenShift(table, {100_00: 39}), *SIGNED)
    casino.count(table, 3_900_00, "closer")
    assert casino.refused(CloseShift(table), *SIGNED) == "reason-owed"
    casino.do(GiveReason(table, casino.find(OwedReason)[0].key, "A chip is missing"), "pit_boss")
    casino.close_table(table)
    assert [shift.variance for shift in casino.find(Shift)] == [0, 0]
    assert [money.amount for money in casino.find(LooseMoney)] == [-100_00]


def test_a_brag_tables_win_is_its_rake(casino):
    table = casino.open_table("B1", "brag", "big_blind=10 rake=50 rake_cap=6.50")
    for seat in "12":
        casino.do(MoveSeating(table, f"sit {seat} 150", seat, 150_00))
    casino.play(table, ";look 1;call 1;check 2;draw 2 0;draw 1 0;fold 2")
    casino.close_table(table, 3_700_00)
    shift = casino.shift(table)
    assert (shift.variance, shift.win, shift.hold, shift.provisional) == (0, 6_50, None, True)
    casino.do(CountBoxes(table, shift.id, 300_00, 6_00, 0), "cashier", "manager")
    assert (casino.shift(table).win, casino.shift(table).provisional) == (6_00, False)


def test_the_last_settlement_can_be_taken_back_until_the_next_hand_or_count(casino, table):
    casino.do(SeatPlayer(table, "1", casino.add_player()))
    casino.play(table, "bet 1 10;deal 7 10;deal 8")
    casino.do(TakeBack(table))
    assert [one.amount for one in incidents(casino, "reversal")] == [40_00]
    casino.play(table, "deal 2")
    shift, [rating] = casino.shift(table), casino.find(PlayerDay)
    assert (shift.hands, shift.hands_net, rating.hands, rating.net) == (1, 10_00, 1, -10_00)
    casino.play(table, "bet 1 10")
    casino.do(TakeBack(table))
    assert casino.refused(TakeBack(table)) == "nothing-to-take-back"
    casino.play(table, "bet 1 10;deal 5 6")
    casino.count(table, 4_010_00)
    assert casino.refused(TakeBack(table)) == "take-back-late"


def test_new_limits_start_with_the_next_hand(casino, table):
    casino.play(table, "bet 1 5")
    casino.do(ChangeTable(table, TableSetup("RD1", "min=10", 0)), "manager")
    casino.play(table, "bet 2 5;deal 5 6")
    assert casino.state(table).played.rules == "chip=0.50 min=5 max=200 decks=6"
    assert casino.refused(Enter(table, ("bet 1 5",))) == "wager-below-min"


def test_reversing_a_buy_in_that_a_count_has_found_explains_the_variance(casino, table):
    doubled = casino.do(BuyIn(table, "1", 100_00)).place_of(Paid).number
    casino.count(table, 4_000_00)
    casino.do(ReversePayment(table, doubled, "Keyed twice"), "pit_boss")
    assert casino.refused(ReversePayment(table, doubled, "Again"), "pit_boss") == "payment-reversed"
    casino.close_table(table, 4_000_00)
    assert (casino.shift(table).buy_ins, casino.shift(table).variance) == (0, 0)


@pytest.mark.parametrize("amount", [True, 10.0, 0, -50, 25, 10**15])
def test_what_is_not_a_buy_in(casino, table, amount):
    assert casino.refused(BuyIn(table, "1", amount)).startswith("amount-")


@pytest.mark.parametrize("counted_first", [False, True])
def test_a_gap_books_its_paper_once_at_its_real_times(casino, table, counted_first):
    began = casino.now + timedelta(minutes=5)
    at, ids = began + timedelta(minutes=10), casino.ids
    gap = RecordOutage(
        table,
        Outage(began, began + timedelta(minutes=30), "Power cut"),
        (PaperBuyIn(at, "2", 200_00),),
        (PaperSlip(at, "fill", {25_00: 20}, ids["cashier"], ids["dealer"]),),
    )
    assert casino.refused(gap, "pit_boss") == "gap-times"
    casino.wait(hours=1)
    if counted_first:
        casino.count(table, 4_300_00)
    casino.do(gap, "pit_boss")
    casino.do(AnswerPaperSlip(table, 1), "cashier")
    assert casino.state(table).table.balance == 4_300_00
    casino.close_table(table, 4_310_00)
    shift = casino.shift(table)
    assert (shift.variance, shift.counts[-1].unrecorded_play) == (10_00, True)
    assert (casino.find(Payment)[0].at, casino.find(Slip)[0].on_paper) == (at, True)


def test_the_proposed_fill_restores_the_level_and_a_second_print_is_listed(casino, table):
    casino.do(BuyIn(table, "1", 2_712_50))
    state, venue = casino.state(table), casino.ask(queries.venue)
    chips = proposed_fill(state.table, state.shift, venue.denominations)
    assert value_of(chips) == 2_710_00
    assert {count % 20 for count in chips.values()} == {0}
    serial = casino.slip(table, "fill", chips)
    for reprints in (0, 1):
        casino.do(PrintSlip(table, serial), "cashier")
        assert len(incidents(casino, "reprint")) == reprints


def test_the_cage_reconciles_to_its_slips_sales_and_cash_outs(casino):
    cage = ("cashier", "pit_boss")
    assert casino.refused(ServePlayer("buy-in", 10_00), "cashier") == "cage-closed"
    casino.do(OpenCage(10_000_00, {100_00: 200}), *cage)
    table = casino.open_table()
    casino.slip(table, "fill", {100_00: 10})
    casino.do(ServePlayer("buy-in", 500_00), "cashier")
    casino.do(ServePlayer("cash-out", 200_00), "cashier")
    casino.do(DrawFromVault(cash=3_000_00, chips=-1_000_00), *cage)
    casino.do(CountCage(13_250_00, {100_00: 137}), *cage)
    assert casino.refused(CloseCage(), *cage) == "variance-reason"
    casino.do(CloseCage("A note is missing"), *cage)
    [shift] = casino.find(CageShift)
    assert (shift.sales, shift.cash_outs) == (500_00, 200_00)
    assert (shift.expected_closer, shift.variance) == (27_000_00, -50_00)
    casino.do(OpenCage(13_300_00, {100_00: 137}), *cage)
    assert [money.amount for money in casino.find(LooseMoney)] == [50_00]


@pytest.mark.parametrize("counted_first", [False, True])
def test_a_paper_buy_in_that_is_reversed_leaves_the_float_as_it_was(casino, table, counted_first):
    began = casino.now
    casino.wait(hours=1)
    if counted_first:
        casino.count(table, 4_000_00)
    gap = RecordOutage(
        table, Outage(began, casino.now, "Power cut"), (PaperBuyIn(began, "2", 200_00),)
    )
    wrong = casino.do(gap, "pit_boss").place_of(Paid).number
    casino.do(ReversePayment(table, wrong, "Another table's paper"), "pit_boss")
    assert casino.state(table).table.balance == 4_000_00
    assert casino.shift(table).counted_variance == 0


@pytest.mark.parametrize("since", ["nothing", "counted", "closed", "opened again"])
def test_a_paper_slip_leaves_the_cage_once(casino, table, since):
    both, left = ("cashier", "pit_boss"), {25_00: 80}
    casino.do(OpenCage(0, {25_00: 100}), *both)
    casino.wait(minutes=5)
    began = casino.now
    casino.wait(hours=1)
    steps = [CountCage(0, left), CloseCage("A fill on paper"), OpenCage(0, left)]
    for step in steps[: ["nothing", "counted", "closed", "opened again"].index(since)]:
        casino.do(step, *both)
    paper = PaperSlip(began, "fill", {25_00: 20}, casino.ids["cashier"], casino.ids["dealer"])
    casino.do(RecordOutage(table, Outage(began, casino.now, "Power cut"), (), (paper,)), "pit_boss")
    casino.do(AnswerPaperSlip(table, 1), "cashier")
    assert casino.get(Cage, CAGE).chips == 2_000_00
    if since != "closed":
        casino.do(CountCage(0, left), *both)
        casino.do(CloseCage(), *both)
        assert casino.find(CageShift)[-1].variance == 0
