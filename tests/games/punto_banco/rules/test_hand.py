import random
from itertools import product

import pytest

from dealer_console.engine.phrase import Refusal
from dealer_console.engine.play import replay
from dealer_console.text.say import say
from tests.games.random_play import assert_offers_match, assert_sound, random_hand

RANK = ["k", "a", "2", "3", "4", "5", "6", "7", "8", "9"]
# Banco's total, then whether it draws against a third card of 0 to 9.
TABLEAU = dict(
    enumerate(
        ["DDDDDDDDDD"] * 3 + ["DDDDDDDD-D", "--DDDDDD--", "----DDDD--", "------DD--", "-" * 10]
    )
)


def play(entries, rules=""):
    return replay("punto-banco", rules, entries.split(";"))


def net(entries, rules=""):
    return {who: cents / 100 for who, cents in play(entries, rules).settlement.net.items()}


def test_who_draws_on_every_pair_of_totals_and_every_third_card():
    for punto, banco in product(range(10), repeat=2):
        hand = play(f"bet 1 punto 1;deal q {RANK[punto]} j {RANK[banco]}")
        if max(punto, banco) >= 8:
            assert hand.settlement
        elif punto >= 6:
            assert hand.coup.due == ("banco" if banco <= 5 else None)
        else:
            assert hand.coup.due == "punto"
            drew = [hand.apply(("deal", third)).coup.due for third in RANK]
            assert "".join("D" if due == "banco" else "-" for due in drew) == TABLEAU[banco]


@pytest.mark.parametrize(
    ("rules", "bets", "cards", "won"),
    [
        ("", "punto 10", "4 5 k 7", 10),
        ("", "punto 10", "k 7 4 5", -10),
        ("", "punto 10;banco 10", "k 7 q 7", 0),
        ("", "banco 10", "k 7 4 5", 9.5),
        ("", "banco 15", "k 7 4 5", 14),
        ("", "banco 0.5", "k 7 4 5", 0),
        ("chip=5", "banco 25", "k 7 4 5", 20),
        ("commission=2.5", "banco 100", "k 7 4 5", 97.5),
        ("commission=0", "banco 7.5", "k 7 4 5", 7.5),
        ("commission=100", "banco 10", "k 7 4 5", 0),
        ("", "banco 20", "k 2 q 6 a", 19),
        ("banco_pays=half-on-six commission=50", "banco 20", "k 7 4 5", 20),
        ("banco_pays=half-on-six", "banco 7.5", "k 2 q 6 a", 3.5),
        ("banco_pays=half-on-six", "banco 20", "k 2 q 2 a 4", 10),
        ("banco_pays=half-on-six", "banco 20", "k 6 q 6", 0),
        ("banco_pays=half-on-six", "punto 20", "k 6 q 2 a", 20),
        ("", "tie 5", "k 7 q 7", 40),
        ("tie_pays=9", "tie 5", "k 7 q 7", 45),
        ("", "tie 5", "k 7 4 5", -5),
        ("", "punto-pair 5", "4h 4s k 7", 55),
        ("", "punto-pair 5", "k 9 4 4", -5),
        ("", "banco-pair 5", "k 9 t 10", 55),
        ("", "banco-pair 5", "k 9 10 j", -5),
        ("", "punto-pair 5", "2 3 k 7 3", -5),
        ("deal_order=alternate", "punto-pair 5;punto 10", "4 k 4 7", 65),
        ("", "punto 10;punto 25;tie 5;tie 0", "4 5 k 7", 25),
        ("min=10 max=20", "tie 1;banco-pair 500", "k 7 q 7", -492),
    ],
)
def test_what_each_wager_nets(rules, bets, cards, won):
    entries = [*(f"bet 1 {bet}" for bet in bets.split(";")), f"deal {cards}"]
    assert net(";".join(entries), rules) == ({"1": won, "house": -won} if won else {})


def test_each_wager_is_paid_by_itself_and_the_commission_stays_in_the_float():
    hand = play("bet ANA banco 15;bet 09 banco 15;bet 9 tie 1;deal k 7 4 5")
    lines = [(line.party, line.wager, line.net) for line in hand.settlement.payouts]
    assert lines == [("9", "banco", 14_00), ("9", "tie", -1_00), ("ana", "banco", 14_00)]
    assert hand.settlement.house_banked
    assert hand.bets() == ("bet 9 banco 15", "bet 9 tie 1", "bet ana banco 15")


@pytest.mark.parametrize(
    ("rules", "entries", "code"),
    [
        ("", "deal 2", "bets-none"),
        ("", "bet 1 tie 0;close", "bets-none"),
        ("", "bet 1 tie 5;close;close", "bets-already-closed"),
        ("", "bet 1 tie 5;deal 2;bet 1 tie 0", "bets-closed"),
        ("", "bet 10 punto 5", "seat-unknown"),
        ("", "bet house punto 5", "bettor-unreadable"),
        ("", "bet bank punto 5", "bettor-unreadable"),
        ("", "bet 1 player 5", "spot-unknown"),
        ("", "bet 1 5", "entry-form"),
        ("", "bet 1 punto 5;deal", "entry-form"),
        ("", "bet 1 punto 5;hit punto 2", "entry-unknown"),
        ("", "bet 1 punto 5;deal k 7 q 7 2", "hand-settled"),
        ("decks=1", "bet 1 punto 5;deal k k k k k", "card-rank-copies"),
        ("decks=1", "bet 1 punto 5;burn 2h;deal 2h", "card-copies"),
        ("min=10", "bet 1 banco 5", "wager-below-min"),
        ("max=10", "bet 1 punto 15", "wager-above-max"),
        ("side_min=5", "bet 1 tie 2", "side-below-min"),
        ("side_max=5", "bet 1 punto-pair 6", "side-above-max"),
        ("tie_pays=10", "close", "rule-choice"),
        ("", "bet 1 punto-pair 5;bet 2 tie 5;deal 2 3;dead 1", "dead-decided"),
        ("", "bet 1 punto 5;bet 2 tie 5;dead 1;bet 1 banco 5", "dead-bets-again"),
        ("", "bet 1 punto 5;dead 2", "dead-no-wager"),
    ],
)
def test_refusals(rules, entries, code):
    with pytest.raises(Refusal, match=code) as caught:
        play(entries, rules)
    assert say(caught.value.phrase) != caught.value.code


def test_a_dead_bettors_wagers_all_go_back():
    entries = "bet 1 punto 5;bet 1 banco-pair 5;bet ana punto 5;deal 4 5 k;dead 1"
    assert net(f"{entries};deal 7") == {"ana": 5, "house": -5}
    assert net(f"{entries};dead ana") == {}


def test_the_call_says_who_draws():
    def call(cards):
        return say(play(f"bet 1 punto 5;deal {cards}").describe().call)

    assert call("2 3") == "Banco: a card"
    assert call("2 3 k 3") == "Punto has 5: must draw"
    assert call("2 3 k 3 7") == "Banco has 3: must draw"
    assert call("2 4 k 3") == "Punto stands on 6. Banco has 3: must draw"
    assert call("2 4 k 3 5") == "Banco wins, 8 to 6"


def test_the_commission_that_was_forgotten_is_a_lead():
    first, *_ = play("bet 1 banco 100;deal k 7 4 5").mispays()
    assert (first.tray, say(first.what)) == (-5_00, "Banco: it was paid 1 to 1 in full")


@pytest.mark.parametrize("rules", ["", "chip=1 banco_pays=half-on-six deal_order=alternate"])
def test_random_play(rules):
    rng = random.Random(rules)
    tried = [line.split() for line in ("bet 3 tie 5", "bet 9 banco 5", "close", "deal 7")]
    for _ in range(12):
        hands = random_hand("punto-banco", rules, ["bet ana punto 5"], rng)
        for hand in hands[-9:]:
            assert_offers_match(hand, tried)
        assert_sound(hands[-1], hands[-1].pays.chip)
        assert all(mispay.tray for mispay in hands[-1].mispays())
