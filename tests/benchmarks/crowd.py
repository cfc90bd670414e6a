"""Whether the back office slows as players, alerts and disputes pile up, with none dealt with.

All are of one gaming day at four tables, which is the worst case for that day's reports.
"""

import tempfile
import time
from functools import partial

from PySide6.QtWidgets import QApplication

from dealer_console.engine.phrase import phrase
from dealer_console.floor.alerts.raising import AlertRaised
from dealer_console.floor.alerts.sweep import RaiseAlert
from dealer_console.floor.core.commands import NOBODY
from dealer_console.floor.disputes.handling import RaiseDispute
from dealer_console.floor.hands.shoe import NewShoe
from dealer_console.floor.tables.dealers import SignIn
from dealer_console.floor.tables.shifts import OpenShift
from tests.benchmarks.result import Result, medians
from tests.casino import OPENER, Casino
from tests.ui.office import Console

HOURS, TABLES = 4, 4
PLAYERS, ALERTS, DISPUTES = 20_000, 5_000, 2_000


def crowded(folder, tenths):
    """A casino with so many tenths of the crowd, and one table open."""
    casino = Casino(f"{folder}/{tenths}.db")
    with casino.service.batch():
        tables = [casino.add_table(f"RD{n}") for n in range(TABLES)]
        for number in range(players := PLAYERS * tenths // 10):
            casino.wait(hours=HOURS / players)
            player, table = casino.add_player(f"Player {number}"), tables[number // 20 % TABLES]
            if number % (PLAYERS // ALERTS) == 0:
                what = phrase("alert-barred-seated", place="RD1")
                raised = AlertRaised(f"barred:{number}", "barred", what, player)
                casino.service.execute(RaiseAlert(table, raised), NOBODY)
            if number % (PLAYERS // DISPUTES) == 0:
                casino.do(RaiseDispute(table, None, "Short paid", 5_00), "pit_boss")
    casino.table = tables[0]
    casino.do(SignIn(casino.table))
    casino.do(OpenShift(casino.table, OPENER), "dealer", "pit_boss")
    return casino


def open_reports(console):
    office = console.sign_in("manager", "Settings").view
    began = time.process_time()
    office.open_page(next(page for page in office.items if page.title == "Reports"))
    console.settle()
    assert office.page.day.day == console.session.today
    return 1000 * (time.process_time() - began)


def hand_seen(console):
    """The processor time of a hand, and of showing each of its entries on the open page."""
    casino, began = console.casino, time.process_time()
    casino.do(NewShoe(casino.table))
    for entry in ("bet 1 10", "deal 4", "deal J", "deal 9"):
        casino.play(casino.table, entry)
        console.settle()
    return 1000 * (time.process_time() - began)


def measure():
    app = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        consoles = [Console(crowded(folder, tenths), name=f"desk {tenths}") for tenths in (10, 1)]
        for page in ("Floor", "Alerts", "Disputes"):
            for console in consoles:
                console.sign_in("manager", page)
            times = medians(9, *(partial(hand_seen, console) for console in consoles))
            yield Result(f"a hand with the {page} page open, in a crowd", "ms", *times, at_most=1.5)
        times = medians(3, *(partial(open_reports, console) for console in consoles))
        yield Result("opening the Reports page, in a crowd", "ms", *times, at_most=1.5)
        for console in consoles:
            console.close()
            console.casino.service.close()
    app.shutdown()
