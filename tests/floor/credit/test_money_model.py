"""Random payments by every tender, against a model of drawers, boxes and players' accounts.

The model also says which payments must be refused.
"""

import random
from collections import Counter

from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.cage.counter import ReverseCagePayment, ServePlayer, tenders_for
from dealer_console.floor.cage.position import position
from dealer_console.floor.cage.records import Cage
from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.cage.vault import CountVault
from dealer_console.floor.core.records import CAGE, VENUE
from dealer_console.floor.core.tenders import TENDERS
from dealer_console.floor.credit.commands import SetCreditLimit, WriteOffMarker
from dealer_console.floor.credit.records import Marker, standing_of
from dealer_console.floor.people.player_records import Player, PlayerDay
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.floor.tables.payments import BuyIn, ReversePayment
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.service import upkeep
from tests.floor.balances import Balances

LIMIT = 600_00
KINDS = ("buy-in", "cash-out", "repayment", "deposit", "return")


def effects(place, kind, tender, player, cents):
    """What a payment adds to each heap."""
    taken = 1 if kind in ("buy-in", "repayment", "deposit") else -1
    moved = Counter()
    if place != CAGE:
        moved["box", tender] += cents
    elif tender not in ("marker", "front_money"):
        moved["drawer", tender] += taken * cents
    if kind in ("buy-in", "cash-out"):
        moved["chips", place] -= taken * cents
        moved["chips", "players"] += taken * cents
    moved["owed", player] += cents * (taken * (tender == "marker") - (kind == "repayment"))
    on_deposit = (kind in ("deposit", "return")) - (tender == "front_money")
    moved["held", player] += cents * taken * on_deposit
    moved["cash in" if taken > 0 else "cash out", player] += cents * (tender == "cash")
    return moved


class Money:
    def __init__(self, casino):
        self.casino, self.done = casino, Counter()
        casino.do(CountVault(0, {}), "cashier", "manager")
        casino.do(OpenCage(0, {}), "cashier", "manager")
        self.table = casino.open_table()
        self.players = [casino.add_player(name) for name in ("Anna Puig", "Tom Brandt")]
        for seat, player in enumerate(self.players, start=1):
            casino.do(SeatPlayer(self.table, str(seat), player))
            casino.do(SetCreditLimit(player, LIMIT), "manager")
        self.heaps = Counter({("chips", self.table): 4_000_00, ("chips", CAGE): -4_000_00})
        self.standing_payments, self.balances = [], Balances(casino.service)

    def bearable(self, moved, player, limit=LIMIT):
        owed, held = (self.heaps[name, player] + moved[name, player] for name in ("owed", "held"))
        return min(owed, held) >= 0 and (owed <= limit or moved["owed", player] <= 0)

    def pay(self, rng):
        player, cents = rng.choice(self.players), rng.randint(1, 6) * 50_00
        place, kind = rng.choice([(self.table, "buy-in"), *((CAGE, one) for one in KINDS)])
        tender = rng.choice(tenders_for(kind))
        if place == CAGE:
            command, who = ServePlayer(kind, cents, player), "cashier"
        else:
            command, who = BuyIn(place, str(self.players.index(player) + 1), cents), "dealer"
        command = command.but(tender=tender, reference="A1")
        moved = effects(place, kind, tender, player, cents)
        if self.bearable(moved, player):
            number = self.casino.do(command, who, "pit_boss").place_of(Paid).number
            self.heaps.update(moved)
            self.standing_payments.append((place, number, player, moved))
            self.done[place == CAGE, kind, tender] += 1
        else:
            self.done[self.casino.refused(command, who, "pit_boss")] += 1

    def reverse(self, rng):
        """The latest, on which nothing has built; or an older one that no account is part of."""
        for index, (place, number, player, moved) in enumerate(self.standing_payments):
            plain = not moved["owed", player] and not moved["held", player]
            if index == len(self.standing_payments) - 1 or (plain and rng.random() < 0.2):
                at_table = ReversePayment(place, number, "x")
                self.casino.do(
                    ReverseCagePayment(number, "x") if place == CAGE else at_table, "manager"
                )
                self.heaps.subtract(moved)
                self.done["reversed", plain] += 1
                del self.standing_payments[index]
                return

    def write_off(self, rng):
        for marker in self.casino.find(Marker, live=True)[: rng.random() < 0.4]:
            self.casino.do(WriteOffMarker(marker.serial, "x"), "manager")
            self.casino.do(SetCreditLimit(marker.player_id, LIMIT), "manager")
            self.heaps["owed", marker.player_id] -= marker.owed
            self.standing_payments.clear()
            self.done["written off"] += 1

    def count_the_box(self, rng):
        if rng.random() < 0.5 and self.heaps["chips", self.table] >= 0:
            shift = self.casino.shift(self.table).id
            self.casino.close_table(self.table, self.heaps["chips", self.table], change_shift=True)
            found = {tender: self.heaps.pop(("box", tender), 0) for tender in TENDERS}
            count = CountBoxes(self.table, shift, sum(found.values()), 0, 0)
            self.heaps["vault"] += found.pop("cash")
            self.heaps.update({("drawer", one): found[one] for one in TENDERS[1:4]})
            assert (
                not self.casino.do(count.but(paper=found), "inspector", "manager")
                .recorded[0]
                .event.difference
            )
            self.standing_payments.clear()

    def the_ledger_agrees(self):
        journal = self.balances.now()
        heaps = self.heaps
        expected = {
            "cage-cash": heaps["drawer", "cash"],
            "cage-chips": heaps["chips", CAGE],
            "vault": heaps["vault"],
            "markers": sum(heaps["owed", one] for one in self.players),
            "front-money": -sum(heaps["held", one] for one in self.players),
            "players:cage": 0,
            f"float:{self.table}": heaps["chips", self.table],
            f"drop-box:{self.table}": sum(heaps["box", one] for one in TENDERS),
            **{f"paper:{one}": heaps["drawer", one] for one in TENDERS[1:4]},
            **{f"paper:{one}": -heaps["box", one] for one in TENDERS[4:]},
        }
        assert {account: journal[account] for account in expected} == expected

    def the_records_agree(self):
        casino, heaps = self.casino, self.heaps
        cage, now, markers = casino.get(Cage, CAGE), casino.ask(position), casino.find(Marker)
        assert (cage.cash, cage.chips) == (heaps["drawer", "cash"], heaps["chips", CAGE])
        assert (now.vault_cash, now.chips_outstanding) == (
            heaps["vault"],
            heaps["chips", "players"],
        )
        assert casino.shift(self.table).buy_ins_by_tender == {t: heaps["box", t] for t in TENDERS}
        assert [marker.serial for marker in markers] == [*range(1, cage.markers + 1)]
        for player in self.players:
            standing = casino.ask(standing_of, casino.get(Player, VENUE, player))
            assert standing == (LIMIT, heaps["owed", player], heaps["held", player])
            assert sum(one.owed for one in markers if one.player_id == player) == standing.owed
            days = casino.find(PlayerDay, tags=[f"player:{player}"])
            assert sum(day.cash_in for day in days) == heaps["cash in", player]
            assert sum(day.cash_out for day in days) == heaps["cash out", player]


def test_the_books_follow_every_tender(casino):
    rng = random.Random(1)
    with casino.service.batch():
        money = Money(casino)
        steps = (money.pay, money.reverse, money.write_off, money.count_the_box)
        for step in rng.choices(steps, (20, 4, 1, 1), k=600):
            step(rng)
            money.the_ledger_agrees()
            money.the_records_agree()
    assert upkeep.verify(casino.service.database).faults == []
    at_table = {(False, "buy-in", tender) for tender in TENDERS}
    at_cage = {(True, kind, tender) for kind in KINDS for tender in tenders_for(kind)}
    refusals = {"credit-exceeded", "repayment-too-large", "front-money-short"}
    undone = {("reversed", True), ("reversed", False), "written off"}
    assert set(money.done) == at_table | at_cage | refusals | undone
