"""Three consoles play on PostgreSQL through seeded faults: `python -m tests.faults.night`.

The seed fixes the faults, their order and their lengths. Where each strikes is left to timing.
"""

import argparse
import multiprocessing
import os
import random
import signal
import tempfile
import threading
import time
from collections import Counter
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path

from dealer_console.engine.games import GAME_NAMES
from dealer_console.engine.phrase import Illegal
from dealer_console.floor.hands.play import VoidHand
from dealer_console.floor.tables.dealers import TakeTable
from dealer_console.floor.tables.setup import ChangeTable, TableSetup
from dealer_console.service.presets import presets
from dealer_console.store.errors import Unavailable
from tests.casino import Casino
from tests.faults.audit import audit
from tests.faults.relay import Relay
from tests.faults.table_console import run_console
from tests.postgres import Server
from tests.waiting import until

FAULTS = ("cut", "cut_commit", "silence", "freeze", "kill", "limits", "void", "take_over")
DECK = (*FAULTS, "kill", "restart")
"""Dealt again and again, shuffled each time."""

GAMES = ("red-dog", "blackjack", "brag")

_LINE_BYTES = 100
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(["tests.faults.warm"])


class Station:
    """A table, its console's process, and the link between that and the server."""

    def __init__(self, casino, relay, name, game, seed, folder):
        self.casino, self.relay, self.name, self.folder = casino, relay, name, folder
        self.rules = [preset.rules for preset in presets(game)[:2]]
        self.table = casino.open_table(name, game, self.rules[0])
        self._seeds = random.Random(f"{seed}:{name}")
        self.start()

    def start(self):
        db, seed = self.relay.url(self.casino.db), self._seeds.random()
        arguments = (db, self.name, self.table, self.casino.ids, seed, self.folder)
        self.process = _PROCESSES.Process(target=run_console, args=arguments)
        self.process.start()

    def end(self):
        assert self.process.exitcode in (None, 0), "the console failed by itself"
        self.process.kill()
        self.process.join()


class Night:
    """Each fault's method returns at once, and mends the fault later, so faults overlap.

    One that changes nothing, such as a void between hands, returns False and is tried again.
    """

    def __init__(self, server, casino, rng):
        self.server, self.casino, self.rng, self.mending = server, casino, rng, []

    def later(self, longest, mend):
        self.mending.append(threading.Timer(self.rng.uniform(0.2, longest), mend))
        self.mending[-1].start()

    def cut(self, station):
        station.relay.break_link()
        self.later(3, station.relay.heal)

    def cut_commit(self, station):
        station.relay.cut, station.relay.stays_cut = self.rng.choice(["before", "after"]), True
        self.later(2, station.relay.heal)

    def silence(self, station):
        station.relay.silence()
        self.later(5, station.relay.heal)

    def freeze(self, station):
        process = station.process
        os.kill(process.pid, signal.SIGSTOP)
        self.later(4, lambda: process.is_alive() and os.kill(process.pid, signal.SIGCONT))

    def kill(self, station):
        station.end()
        station.start()

    def restart(self, _):
        self.server.stop()
        time.sleep(self.rng.uniform(0, 0.5))
        self.server.start()
        self.casino.service.database.engine.dispose()

    def limits(self, station):
        station.rules.reverse()
        setup = TableSetup(station.name, station.rules[0], 4_000_00)
        return self._in_the_pit(station, ChangeTable(station.table, setup), "manager")

    def void(self, station):
        return self._in_the_pit(station, VoidHand(station.table, "Exposed card"), "pit_boss")

    def take_over(self, station):
        return self._in_the_pit(station, TakeTable(station.table), "pit_boss")

    def _in_the_pit(self, station, command, who):
        """Sometimes the table is out of touch, and has played on for a moment."""
        if self.rng.random() < 0.3:
            self.cut(station)
            time.sleep(0.15)
        self.casino.now = datetime.now(UTC)
        try:
            return bool(self.casino.do(command, who, console="pit").recorded)
        except (Illegal, Unavailable):
            return False


def play_on(folder, commands):
    """Counted in commands and not in time, so that a slow machine tests as much as a fast one."""

    def logged():
        return sum(log.stat().st_size for log in folder.glob("*.log"))

    wanted = logged() + commands * _LINE_BYTES
    until(lambda: logged() >= wanted)


def run(faults, seed, games, folder):
    os.environ["DEALER_CONSOLE_HOME"], rng = str(folder), random.Random(seed)
    with ExitStack() as stack:
        server = stack.enter_context(Server())
        casino = Casino(server.new_database())
        stack.enter_context(casino.service)
        casino.now, stations = datetime.now(UTC), []
        for number, game in enumerate(games, start=1):
            relay = stack.enter_context(Relay(server.port))
            stations.append(Station(casino, relay, f"T{number}", game, seed, folder))
            stack.callback(stations[-1].end)
        until(lambda: all(casino.state(one.table).played for one in stations))
        night, deck, struck = Night(server, casino, rng), [], Counter()
        while struck.total() < faults:
            deck = deck or rng.sample(DECK, len(DECK))
            if getattr(night, deck[-1])(rng.choice(stations)) is not False:
                struck[deck.pop()] += 1
            play_on(folder, commands=rng.randint(4, 24))
        for timer in night.mending:
            timer.join()
        for station in stations:
            station.relay.cut = None
            station.relay.heal()
        (folder / "stop").touch()
        until(lambda: not any(one.process.is_alive() for one in stations))
        casino.now = datetime.now(UTC)
        found = audit(casino, [one.table for one in stations], folder)
        return f"{faults} faults; {found}\nfaults by kind: {dict(sorted(struck.items()))}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", nargs="+", choices=GAME_NAMES, default=GAMES)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        print(run(args.faults, args.seed, args.games, Path(scratch)))
