import queue
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.cage.slips import RequestSlip, SendSlip
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.tables.dealers import TakeTable
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.service import upkeep
from dealer_console.service.service import Service
from dealer_console.store import leases
from dealer_console.store.watcher import Watcher


def race(casino, *attempts):
    """Give commands at one moment, each from its own console. Returns "won" or a refusal's code."""
    start = Barrier(len(attempts))

    def attempt(arguments):
        with Service.open(casino.db, providers=casino.service.providers) as service:
            start.wait()
            try:
                service.execute(*arguments)
            except Refusal as refusal:
                return refusal.code
            return "won"

    with ThreadPoolExecutor(len(attempts)) as pool:
        return sorted(pool.map(attempt, attempts))


def test_a_repeated_command_id_gets_the_first_result(either_casino):
    casino, table = either_casino, either_casino.open_table()
    first = casino.do(BuyIn(table, "1", 100_00), command_id="once")
    assert casino.do(BuyIn(table, "1", 100_00), command_id="once").recorded == first.recorded
    assert casino.shift(table).buy_ins == 100_00


def test_only_the_hand_makes_a_dealers_key_stale(either_casino):
    casino, table = either_casino, either_casino.open_table()
    casino.play(table, "bet 1 10")
    version = casino.state(table).played.version
    casino.slip(table, "fill", {25_00: 4})
    casino.do(Enter(table, ("deal 4",)), expected_version=version)
    assert casino.refused(Enter(table, ("deal 4",)), expected_version=version) == "stale"


def test_a_batch_keeps_what_was_accepted_or_nothing(either_casino):
    casino, table = either_casino, either_casino.open_table()
    with casino.service.batch():
        casino.play(table, "bet 1 10")
        assert casino.refused(Enter(table, ("bet 2 10", "bet 9 10"))) == "seat-unknown"
    with pytest.raises(Refusal), casino.service.batch():
        casino.play(table, "bet 3 10;bet 9 10")
    casino.play(table, "bet 4 10")
    assert casino.state(table).played.entries == ("bet 1 10", "bet 4 10")


def test_two_consoles_race_for_a_table_and_the_loser_can_take_over(either_casino):
    casino, table = either_casino, either_casino.open_table()
    casino.play(table, "bet 1 10;deal 4 J")
    takes = [(TakeTable(table), Actor(None, None, console)) for console in "AB"]
    assert race(casino, *takes) == ["lease-held", "won"]
    winner = casino.ask(lambda repository: repository.lease_holder(table))
    loser = "B" if winner == "A" else "A"
    assert casino.refused(TakeTable(table), "dealer", console=loser) == "not-allowed"
    casino.do(TakeTable(table), "inspector", console=loser)
    assert casino.refused(Enter(table, ("deal 9",)), console=winner) == "lease-lost"
    assert not leases.beat(casino.service.database, table, winner, casino.now)
    casino.do(Enter(table, ("deal 9",)), console=loser)
    assert casino.state(table).played.outcome.net == {"1": 10_00, "house": -10_00}
    leases.release(casino.service.database, table, loser)
    assert race(casino, takes[0]) == ["won"]


def test_two_consoles_race_for_a_slip(either_casino):
    casino, table = either_casino, either_casino.open_table()
    send = (
        SendSlip(table, casino.request_slip(table, "fill", {25_00: 4})),
        casino.actor("cashier"),
    )
    assert race(casino, send, send) == ["slip-is-sent", "won"]


def test_two_consoles_race_for_a_dispute(either_casino):
    casino, table = either_casino, either_casino.open_table()
    casino.play(table, "bet 1 10;deal 4 J 9")
    ruling = RuleOn(table, casino.dispute(table, 1), Proposal("void"), "Exposed card")
    judges = [(ruling, casino.actor(who)) for who in ("pit_boss", "manager")]
    assert race(casino, *judges) == ["dispute-ruled", "won"]
    assert casino.state(table).table.balance == 4_000_00


def test_slips_requested_at_once_keep_one_unbroken_series(either_casino):
    casino = either_casino
    tables = [casino.open_table(f"RD{number}") for number in range(4)]
    requests = [(RequestSlip(t, "fill", {5_00: 20}), casino.actor("pit_boss")) for t in tables]
    assert race(casino, *requests) == ["won"] * 4
    assert [slip.serial for slip in casino.find(Slip)] == [1, 2, 3, 4]


DEALING = """
import sys
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.hands.play import Enter
from dealer_console.service.service import Service
db, table, dealer = sys.argv[1:]
service = Service.open(db)
print(flush=True)
input()
for _ in range(100):
    service.execute(Enter(table, ("bet 1 10", "deal 5 6"), new_shoe=True), Actor(dealer))
"""


def test_processes_share_one_database_without_locking_each_other_out(either_casino):
    casino = either_casino
    tables = [casino.open_table(name) for name in ("RD1", "RD2")]
    commands = [[sys.executable, "-c", DEALING, casino.db, t, casino.ids["dealer"]] for t in tables]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        subprocess.Popen(commands[0], **pipes) as first,
        subprocess.Popen(commands[1], **pipes) as second,
    ):
        for process in (first, second):
            process.stdout.readline()
        for process in (first, second):
            process.stdin.write(b"\n")
            process.stdin.flush()
        for _ in range(10):
            casino.slip(tables[0], "fill", {5_00: 20})
    assert (first.returncode, second.returncode) == (0, 0)
    findings = upkeep.verify(casino.service.database)
    assert (findings.hands, findings.faults) == (200, [])


def test_a_watcher_hears_of_another_consoles_entry(either_casino):
    casino, table, heard = either_casino, either_casino.open_table(), queue.Queue()
    with Service.open(casino.db) as other:
        watcher = Watcher(other.database, heard.put, heard.put)
        try:
            assert heard.get(timeout=30) == {"venue", "cage", table}
            casino.play(table, "bet 1 10")
            assert heard.get(timeout=30) == {table}
        finally:
            watcher.stop()
