"""The cage's counts and counter, and what must not be told to those who count blind."""

import pytest

from dealer_console.floor.alerts.raising import AcknowledgeAlert
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.cage.counter import ServePlayer
from dealer_console.floor.cage.records import Cage, CageShift
from dealer_console.floor.cage.shifts import CloseCage, CountCage, OpenCage
from dealer_console.floor.core.incidents import Incident, LooseMoney
from dealer_console.floor.core.records import CAGE, VENUE
from dealer_console.floor.disputes.debts import SettleDebt
from dealer_console.floor.disputes.handling import StateClaim
from dealer_console.floor.disputes.records import Debt, Exchange
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.people.player_records import PlayerDay
from dealer_console.floor.people.players import BarPlayer
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.reasons import GiveReason, OwedReason
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.service import upkeep

BOTH = ("cashier", "pit_boss")


@pytest.fixture
def table(casino):
    casino.do(OpenCage(40_500_00, {100_00: 140}), *BOTH)
    return casino.open_table()


def alerts(casino, kind):
    return [one for one in casino.find(Alert) if one.kind == kind]


def listed(casino, kind):
    return sorted((one.amount, one.reason) for one in casino.find(Incident) if one.kind == kind)


def test_cash_and_chips_are_two_variances(casino, table):
    casino.do(CountCage(35_500_00, {100_00: 150}), *BOTH)
    assert casino.refused(CloseCage(), *BOTH) == "variance-reason"
    casino.do(CloseCage("A cash-out was not keyed"), *BOTH)
    [shift] = casino.find(CageShift)
    assert (shift.cash_variance, shift.chip_variance, shift.variance) == (-5_000_00, 5_000_00, 0)
    assert (shift.expected_cash, shift.expected_chips) == (40_500_00, 10_000_00)
    assert [amount for amount, _ in listed(casino, "variance")] == [-5_000_00, 5_000_00]
    assert len(alerts(casino, "variance")) == 2


def test_an_opener_that_differs_is_kept_and_the_counter_waits_for_its_reason(casino, table):
    casino.do(CountCage(40_500_00, {100_00: 100}), *BOTH)
    casino.do(CloseCage(), *BOTH)
    casino.do(OpenCage(40_400_00, {100_00: 101}), *BOTH)
    assert casino.refused(ServePlayer("buy-in", 10_00), "cashier") == "reason-owed"
    reason = GiveReason(CAGE, casino.find(OwedReason)[0].key, "Changed overnight")
    assert casino.refused(reason, "dealer") == "not-allowed"
    casino.do(reason, "cashier")
    casino.do(ServePlayer("buy-in", 10_00), "cashier")
    assert listed(casino, "variance") == [(-100_00, reason.reason), (100_00, reason.reason)]


def test_the_count_rooms_first_figure_is_kept_without_its_reason(casino, table):
    casino.do(BuyIn(table, "1", 500_00))
    casino.close_table(table)
    count = CountBoxes(table, casino.shift(table).id, 300_00, 0, 0)
    casino.do(count, "inspector", "manager")
    assert casino.refused(count.but(drop=500_00), "inspector", "manager") == "reason-owed"
    casino.do(GiveReason(table, casino.find(OwedReason)[0].key, "Short"), "inspector")
    assert [(one.drop, one.reason) for one in casino.shift(table).box_counts] == [(300_00, "Short")]
    assert listed(casino, "variance") == [(-200_00, "Short")]


@pytest.mark.parametrize(("over", "alerted"), [(0, 0), (50, 1)])
@pytest.mark.parametrize("way", ["buy-in", "credit", "sale", "fill"])
def test_no_answer_depends_on_what_a_tray_or_the_cage_holds(casino, table, way, over, alerted):
    player = casino.add_player()
    casino.do(SeatPlayer(table, "1", player))
    in_tray, in_cage = 4_000_00 + over, 10_000_00 + over
    if way == "buy-in":
        casino.do(BuyIn(table, "1", in_tray))
    elif way == "sale":
        casino.do(ServePlayer("buy-in", in_cage, player), "cashier")
    else:
        casino.slip(table, way, {50: (in_tray if way == "credit" else in_cage) // 50})
    assert len(alerts(casino, "overdrawn")) == alerted
    assert upkeep.verify(casino.service.database).faults == []


def test_cashing_more_chips_than_players_hold_raises_one_alert(casino, table):
    casino.do(BuyIn(table, "1", 300_00))
    casino.do(ServePlayer("buy-in", 200_00), "cashier")
    for amount, alerted in ((500_00, 0), (50, 1), (10_00, 1)):
        casino.do(ServePlayer("cash-out", amount), "cashier")
        assert len(alerts(casino, "excess-chips")) == alerted


def test_players_may_have_won_the_float_of_a_table_that_records_no_bets(casino):
    casino.do(OpenCage(40_500_00, {100_00: 140}), *BOTH)
    table, player = casino.open_counted(), casino.add_player()
    for amount, alerted in ((casino.shift(table).opener, 0), (50, 1)):
        casino.do(ServePlayer("cash-out", amount, player), *BOTH)
        assert len(alerts(casino, "excess-chips")) == alerted


def test_a_large_cash_out_needs_a_supervisor(casino, table):
    large = ServePlayer("cash-out", 999_999_00, casino.add_player())
    casino.do(large.but(amount=10_000_00), "cashier")
    assert casino.refused(large.but(amount=10_000_50), "cashier") == "approval-needed"
    assert casino.refused(large, "cashier", "dealer") == "not-allowed"
    casino.do(large, *BOTH)
    assert listed(casino, "override") == [(999_999_00, "")]
    assert len(alerts(casino, "overdrawn")) == 1


@pytest.mark.parametrize(
    ("amount", "minutes", "alerted"),
    [(2_900_00, 0, 1), (2_700_00, 29, 1), (2_699_50, 0, 0), (2_900_00, 31, 0)],
)
def test_repeated_amounts_just_under_a_threshold_raise_one_alert(
    casino, table, amount, minutes, alerted
):
    for _ in range(3 if minutes else 4):
        casino.do(ServePlayer("cash-out", amount), "cashier")
        casino.wait(minutes=minutes)
    assert len(alerts(casino, "structuring")) == alerted
    for alert in alerts(casino, "structuring"):
        assert casino.refused(AcknowledgeAlert(VENUE, alert.id, "Seen"), "cashier") == "not-allowed"


def test_buy_ins_just_under_a_threshold_add_up_over_tables_and_the_cage(casino, table):
    casino.do(BuyIn(table, "1", 2_900_00))
    casino.do(BuyIn(casino.open_table("RD2"), "1", 2_950_00))
    assert alerts(casino, "structuring") == []
    casino.do(ServePlayer("buy-in", 2_800_00), "cashier")
    assert len(alerts(casino, "structuring")) == 1


def test_a_sale_to_a_barred_player_needs_a_supervisor_and_a_reason(casino, table):
    player = casino.add_player()
    casino.do(BarPlayer(player), "inspector")
    casino.do(SeatPlayer(table, "1", player))
    sales = {"dealer": BuyIn(table, "1", 50_00), "cashier": ServePlayer("buy-in", 50_00, player)}
    for seller, sale in sales.items():
        assert casino.refused(sale.but(reason="x"), seller) == "approval-reason-needed"
        assert casino.refused(sale.but(reason="x"), seller, "dealer2") == "not-allowed"
        assert casino.refused(sale, seller, "inspector") == "reason-missing"
        casino.do(sale.but(reason="Tonight only"), seller, "inspector")
    assert listed(casino, "override") == [(50_00, "Tonight only")] * 2
    casino.do(ServePlayer("cash-out", 50_00, player), "cashier")


@pytest.mark.parametrize("named", [True, False])
def test_goodwill_on_a_closed_table_waits_at_the_counter_and_counts_as_cash(casino, table, named):
    player = casino.add_player()
    casino.close_table(table)
    dispute, before = casino.dispute(table, None), casino.get(Cage, CAGE)
    casino.do(
        StateClaim(table, dispute, "Left chips", 0, "1", player if named else None), "manager"
    )
    goodwill = Proposal("goodwill", exchanges=(Exchange("1", now=3_000_00),))
    casino.do(RuleOn(table, dispute, goodwill, "Regular"), "manager")
    assert (casino.get(Cage, CAGE), casino.find(LooseMoney)) == (before, [])

    [debt] = casino.find(Debt, live=True)
    if not named:
        assert casino.refused(SettleDebt(table, debt.id), "cashier") == "player-needed"
    casino.do(SettleDebt(table, debt.id, None if named else player), "cashier")

    assert casino.get(Cage, CAGE).cash == before.cash - 3_000_00
    assert [one.amount for one in casino.find(LooseMoney)] == [-3_000_00]
    assert [(day.player_id, day.cash_out) for day in casino.find(PlayerDay)] == [(player, 3_000_00)]
    assert len(alerts(casino, "cash-logged")) == 1
    assert upkeep.verify(casino.service.database).faults == []
