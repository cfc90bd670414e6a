import random

import pytest

from dealer_console.engine.money import brief
from dealer_console.games.brag.rules.pots import pots_so_far
from dealer_console.text.say import say
from tests.games.random_play import assert_offers_match, assert_sound, random_hand

RULES = ["", "chip=1", "big_blind=3 rake=5", "chip=1 big_blind=4 rake=60 rake_cap=9"]
VERBS = ("button", "look", "check", "call", "bet", "raise", "fold", "muck")
CANDIDATES = [
    words
    for seat in "123456"
    for words in [
        *((verb, seat) for verb in VERBS),
        ("seat", seat, "5"),
        ("draw", seat, "3"),
        ("draw", seat, "4"),
        ("show", seat, "2c", "3d", "9h"),
    ]
]


def random_table(rng, rules):
    seats = rng.sample(range(1, 7), rng.randint(2, 6))
    chip = 1_00 if "chip=1" in rules else 50
    stacks = {seat: chip * rng.randint(1, rng.choice([6, 20, 80])) for seat in seats}
    opening = [f"seat {seat} {brief(stack)}" for seat, stack in stacks.items()]
    return stacks, random_hand("brag", rules, [*opening, f"button {seats[0]}"], rng)


@pytest.mark.parametrize("rules", RULES)
def test_hands_end_and_conserve_chips_and_a_folded_seat_wins_nothing(rules):
    rng = random.Random(rules)
    for _ in range(100):
        stacks, hands = random_table(rng, rules)
        for hand in hands:
            seats = hand.betting.seats
            assert {number: seat.stack + seat.paid for number, seat in seats.items()} == stacks
            assert min(seat.stack for seat in seats.values()) >= 0
            assert sum(pot.amount for pot in pots_so_far(hand.betting)) == sum(
                hand.wagered().values()
            )
            assert say(hand.describe().call) != hand.describe().call.code
        end = hands[-1]
        assert_sound(end, end.stakes.chip)
        net = end.settlement.net
        assert net.get("house", 0) == sum(pot.rake for pot in end.showdown.pots)
        for number, seat in end.betting.seats.items():
            assert stacks[number] + net.get(str(number), 0) >= 0
            if number not in end.betting.live:
                assert net.get(str(number), 0) == -seat.paid


@pytest.mark.parametrize("rules", RULES)
def test_what_is_offered_is_what_is_accepted(rules):
    rng = random.Random(rules)
    for hand in random_hand("brag", rules, [], rng):
        assert_offers_match(hand, CANDIDATES)
    for _ in range(3):
        for hand in random_table(rng, rules)[1]:
            assert_offers_match(hand, CANDIDATES)
