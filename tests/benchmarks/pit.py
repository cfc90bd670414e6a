"""Fifty tables on PostgreSQL, each an entry a second, and the real pit screen following them.

An entry is timed from when it was due to be keyed, so a writer that falls behind counts too.
"""

import multiprocessing
import random
import time
from bisect import bisect_left
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from datetime import UTC, datetime
from itertools import cycle

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.tables.dealers import TakeTable
from dealer_console.service.service import Service
from dealer_console.store import leases
from tests.benchmarks.result import Result, percentile
from tests.casino import Casino
from tests.disputed import BRAG, GAMES
from tests.postgres import Server

TABLES, PROCESSES, SECONDS = 50, 5, 30
BEAT_SECONDS, STARTING_SECONDS = 5, 5
OTHER_SEAT = {"1": "2", "2": "1"}


def entries_of(game):
    """One hand again and again. Brag's button moves, so its two players swap parts."""
    hand = [entry.split() for entry in game.entries.split(";")]
    if game is BRAG:
        hand += [words and [words[0], OTHER_SEAT[words[1]], *words[2:]] for words in hand]
    return cycle((" ".join(words),) if words else () for words in hand)


def key(service, entry, actor):
    """The same cards come again and again, so now and then the console asks for a new shoe."""
    try:
        return service.execute(entry, actor)
    except Refusal as refusal:
        assert refusal.code == "shoe-exhausted", refusal
        return service.execute(Enter(entry.table_id, entry.entries, new_shoe=True), actor)


def deal(url, dealer, tables, start):
    """In a process of its own. For each entry: its table and event, when due and when stored."""
    scripts = {table: entries_of(GAMES[game]) for table, game, _ in tables}
    keyed = []
    with Service.open(url) as service:
        for second in range(SECONDS):
            for table, _, offset in sorted(tables, key=lambda one: one[2]):
                due = start + second + offset
                time.sleep(max(due - time.monotonic(), 0))
                entry = Enter(table, next(scripts[table]))
                receipt = key(service, entry, Actor(dealer, None, table))
                event = max(one.number for one in receipt.recorded if one.stream == table)
                keyed.append((table, event, due, time.monotonic()))
                if second % BEAT_SECONDS == int(offset * BEAT_SECONDS):
                    leases.beat(service.database, table, table, service.now())
    return keyed


def open_tables(casino):
    """Each table's id, its game, and the moment within a second at which it keys."""
    casino.now, chance = datetime.now(UTC), random.Random(1)
    for number in range(TABLES):
        game = number % len(GAMES)
        table = GAMES[game].open(casino, f"T{number + 1}")
        casino.service.execute(TakeTable(table), Actor(None, None, table))
        yield table, game, chance.random()


def watch(page, finished):
    """For each table, the events that the screen came to show, and when each was painted."""
    from PySide6.QtCore import QEventLoop
    from PySide6.QtWidgets import QApplication

    shown = defaultdict(dict)
    while not finished(shown):
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        QApplication.sendPostedEvents()
        now = time.monotonic()
        for table, glance in page.glances.items():
            shown[table].setdefault(glance.head, now)
    return shown


def follow(casino, tables):
    """Milliseconds until each entry was stored, and until it was on the screen."""
    # The writers import this module too, and have no use for Qt.
    from PySide6.QtWidgets import QApplication

    from tests.ui.office import Console

    _app = QApplication.instance() or QApplication([])
    pit = Console(db=casino.db)
    pit.shell.show_office(pit.session.staff[casino.ids["pit_boss"]], "Floor")
    page = pit.settle().view.page
    with ProcessPoolExecutor(PROCESSES, multiprocessing.get_context("spawn")) as pool:
        list(pool.map(warm_up, [casino.db] * PROCESSES))
        start = time.monotonic() + 1
        writers = [
            pool.submit(deal, casino.db, casino.ids["dealer"], tables[n::PROCESSES], start)
            for n in range(PROCESSES)
        ]

        def keyed():
            return [entry for writer in writers for entry in writer.result()]

        def finished(shown):
            done = all(writer.done() for writer in writers)
            return done and all(max(shown[table]) >= event for table, event, _, _ in keyed())

        shown = watch(page, finished)
    pit.close()
    for table, event, due, stored in keyed():
        heads = list(shown[table])
        painted = shown[table][heads[bisect_left(heads, event)]]
        yield 1000 * (stored - due), 1000 * (painted - due)


def warm_up(url):
    """Slow enough that every process of the pool is started."""
    Service.open(url).close()
    time.sleep(STARTING_SECONDS)


def measure():
    server = Server()
    server.stop("fast")
    server.start("-c fsync=on")
    try:
        casino = Casino(server.new_database())
        with casino.service:
            stored, painted = zip(*follow(casino, list(open_tables(casino))), strict=True)
    finally:
        server.remove()
    what = f"{TABLES} tables on PostgreSQL, an entry to the pit screen"
    yield Result(f"{what}: 99th percentile", "ms", percentile(painted, 99), at_most=250)
    for name, percent in (("99th percentile", 99), ("median", 50)):
        pair = percentile(painted, percent), percentile(stored, percent)
        yield Result(f"the same against storing it alone: {name}", "ms", *pair)
