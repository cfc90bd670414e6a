"""The real program on a real X server, worked from outside and killed in mid-hand."""

import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from dealer_console.paths import bundled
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
