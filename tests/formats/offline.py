"""The events of play without the server, for a fixture. Any database can stand in for a server."""

import tempfile
from pathlib import Path

from dealer_console.floor.core.commands import Actor
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.offline.booking import BookHeld
from dealer_console.floor.offline.records import HeldItem
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.dealers import SignIn, SignOut, TakeTable
from dealer_console.floor.tables.payments import Tip
from dealer_console.floor.tables.setup import AddTable, TableSet, TableSetup
from dealer_console.floor.tables.shifts import OpenShift
from dealer_console.service.offline.local_file import LocalFile
from dealer_console.service.offline.service import OutboxService


def add_offline_play(service, ids):
    """At a table of its own, a hand and a tip are held, and then booked."""
    added = service.execute(AddTable("red-dog", TableSetup("RD8", "", 0)), Actor(ids[Role.MANAGER]))
    table, boss = added.place_of(TableSet).stream, Actor(ids[Role.PIT_BOSS], None, "Fixture pit")
    dealer = Actor(ids[Role.DEALER], None, "Fixture 8")
    with tempfile.TemporaryDirectory() as folder:
        console = OutboxService(service, dealer.console, LocalFile(Path(folder, "own.db")))
        console.attend(table)
        console.execute(TakeTable(table), dealer)
        console.execute(SignIn(table), dealer)
        console.execute(OpenShift(table, {25_00: 80}), dealer._replace(cosigner=boss.staff_id))
        assert console.lose_server()
        console.execute(Enter(table, ("bet 1 10", "deal 4 J 9")), dealer)
        console.execute(Tip(table, 1_00), dealer)
        service.execute(TakeTable(table), boss)
        assert console.rejoin()
        console.file.close()
    held = service.query(lambda repository: repository.find(HeldItem, stream=table))
    service.execute(BookHeld(table, tuple(item.key for item in held)), boss)
    service.execute(SignOut(table), boss)
