import random

import pytest

from dealer_console.engine.games import GAME_NAMES, game_named
from dealer_console.engine.phrase import Refusal
from dealer_console.engine.play import enter, may_be_dead, replay
from dealer_console.text.entries import entry_in_words
from tests.games.random_play import assert_sound, fill_in

RED_DOG = "red-dog:bet 1 10;bet 2 20"
SET = "set-i-mig:banker 7;bet 1 10;bet 2 20"
BANQUE = "baccarat-banque:bank 100;bet 1 left 10;bet 1 right 5;bet ann right 20"
BRAG = "brag:seat 1 50;seat 2 50;seat 3 50;button 1"
DRAW = f"{BRAG};look 1;look 2;call 1;call 2;check 3"
SHOWDOWN = f"{DRAW};draw 2 0;draw 3 0;draw 1 0;check 2;check 3;check 1"


def play(record, rules=""):
    game, _, entries = record.partition(":")
    return replay(game, rules, entries.split(";"))


@pytest.mark.parametrize(
    ("record", "net"),
    [
        (f"{RED_DOG};deal 2 k;raise 1 10;raise 2 5;dead 1;deal 8", {"2": 25, "house": -25}),
        (f"{RED_DOG};dead 2;bet 3 5;deal 2 k a", {"1": -10, "3": -5, "house": 15}),
        (f"{RED_DOG};deal 2;dead 1;dead 02", {}),
        ("red-dog:bet 1 10;dead 1", {}),
        (
            f"{SET};raise 1 5;hit 1 2;dead 1;stand 2;show bank 4;stand bank;show 2 5",
            {"2": 20, "bank": -20},
        ),
        (f"{SET};show 1 7;hit 1;show 1 5;dead 2", {"1": -10, "bank": 10}),
        (f"{SET};stand 1;stand 2;show bank 6;stand bank;show 2 5;dead 1", {"2": -20, "bank": 20}),
        (f"{SET};show 1 j;hit 1;show 1 q;split 1;stand 1;dead 1;dead 2", {}),
        (f"{BANQUE};show left 4 5;dead 1;show right 2 2;show bank 2 3", {"ann": -20, "bank": 20}),
        (f"{BANQUE};dead Ann;dead 1", {}),
        (f"{BRAG};dead 3;fold 1", {"2": 1, "3": -1}),
        (f"{BRAG};look 1;raise 1;dead 1;call 2;fold 3", {"1": -4, "2": 6, "3": -2}),
        (f"{BRAG};dead 2;dead 3", {}),
        (f"{DRAW};draw 2 1;dead 2;draw 3 0;draw 1 0;fold 3", {"1": 4, "2": -2, "3": -2}),
        (f"{DRAW};draw 2 1;draw 3 0;dead 1;fold 2", {"1": -2, "2": -2, "3": 4}),
        (f"{DRAW};dead 1;dead 3", {"1": -2, "2": 4, "3": -2}),
        (
            f"{SHOWDOWN};show 1 3 3 3 mixed;dead 1;show 2 2 5 9 flush;show 3 a a k mixed",
            {"1": -2, "2": 4, "3": -2},
        ),
        (
            "brag:seat 1 1;seat 2 50;seat 3 50;button 1;look 1;look 2;call 1;call 2;check 3;"
            "dead 2;dead 3",
            {"1": 2, "2": -1, "3": -1},
        ),
    ],
)
def test_a_dead_hand_leaves_the_others_to_play_on(record, net):
    hand = play(record)
    assert hand.settlement.net == {party: amount * 100 for party, amount in net.items()}
    assert hand.settlement.flags == ("dead-hand",)
    assert_sound(hand)


@pytest.mark.parametrize(
    ("record", "code"),
    [
        (f"{RED_DOG};dead 3", "dead-no-wager"),
        (f"{RED_DOG};dead 1;dead 1", "dead-no-wager"),
        (f"{RED_DOG};dead 1;bet 1 5", "dead-bets-again"),
        (f"{RED_DOG};deal 2 k;dead 1;raise 1 5", "red-dog-raise-no-bet"),
        (f"{RED_DOG};deal 2 3;burn", "hand-settled"),
        (f"{RED_DOG};dead", "entry-form"),
        (f"{RED_DOG};burn 2 3", "entry-form"),
        (f"{SET};dead 7", "dead-banker"),
        (f"{SET};dead bank", "dead-banker"),
        (f"{SET};burn 8", "set-i-mig-card-unreadable"),
        (f"{SET};show 1 7;hit 1;show 1 5;dead 1", "dead-decided"),
        (f"{SET};hit 1 4;hit 1 5;dead 1", "dead-decided"),
        (f"{SET};stand 1;stand 2;show bank 6;stand bank;show 2 5;dead 2", "dead-decided"),
        (f"{SET};burn 12;burn k;burn Kh;hit 1 k;hit 1 k", "card-rank-copies"),
        (f"{SET};hit 1 5h;burn 5h", "card-copies"),
        (f"{BANQUE};dead bank", "dead-banker"),
        (f"{BANQUE};dead ann;bet ann left 5", "dead-bets-again"),
        (f"{BANQUE};show left 4 5;show bank 2 3;dead 1", "dead-decided"),
        ("brag:seat 1 50;dead 1", "brag-not-started"),
        (f"{BRAG};fold 1;dead 1", "brag-seat-not-live"),
        (f"{SHOWDOWN};burn ah;show 1 ah 2c 3c", "card-copies"),
        (f"{SHOWDOWN};show 1 k k 2 flush", "brag-flush-pair"),
        (f"{SHOWDOWN};show 1 k k 2", "brag-suit-missing"),
        (f"{SHOWDOWN};show 1 kh q 2 flush", "entry-form"),
        (f"{SHOWDOWN};show 1 k q 2 suited", "entry-form"),
        (f"{SHOWDOWN};show 1 k k k mixed;show 2 kh ks 2c", "card-rank-copies"),
    ],
)
def test_what_is_refused(record, code):
    play(record.rpartition(";")[0])
    with pytest.raises(Refusal) as refused:
        play(record)
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("shown", "kind"),
    [
        ("a 2 3 flush", "running-flush"),
        ("a 2 3 mixed", "run"),
        ("k a 2 flush", "flush"),
        ("k a 2 mixed", "high-card"),
        ("t 10 2 mixed", "pair"),
    ],
)
def test_a_brag_hand_is_shown_by_its_ranks(shown, kind):
    assert play(f"{SHOWDOWN};show 1 {shown}").showdown.shown[1].kind.key == kind


def test_a_brag_hand_pays_rake_once_it_has_reached_the_draw():
    assert "house" not in play(f"{BRAG};call 1;dead 2;dead 1", "rake=50").settlement.net
    assert play(f"{DRAW};dead 1;dead 3", "rake=50").settlement.net["house"] == 3_00


def test_the_irregular_entries_are_worded():
    assert entry_in_words("red-dog", "dead 2") == "Box 2: dead hand"
    assert entry_in_words("brag", "burn") == "A card is burnt"


@pytest.mark.parametrize("game", GAME_NAMES)
def test_any_hand_survives_burns_and_dead_hands_at_any_moment(game):
    rng, died = random.Random(game), 0
    for _ in range(60):
        shoe = list(game_named(game).shoe(""))
        rng.shuffle(shoe)
        hand, dead = game_named(game).start(""), False
        while hand.settlement is None:
            chance, mortal = rng.random(), may_be_dead(game, hand)
            if chance < 0.05:
                burnt = enter(hand, ("burn", str(shoe.pop()).lower()))
                assert (burnt.options(), burnt.cards) == (hand.options(), hand.cards)
                assert enter(hand, ("burn",)) == hand
                hand = burnt
            elif chance < 0.15 and mortal:
                hand, dead = enter(hand, ("dead", rng.choice(mortal))), True
            else:
                hand = enter(hand, fill_in(rng.choice(hand.options()), rng, shoe))
        assert_sound(hand)
        assert ("dead-hand" in hand.settlement.flags) == dead
        assert hand.settlement.house_banked or "house" not in hand.settlement.net
        died += dead
    assert died > 10
