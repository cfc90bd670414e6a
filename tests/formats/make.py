"""Writes the fixture of today's format, with its figures: `python -m tests.formats.make`."""

import gzip
import json
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

from dealer_console.engine.phrase import phrase
from dealer_console.floor.cage.counter import ServePlayer
from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.cage.vault import DrawFromVault
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.core.event_kinds import event_kinds
from dealer_console.floor.credit.commands import PrintMarker, SetCreditLimit
from dealer_console.floor.disputes.debts import SettleDebt
from dealer_console.floor.disputes.events import DisputeRaised
from dealer_console.floor.disputes.handling import Escalate, RaiseDispute, Reopen
from dealer_console.floor.disputes.records import Debt, Exchange
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.hands.burning import Burn
from dealer_console.floor.hands.changes import ChangeHand
from dealer_console.floor.hands.doubts import MarkDoubt
from dealer_console.floor.hands.pictures import ExpirePictures, KeepPicture
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.people.credentials import SetPin, SetRecoveryCode
from dealer_console.floor.people.exclusion import ExcludePlayer, PlayerExcluded, UndoExclusion
from dealer_console.floor.people.player_events import PlayerAdded
from dealer_console.floor.people.players import AddPlayer, ErasePlayer, MergePlayers
from dealer_console.floor.people.staff import AddStaff, ChooseLanguage, StaffAdded
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.camera import SetCamera
from dealer_console.floor.tables.dealers import SignIn, TakeTable
from dealer_console.floor.tables.estimates import EstimateTray, RatePlayer
from dealer_console.floor.tables.limits import ChangeLimits
from dealer_console.floor.tables.outages import RecordOutage
from dealer_console.floor.tables.reasons import GiveReason, OwedReason
from dealer_console.floor.tables.reseating import ChangeSeat, TakeLeaveBack
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.floor.tables.setup import AddTable, TableSet, TableSetup
from dealer_console.floor.tables.shift_records import Outage, Shift
from dealer_console.floor.tables.shifts import OpenShift
from dealer_console.floor.venue.settings import ChangeSettings
from dealer_console.practice.simulation import simulate
from dealer_console.service import queries, upkeep
from dealer_console.service.pins import hash_pin, new_recovery_code
from dealer_console.service.service import SYSTEM, Service
from dealer_console.store.schema import FORMATS
from tests.formats.offline import add_offline_play
from tests.formats.upkeep import upkeep_commands
from tests.pictures import small_jpeg

FOLDER = Path(__file__).parent


def figures(repository):
    """What every later version must find in a fixture."""
    heads = sorted(repository.heads().items())
    return {
        "hashes": {stream: repository.event_hash(stream, head) for stream, head in heads},
        "shifts": [
            [shift.table_name, str(shift.day), shift.hands, shift.variance, shift.win]
            for shift in repository.find(Shift)
        ],
    }


def add_the_rarer_events(db):
    """What a simulated day does not reach, ending in the middle of a frozen hand."""
    now = datetime(2026, 4, 1, 18, tzinfo=UTC)
    with Service.open(db, providers=SYSTEM._replace(now=lambda: now)) as service:
        staff = service.query(queries.staff).values()
        ids = {role: next(one.id for one in staff if role in one.roles) for role in Role}

        def do(command, who=Role.DEALER, cosigner=None):
            return service.execute(command, Actor(ids[who], ids.get(cosigner), "Fixture 1"))

        manager, boss, cashier = Role.MANAGER, Role.PIT_BOSS, Role.CASHIER
        do(ChangeSettings(service.query(queries.venue).but(small_venue=True)), manager)
        for one in upkeep_commands(now):
            do(one, manager)
        do(ChooseLanguage("ru"))
        do(SetPin(ids[cashier], hash_pin("4444")), boss, cashier)
        do(SetRecoveryCode(new_recovery_code()[1]), manager)
        names = ("Ada Uno", "Bea Dos", "Cai Tres")
        first, second, third = (do(AddPlayer(name)).the(PlayerAdded).player_id for name in names)
        do(MergePlayers(first, second), boss)
        do(ErasePlayer(third), manager)
        deputy = do(AddStaff("Deputy", (Role.MANAGER,)), manager).the(StaffAdded).staff.id
        mistake = do(ExcludePlayer(first, now.date(), None, "Asked"), boss).place_of(PlayerExcluded)
        undone = UndoExclusion(first, str(mistake.number), "The wrong player")
        service.execute(undone, Actor(ids[manager], deputy))
        added = do(AddTable("red-dog", TableSetup("RD9", "decks=1", 0)), manager)
        table = added.place_of(TableSet).stream
        service.execute(TakeTable(table), Actor(None, None, "Fixture 2"))
        do(TakeTable(table), boss)
        do(SignIn(table))
        do(OpenShift(table, {25_00: 80}), cosigner=boss)
        add_offline_play(service, ids)
        do(OpenCage(1_000_00, {25_00: 80}), cashier, boss)
        [owed] = service.query(lambda repository: repository.find(OwedReason, live=True))
        do(GiveReason(owed.stream, owed.key, "Banked"), cashier)
        do(SetCreditLimit(first, 500_00), manager)
        do(ServePlayer("buy-in", 100_00, first, tender="marker"), cashier, boss)
        do(PrintMarker(1), cashier)
        do(DrawFromVault(500_00), cashier, boss)
        now += timedelta(hours=1)
        do(RecordOutage(table, Outage(now - timedelta(minutes=20), now, "Power cut")), boss)
        do(ChangeLimits(table, (1_00, 500_00)), boss)
        do(Burn(table, "2"))
        do(SeatPlayer(table, "2", second))
        do(ChangeSeat(table, "2", "3"))
        do(SeatPlayer(table, "3", None))
        do(TakeLeaveBack(table, "3"))
        do(Enter(table, ("bet 1 10", "deal 8h 8 8")))
        dispute = do(RaiseDispute(table, 1), boss).event(DisputeRaised).dispute_id
        do(Escalate(table, dispute), Role.INSPECTOR)
        void = Proposal("void", exchanges=(Exchange("1", owed=True),))
        do(RuleOn(table, dispute, void, "Exposed card"), boss)
        [debt] = service.query(lambda repository: repository.find(Debt, stream=table))
        do(SettleDebt(table, debt.id), cashier)
        do(Reopen(table, dispute, "New footage"), manager)
        do(Enter(table, ("bet 1 10", "deal 8h"), insist=True))
        do(Enter(table, ("deal 2", "deal K")), cosigner=boss)
        do(Enter(table, ("bet 1 10",)))
        do(ChangeHand(table, 2, ("bet 1 50", "deal 9", "deal 2", "deal 5")), cosigner=boss)
        do(ChangeHand(table, 2, ("bet 1 50", "deal 9")))
        do(RaiseDispute(table, 2))
        filmed = (
            do(AddTable("red-dog", TableSetup("RD11", "", 0)), manager).place_of(TableSet).stream
        )
        do(SignIn(filmed))
        do(OpenShift(filmed, {25_00: 80}), cosigner=boss)
        do(SetCamera(filmed, "enter"), boss)
        for hand in (1, 2):
            do(Enter(filmed, ("bet 1 10", "deal 4 5"), camera=True))
            do(KeepPicture.of(filmed, hand, small_jpeg()))
        do(MarkDoubt(filmed, 2, phrase("camera-card", number=2), "6h", "5", kept=True))
        added = do(AddTable("red-dog", TableSetup("RD10", "", 0, pace=60, edge=2_80)), manager)
        counted = added.place_of(TableSet).stream
        do(SignIn(counted))
        do(OpenShift(counted, {25_00: 80}, "counts"), cosigner=boss)
        do(EstimateTray(counted, 2_100_00), boss)
        do(RatePlayer(counted, first, 10_00), boss)
        now += timedelta(days=32)
        do(ExpirePictures(filmed, (1,)))


def make(name):
    target = FOLDER / f"{name}.db.gz"
    assert not target.exists(), "a released fixture is never rewritten"
    with tempfile.TemporaryDirectory() as folder:
        db, copy = Path(folder, "live.db"), Path(folder, "copy.db")
        simulate(db, tables=4, days=2, seed=1, hands_a_day=25)
        add_the_rarer_events(db)
        with Service.open(db) as service, service.reading() as repository:
            kinds = repository.connection.exec_driver_sql(
                "SELECT DISTINCT kind FROM event"
            ).scalars()
            missing = set(event_kinds()) - set(kinds)
            assert not missing, f"the fixture must hold every kind of event: {missing}"
            (FOLDER / f"{name}.json").write_text(json.dumps(figures(repository), indent=1) + "\n")
            upkeep.back_up(service.database, copy)
        target.write_bytes(gzip.compress(copy.read_bytes(), mtime=0))


if __name__ == "__main__":
    make(FORMATS[-1])
