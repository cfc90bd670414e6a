from collections import Counter
from fractions import Fraction

from dealer_console.engine.nines import value_of
from dealer_console.engine.play import enter, replay
from dealer_console.games.baccarat_banque.rules import GAME
from dealer_console.games.baccarat_banque.rules.odds import analyse, bank_draws, side_draws


def test_six_packs():
    data = GAME.odds("").data
    assert round(float(data["natural"]), 6) == 0.189463
    left, right = data["sides"]["left"], data["sides"]["right"]
    assert all(side["win"] + side["tie"] + side["loss"] == 1 for side in (left, right))
    assert left["bank_edge_percent"] > right["bank_edge_percent"]


def next_entry(coup):
    """The words that the stated strategies call for, and how many cards they need."""
    if coup.face_down:
        return ("show", coup.face_down[0]), 2
    total, third = coup.total(coup.turn), coup.thirds.get("left")
    if coup.turn == "bank":
        draws = bank_draws(total, value_of(third) if third else None)
    else:
        draws = side_draws(total)
    return (("hit", coup.turn), 1) if draws else (("stand", coup.turn), 0)


def bank_gain(hand, shoe, cards=()):
    """The bank's exact expectation, by entering every possible card into a real hand."""
    if hand.settlement:
        return hand.settlement.net.get("bank", 0)
    words, needed = next_entry(hand.coup)
    if len(cards) == needed:
        return bank_gain(enter(hand, (*words, *cards)), shoe)
    return sum(
        Fraction(copies, shoe.total())
        * bank_gain(hand, shoe - Counter([value]), (*cards, str(value)))
        for value, copies in shoe.items()
    )


def test_the_edges_are_what_real_hands_pay_from_a_small_shoe():
    shoe = Counter({2: 4, 3: 3, 6: 3})
    analysis = analyse(shoe)
    assert analysis.edge("left") != analysis.edge("right")
    for side in ("left", "right"):
        hand = replay(GAME.name, "", ["bank 1", f"bet 1 {side} 1"])
        assert bank_gain(hand, shoe) == analysis.edge(side) * 100
