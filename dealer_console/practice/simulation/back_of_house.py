"""A simulated day away from the tables: the cage, the door, the alerts and the count room."""

from collections.abc import Sequence
from datetime import date

from dealer_console.floor.alerts import AcknowledgeAlert
from dealer_console.floor.books import CAGE
from dealer_console.floor.cage import CloseCage, CountCage, DrawFromVault, OpenCage
from dealer_console.floor.cage_counter import ServePlayer
from dealer_console.floor.count_room import CountBoxes
from dealer_console.floor.disputes import DisputeRaised, RaiseDispute, StateClaim
from dealer_console.floor.players import BarPlayer
from dealer_console.floor.records.cage import Cage
from dealer_console.floor.records.dispute import Exchange
from dealer_console.floor.records.notices import Alert
from dealer_console.floor.records.shift import Shift
from dealer_console.floor.verdicts import Proposal
from dealer_console.practice.simulation.casino import MINUTE, Casino, Doing, Guest, chips_for
from dealer_console.practice.simulation.disputes import rule
from dealer_console.practice.simulation.post import Post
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
    cage = casino.service.query(lambda books: books.get(Cage, CAGE)) or Cage(stock, stock)
    casino.do(OpenCage(cage.cash, chips_for(cage.chips)), *signers)
    drawn = [max(stock - held, 0) // _BUNDLE * _BUNDLE for held in (cage.cash, cage.chips)]
    if any(drawn):
        casino.do(DrawFromVault(*drawn), *signers)


def _close_cage(casino: Casino) -> None:
    cage = casino.service.query(queries.the, Cage, CAGE)
    error = casino.rng.choice((-50_00, -10_00, -50, 5_00)) if casino.chance(0.15) else 0
    signers = (casino.cashier, casino.pit_boss)
    casino.do(CountCage(cage.cash + error, chips_for(cage.chips)), *signers)
    casino.do(CloseCage(tr("Probably a miscounted cash-out.") if error else ""), *signers)


def cage_day(casino: Casino, day: date, posts: Sequence[Post]) -> Doing:
    yield casino.until(day, OPENS - 0.25)
    open_cage(casino, len(posts))
    yield casino.until(day, CHANGES)
    _close_cage(casino)
    open_cage(casino, len(posts))
    while casino.tables_open:
        yield 20 * MINUTE
    if casino.chance(0.3):
        _complaint_on_the_way_out(casino.rng.choice(posts))
    _close_cage(casino)


def _complaint_on_the_way_out(post: Post) -> None:
    """The table has closed, so the cage pays."""
    casino = post.casino
    raised = casino.do(RaiseDispute(post.id, None), casino.pit_boss).the(DisputeRaised)
    claim = tr("A player says that a chip was left on the table.")
    casino.do(StateClaim(post.id, raised.dispute_id, claim, 25_00, "1"), casino.pit_boss)
    goodwill = Proposal("goodwill", exchanges=(Exchange("1", now=25_00),))
    rule(post, raised.dispute_id, goodwill, tr("Paid at the cage as a courtesy."))


def notable_visitors(casino: Casino, day: date) -> Doing:
    """A high roller, someone who came only for the tickets, and someone who is barred."""
    yield casino.until(day, OPENS + 1)
    high_roller, farmer, barred = casino.member(), casino.member(), casino.member()
    casino.do(ServePlayer("buy-in", 6_000_00, high_roller), casino.cashier)
    casino.do(ServePlayer("buy-in", 500_00, farmer, tickets=5), casino.cashier)
    yield 25 * MINUTE
    casino.do(ServePlayer("cash-out", 500_00, farmer), casino.cashier)
    casino.do(ServePlayer("buy-in", 5_000_00, high_roller), casino.cashier)
    casino.do(BarPlayer(barred), casino.pit_boss)
    casino.barred.add(barred)
    casino.at_the_door += [Guest(barred, hands_left=1), Guest(high_roller, 5, chips=11_000_00)]


def answer_alerts(casino: Casino, day: date) -> Doing:
    """Every hour of play. What comes up later waits for the next day."""
    yield casino.until(day, OPENS)
    while casino.tables_open:
        casino.service.sweep()
        for alert in casino.service.query(lambda books: books.find(Alert, live=True)):
            casino.do(AcknowledgeAlert(alert.stream, alert.id, tr("Looked into.")), casino.pit_boss)
        yield 60 * MINUTE


def count_room(casino: Casino, day: date, posts: Sequence[Post], *, late: bool) -> Doing:
    """If it is `late`, the last box is counted after the gaming day has ended."""
    boxes = [(post, shift_id) for post in posts for shift_id in post.uncounted]
    for post, shift_id in boxes:
        yield min(3 * MINUTE, 30 * MINUTE / len(boxes))
        if late and shift_id == boxes[-1][1]:
            yield casino.until(day, _NEXT_GAMING_DAY + 0.25)
            casino.service.sweep()
        shift = casino.service.query(queries.the, Shift, post.id, shift_id)
        extra = casino.rng.choice((5_00, 10_00, 50_00)) if casino.chance(0.04) else 0
        reason = tr("More cash than the buy-ins account for.") if extra else ""
        counted = CountBoxes(
            post.id, shift_id, shift.buy_ins + extra, shift.rake, shift.tips, reason
        )
        casino.do(counted, casino.cashier, casino.inspector)
        post.uncounted.remove(shift_id)
