"""The engine: Brag against pokerkit, and `settle` as a whole process."""

import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import pokerkit

from dealer_console.engine.cards import packs
from dealer_console.engine.play import replay
from tests.benchmarks.result import Result, medians, milliseconds

HANDS, ROUNDS = 200, 21
SEATS = range(1, 7)


class ThreeCards(pokerkit.Lookup):
    """Three-card hands in Brag's order of classes, as nearly as pokerkit's tables allow."""

    rank_order = pokerkit.RankOrder.STANDARD

    def _add_entries(self):
        label, single = pokerkit.Label, Counter({1: 3})
        self._add_multisets(single, (False,), label.HIGH_CARD)
        self._add_multisets(Counter({2: 1, 1: 1}), (False,), label.ONE_PAIR)
        self._add_multisets(single, (True,), label.FLUSH)
        self._add_straights(3, (False,), label.STRAIGHT)
        self._add_straights(3, (True,), label.STRAIGHT_FLUSH)
        self._add_multisets(Counter({3: 1}), (False,), label.THREE_OF_A_KIND)


class ThreeCardHand(pokerkit.CombinationHand):
    lookup, low, card_count = ThreeCards(), False, 3


def brag_entries(dealt):
    """All six look; in each round one raises and five call; all stand pat, and all show."""
    entries = [*(f"seat {seat} 100" for seat in SEATS), "button 6"]
    entries += [f"look {seat}" for seat in SEATS]
    entries += ["raise 3", *(f"call {seat}" for seat in (4, 5, 6, 1, 2))]
    entries += [f"draw {seat} 0" for seat in SEATS]
    entries += ["bet 1", *(f"call {seat}" for seat in SEATS[1:])]
    entries += [f"show {seat} {' '.join(cards)}" for seat, cards in zip(SEATS, dealt, strict=True)]
    return entries


def brag(entries):
    assert replay("brag", "", entries).settlement


def pokerkit_draw(dealt):
    """The same hand, as a three-card fixed-limit draw game."""
    kit = pokerkit
    by_hand = (kit.Automation.HOLE_DEALING, kit.Automation.CARD_BURNING)
    streets = (
        kit.Street(False, (False,) * 3, 0, False, kit.Opening.POSITION, 2, 3),
        kit.Street(False, (), 0, True, kit.Opening.POSITION, 4, 4),
    )
    state = kit.State(
        tuple(one for one in kit.Automation if one not in by_hand),
        kit.Deck.STANDARD,
        (ThreeCardHand,),
        streets,
        kit.BettingStructure.FIXED_LIMIT,
        *(True, 0, (1, 2), 0, 100, 6),
    )
    for cards in dealt:
        state.deal_hole("".join(cards))
    for second_round in (False, True):
        for _ in SEATS if second_round else ():
            state.stand_pat_or_discard()
        state.complete_bet_or_raise_to()
        for _ in SEATS[1:]:
            state.check_or_call()
    assert not state.status


def hands_a_second(play, deals):
    began = time.perf_counter()
    for dealt in deals:
        play(dealt)
    return len(deals) / (time.perf_counter() - began)


def run(command):
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)


def measure():
    rng, pack = random.Random(1), [str(card).replace("10", "T") for card in packs(1)]
    drawn = [rng.sample(pack, 18) for _ in range(HANDS)]
    deals = [[cards[at : at + 3] for at in range(0, 18, 3)] for cards in drawn]
    records = list(map(brag_entries, deals))
    rates = medians(
        ROUNDS, lambda: hands_a_second(brag, records), lambda: hands_a_second(pokerkit_draw, deals)
    )
    yield Result("Brag hands settled a second, six players", "/s", *rates, at_least=10)

    with tempfile.TemporaryDirectory() as folder:
        record = Path(folder, "hand.txt")
        record.write_text("game red-dog\nbet 1 10\ndeal 4h Jc\nraise 1 10\ndeal 9s\n")
        settle = [Path(sys.executable).with_name("dealer-console"), "settle", record, "--json"]
        bare = [sys.executable, "-c", "import argparse, dataclasses, decimal, json"]
        times = medians(21, lambda: milliseconds(run, settle), lambda: milliseconds(run, bare))
    yield Result("`settle` on one hand, whole process", "ms", *times, at_most=4)
