"""Whether work grows with history: 2,000 and 200,000 simulated hands at four tables.

The databases are kept in `build/bench/`, since the largest takes a quarter of an hour to write.
"""

import shutil
import tempfile
from datetime import timedelta
from functools import partial
from itertools import cycle, islice

from dealer_console.floor.core.commands import Actor
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.dealers import SignIn
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.tables.shifts import OpenShift
from dealer_console.paths import bundled
from dealer_console.practice.simulation import simulate
from dealer_console.reports.printing import print_out
from dealer_console.reports.shift import ShiftReport
from dealer_console.reports.source import ReportOptions
from dealer_console.service import queries
from dealer_console.service.hand_search import HandSearch, find_hands
from dealer_console.service.service import SYSTEM, Service
from tests.benchmarks.result import Result, medians, milliseconds

HANDS_A_DAY = 2_000
ROLES = (Role.DEALER, Role.PIT_BOSS)


def simulated(name, **size):
    path = bundled("build", "bench", f"{name}.db")
    if not path.exists():
        unfinished = path.with_suffix(".part")
        for leftover in path.parent.glob(f"{unfinished.name}*"):
            leftover.unlink()
        simulate(unfinished, seed=1, **size)
        unfinished.rename(path)
    return path


def history(hands):
    return simulated(hands, tables=4, days=hands // HANDS_A_DAY, hands_a_day=HANDS_A_DAY // 4)


class Floor:
    """A copy of a history, with its first Red Dog table open again the morning after."""

    def __init__(self, hands, folder):
        self.db = shutil.copy(history(hands), folder)
        with Service.open(self.db) as service, service.reading() as repository:
            self.last = repository.find(Shift, newest_first=True, limit=1)[0]
            staff = queries.staff(repository).values()
            self.table = next(t for t in queries.tables(repository) if t.game == "red-dog")
        dealer, boss = (next(s.id for s in staff if role in s.roles) for role in ROLES)
        self.dealer, morning = Actor(dealer), self.last.closed_at + timedelta(days=1)
        self.service = Service.open(self.db, providers=SYSTEM._replace(now=lambda: morning))
        self.service.execute(SignIn(self.table.id), self.dealer)
        self.service.execute(OpenShift(self.table.id, {25_00: 400}), Actor(dealer, boss))
        self.steps = cycle([("bet 1 10", "bet 4 25"), ("deal 4",), ("deal J",), ("deal 9",)])

    def enter(self):
        for step in islice(self.steps, 4):
            self.service.execute(Enter(self.table.id, step, new_shoe=len(step) > 1), self.dealer)
            self.service.query(queries.table_state, self.table.id)

    def open_table(self):
        with Service.open(self.db) as service, service.reading() as repository:
            service.sweep()
            queries.last_hands(repository, queries.table_state(repository, self.table.id).table, 10)

    def find(self):
        for search in (
            HandSearch(self.last.day, self.table.id, seat="1", amount=10_00),
            HandSearch(self.last.day, number=100),
        ):
            assert self.service.query(find_hands, search)

    def report(self):
        choice = ReportOptions(self.last.day, self.last.day)
        print_out(self.service, lambda source: ShiftReport.chosen(source, choice).document())


def measure():
    with tempfile.TemporaryDirectory() as folder:
        floors = [Floor(hands, folder) for hands in (200_000, 2_000)]
        for what, work, rounds, each in (
            ("an entry", Floor.enter, 200, 4),
            ("opening a table", Floor.open_table, 60, 1),
            ("finding a hand", Floor.find, 60, 2),
            ("the shift report", Floor.report, 15, 1),
        ):
            times = medians(rounds, *(partial(milliseconds, work, floor) for floor in floors))
            label = f"{what}, 200,000 hands against 2,000"
            yield Result(label, "ms", *(took / each for took in times), at_most=1.2)
        for floor in floors:
            floor.service.close()
