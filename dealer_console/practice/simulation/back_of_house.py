"""A simulated day away from the tables: the cage, the door, the alerts and the count room."""

from collections.abc import Sequence
from datetime import date, timedelta
from random import Random

from dealer_console.floor.alerts.raising import AcknowledgeAlert
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.cage.counter import ServePlayer
from dealer_console.floor.cage.records import Cage
from dealer_console.floor.cage.shifts import CloseCage, CountCage, OpenCage
from dealer_console.floor.cage.vault import DrawFromVault
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.disputes.debts import SettleDebt
from dealer_console.floor.disputes.events import DisputeRaised
from dealer_console.floor.disputes.handling import RaiseDispute, StateClaim
from dealer_console.floor.disputes.records import Debt, Exchange
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.people.exclusion import ExcludePlayer
from dealer_console.floor.people.players import BarPlayer
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.practice.crew import player_name
from dealer_console.practice.simulation.casino import MINUTE, Casino, Doing, Guest, chips_for
from dealer_console.practice.simulation.credit import notes_for, tend_accounts, tend_vault
from dealer_console.practice.simulation.disputes import rule
from dealer_console.practice.simulation.simulated_table import SimulatedTable
from dealer_console.practice.simulation.table_day import CHANGES, OPENS
from dealer_console.service import queries
from dealer_console.text.say import tr

_STOCK_A_TABLE = 40_000_00
_BUNDLE = 5_000_00
_NEXT_GAMING_DAY = 30
"""Hours from the midnight before."""


def open_cage(casino: Casino, tables: int) -> None:
    """Open on what it closed with, and make good from the vault what has run low."""
    stock, signers = _STOCK_A_TABLE * (tables + 1), (casino.cashier, casino.pit_boss)
    cage = casino.service.query(lambda repository: repository.get(Cage, CAGE)) or Cage(stock, stock)
    casino.do(OpenCage(cage.cash, chips_for(cage.chips), notes_for(cage.cash)), *signers)
    drawn = [max(stock - held, 0) // _BUNDLE * _BUNDLE for held in (cage.cash, cage.chips)]
    if any(drawn):
        casino.do(DrawFromVault(*drawn), *signers)


def _close_cage(casino: Casino) -> None:
    cage = casino.service.query(queries.the, Cage, CAGE)
    error = casino.rng.choice((-50_00, -10_00, -50, 5_00)) if casino.chance(0.15) else 0
    signers = (casino.cashier, casino.pit_boss)
    casino.do(
        CountCage(cage.cash + error, chips_for(cage.chips), notes_for(cage.cash + error)), *signers
    )
    casino.do(CloseCage(tr("Probably a miscounted cash-out.") if error else ""), *signers)


def cage_day(casino: Casino, day: date, simulated_tables: Sequence[SimulatedTable]) -> Doing:
    yield casino.until(day, OPENS - 0.25)
    open_cage(casino, len(simulated_tables))
    tend_vault(casino, len(simulated_tables))
    yield casino.until(day, CHANGES)
    tend_accounts(casino, day)
    _close_cage(casino)
    open_cage(casino, len(simulated_tables))
    while casino.tables_open:
        yield 20 * MINUTE
    if casino.chance(0.3):
        _complaint_on_the_way_out(casino.rng.choice(simulated_tables))
    _close_cage(casino)


def _complaint_on_the_way_out(simulated: SimulatedTable) -> None:
    """The table has closed, so the cage pays."""
    casino = simulated.casino
    raised = casino.do(RaiseDispute(simulated.id, None), casino.pit_boss).the(DisputeRaised)
    claim = tr("A player says that a chip was left on the table.")
    casino.do(StateClaim(simulated.id, raised.dispute_id, claim, 25_00, "1"), casino.pit_boss)
    goodwill = Proposal("goodwill", exchanges=(Exchange("1", now=25_00),))
    rule(simulated, raised.dispute_id, goodwill, tr("Paid at the cage as a courtesy."))
    for debt in casino.service.query(lambda repository: repository.find(Debt, live=True)):
        casino.aside(SettleDebt(debt.table_id, debt.id), casino.cashier)


def notable_visitors(casino: Casino, day: date) -> Doing:
    """A high roller, someone who came only for the tickets, one barred and one self-excluded."""
    yield casino.until(day, OPENS + 1)
    high_roller, farmer, barred = casino.member(), casino.member(), casino.member()
    casino.do(ServePlayer("buy-in", 6_000_00, high_roller), casino.cashier)
    casino.do(ServePlayer("buy-in", 500_00, farmer, tickets=5), casino.cashier)
    yield 25 * MINUTE
    casino.do(ServePlayer("cash-out", 500_00, farmer), casino.cashier)
    casino.do(ServePlayer("buy-in", 5_000_00, high_roller), casino.cashier)
    casino.do(BarPlayer(barred, reason=tr("Abusive to a dealer.")), casino.pit_boss)
    giving_up = casino.enrolled(player_name(Random(day.toordinal())), day.toordinal())
    rest = ExcludePlayer(giving_up, day, day + timedelta(days=180), tr("At their own request."))
    casino.do(rest, casino.cashier)
    casino.barred.add(barred)
    casino.at_the_door += [Guest(barred, hands_left=1), Guest(high_roller, 5, chips=11_000_00)]


def answer_alerts(casino: Casino, day: date) -> Doing:
    """Acknowledge the alerts in every hour of play. What comes up later waits for the next day."""
    yield casino.until(day, OPENS)
    while casino.tables_open:
        casino.service.sweep()
        for alert in casino.service.query(lambda repository: repository.find(Alert, live=True)):
            casino.do(AcknowledgeAlert(alert.stream, alert.id, tr("Looked into.")), casino.pit_boss)
        yield 60 * MINUTE


def count_room(
    casino: Casino, day: date, simulated_tables: Sequence[SimulatedTable], *, late: bool
) -> Doing:
    """Count the day's boxes.

    If it is `late`, the last box is counted after the gaming day has ended.
    """
    boxes = [
        (simulated, shift_id) for simulated in simulated_tables for shift_id in simulated.uncounted
    ]
    for simulated, shift_id in boxes:
        yield min(3 * MINUTE, 30 * MINUTE / len(boxes))
        if late and shift_id == boxes[-1][1]:
            yield casino.until(day, _NEXT_GAMING_DAY + 0.25)
            casino.service.sweep()
        shift = casino.service.query(queries.the, Shift, simulated.id, shift_id)
        extra = casino.rng.choice((5_00, 10_00, 50_00)) if casino.chance(0.04) else 0
        reason = tr("More cash than the buy-ins account for.") if extra else ""
        counted = CountBoxes(
            simulated.id, shift_id, shift.buy_ins + extra, shift.rake, shift.tips, reason
        )
        cash = shift.buy_ins_by_tender["cash"] + extra
        counted = counted.but(paper=shift.paper, notes=notes_for(cash))
        casino.do(counted, casino.counter, casino.second_counter)
        simulated.uncounted.remove(shift_id)
