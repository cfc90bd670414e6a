"""No console can stop another, and none waits for ever."""

import os
import queue
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pytest

from dealer_console.floor.people.players import ErasePlayer
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.output import log_of
from dealer_console.service import queries, upkeep
from dealer_console.service.service import Service
from dealer_console.store import limits, sqlite_file
from dealer_console.store.errors import Busy, Unavailable
from dealer_console.store.watcher import Watcher
from tests.casino import Casino
from tests.waiting import until

FREEZING = """
import os, signal, sys
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.service.service import Service
from dealer_console.store.errors import Unavailable
db, table, dealer = sys.argv[1:]
service, buy_in = Service.open(db), (BuyIn(table, "1", 100_00), Actor(dealer), "frozen")
try:
    with service.batch():
        service.execute(*buy_in)
        service.query(lambda writer: writer.flush())
        os.kill(os.getpid(), signal.SIGSTOP)
except Unavailable:
    print("ended")
service.execute(*buy_in)
"""


@contextmanager
def frozen_in_a_buy_in(casino, table):
    """Yields what wakes the console and returns its output, once it has given the buy-in again."""
    command = [sys.executable, "-c", FREEZING, casino.db, table, casino.ids["dealer"]]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as console:
        try:
            assert os.WIFSTOPPED(os.waitpid(console.pid, os.WUNTRACED)[1])
            yield lambda: console.send_signal(signal.SIGCONT) or console.communicate()[0]
        finally:
            console.kill()


@contextmanager
def watched(service):
    """Yields a queue of the link's changes."""
    links = queue.Queue()
    watcher = Watcher(service.database, lambda _: None, links.put)
    try:
        yield links
    finally:
        watcher.stop()


def backends(postgres, db):
    rows = postgres.sql("SELECT pid FROM pg_stat_activity WHERE datname = %s", db.split("/")[-1])
    return [pid for (pid,) in rows]


def test_the_limits_keep_what_the_manual_promises():
    assert limits.SERVER_PATIENCE <= 5
    assert limits.CONNECTION_WAIT_SECONDS + limits.ANSWER_SECONDS < 3
    assert limits.FILE_PATIENCE + 2 * limits.LOCK_SECONDS < 3
    assert 45 * limits.CONNECTIONS <= 97


@pytest.mark.posix("SIGSTOP")
def test_the_server_ends_a_frozen_console_and_the_others_go_on(postgres):
    casino = Casino(postgres.new_database())
    first, second = casino.open_table(), casino.open_table("RD2", dealer="dealer2")
    with casino.service, frozen_in_a_buy_in(casino, first) as wake:
        casino.do(BuyIn(second, "1", 50_00), "dealer2")
        assert wake() == "ended\n"
        assert [casino.shift(table).buy_ins for table in (first, second)] == [100_00, 50_00]
        assert upkeep.verify(casino.service.database).faults == []


def test_a_long_import_is_not_taken_for_a_freeze(postgres):
    casino = Casino(postgres.new_database())
    with casino.service:
        with casino.service.batch(["venue"]):
            casino.add_player()
            time.sleep(limits.IDLE_SECONDS + 0.5)
        assert len(casino.ask(lambda repository: repository.details())) == 1


@pytest.mark.posix("SIGSTOP")
def test_a_console_on_a_shared_file_says_that_it_is_held_up(casino):
    first, second = casino.open_table(), casino.open_table("RD2", dealer="dealer2")
    with watched(casino.service), frozen_in_a_buy_in(casino, first) as wake:
        with pytest.raises(Busy):
            casino.do(BuyIn(second, "1", 50_00), "dealer2", command_id="held")
        assert wake() == ""
        casino.do(BuyIn(second, "1", 50_00), "dealer2", command_id="held")
    assert [casino.shift(table).buy_ins for table in (first, second)] == [100_00, 50_00]


@pytest.mark.posix("SIGSTOP")
def test_a_hung_server_is_lost_and_ends_a_query_that_was_under_way(postgres):
    casino = Casino(postgres.new_database())
    with casino.service, ExitStack() as stack:
        links = stack.enter_context(watched(casino.service))
        with pytest.raises(Unavailable), casino.service.reading() as repository:
            until(lambda: len(backends(postgres, casino.db)) == 2)
            for pid in backends(postgres, casino.db):
                os.kill(pid, signal.SIGSTOP)
                stack.callback(os.kill, pid, signal.SIGCONT)
            repository.heads()
        assert [links.get(timeout=30), links.get(timeout=30)] == [False, True]
        assert casino.ask(queries.venue).name == "Casino del Port"


def test_a_server_that_accepts_and_never_answers_is_unreachable():
    with socket.create_server(("127.0.0.1", 0)) as mute, pytest.raises(Unavailable):
        Service.open(f"postgresql://someone@127.0.0.1:{mute.getsockname()[1]}/casino")


def test_a_console_keeps_two_connections_however_many_threads_ask(postgres):
    casino = Casino(postgres.new_database())
    with casino.service, watched(casino.service), ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda _: casino.ask(queries.venue), range(40)))
        with casino.service.reading(), casino.service.reading(), casino.service.reading():
            assert len(backends(postgres, casino.db)) >= 3
        until(lambda: len(backends(postgres, casino.db)) == limits.CONNECTIONS)


def test_a_checkpoint_that_is_put_off_comes_after_the_commits(casino, monkeypatch):
    table, before = casino.open_table(), Path(casino.db).read_bytes()
    monkeypatch.setattr(sqlite_file, "LOG_BYTES", 0)
    with sqlite_file.checkpoints_last():
        casino.do(BuyIn(table, "1", 1_00))
        with closing(sqlite3.connect(casino.db)) as other:
            assert other.execute("SELECT 1 FROM transfer WHERE cents = 100").fetchall()
        assert Path(casino.db).read_bytes() == before
    assert Path(casino.db).read_bytes() != before


def test_the_log_is_copied_into_the_file_only_while_writers_are_shut_out(casino):
    table, seen = casino.open_table(), []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(casino.db, timeout=0)) as other:
                try:
                    other.execute("BEGIN IMMEDIATE")
                    seen.append("a writer got in")
                except sqlite3.OperationalError as error:
                    seen.append(str(error))

    with casino.service.reading() as one, casino.service.reading() as another:
        for repository in (one, another):
            driver = repository.connection.connection.driver_connection
            assert driver.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)
            driver.set_trace_callback(try_to_write)
    for _ in range(150):
        casino.do(BuyIn(table, "1", 1_00))
    assert log_of(casino.db).stat().st_size <= sqlite_file.LOG_BYTES * 1.1
    copies = len(seen)
    casino.do(ErasePlayer(casino.add_player()), "manager")
    assert len(seen) > copies > 0 and set(seen) == {"database is locked"}
