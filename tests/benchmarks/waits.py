"""How long a frozen console, an import or a hung server holds others up, and what connects."""

import os
import signal
import tempfile
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from pathlib import Path

from dealer_console.files.imports import KINDS, carry_out, plan_import
from dealer_console.floor.tables.payments import BuyIn, Tip
from dealer_console.service import queries
from dealer_console.service.service import Service
from dealer_console.store.errors import Busy
from tests.benchmarks.result import Result, milliseconds
from tests.casino import Casino
from tests.postgres import Server
from tests.store.test_waiting import backends, frozen_in_a_buy_in, watched

CONSOLES = 45
MOST_PLAYERS = KINDS["players"].most


def seconds_held_up(casino):
    """Until another table's buy-in is stored, or on a file until its console says why not."""
    first, second = casino.open_table(), casino.open_table("RD2", dealer="dealer2")

    def buy_in():
        with suppress(*([Busy] if casino.service.database.location.path else [])):
            casino.do(BuyIn(second, "1", 50_00), "dealer2")

    with watched(casino.service), frozen_in_a_buy_in(casino, first):
        return milliseconds(buy_in) / 1000


def seconds_behind_an_import(casino, path):
    """The longest wait of a buy-in, while the longest list is stored with every player barred."""
    names = (" ".join(f"{n * k % 99_991:x}x" for k in (7, 11, 13)) for n in range(MOST_PLAYERS))
    rows = (f"{name},{n},yes,yes,{'note ' * 80}" for n, name in enumerate(names))
    path.write_text("\n".join(["name,card,barred,excluded,notes", *rows]))
    table, waits = casino.open_table("RD4", dealer="dealer"), []
    plan = plan_import(casino.service, "players", path)
    with Service.open(casino.db) as desk, ThreadPoolExecutor() as threads:
        importing = threads.submit(carry_out, desk, plan, casino.actor("manager"))
        while not wait([importing], timeout=0.2).done:
            waits.append(milliseconds(casino.do, BuyIn(table, "1", 50)))
        importing.result()
    return max(waits) / 1000


def seconds_until_lost(server, casino):
    with ExitStack() as stack:
        links = stack.enter_context(watched(casino.service))
        for pid in backends(server, casino.db):
            with suppress(ProcessLookupError):  # Its connection had just been closed.
                os.kill(pid, signal.SIGSTOP)
                stack.callback(os.kill, pid, signal.SIGCONT)
        return milliseconds(links.get, True, 30) / 1000


def connections_of_a_floor(server, casino):
    """Each console has read and written at once, as a busy one does."""
    table = casino.open_table("RD3")
    casino.service.close()
    with ExitStack() as stack:
        for _ in range(CONSOLES):
            console = stack.enter_context(Service.open(casino.db))
            with console.reading() as repository:
                console.execute(Tip(table, 1_00), casino.actor("dealer"))
                queries.venue(repository)
        return len(backends(server, casino.db))


def measure():
    with tempfile.TemporaryDirectory() as folder, Server() as server:
        file, casino = Casino(f"{folder}/casino.db"), Casino(server.new_database())
        with file.service, casino.service:
            told = seconds_held_up(file)
            yield Result("a console says that a shared file is held", "s", told, at_most=3)
            held = seconds_held_up(casino)
            yield Result("a buy-in waits for a frozen console", "s", held, at_most=5)
            held = seconds_behind_an_import(casino, Path(folder, "players.csv"))
            yield Result("a buy-in waits for the largest import", "s", held, at_most=5)
            used = connections_of_a_floor(server, casino)
            yield Result(f"connections of {CONSOLES} consoles", "", used, at_most=97)
            casino.ask(queries.venue)
            lost = seconds_until_lost(server, casino)
            yield Result("a hung server is shown as lost", "s", lost, at_most=3)
