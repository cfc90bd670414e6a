import json
import random
from pathlib import Path

import pytest

from dealer_console.engine.games import game_named
from dealer_console.engine.money import plain
from dealer_console.engine.phrase import allowed
from dealer_console.engine.play import enter, replay
from dealer_console.engine.record import read_record
from dealer_console.text.say import say
from tests.games.random_play import assert_offers_match, assert_sound, random_hand
from tests.games.refusals import last_refused

ONE = "banker house;bet 1 10"
TWO = f"{ONE};bet 2 10"
FIGURES = f"{ONE};hit 1 Q;show 1 J"
SET_I_MIG = f"{ONE};hit 1 7;show 1 K"
BANKS_SET_I_MIG = "show bank 7;hit bank J"

ACTORS = [*map(str, range(1, 9)), "bank"]
CANDIDATES = [
    ("close",),
    ("stake", "5"),
    ("banker", "house"),
    *((verb, who) for verb in ("hit", "stand", "split") for who in ACTORS),
    *((verb, who, "5") for verb in ("bet", "raise", "hit", "show") for who in ACTORS),
]


def play(entries, rules=""):
    return replay("set-i-mig", rules, entries.split(";"))


def net(entries, rules=""):
    return {party: cents / 100 for party, cents in play(entries, rules).settlement.net.items()}


def offers(hand):
    return [" ".join(option.words) + " CARD" * option.cards for option in hand.options()]


def test_the_recorded_hands_give_their_results():
    record = Path(__file__).parents[1] / "examples.txt"
    results = map(json.loads, record.with_suffix(".jsonl").read_text().splitlines())
    for reading, result in zip(read_record(record.read_text().splitlines()), results, strict=True):
        assert (reading.status, reading.refused_line) == (result["status"], result.get("line"))
        if reading.status == "settled":
            settlement = reading.hand.settlement
            assert {party: plain(cents) for party, cents in settlement.net.items()} == result["net"]
            assert list(settlement.flags) == result["flags"]


@pytest.mark.parametrize("seed", range(4))
def test_random_hands_end_conserve_chips_and_accept_what_they_offer(seed):
    rng = random.Random(seed)
    rules = f"min=5 max=50 decks=8 bank_doubles={'yes' if seed % 2 else 'no'}"
    for opening in ([], [], ["banker 4", "stake 5"], f"{FIGURES};split 1".split(";")):
        hands = random_hand("set-i-mig", rules, opening, rng)
        assert_sound(hands[-1])
        for hand in hands:
            assert_offers_match(hand, rng.sample(CANDIDATES, 12))
            offered = offers(hand)
            for who in ACTORS:
                for entry in (f"hit {who}", f"hit {who} CARD", f"show {who} CARD"):
                    words = entry.replace("CARD", "5").split()
                    assert allowed(enter, hand, words) == (entry in offered)


def test_the_bank_never_loses_more_than_was_shown_once_the_bets_were_final():
    rng = random.Random(7)
    for _ in range(100):
        hands = random_hand("set-i-mig", "max=50 decks=2", ["banker house"], rng)
        lost = max(-hands[-1].settlement.net.get("house", 0), 0)
        assert hands[-1].exposure == lost
        final = [hand for hand in hands if hand.wagers.closed and not hand.table.current]
        assert all(hand.exposure >= lost for hand in final)


@pytest.mark.parametrize(
    ("entries", "doubled", "single"),
    [
        (f"{SET_I_MIG};{BANKS_SET_I_MIG}", -40, -10),
        (f"{ONE};show 1 7;stand 1;{BANKS_SET_I_MIG}", -20, -10),
        (f"{ONE};hit 1 6;stand 1;{BANKS_SET_I_MIG};show 1 2", -10, -10),
        (f"{SET_I_MIG};show bank 7;stand bank", 20, 20),
        (f"{SET_I_MIG};show bank 7;hit bank A", 20, 20),
        (f"{ONE};stand 1;show bank 7;hit bank A;show 1 J", 10, 10),
        (f"{ONE};hit 1 6;stand 1;show bank 7;hit bank A;show 1 6", -10, -10),
        (f"{ONE};stand 1;show bank 5;stand bank;show 1 6", 10, 10),
        (f"{ONE};stand 1;show bank 5;stand bank;show 1 5", -10, -10),
        (f"{ONE};stand 1;show bank 5;stand bank;show 1 4", -10, -10),
    ],
)
def test_the_pay_table(entries, doubled, single):
    assert net(entries) == {"1": doubled, "house": -doubled}
    assert net(entries, "bank_doubles=no") == {"1": single, "house": -single}


@pytest.mark.parametrize(
    ("entries", "rules", "code"),
    [
        ("bet 1 10", "", "set-i-mig-banker-first"),
        ("banker 1;banker 1", "", "set-i-mig-banker-twice"),
        ("banker 8", "", "set-i-mig-banker-unknown"),
        ("banker bank", "", "set-i-mig-banker-unknown"),
        ("banker 03;bet 3 0", "", "set-i-mig-banker-bets"),
        ("banker 3;bet 8 5", "", "seat-unknown"),
        ("banker 3;stake 0", "min=0", "set-i-mig-amount-zero"),
        ("banker 3;stake 4", "min=5", "wager-below-min"),
        ("banker 3;stake 6", "max=5", "wager-above-max"),
        ("banker 3;stake 5;stake 5", "", "set-i-mig-stake-late"),
        ("banker 3;bet 1 0;stake 5", "", "set-i-mig-stake-late"),
        ("banker 3;stake 5;bet 1 4", "", "set-i-mig-bet-not-stake"),
        ("banker 3;stake 5;bet 1 5;raise 1 5", "", "set-i-mig-raise-stake"),
        ("banker 3;stake 5;bet 1 5;bet 1 0;stand 1", "", "bets-none"),
        ("banker 3;show bank 5", "", "bets-none"),
        (f"{ONE};close;close", "", "bets-already-closed"),
        (f"{ONE};raise 1 5;close", "", "bets-already-closed"),
        (f"{ONE};raise 1 5;bet 2 5", "", "bets-closed"),
        (f"{TWO};stand 2", "", "set-i-mig-out-of-turn"),
        (f"{TWO};stand 1;show 1 5", "", "set-i-mig-out-of-turn"),
        (f"{ONE};show bank 5", "", "set-i-mig-out-of-turn"),
        (f"{ONE};hit 1", "", "set-i-mig-next-face-up"),
        (f"{ONE};show 1 2;hit 1 2", "", "set-i-mig-next-face-down"),
        (f"{ONE};show 1 2;show 1 2", "", "set-i-mig-none-down"),
        (f"{ONE};hit 1 7;stand 1", "", "set-i-mig-must-show"),
        (f"{ONE};hit 1 7;raise 1 5", "", "set-i-mig-must-show"),
        (f"{ONE};show 1 7;hit 1;hit 1 2", "", "set-i-mig-must-show"),
        (f"{ONE};raise 1 0", "", "set-i-mig-amount-zero"),
        (f"{ONE};raise 1 0.25", "", "amount-not-chips"),
        (f"{ONE};raise 1 5;raise 1 5.50", "max=20", "set-i-mig-raise-above-max"),
        (f"{ONE};raise 1 5;hit 1 2;raise 1 5.50", "max=20", "set-i-mig-raise-above-max"),
        (f"{ONE};show 1 J;split 1", "", "set-i-mig-split-one-card"),
        (f"{ONE};hit 1 J;split 1", "", "set-i-mig-split-figures"),
        (f"{ONE};hit 1 J;show 1 A;split 1", "", "set-i-mig-split-figures"),
        (f"{FIGURES};split 1;hit 1;stand 1;hit 1;show 1 K;split 1", "", "set-i-mig-split-figures"),
        (f"{FIGURES};split 1;hit 1;show 1 7;hit 1;show 1 K;split 1", "", "set-i-mig-split-figures"),
        (f"{ONE};stand 1;show 1 5", "", "set-i-mig-banks-turn"),
        (f"{ONE};stand 1;stand bank", "", "set-i-mig-bank-must-show"),
        (f"{ONE};stand 1;hit bank 2", "", "set-i-mig-bank-must-show"),
        (f"{ONE};stand 1;show bank 2;show bank 2", "", "set-i-mig-bank-shown"),
        (f"{ONE};stand 1;show bank 2;hit bank", "", "set-i-mig-bank-draws-open"),
        (f"{ONE};stand 1;show bank J;hit bank J;split bank", "", "set-i-mig-players-only"),
        (f"{ONE};stand 1;show bank J;raise bank 5", "", "set-i-mig-players-only"),
        ("banker 2;bet 1 5;stand 1;show 2 5", "", "set-i-mig-banks-turn"),
        (f"{ONE};stand 1;{BANKS_SET_I_MIG};stand bank", "", "set-i-mig-only-shows"),
        (f"{ONE};stand 1;{BANKS_SET_I_MIG};hit 1 2", "", "set-i-mig-only-shows"),
        (f"{ONE};stand 1;{BANKS_SET_I_MIG};show 2 2", "", "set-i-mig-none-down"),
        (f"{ONE};hit 1 7;show 1 7;show bank 2", "", "hand-settled"),
        (f"{ONE};hit 1 1h;hit 1 Ah", "", "card-copies"),
        (f"{ONE};hit 1 10;hit 1 J;hit 1 Jh;hit 1 10;show 1 Js", "", "card-rank-copies"),
        (f"{ONE};hit", "", "entry-form"),
        (f"{ONE};hit 1 2 3", "", "entry-form"),
        (f"{ONE};deal 2", "", "entry-unknown"),
        *(
            (f"{ONE};hit 1 {card}", "", "set-i-mig-card-unreadable")
            for card in ("8", "9h", "T", "10h", "11c", "12s", "13", "0", "01", "Ax")
        ),
    ],
)
def test_refusals(entries, rules, code):
    assert last_refused("set-i-mig", rules, entries) == code


@pytest.mark.parametrize(
    ("banker", "order"), [("house", [1, 3, 6]), ("4", [6, 1, 3]), ("7", [1, 3, 6])]
)
def test_play_starts_after_the_banker(banker, order):
    hand = play(f"banker {banker};bet 3 5;bet 6 5;bet 1 5")
    assert [held.seat for held in hand.table.hands] == order


def test_a_known_seven_with_a_card_down_can_only_show():
    assert offers(play(f"{ONE};hit 1 7")) == ["show 1 CARD"]
    assert offers(play(f"{ONE};show 1 7")) == ["hit 1", "stand 1", "raise 1"]
    assert "stand 1" in offers(play(f"{ONE};hit 1 6;hit 1 J"))


@pytest.mark.parametrize(
    ("entries", "bets"),
    [
        ("raise 1 1;raise 1 2;hit 1 2;stand 1", [13]),
        ("raise 1 3;show 1 2;hit 1;stand 1", [13]),
        ("raise 1 3;stand 1", [10]),
        ("hit 1 6;raise 1 3;show 1 6", [10]),
        ("raise 1 3;hit 1 J;show 1 Q;raise 1 2;split 1;hit 1;stand 1;hit 1", [13, 13]),
        ("hit 1 J;show 1 Q;split 1;raise 1 5;hit 1;stand 1;hit 1", [15, 10]),
    ],
)
def test_a_raise_joins_the_bet_only_with_a_card(entries, bets):
    hand = play(f"{ONE};{entries}", "min=10 max=15")
    assert [held.riding // 100 for held in hand.table.hands] == bets


def test_split_hands_come_next_and_may_follow_a_figure_that_stood():
    hand = play(f"{TWO};hit 1 Q;show 1 J;split 1;stand 1;hit 1;show 1 K;split 1", "max=10")
    assert [(held.seat, *map(str, held.cards)) for held in hand.table.hands] == [
        (1, "J"),
        (1, "Q"),
        (1, "K"),
        (2, "None"),
    ]
    assert say(hand.describe().call) == "Seat 1, hand 2 has ½: card or stand?"


def test_cards_still_down_are_shown_seats_in_any_order_and_a_seats_hands_in_theirs():
    split = "hit 1 Q;show 1 J;split 1;raise 1 5;hit 1;stand 1;hit 1;stand 1;stand 2"
    entries = f"{TWO};{split};show bank 5;stand bank;show 1 6;show 2 2;show 1 3"
    assert [line.net for line in play(entries).settlement.payouts] == [15_00, -10_00, -10_00]
    assert net(entries) == {"1": 5, "2": -10, "house": 5}


@pytest.mark.parametrize(("card", "flags"), [("6", ()), ("7", ("late-show",))])
def test_a_late_set_i_mig_is_flagged(card, flags):
    hand = play(f"{ONE};hit 1 J;stand 1;{BANKS_SET_I_MIG};show 1 {card}")
    assert hand.settlement.flags == flags


def test_a_hand_shown_over_after_the_bank_is_flagged_and_one_shown_in_turn_is_not():
    assert play(f"{ONE};hit 1 5;stand 1;{BANKS_SET_I_MIG};show 1 5").settlement.flags
    assert not play(f"{SET_I_MIG};{BANKS_SET_I_MIG}").settlement.flags


@pytest.mark.parametrize(
    ("entries", "most"),
    [
        (TWO, 40),
        (f"{TWO};raise 1 5", 50),
        (f"{TWO};hit 1 7;show 1 7", 10),
        (f"{TWO};stand 1", 30),
        (f"{TWO};hit 1 J;stand 1", 40),
        (f"{FIGURES};split 1", 40),
        (f"{TWO};stand 1;stand 2;{BANKS_SET_I_MIG}", 0),
    ],
)
def test_the_most_that_the_bank_can_lose(entries, most):
    assert play(entries).exposure == most * 100


@pytest.mark.parametrize(
    ("entries", "trays"),
    [
        (
            f"{ONE};raise 1 5;hit 1 7;show 1 K;show bank 7;stand bank",
            [("winner-taken", 45), ("double-paid-single", 15), ("raise-missed", 10)],
        ),
        (
            f"{ONE};show 1 7;stand 1;{BANKS_SET_I_MIG}",
            [("loser-paid", -30), ("double-paid-single", -10)],
        ),
        (
            f"{SET_I_MIG};{BANKS_SET_I_MIG}",
            [
                ("loser-paid", -60),
                ("loser-paid", -40),
                ("wrong-odds", -30),
                ("double-paid-single", -20),
            ],
        ),
        (
            f"{ONE};show 1 7;stand 1;show bank 6;stand bank",
            [("winner-taken", 20), ("wrong-odds", -10)],
        ),
        ("banker 2;bet 1 10;hit 1 7;show 1 7", []),
    ],
)
def test_mispays_move_the_tray(entries, trays):
    assert [(wrong.kind, wrong.tray // 100) for wrong in play(entries).mispays()] == trays


def test_the_bets_can_be_put_down_again():
    hand = play("banker 2;stake 2.5;bet 4 2.5;bet 1 2.5;stand 4")
    assert hand.bets() == ("stake 2.50", "bet 1 2.50", "bet 4 2.50")
    assert hand.wagered() == {"1": 2_50, "4": 2_50}


def test_the_shoe_holds_forty_cards_a_pack():
    assert len(game_named("set-i-mig").shoe("decks=2")) == 80
