import json
import random

import pytest

from dealer_console.engine.game import Terms
from dealer_console.engine.phrase import Refusal
from dealer_console.engine.play import replay
from dealer_console.games.baccarat_banque.rules import GAME
from dealer_console.text.say import say
from tests.games.random_play import random_hand

TERMS = Terms("min=5 commission=10", {})
BANKED = "bid ana 100;award"


def moved(moves, seating=None, lot=0):
    seating = seating or GAME.seating(None)
    for move in filter(None, moves.split(";")):
        result = seating.move(move.split(), TERMS, lot)
        assert say(result.what) != result.what.code
        seating = GAME.seating(json.loads(json.dumps(result.seating.save())))
        assert seating == result.seating
    return seating


def played(seating, bet="bet bo both 10"):
    """The left wins and the right loses."""
    cards = ["show left 9 K", "show right 2 K", "show bank 5 K"]
    return seating.after(
        replay(GAME.name, TERMS.rules, [*seating.opening(TERMS), bet, *cards]), TERMS
    )


def rows(seating):
    return [[say(cell) for cell in row] for sheet in seating.sheets() for row in sheet.rows]


def test_the_highest_bid_is_the_bank_and_the_earlier_wins_a_tie():
    seating = moved("bid 3 50;bid ana 200;bid 9 200;bid 4 900;bid 4 0;bid 5 800;leave 5;award")
    assert (seating.banker, seating.opening(TERMS), seating.bids) == ("ana", ("bank 200",), ())


def test_every_entrant_has_one_chance_in_the_lot():
    assert [moved("sit 9;sit 2;lot", lot=n).banker for n in range(4)] == ["2", "9", "2", "9"]
    assert [moved("lot ana 04 ana", lot=n).banker for n in range(3)] == ["ana", "4", "ana"]


def test_whoever_is_drawn_puts_up_a_bank_or_declines():
    drawn = moved("sit 2;lot")
    assert moved("add 300", drawn).opening(TERMS) == ("bank 300",)
    assert rows(drawn) == rows(moved("retire", drawn)) == []


def test_the_punta_moves_on_one_occupied_seat_and_passes_the_banker():
    seating, puntas = moved("sit 1;sit 4;sit 6;sit 9;bid 3 100;award"), []
    for moves in ["", "", "", "sit 12", "leave 4;sit 2", "leave 9;leave 12"]:
        seating = moved(moves, seating)
        puntas.append((seating.punta("right"), seating.punta("left")))
        seating = played(seating)
    assert puntas == [(1, 9), (4, 9), (6, 9), (1, 12), (2, 9), (6, None)]


def test_a_seat_that_bets_is_occupied_until_it_is_vacated():
    seating = played(moved(BANKED), "bet 8 left 5")
    assert seating.move(["leave", "8"], TERMS, 0).vacated == ("8",)


def test_the_bank_carries_and_each_tenure_is_listed():
    seating = played(moved(BANKED), "bet 1 right 50")
    assert seating.opening(TERMS) == ("bank 145",)
    seating = played(moved("add 5;retire;bid 2 20;award", seating), "bet 1 left 20")
    assert seating.banker is None
    seating = played(moved("bid 7 60;award", seating), "bet 1 left 10")
    assert rows(seating) == [
        ["Ana", "105.00", "150.00", "1", "5.00", "retired"],
        ["Seat 2", "20.00", "0.00", "1", "0.00", "bank emptied"],
        ["Seat 7", "60.00", "50.00", "1", "0.00", "still banking"],
    ]
    assert rows(seating.for_new_shift()) == [
        ["Seat 7", "50.00", "50.00", "0", "0.00", "still banking"]
    ]


def test_a_correction_moves_the_bank_or_says_why_not():
    seating = moved(BANKED)
    assert seating.corrected({"bank": -30_00, "1": 30_00}).opening(TERMS) == ("bank 70",)
    assert seating.corrected({"house": -30_00, "1": 30_00}) == seating
    assert seating.corrected({"bank": -100_00, "1": 100_00}).banker is None
    with pytest.raises(Refusal, match="banque-correction-above-bank"):
        seating.corrected({"bank": -100_50, "1": 100_50})
    with pytest.raises(Refusal, match="banque-correction-no-bank"):
        moved("retire", seating).corrected({"bank": 5_00, "1": -5_00})


@pytest.mark.parametrize(
    ("before", "move", "code"),
    [
        ("sit 1", "sit 1", "banque-seat-taken"),
        ("", "leave 1", "banque-seat-empty"),
        ("bid 1 50;award", "leave 1", "banque-banker-leaves"),
        ("", "bid 1 4", "wager-below-min"),
        ("", "bid 1 0", "banque-no-bid-of"),
        ("", "award", "banque-no-bids"),
        ("", "lot", "banque-lot-empty"),
        ("bid 1 50", "lot", "banque-auction-open"),
        ("", "add 5", "banque-no-banker"),
        ("", "retire", "banque-no-banker"),
        (BANKED, "add 0", "banque-amount-zero"),
        (BANKED, "add 999999999999", "amount-too-large"),
        (BANKED, "bid 1 500", "banque-bank-held"),
        (BANKED, "lot 1", "banque-bank-held"),
        ("", "dance", "entry-unknown"),
    ],
)
def test_refused_moves(before, move, code):
    with pytest.raises(Refusal, match=code) as caught:
        moved(before).move(move.split(), TERMS, 0)
    assert say(caught.value.phrase) != code


@pytest.mark.parametrize(
    ("moves", "code"), [("", "banque-no-banker"), ("lot 1;add 4.50", "banque-bank-short")]
)
def test_no_hand_begins_without_a_bank_that_covers_a_bet(moves, code):
    with pytest.raises(Refusal, match=code):
        moved(moves).opening(TERMS)


def test_over_a_random_night_every_chip_put_in_is_accounted_for():
    rng, seating, won = random.Random(1), GAME.seating(None), 0
    for _ in range(60):
        if seating.tenure and seating.tenure.bank < 5_00:
            seating = moved("retire", seating)
        if seating.banker is None:
            seating = moved("lot ana bo;add 20", seating, rng.getrandbits(64))
        hand = random_hand(GAME.name, TERMS.rules, seating.opening(TERMS), rng)[-1]
        won += sum(net for who, net in hand.settlement.net.items() if who.isdigit())
        seating = seating.after(hand, TERMS)
    tenures = [*seating.past, *filter(None, [seating.tenure])]
    assert len(tenures) > 1
    assert min(tenure.bank for tenure in tenures) >= 0
    assert sum(tenure.hands for tenure in tenures) == 60
    assert sum(tenure.put_in - tenure.bank - tenure.commission for tenure in tenures) == won
