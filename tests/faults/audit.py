"""Holding the journal against what each console told its dealer during a night of faults."""

import json
from collections import Counter, defaultdict
from contextlib import suppress

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.core.ledger import Purpose
from dealer_console.floor.hands.events import Entered
from dealer_console.floor.hands.play import VoidHand
from dealer_console.floor.offline.booking import BookHeld
from dealer_console.floor.offline.held import SetAside
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.service import upkeep
from dealer_console.service.held import held_list

_NEVER_SAID = {"outbox-undelivered", "copy-unkept", "cell-text"}


def money(events):
    transfers = (transfer for one in events for transfer in one.transfers)
    return [list(transfer) for transfer in transfers if transfer.purpose != Purpose.VARIANCE]


def by_command(casino, tables):
    journal = defaultdict(list)
    with casino.service.reading() as repository:
        for table in tables:
            for recorded in repository.events(table):
                journal[recorded.command_id].append(recorded)
    return journal


def check_commands(shown, journal, held):
    """`shown` is the money of each acknowledged command, and `held` lists commands' ids."""
    assert len(held) == len(set(held)), "a command is held twice"
    assert not journal.keys() & held, "a command is both booked and held"
    assert not shown.keys() - journal.keys() - set(held), "an acknowledged command is lost"
    for command_id, events in journal.items():
        entries = sum(isinstance(one.event, Entered | Paid) for one in events)
        in_a_row = events[-1].number - events[0].number == len(events) - 1
        assert entries <= 1 and in_a_row, "a command was booked twice"
        if command_id in shown:
            assert money(events) == shown[command_id], "the dealer was shown otherwise"


def audit(casino, tables, folder):
    """Raises unless all is well, and returns what it looked at."""
    logs = (log.read_text() for log in folder.glob("*.log"))
    lines = [json.loads(line) for log in logs for line in log.splitlines()]
    said = {line["said"] for line in lines if "said" in line}
    crashes = [path.read_text() for path in folder.glob("log/*")]
    assert not said & _NEVER_SAID and not crashes, (said, crashes)
    told = [line for line in lines if "id" in line]
    shown = {line["id"]: line["shown"] for line in told}
    held = casino.ask(held_list, history=False)[0]
    in_held = [one.id for line in held for one in line.item.play.commands]
    check_commands(shown, by_command(casino, tables), in_held)
    booked = sum(_decide(casino, line, shown) for line in held)
    findings = upkeep.verify(casino.service.database)
    assert (findings.faults, findings.notices) == ([], []), findings
    alone = sum(line["alone"] for line in told)
    assert alone, "no console ever played alone"
    hands = {shift.game: shift.hands for shift in map(casino.shift, tables)}
    return (
        f"{len(shown)} commands acknowledged, {alone} of them without the server; "
        f"{len(shown.keys() & in_held)} held, and the rest in the journal once; "
        f"{booked} held hands and payments booked; every payout as shown; "
        f"{findings.events} events verify\nhands: {hands}\n"
        f"held items by reason: {dict(Counter(line.item.why.code for line in held))}"
    )


def _decide(casino, line, shown):
    """As a supervisor would. Returns whether the item was booked."""
    table, play = line.item.table_id, line.item.play
    if line.twin or not play.bookable:
        casino.do(SetAside(table, line.item.key, "Not to be booked"), "pit_boss")
        return False
    with suppress(Illegal):
        casino.do(VoidHand(table, "End of the night"), "pit_boss")
    booked = casino.do(BookHeld(table, (line.item.key,)), "pit_boss").recorded
    if (last := play.commands[-1].id) in shown:
        assert money(booked) == shown[last], "a held payout was booked otherwise"
    return True
