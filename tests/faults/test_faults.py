import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from sqlalchemy import event

from dealer_console.floor.hands.records import PlayedHand
from dealer_console.paths import bundled
from dealer_console.service import upkeep
from dealer_console.service.service import Service
from dealer_console.store.errors import StoreError
from dealer_console.ui.background.session import Session
from tests.casino import Casino
from tests.faults.relay import Relay
from tests.faults.script import ROUND, Script, stored_steps
from tests.postgres import Server


def assert_whole(service, steps):
    assert stored_steps(service) == list(range(steps))
    assert upkeep.verify(service.database).faults == []


@pytest.mark.posix("fork")
def test_kills_lose_and_double_nothing(either_db):
    command = [sys.executable, "-m", "tests.faults.kills", "--kills", "12", "--db", either_db]
    done = subprocess.run(command, cwd=bundled(), capture_output=True, text=True, check=False)
    assert done.stdout.startswith("12 kills"), done.stderr


@pytest.mark.posix("SIGSTOP")
def test_three_consoles_play_through_every_kind_of_fault():
    command = [sys.executable, "-m", "tests.faults.night", "--faults", "10"]
    done = subprocess.run(command, cwd=bundled(), capture_output=True, text=True, check=False)
    assert done.stdout.startswith("10 faults"), done.stderr


def test_a_full_disk_refuses_the_entry_and_play_goes_on_once_there_is_room(casino):
    script, service = Script(casino), casino.service

    def no_more_pages(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")

    event.listen(service.database.engine, "checkout", no_more_pages)
    stored = 0
    with pytest.raises(StoreError, match="store-full"):
        while stored < 1_000:
            service.execute(*script.step(stored))
            stored += 1
    assert_whole(service, stored)
    event.remove(service.database.engine, "checkout", no_more_pages)
    service.database.engine.dispose()
    service.execute(*script.step(stored))
    assert_whole(service, stored + 1)


READ_ONLY = """
import os, sys
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.tables.payments import Tip
from dealer_console.service import upkeep
from dealer_console.service.service import Service
from dealer_console.store.errors import StoreError
writable, read_only, table, dealer = sys.argv[1:]
for db in (writable, read_only):
    if db == read_only and os.geteuid() == 0:
        os.setuid(65534)  # Root may write anything. The first round has loaded every module.
    with Service.open(db) as service:
        try:
            service.execute(Tip(table, 100), Actor(dealer))
        except StoreError as error:
            print(error.code, upkeep.verify(service.database).faults)
        upkeep.verify(service.database)
"""


@pytest.mark.parametrize("folder_mode", [0o555, 0o777])
@pytest.mark.posix("folder modes")
def test_a_read_only_file_can_be_read_and_refuses_an_entry(casino, folder_mode):
    table = casino.open_table()
    casino.service.close()
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copy(casino.db, folder))
        copy.chmod(0o444)
        copy.parent.chmod(folder_mode)
        command = [sys.executable, "-c", READ_ONLY, casino.db, copy, table, casino.ids["dealer"]]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert list(copy.parent.iterdir()) == [copy], "a read-only log would lock the consoles out"
    assert done.stdout == "store-read-only []\n", done.stderr


def test_a_clock_that_steps_backwards_reorders_nothing(either_casino):
    casino, script, rng = either_casino, Script(either_casino), random.Random(7)
    for number in range(3 * ROUND):
        casino.wait(minutes=rng.randint(-900, 600))
        casino.service.execute(*script.step(number))
    casino.wait(days=-30)
    casino.close_table(script.table)
    shift = casino.shift(script.table)
    assert (shift.hands, shift.variance, shift.elapsed(casino.now).total_seconds()) == (3, 0, 0)
    assert all(hand.seconds >= 0 for hand in casino.find(PlayedHand))
    assert_whole(casino.service, 3 * ROUND)


class Console:
    """The window's session, giving the script's commands."""

    def __init__(self, qtbot, service, script):
        self.qtbot, self.script = qtbot, script
        self.session = Session(service, "test")
        self.answers, self.links = [], []
        self.session.linked.connect(self.links.append)

    def give(self, number):
        command, actor, _ = self.script.step(number)
        self.session.execute(self.session, command, actor, self.answers.append, self.answers.append)

    def wait_for(self, condition):
        self.qtbot.waitUntil(condition, timeout=30_000)


@pytest.mark.parametrize("cut", ["before", "after"])
def test_a_link_that_dies_during_the_commit_loses_and_doubles_nothing(qtbot, postgres, cut):
    casino, relay = Casino(postgres.new_database()), Relay(postgres.port)
    script = Script(casino)
    with relay, casino.service, Service.open(relay.url(casino.db)) as far:
        console = Console(qtbot, far, script)
        for number in range(3):
            relay.cut = cut
            console.give(number)
            console.wait_for(lambda number=number: len(console.answers) > number)
            assert relay.cut is None
        console.session.close()
        assert all(answer.recorded for answer in console.answers)
        assert console.links[:2] == [False, True]
        entries = casino.state(script.table).played.entries
        assert [entry.split()[0] for entry in entries] == ["bet", "bet", "deal", "deal"]


def test_a_server_restart_in_mid_hand_is_seen_and_survived(qtbot):
    server = Server()
    try:
        casino = Casino(server.new_database())
        console = Console(qtbot, casino.service, Script(casino))
        console.give(0)
        console.wait_for(lambda: len(console.answers) == 1)
        server.stop()
        console.wait_for(lambda: not console.session.link_up)
        for number in (1, 2, 3):
            console.give(number)
        qtbot.wait(400)
        assert len(console.answers) == 1
        server.start()
        console.wait_for(lambda: len(console.answers) == 4 and console.session.link_up)
        console.session.close()
        assert len(casino.state(console.script.table).played.outcome.entries) == 5
        assert upkeep.verify(casino.service.database).faults == []
        casino.service.close()
    finally:
        server.remove()
