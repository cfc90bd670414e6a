"""Random commands by random staff, against a model of where the chips physically are.

The model knows nothing of who may do what: it moves chips when a command is accepted. Dealers also
mispay, which the journal cannot know until a count or a ruling tells it.
"""

import random
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.cage.counter import ServePlayer
from dealer_console.floor.cage.records import Cage
from dealer_console.floor.cage.shifts import OpenCage
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.cage.slips import ReceiveSlip, RejectSlip, RequestSlip, SendSlip, VoidSlip
from dealer_console.floor.core import ledger
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.disputes.records import Exchange
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.hands.play import Enter, TakeBack
from dealer_console.floor.tables.payments import BuyIn, Tip
from dealer_console.floor.tables.seats import MoveSeating
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.tables.shifts import CloseShift, CountTray, OpenShift
from dealer_console.service import upkeep
from tests.casino import STAFF, Casino
from tests.floor.balances import Balances

# Cards, and what one unit bet on them wins.
DEALS = {"4 J 9": 1, "5 6": 0, "8 8 8": 11, "7 10 8": 4, "2 A A": -1, "Q Q 3": 0, "9 K 2": -1}
RAKED_HAND = ("look 1", "look 2", "call {0}", "check {1}", "draw {1} 0", "draw {0} 0", "fold {1}")

ACCEPTED = Counter()


def tray_of(cents):
    return {50: cents // 50}


class Floor:
    def __init__(self):
        self.folder = tempfile.TemporaryDirectory()
        self.casino = casino = Casino(str(Path(self.folder.name, "casino.db")))
        casino.do(OpenCage(50_000_00, {100_00: 1_000}), "cashier", "manager")
        self.red_dogs = [casino.open_table("RD1"), casino.open_table("RD2")]
        self.brag = casino.open_table("B1", "brag", "big_blind=10 rake=10")
        self.tables = [*self.red_dogs, self.brag]
        self.held = Counter({ledger.tray(table): 4_000_00 for table in self.tables})
        self.held.update({ledger.CAGE_CASH: 50_000_00, ledger.CAGE_CHIPS: 88_000_00})
        self.unseen = Counter()  # By table: mispaid chips that no count or ruling has found.
        self.slips, self.hands, self.mispays, self.boxes = {}, {}, [], {}
        self.balances = Balances(self.casino.service)

    def teardown(self):
        assert upkeep.verify(self.casino.service.database).faults == []
        self.casino.service.close()
        self.folder.cleanup()

    def attempt(self, rng, command, *usual):
        """By the usual people, or now and then by anyone at all."""
        people = usual if rng.random() < 0.8 else [rng.choice(list(STAFF)) for _ in usual]
        self.casino.wait(seconds=30)
        before = self.casino.ask(lambda repository: repository.heads())
        with suppress(Refusal):
            result = self.casino.do(command, *people)
            ACCEPTED[type(command)] += 1
            return result
        assert self.casino.ask(lambda repository: repository.heads()) == before
        return None

    def move(self, source, target, cents):
        self.held[source] -= cents
        self.held[target] += cents

    def buy_in_or_tip(self, rng):
        table, cents = rng.choice(self.tables), rng.randint(1, 600) * 50
        if self.attempt(rng, BuyIn(table, str(rng.randint(1, 6)), cents), "dealer"):
            self.move(ledger.tray(table), ledger.drop_box(table), cents)
        if self.attempt(rng, Tip(table, 1_50), "dealer"):
            self.held[ledger.tip_box(table)] += 1_50

    def red_dog_hand(self, rng):
        table, bet, cards = rng.choice(self.red_dogs), rng.randint(1, 30), rng.choice(list(DEALS))
        hand = Enter(table, (f"bet 1 {bet}", f"deal {cards}"), new_shoe=True)
        if not self.attempt(rng, hand, "dealer"):
            return
        if rng.random() < 0.2 and self.attempt(rng, TakeBack(table), "dealer"):
            return
        number, extra = self.casino.state(table).played.number, rng.choice([0, 0, 5_00, -2_50])
        self.hands[table, number] = bet, cards
        self.held[ledger.tray(table)] -= bet * 100 * DEALS[cards] + extra
        self.unseen[table] += extra
        if extra:
            self.mispays.append([table, number, extra, False])

    def brag_hand(self, rng):
        for seat in "12":
            if self.attempt(rng, MoveSeating(self.brag, f"sit {seat} 300", seat, 300_00), "dealer"):
                self.move(ledger.tray(self.brag), ledger.drop_box(self.brag), 300_00)
        for order in ("12", "21"):
            entries = tuple(entry.format(*order) for entry in RAKED_HAND)
            if self.attempt(rng, Enter(self.brag, entries), "dealer"):
                self.held[ledger.rake_box(self.brag)] += 2_00

    def slip(self, rng):
        table, kind = rng.choice(self.tables), rng.choice(["fill", "credit"])
        if self.attempt(rng, RequestSlip(table, kind, {25_00: 20}), "pit_boss"):
            self.slips[len(self.slips) + 1] = [table, kind, False]
        for serial in list(self.slips)[-3:]:
            self.advance(rng, serial, *self.slips[serial])

    def advance(self, rng, serial, table, kind, sent):
        ends = [(ledger.CAGE_CHIPS, "cashier"), (ledger.tray(table), "dealer")]
        (source, sender), (target, receiver) = ends if kind == "fill" else ends[::-1]
        if self.attempt(rng, SendSlip(table, serial), sender):
            self.move(source, ledger.TRANSIT, 500_00)
            self.slips[serial][2] = sent = True
        if rng.random() < 0.15:
            self.attempt(rng, RejectSlip(table, serial, "One short"), receiver)
        if rng.random() < 0.7 and self.attempt(rng, ReceiveSlip(table, serial), receiver):
            self.move(ledger.TRANSIT, target, 500_00)
        elif rng.random() < 0.6 and self.attempt(
            rng, VoidSlip(table, serial, "x"), "manager", sender
        ):
            self.move(ledger.TRANSIT, source, 500_00 * sent)

    def count_open_or_close(self, rng):
        table, purpose = rng.choice(self.tables), rng.choice(["spot", "closer"])
        chips, signed = tray_of(self.held[ledger.tray(table)]), ("dealer", "pit_boss")
        self.attempt(rng, OpenShift(table, chips), *signed)
        if not self.attempt(rng, CountTray(table, purpose, chips), *signed):
            return
        self.unseen[table] = 0
        for mispay in self.mispays:
            mispay[3] |= mispay[0] == table
        shift = self.casino.shift(table).id
        if self.attempt(rng, CloseShift(table, "Mispaid", rng.random() < 0.5), *signed):
            boxes = [box(table) for box in (ledger.drop_box, ledger.rake_box, ledger.tip_box)]
            waiting = [cents for (own, _), cents in self.boxes.items() if own == table]
            full = [self.held[box] - sum(old[i] for old in waiting) for i, box in enumerate(boxes)]
            self.boxes[table, shift] = full

    def count_room(self, rng):
        for (table, shift), counted in list(self.boxes.items()):
            if self.attempt(rng, CountBoxes(table, shift, *counted), "manager", "inspector"):
                boxes = (ledger.drop_box, ledger.rake_box, ledger.tip_box)
                for box, cents in zip(boxes, self.boxes.pop((table, shift)), strict=True):
                    self.held[box(table)] -= cents

    def cage_counter(self, rng):
        kind, cents = rng.choice(["buy-in", "cash-out"]), rng.randint(1, 400) * 100
        if self.attempt(rng, ServePlayer(kind, cents), "cashier"):
            self.move(ledger.CAGE_CHIPS, ledger.CAGE_CASH, cents if kind == "buy-in" else -cents)

    def ruled(self, rng, table, number, proposal):
        dispute = self.casino.dispute(table, number)
        return self.attempt(rng, RuleOn(table, dispute, proposal, "Camera"), "manager")

    def rule_on_a_mispay(self, rng):
        for mispay in self.mispays[:2]:
            table, number, extra, counted = mispay
            if self.ruled(rng, table, number, Proposal("mispay", (), (Exchange("1", 0, extra),))):
                self.unseen[table] -= 0 if counted else extra
                self.mispays.remove(mispay)

    def correct_a_hand(self, rng):
        if not self.hands:
            return
        (table, number), (bet, old) = rng.choice(list(self.hands.items()))
        new = rng.choice(list(DEALS))
        now = bet * 100 * (DEALS[new] - DEALS[old]) // rng.choice([1, 2])
        exchange = Exchange("1", now, owed=rng.random() < 0.5)
        correction = Proposal("correct", (f"bet 1 {bet}", f"deal {new}"), (exchange,))
        if self.ruled(rng, table, number, correction):
            self.hands[table, number] = bet, new
            if self.casino.state(table).shift:
                self.held[ledger.tray(table)] -= now

    def the_journal_agrees_with_the_chips(self):
        journal = self.balances.now()
        with self.casino.service.reading() as repository:
            cage = repository.get(Cage, CAGE)
        unseen = {ledger.tray(table): cents for table, cents in self.unseen.items()}
        for account, cents in self.held.items():
            assert journal[account] == cents + unseen.get(account, 0), account
        for table in self.tables:
            assert self.casino.state(table).table.balance == journal[ledger.tray(table)]
        assert (cage.cash, cage.chips) == (
            self.held[ledger.CAGE_CASH],
            self.held[ledger.CAGE_CHIPS],
        )

    def the_win_is_the_sum_of_its_causes(self):
        for s in self.casino.find(Shift):
            variance = s.counted_variance if s.variance is None else s.variance
            boxes = (s.drop_so_far - s.buy_ins) + (s.rake_so_far - s.rake)
            assert s.win_so_far == s.hands_net + s.adjustments + s.rake + variance + boxes
            assert boxes == 0

    def slip_numbers_have_no_gap(self):
        assert sorted(slip.serial for slip in self.casino.find(Slip)) == list(self.slips)


STEPS = (
    Floor.buy_in_or_tip,
    Floor.red_dog_hand,
    Floor.brag_hand,
    Floor.slip,
    Floor.count_open_or_close,
    Floor.count_room,
    Floor.cage_counter,
    Floor.rule_on_a_mispay,
    Floor.correct_a_hand,
)


def test_the_journal_follows_every_chip():
    for seed in range(5):
        rng, floor = random.Random(seed), Floor()
        for step in rng.choices(STEPS, k=100):
            step(floor, rng)
            floor.the_journal_agrees_with_the_chips()
            floor.the_win_is_the_sum_of_its_causes()
            floor.slip_numbers_have_no_gap()
        floor.teardown()
    assert len(ACCEPTED) == 16, sorted(kind.__name__ for kind in ACCEPTED)
