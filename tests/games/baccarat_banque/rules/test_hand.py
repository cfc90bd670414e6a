import random

import pytest

from dealer_console.engine.money import brief
from dealer_console.engine.phrase import allowed
from dealer_console.engine.play import enter, replay
from dealer_console.text.say import say
from tests.games.random_play import assert_offers_match, assert_sound, random_hand
from tests.games.refusals import last_refused

BET = "bank 100;bet 1 left 10;"
STOOD = "stand left;stand right;stand bank;"
HANDS = ("left", "right", "bank", "both")
CANDIDATES = [
    ("close",),
    ("bank", "100"),
    ("cover", "5"),
    *(("bet", seat, side, amount) for seat in ("1", "13") for side in HANDS for amount in "05"),
    *(("show", hand, "2", "6") for hand in HANDS),
    *(("hit", hand, "7") for hand in HANDS),
    *(("stand", hand) for hand in HANDS),
]


def play(entries, rules=""):
    return replay("baccarat-banque", rules, entries.strip(";").split(";"))


def shown(left, right, bank):
    return f"show left {left};show right {right};show bank {bank}"


@pytest.mark.parametrize("seed", range(4))
def test_random_hands_end_conserve_chips_and_offer_what_they_accept(seed):
    rng = random.Random(seed)
    for _ in range(12):
        hands = random_hand("baccarat-banque", "min=5 max=12 commission=7.5", [], rng)
        for hand in hands[:3] + hands[-8:]:
            assert_offers_match(hand, CANDIDATES)
        last = hands[-1]
        assert_sound(last)
        assert last.settlement.net.get("bank", 0) >= -last.stakes.cover >= -last.stakes.bank
        assert all(last.settlement.net.get(who, 0) >= -bet for who, bet in last.wagered().items())


@pytest.mark.parametrize("rules", ["min=2.5 max=7.5", "min=0", "chip=1 min=7"])
def test_the_amounts_offered_for_a_bet_are_those_accepted(rules):
    hand = play("bank 20;cover 15;bet ana left 7", rules)
    for option in hand.options():
        if option.words[0] == "bet":
            low, high, step = option.amounts
            tried = range(50, 25_00, 50)
            taken = {n for n in tried if allowed(enter, hand, (*option.words, brief(n)))}
            assert taken == set(range(low, high + 1, step)) - {0}


@pytest.mark.parametrize(
    ("entries", "rules", "code"),
    [
        ("cover 10", "", "banque-bank-first"),
        ("bet 1 left 0", "", "banque-bank-first"),
        ("bank 0", "", "banque-amount-zero"),
        ("bank 10.25", "", "amount-not-chips"),
        ("bank 10;bank 10", "", "banque-bank-again"),
        ("bank 10;cover 0", "", "banque-amount-zero"),
        ("bank 10;cover 10.50", "", "banque-cover-above-bank"),
        ("bank 10;bet 1 left 0;cover 5", "", "banque-cover-late"),
        ("bank 10;bet 1 left 10.50", "", "banque-beyond-cover"),
        ("bank 99;cover 10;bet 1 left 5;bet 1 both 6", "", "banque-beyond-cover"),
        ("bank 99;bet 1 both 1.50", "", "banque-both-uneven"),
        ("bank 99;bet 1 both 4", "min=5", "wager-below-min"),
        ("bank 99;bet 1 both 12", "max=10", "wager-above-max"),
        ("bank 99;bet 13 left 5", "", "seat-unknown"),
        ("bank 99;bet 0 left 5", "", "seat-unknown"),
        ("bank 99;bet Bank left 5", "", "bettor-unreadable"),
        ("bank 99;bet house left 5", "", "bettor-unreadable"),
        ("bank 99;bet 1a left 5", "", "bettor-unreadable"),
        ("bank 99;bet _a left 5", "", "bettor-unreadable"),
        ("bank 99;bet 1 bank 5", "", "banque-side-unknown"),
        ("bank 99;bet ana maria left 5", "", "entry-form"),
        ("bank 99;close", "", "bets-none"),
        ("bank 99;show left 2 3", "", "bets-none"),
        (BET + "bet 1 left 0;stand left", "", "bets-none"),
        (BET + "close;close", "", "bets-already-closed"),
        (BET + "stand left;close", "", "bets-already-closed"),
        (BET + "show bank 2 3;bet 1 left 0", "", "bets-closed"),
        (BET + "show both 2 3", "", "banque-hand-unknown"),
        (BET + "show left 2 3 4", "", "entry-form"),
        (BET + "hit left", "", "entry-form"),
        (BET + "deal 5", "", "entry-unknown"),
        (BET + "show left 2 3;show left 2 3", "", "banque-already-shown"),
        (BET + "stand right", "", "banque-out-of-turn"),
        (BET + "stand left;stand bank", "", "banque-out-of-turn"),
        (BET + "hit left 2;hit left 2", "", "banque-out-of-turn"),
        (BET + STOOD + "stand bank", "", "banque-drawing-over"),
        (BET + "show bank 4 4;stand left", "", "banque-natural-ends-drawing"),
        (BET + "show left 2 3;show right K 9;hit left 2", "", "banque-natural-ends-drawing"),
        (BET + "show left 2 2;stand left", "", "banque-must-draw"),
        (BET + "show left K 6;hit left 2", "", "banque-must-stand"),
        (BET + "stand left;show right 4 4;hit right 2", "", "banque-must-stand"),
        (BET + "show left 2h 2h", "decks=1", "card-copies"),
        (BET + "show left 2 2;show bank 2 2;hit left 2", "decks=1", "card-rank-copies"),
        (BET + shown("9 K", "2 2", "3 3") + ";stand left", "", "hand-settled"),
    ],
)
def test_refusals(entries, rules, code):
    assert last_refused("baccarat-banque", rules, entries) == code


@pytest.mark.parametrize(
    ("entries", "flags"),
    [
        (shown("K 9", "2 2", "4 4"), ()),
        (shown("2 3", "2 3", "K K") + ";hit left 2;stand right;stand bank", ()),
        ("hit left 2;stand right;hit bank 9;" + shown("2 3", "2 3", "K 7"), ()),
        (STOOD + shown("6 K", "7 K", "K K"), ()),
        (STOOD + shown("4 K", "7 K", "K K"), ("wrong-draw",)),
        ("stand left;hit right 2;stand bank;" + shown("5 K", "6 K", "K K"), ("wrong-draw",)),
        (STOOD + shown("6 K", "7 K", "K 8"), ("missed-natural",)),
        ("hit left 2;stand right;stand bank;" + shown("9 K", "7 K", "K K"), ("missed-natural",)),
        (STOOD + shown("A K", "9 K", "4 4"), ("missed-natural", "wrong-draw")),
        (
            "stand left;" + shown("6 K", "2 K", "9 K") + ";hit right 2;hit bank 2",
            ("missed-natural",),
        ),
        ("hit left 5;stand right;stand bank;" + shown("2 2", "7 K", "K K"), ()),
    ],
)
def test_flags(entries, flags):
    assert play(BET + entries).settlement.flags == flags


def test_a_late_natural_is_paid_as_the_cards_lie():
    hand = play(BET + "hit left 2;stand right;stand bank;" + shown("9 K", "7 K", "K 3"))
    assert hand.settlement.net == {"1": -10_00, "bank": 10_00}


def test_one_bettor_backs_all_three_spots_and_both_is_half_on_each():
    bets = "bank 100;bet Ольга left 10;bet ОЛЬГА right 4;bet ольга both 6;bet 07 both 20;"
    hand = play(bets + shown("9 K", "5 K", "5 K"))
    assert hand.settlement.net == {"ольга": 13_00, "7": 10_00, "bank": -23_00}
    assert (hand.stakes.on("left"), hand.stakes.on("right")) == (23_00, 17_00)
    assert hand.wagered() == {"7": 20_00, "ольга": 20_00}
    assert play(";".join(["bank 100", *hand.bets()])).stakes.bets == hand.stakes.bets


def test_a_name_is_one_bettor_however_its_accent_is_encoded():
    assert play("bank 99;bet Núria left 5;bet Nu\u0301ria left 7").wagered() == {"núria": 7_00}


def test_a_replaced_bet_frees_its_cover_and_a_second_cover_replaces_the_first():
    assert play("bank 50;cover 5;cover 20;bet 1 left 15;bet 1 left 20").stakes.cover_left == 0


def test_the_limits_bind_neither_bank_nor_cover_nor_half_a_bet():
    assert (
        play("bank 900;cover 1;cover 800;bet 1 both 10", "min=10 max=10").stakes.on("left") == 500
    )


@pytest.mark.parametrize(
    ("rate", "left", "right", "house"),
    [("2.5", 10, 109, 2_00), ("100", 10, 30, 20_00), ("2", 10, 30, 0), ("50", 30, 10, 0)],
)
def test_commission_is_on_the_net_gain_and_rounded_down(rate, left, right, house):
    bets = f"bank 500;bet 1 left {left};bet 2 right {right};"
    net = play(bets + shown("9 K", "2 K", "5 K"), f"commission={rate}").settlement.net
    assert (net.get("house", 0), net.get("bank", 0)) == (house, (right - left) * 100 - house)


@pytest.mark.parametrize(
    ("entries", "call"),
    [
        ("", "Place your bets"),
        ("close", "Left: card or stand?"),
        ("show left 7 7", "Left has 4: must draw"),
        ("show left A 4", "Left has 5: may draw"),
        ("stand left;show right Q 6", "Right has 6: must stand"),
        ("stand left;stand right;show bank 7 10", "Bank has 7: may draw"),
        ("show left 9 9", "Natural 8, no draws. Right shows"),
        (STOOD, "Left shows"),
        (shown("9 K", "2 K", "2 K"), "Bank 2. Left wins with 9. Right ties with 2"),
    ],
)
def test_the_call(entries, call):
    assert say(play(BET + entries).describe().call) == call
