import random

import pytest

from dealer_console.engine.phrase import Refusal
from dealer_console.engine.play import replay
from dealer_console.text.say import say
from tests.games.random_play import assert_offers_match, assert_sound, random_hand

HOLE, ORIGINAL, SIDE = "hole_card=yes", "blackjack_takes=original", "side_a=6/12 side_b=9"
LATE, EARLY = "surrender=late", "surrender=early"
SPLIT = "deal 8 k 8;split 1"


def play(entries, rules=""):
    """Box 1 has bet 10."""
    return replay("blackjack", rules, ["bet 1 10", *entries.split(";")])


@pytest.mark.parametrize(
    ("rules", "entries", "won"),
    [
        ("", "deal k 9 q;stand 1;deal k", 10),
        ("", "deal k 9 9;stand 1;deal k", 0),
        ("", "deal k 9 8;stand 1;deal k", -10),
        ("", "deal k 6 2;stand 1;deal k 6", 10),
        ("", "deal k 6 2;hit 1 q", -10),
        ("", "deal a 9 5;hit 1 k;hit 1 5;deal 2 k", 0),
        ("", "deal k 6 8;stand 1;deal a", 10),
        ("soft_17=hit", "deal k 6 8;stand 1;deal a 2", -10),
        ("soft_17=hit", "deal k 6 8;stand 1;deal a k", 10),
        ("soft_17=hit", "deal k 7 8;stand 1;deal a", 0),
        # Blackjacks, and when the dealer's second card matters.
        ("", "deal a 9 k", 15),
        ("", "bet 1 2.5;deal a 9 k", 3.5),
        ("blackjack_pays=6:5", "bet 1 7;deal a 9 k", 8),
        ("", "deal a k k;deal 5", 15),
        ("", "deal a a k k", 0),
        (HOLE, "deal a k k;peek", 15),
        (HOLE, "deal a k k;peek a", 0),
        ("", "deal 5 k 6;hit 1 k;deal a", -10),
        ("", "deal k a 6;hit 1 k", -10),
        # Doubles and splits.
        ("max=10", "deal 5 6 6;double 1 2;deal k k", 20),
        ("", "deal k 6 6;double 1 k", -20),
        ("double=9-11", "deal 4 6 5;double 1 k;deal k a", 20),
        ("", "deal k 9 10;split 1;deal a q;stand 1;deal k", 20),
        ("", "deal a 9 a;split 1;deal k a k", 0),
        ("", "deal 8 7 8;split 1;deal 3;double 1 k;deal 9;stand 1;deal k", 20),
        # What a dealer's blackjack takes.
        ("", "deal 5 k 6;double 1 9;deal a", -20),
        (ORIGINAL, "deal 5 k 6;double 1 9;deal a", -10),
        (f"{HOLE} blackjack_takes=all", "deal 5 k 6;peek;double 1 9;deal a", -10),
        ("", f"{SPLIT};deal 3;double 1 9;deal k;stand 1;deal a", -30),
        (ORIGINAL, f"{SPLIT};deal 3;double 1 9;deal k;stand 1;deal a", -10),
        (ORIGINAL, f"{SPLIT};deal k;stand 1;deal k;hit 1 k;deal a", -10),
        (ORIGINAL, f"{SPLIT};deal k;stand 1;deal k;double 1 k;deal a", -20),
        ("", "deal a k a;split 1;deal k k a", -20),
        # Surrender.
        (LATE, "deal k 9 6;surrender 1", -5),
        (LATE, "bet 1 7.5;deal k 9 6;surrender 1", -4),
        (LATE, "deal k a 6;surrender 1;deal 9", -5),
        (LATE, "deal k k 6;surrender 1;deal a", -10),
        (f"{LATE} {HOLE}", "deal k a 6;peek;surrender 1", -5),
        (EARLY, "deal k k 6;surrender 1", -5),
        (EARLY, "bet 2 1;deal k 9 k 6 9;surrender 1;stand 2;deal a", -5),
        (f"{EARLY} {HOLE}", "bet 2 1;deal k 9 k 6 9;peek;surrender 1;stand 2;deal a", -5),
        (f"{LATE} {HOLE}", "bet 2 1;deal k 9 k 6 9;peek;surrender 1;stand 2;deal a", -10),
        # Insurance.
        ("", "deal k a 9;insure 1 5;stand 1;deal k", 0),
        ("min=10", "deal k a 9;insure 1 5;insure 1 0.5;stand 1;deal 8", -0.5),
        ("", "deal k a 6;insure 1 5;hit 1 k;deal k", 0),
        ("", "deal k a 6;insure 1 5;hit 1 k;deal 2", -15),
        ("", "deal k a 6;insure 1 5;insure 1 0;hit 1 k", -10),
        ("", "deal k a a;insure 1 5;deal k", 10),
        ("", "deal k a a;burn;insure 1 5;deal 2", 10),
        (HOLE, "deal k a 6;insure 1 5;peek;hit 1 k", -15),
        (HOLE, "deal k a 9;insure 1 5;peek;stand 1;deal k", 0),
        # Side bets.
        (SIDE, "side 1 a 2;side 1 b 1;deal a 9 k;sides 01a=12", 38),
        (SIDE, "side 1 a 2;side 1 a 3;bet 1 20;deal a 9 k;sides", 27),
        (SIDE, "side 1 a 2;side 1 a 0;deal a 9 k", 15),
        (SIDE, "side 1 a 2;bet 1 0;bet 1 10;deal a 9 k", 15),
        (SIDE, "side 1 b 1;deal k a 9;sides 1b=9;insure 1 5;stand 1;deal k", 9),
        # A dead box, which takes no further card or turn.
        ("", "bet 2 5;deal k 2;dead 2;deal 9 q;stand 1;deal k", 10),
        ("", "bet 2 5;deal k 2 9 6 3;hit 1 k;dead 2", -10),
        ("", "bet 2 5;deal k 2 9 6 3;hit 1 k;stand 2;deal 2;dead 2", -10),
        ("", "bet 2 5;deal 2 k a 3 6;insure 1 5;dead 1;hit 2 k", 0),
        (SIDE, "bet 2 5;side 2 a 1;deal a 2 9 k 3;dead 2", 15),
    ],
)
def test_what_box_1_nets_and_the_entry_that_settles_it(rules, entries, won):
    assert play(entries, rules).settlement.net.get("1", 0) == won * 100


@pytest.mark.parametrize(
    ("rules", "entries", "code"),
    [
        ("", "bet 8 10", "seat-unknown"),
        ("", "bet 1 0;deal 2", "bets-none"),
        ("", "deal 2;bet 2 10", "bets-closed"),
        ("", "deal 2;close", "bets-already-closed"),
        ("", "stand 1", "not-now"),
        ("", "deal 2 3;hit 1 4", "not-now"),
        ("", "deal 2 3 4 5", "not-now"),
        ("", "deal 2 3 4;hit 1", "entry-form"),
        ("", "deal 2 3 4;stand 1 5", "entry-form"),
        ("", "deal 2 3 4;stand 2", "not-now"),
        ("", "deal 5 3 6;hit 1 k;stand 1", "not-now"),
        ("", "deal k 7 9;stand 1;deal k 2", "hand-settled"),
        ("decks=1", "deal 2 2 2;hit 1 2;hit 1 2", "card-rank-copies"),
        ("", "deal 2 3 4;hit 1 2;double 1 5", "two-cards"),
        ("double=9-11", "deal a 3 8;double 1 5", "double-total"),
        ("double=9-11", "deal 4 3 4;double 1 5", "double-total"),
        ("double_after_split=no", f"{SPLIT};deal 3;double 1 5", "double-split"),
        ("", "deal 9 3 k;split 1", "split-unlike"),
        ("", "deal 2 3 2;hit 1 2;split 1", "two-cards"),
        ("split_hands=1", SPLIT, "split-most"),
        ("split_hands=2", f"{SPLIT};deal 8;split 1", "split-most"),
        ("", f"{SPLIT};deal 8;split 1;deal 8;split 1;deal 8;split 1", "split-most"),
        ("", f"{SPLIT};hit 1 2", "not-now"),
        ("", f"{SPLIT};stand 1", "not-now"),
        ("", f"{SPLIT};deal 2 3", "not-now"),
        ("", "deal a 9 a;split 1;deal a;split 1", "not-now"),
        ("", "deal k 9 6;surrender 1", "surrender-no"),
        (EARLY, "deal k a 6;surrender 1", "surrender-ace"),
        (f"{EARLY} {HOLE}", "deal k k 6;surrender 1", "not-now"),
        (LATE, "deal 2 9 6;hit 1 2;surrender 1", "two-cards"),
        (LATE, f"{SPLIT};deal 7;surrender 1", "surrender-split"),
        ("", "deal 2 k 6;insure 1 5", "insure-not-now"),
        ("", "deal 2 a;insure 1 5", "insure-not-now"),
        ("", "deal 2 a 6;hit 1 2;insure 1 0", "insure-not-now"),
        (HOLE, "deal 2 a 6;peek;insure 1 5", "insure-not-now"),
        ("", "deal 2 a 6;insure 1 5.5", "insure-above-half"),
        ("", "deal 2 a 6;insure 2 0", "no-bet"),
        ("", "deal 2 a 6;peek", "not-now"),
        (HOLE, "deal 2 9 6;peek", "not-now"),
        (HOLE, "deal 2 k 6;stand 1", "not-now"),
        (HOLE, "deal a k k a", "not-now"),
        (HOLE, "deal 2 k 6;peek;peek", "not-now"),
        (HOLE, "deal 2 k 6;peek k", "peek-card"),
        (HOLE, "deal 2 k 6;peek a a", "entry-form"),
        ("", "side 1 a 0", "side-unknown"),
        (SIDE, "side 1 c 1", "side-unknown"),
        (SIDE, "side 2 a 0", "no-bet"),
        (SIDE, "close;side 1 a 1", "bets-closed"),
        (f"{SIDE} side_max=5", "side 1 a 6", "side-above-max"),
        (SIDE, "deal 2 3 4;sides", "not-now"),
        (SIDE, "side 1 a 1;deal 2 3;sides", "not-now"),
        (SIDE, "side 1 a 1;deal 2 3 4;stand 1", "not-now"),
        (SIDE, "side 1 a 1;deal a k k 5", "not-now"),
        (SIDE, "side 1 a 1;deal 2 a 4;insure 1 5", "insure-not-now"),
        (SIDE, "side 1 a 1;deal 2 3 4;sides;sides", "not-now"),
        (SIDE, "side 1 a 1;deal 2 3 4;sides 1a", "sides-form"),
        (SIDE, "side 1 a 1;deal 2 3 4;sides 1b=9", "sides-no-bet"),
        (SIDE, "side 1 a 1;deal 2 3 4;sides 1a=9", "sides-odds"),
        (SIDE, "side 1 a 1;deal 2 3 4;sides 1a=6 1a=6", "sides-twice"),
        ("", "dead 2", "dead-no-wager"),
        ("", "bet 2 5;deal k 2 9 6 3;hit 1 k;dead 1", "dead-decided"),
        ("", "bet 2 5;deal k 2 9 a 3;dead 1", "dead-decided"),
        (LATE, "bet 2 5;deal k 2 9 6 3;surrender 1;dead 1", "dead-decided"),
        (SIDE, "side 1 a 1;deal 2 3 4;sides;dead 1", "dead-decided"),
        (HOLE, "deal 2 a 4;insure 1 5;peek;dead 1", "dead-decided"),
        ("recording=cards", "close", "rule-unknown"),
    ],
)
def test_refusals(rules, entries, code):
    if accepted := entries.rpartition(";")[0]:
        play(accepted, rules)
    with pytest.raises(Refusal, match=code) as caught:
        play(entries, rules)
    assert say(caught.value.phrase) != caught.value.code


def test_a_split_hand_plays_directly_after_its_own_and_is_paid_by_itself():
    hand = play("bet 2 5;deal 8h k 7 8s k;split 1;deal 8d;split 1;deal k;stand 1;deal 9;stand 1")
    assert [str(one.cards[0]) for one in hand.round.hands] == ["8h", "8d", "8s", "K"]
    assert say(hand.describe().call) == "Box 1, hand 3: a card"
    assert (hand.wagered(), hand.staked()) == ({"1": 10_00, "2": 5_00}, {"1": 30_00, "2": 5_00})
    for entry in ("deal 2", "stand 1", "stand 2", "deal k"):
        hand = hand.apply(entry.split())
    lines = [(one.party, one.wager, one.net // 100) for one in hand.settlement.payouts]
    assert lines == [
        ("1", "hand-1", 10),
        ("1", "hand-2", 0),
        ("1", "hand-3", -10),
        ("2", "hand-1", 5),
    ]


@pytest.mark.parametrize(
    ("entries", "tray", "what"),
    [
        ("deal a 9 k", 5_00, "a blackjack was paid 1:1"),
        ("deal 5 6 6;double 1 2;deal k k", 10_00, "a double was settled as a single bet"),
        ("deal k a 9;insure 1 5;stand 1;deal k", 5_00, "Insurance: paid 1 to 1 in place of 2 to 1"),
    ],
)
def test_the_usual_slips_are_leads(entries, tray, what):
    assert (tray, what) in [(one.tray, say(one.what)) for one in play(entries).mispays()]


@pytest.mark.parametrize("rules", [f"{SIDE} {LATE}", f"{HOLE} {EARLY} double=9-11 decks=1"])
def test_random_play(rules):
    rng = random.Random(rules)
    plays = ("hit {} 2", "stand {}", "double {} 3", "split {}", "surrender {}", "insure {} 0")
    tried = ["bet 4 5", "side 1 a 5", "close", "deal 5", "sides", "peek", "peek a", "peek q"]
    tried += [one.format(box) for one in plays for box in (1, 2)]
    for _ in range(25):
        hands = random_hand("blackjack", rules, ["bet 1 10", "bet 2 7.5"], rng)
        for hand in rng.sample(hands, 4):
            assert_offers_match(hand, map(str.split, tried))
        last = hands[-1]
        assert_sound(last)
        assert sum(line.stake for line in last.settlement.payouts) == sum(last.staked().values())
        assert all(mispay.tray for mispay in last.mispays())
