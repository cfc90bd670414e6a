"""A small real casino for tests: a service, a clock that is moved by hand, and ready staff."""

from datetime import UTC, datetime, timedelta

import pytest

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.cage.slip_events import SlipWritten
from dealer_console.floor.cage.slips import ReceiveSlip, RequestSlip, SendSlip
from dealer_console.floor.core.commands import NOBODY, Actor
from dealer_console.floor.disputes.events import DisputeRaised
from dealer_console.floor.disputes.handling import RaiseDispute
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.people.player_events import PlayerAdded
from dealer_console.floor.people.players import AddPlayer
from dealer_console.floor.people.staff import AddStaff
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.dealers import PutDealerOn, SignIn
from dealer_console.floor.tables.setup import AddTable, TableSet, TableSetup
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.tables.shifts import CloseShift, CountTray, OpenShift
from dealer_console.floor.venue.records import Venue
from dealer_console.floor.venue.settings import ChangeSettings, SetUpVenue
from dealer_console.service import queries
from dealer_console.service.pins import PRACTICE_COST, hash_pin, new_recovery_code
from dealer_console.service.service import SYSTEM, Service
from dealer_console.text.say import say

# Staff numbers run from 1 in this order, and the PIN of number 3 is 3333.
STAFF = {
    "manager": ("Marta", Role.MANAGER),
    "dealer": ("Ольга", Role.DEALER),
    "pit_boss": ("Núria", Role.PIT_BOSS),
    "cashier": ("<b>R&D", Role.CASHIER),
    "inspector": ("Ivo", Role.INSPECTOR),
    "dealer2": ("Dani", Role.DEALER),
}
OPENER = {100_00: 20, 25_00: 60, 5_00: 80, 1_00: 90, 50: 20}


def login(who):
    """Someone's staff number and PIN."""
    number = str(list(STAFF).index(who) + 1)
    return number, number * 4


class Casino:
    """Its clock starts at 22:00 on 2026-10-24 in Madrid."""

    def __init__(self, db, copy_of=None):
        """`db` is new; or else, which is far quicker, it is a copy of the casino `copy_of`."""
        self.db = db
        self.now = datetime(2026, 10, 24, 20, 0, tzinfo=UTC)
        self.service = Service.open(
            db, create=True, providers=SYSTEM._replace(now=lambda: self.now)
        )
        if copy_of:
            self.recovery_code, self.ids = copy_of.recovery_code, dict(copy_of.ids)
        else:
            self._set_up()

    def _set_up(self):
        self.recovery_code, recovery_hash = new_recovery_code(PRACTICE_COST)
        pins = {who: hash_pin(login(who)[1], PRACTICE_COST) for who in STAFF}
        venue = Venue("Casino del Port", "Europe/Madrid", "EUR")
        with self.service.batch():
            self.service.execute(SetUpVenue(venue, "Marta", pins["manager"], recovery_hash), NOBODY)
            manager = Actor(*self.ask(queries.staff))
            for who, (name, role) in list(STAFF.items())[1:]:
                added = AddStaff(name, (role,), pin_hash=pins[who], own_pin=True)
                self.service.execute(added, manager)
        self.ids = dict(zip(STAFF, self.ask(queries.staff), strict=True))

    def wait(self, **elapsed):
        self.now += timedelta(**elapsed)

    def actor(self, who, cosigner=None, console=None):
        return Actor(self.ids[who], cosigner and self.ids[cosigner], console)

    def do(self, command, who="dealer", cosigner=None, console=None, **options):
        return self.service.execute(command, self.actor(who, cosigner, console), **options)

    def refused(self, command, who="dealer", cosigner=None, **options):
        """The code of the refusal, which has a sentence and has left the journal as it was."""
        before = self.ask(lambda repository: repository.heads())
        with pytest.raises(Refusal) as caught:
            self.do(command, who, cosigner, **options)
        assert say(caught.value.phrase) != caught.value.code
        assert self.ask(lambda repository: repository.heads()) == before
        return caught.value.code

    def ask(self, query, *args, **options):
        return self.service.query(query, *args, **options)

    def get(self, kind, stream, key=""):
        return self.ask(lambda repository: repository.get(kind, stream, str(key)))

    def find(self, kind, **conditions):
        return self.ask(lambda repository: repository.find(kind, **conditions))

    def state(self, table):
        return self.ask(queries.table_state, table)

    def shift(self, table):
        """The table's open shift, or else its last."""
        now = self.state(table).table
        return self.get(Shift, table, now.shift_id or now.last_shift_id)

    def change_settings(self, **changes):
        self.do(ChangeSettings(self.ask(queries.venue).but(**changes)), "manager")

    def add_table(self, name="RD1", game="red-dog", rules="min=5 max=200", settings=None):
        added = self.do(AddTable(game, TableSetup(name, rules, 4_000_00, settings)), "manager")
        return added.place_of(TableSet).stream

    def open_table(self, *table, dealer="dealer", recording=None, **options):
        table_id = self.add_table(*table, **options)
        self.do(SignIn(table_id), dealer)
        self.do(OpenShift(table_id, OPENER, recording), dealer, "pit_boss")
        return table_id

    def play(self, table, entries, who="dealer"):
        """Entries separated by semicolons, one command each. An empty one begins a hand."""
        for entry in entries.split(";"):
            self.do(Enter(table, (entry,) if entry.strip() else ()), who)

    def count(self, table, cents, purpose="spot", dealer="dealer"):
        self.do(CountTray(table, purpose, {50: cents // 50}), dealer, "pit_boss")

    def close_table(self, table, cents=None, reason="", dealer="dealer", change_shift=False):
        """Count the closer, by default at what the journal expects, and close."""
        self.count(
            table, self.state(table).table.balance if cents is None else cents, "closer", dealer
        )
        self.do(CloseShift(table, reason, change_shift), dealer, "pit_boss")

    def request_slip(self, table, kind, chips):
        return self.do(RequestSlip(table, kind, chips), "pit_boss").event(SlipWritten).slip.serial

    def slip(self, table, kind, chips):
        serial = self.request_slip(table, kind, chips)
        sender, receiver = ("cashier", "dealer") if kind == "fill" else ("dealer", "cashier")
        self.do(SendSlip(table, serial), sender)
        self.do(ReceiveSlip(table, serial), receiver)
        return serial

    def add_player(self, name="Anna Puig", **details):
        return self.do(AddPlayer(name, **details), "pit_boss").event(PlayerAdded).player_id

    def dispute(self, table, hand, who="pit_boss"):
        return self.do(RaiseDispute(table, hand), who).event(DisputeRaised).dispute_id

    def open_counted(self, name="RO1", game="Roulette", dealer="dealer"):
        """From the pit: 40 bets an hour, at an edge of 2.7%."""
        setup = TableSetup(name, "min=5 max=200", 4_000_00, pace=40, edge=2_70)
        table_id = self.do(AddTable(f"counted:{game}", setup), "manager").place_of(TableSet).stream
        self.do(PutDealerOn(table_id, self.ids[dealer]), "pit_boss")
        self.do(OpenShift(table_id, OPENER), "pit_boss", dealer)
        return table_id
