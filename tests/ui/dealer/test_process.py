"""The real program on a real X server, worked from outside and killed in mid-hand."""

import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from datetime import UTC, datetime

import pytest

from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.tables.dealers import TakeTable
from dealer_console.floor.tables.shifts import CloseShift, CountTray
from dealer_console.paths import bundled, user_folder
from tests.casino import Casino
from tests.postgres import Server
from tests.x11 import x_server


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture
def display():
    with x_server() as environment:
        yield environment


@pytest.mark.posix("X server")
def test_killed_in_mid_hand_it_starts_again_on_that_hand(casino, display):
    table = casino.open_table()
    program = (sys.executable, "-m", "dealer_console", "--db", casino.db)

    def run(*command):
        subprocess.run(command, env=display, check=True, timeout=60, stdout=subprocess.DEVNULL)

    def focus():
        run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Casino", "windowfocus")

    def entries():
        played = casino.state(table).played
        return played.entries if played else ()

    with running(*program, "--table", "RD1", env=display, cwd=bundled()):
        focus()
        run("xdotool", "key", "F1", "1", "0", "Return", "4", "j", "F1")
        until(lambda: len(entries()) == 4)

    run("setxkbmap", "ru")
    with running(*program, env=display, cwd=bundled()):
        focus()
        run("xdotool", "key", "Cyrillic_ie")  # Where T, the ten, is on a Latin keyboard.
        until(lambda: len(entries()) == 5)

    state = casino.state(table)
    assert (state.table.hand_number, state.hand.settlement.net["1"]) == (1, 20_00)


@pytest.mark.posix("X server")
def test_the_server_stops_the_console_is_killed_and_the_shift_report_has_every_hand(display):
    def run(*command):
        return subprocess.check_output(command, env=display, timeout=60, cwd=bundled(), text=True)

    def deal(keys):
        run("xdotool", "search", "--sync", "--onlyvisible", "--name", "Casino", "windowfocus")
        run("xdotool", "key", *keys.split())

    def in_the_outbox():
        [path] = user_folder("data").glob("outbox/*.db")
        with closing(sqlite3.connect(path)) as connection:
            return connection.execute("SELECT count(*) FROM outbox").fetchone()[0]

    with Server() as server:
        casino = Casino(server.new_database())
        casino.now = datetime.now(UTC)
        table = casino.open_table()
        program = (sys.executable, "-m", "dealer_console")
        console = (*program, "--db", casino.db)
        with running(*console, "--table", "RD1", env=display, cwd=bundled()):
            deal("F1 1 0 Return 4 j 9 Return 4")
            until(lambda: len(casino.find(PlayedHand)) == 2 and casino.state(table).hand.cards)
            server.stop()
            deal("j 2 Return 8 8")
            until(lambda: in_the_outbox() == 5)
        with running(*console, env=display, cwd=bundled()):
            deal("8 Return 5 6")
            until(lambda: in_the_outbox() == 9)
            server.start()
            until(lambda: in_the_outbox() == 0)
        casino.service.database.engine.dispose()
        casino.now = datetime.now(UTC)
        casino.do(TakeTable(table), "pit_boss", console="pit")
        for command in (CountTray(table, "closer", {50: 3_890_00 // 50}), CloseShift(table)):
            casino.do(command, "dealer", "pit_boss", "pit")
        hands = [(one.outcome.net.get("1", 0), one.offline) for one in casino.find(PlayedHand)]
        casino.service.close()
        [shift] = json.loads(run(*program, "report", "shift", "--last", "--json", *console[-2:]))[
            "tables"
        ]
    assert hands == [(10_00, False), (-10_00, True), (110_00, True), (0, True)]
    assert (shift["hands"], shift["hands_net"], shift["variance"]) == (4, "-110.00", "0.00")
