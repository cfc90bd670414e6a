"""The daily check with a year of history against a week, and the room that a hand takes."""

import tempfile
from datetime import date
from functools import partial
from pathlib import Path
from unittest.mock import patch

from dealer_console.floor.hands.play import Enter
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.tables.dealers import SignIn
from dealer_console.floor.tables.shifts import OpenShift
from dealer_console.practice.simulation import dealing, simulate
from dealer_console.service import upkeep
from dealer_console.service.service import Service
from dealer_console.store.backup import write_backup
from dealer_console.store.scan import count_records
from tests.benchmarks.result import Result, medians, milliseconds
from tests.casino import OPENER, Casino

HANDS_A_DAY = 20


def play_day(casino, table):
    casino.wait(days=1)
    with casino.service.batch():
        if casino.state(table).table.dealer_id is None:
            casino.do(SignIn(table))
        casino.do(OpenShift(table, OPENER), "dealer", "pit_boss")
        casino.add_player(f"Guest of {casino.now:%F}")
        for _ in range(HANDS_A_DAY):
            casino.do(Enter(table, ("bet 1 10", "deal 5 6"), new_shoe=True))
        casino.close_table(table)


def a_day_after_a_backup(folder, days):
    casino, backup = Casino(f"{folder}/{days}.db"), Path(folder, f"backup-{days}.db")
    table = casino.add_table()
    for day in range(days):
        play_day(casino, table)
        if day == days - 2:
            write_backup(casino.service.database, backup)
    return casino.service, backup


def check(service, backup):
    found = upkeep.verify_since(service.database, backup)
    assert (found.faults, found.hands) == ([], HANDS_A_DAY)


def bytes_a_hand(path, days):
    simulate(path, seed=1, tables=4, days=days, hands_a_day=250)
    with Service.open(path) as service:
        hands = service.query(count_records, PlayedHand, (date.min, date.max))
    return path.stat().st_size / hands


def measure():
    with tempfile.TemporaryDirectory() as folder:
        both = [a_day_after_a_backup(folder, days) for days in (365, 7)]
        times = medians(31, *(partial(milliseconds, check, *one) for one in both))
        yield Result("the daily check, a year of history against a week", "ms", *times, at_most=1.2)
        for service, _ in both:
            service.close()
        size = bytes_a_hand(Path(folder, "grouped.db"), 4)
        yield Result("a simulated hand on disk, of 4,000", "bytes", size, at_most=6_500)
        with patch.object(dealing, "_steps", lambda turns: [[turn] for turn in turns]):
            size = bytes_a_hand(Path(folder, "keyed.db"), 1)
        yield Result("one keyed entry by entry, of 1,000", "bytes", size)
