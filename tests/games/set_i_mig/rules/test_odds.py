from collections import Counter
from fractions import Fraction

import pytest

from dealer_console.engine.phrase import allowed
from dealer_console.engine.play import enter, replay
from dealer_console.engine.rules import MAX_DECKS
from dealer_console.games.set_i_mig.rules import GAME
from dealer_console.games.set_i_mig.rules.odds import analyse, edge
from dealer_console.games.set_i_mig.rules.theory import ANALYSES, MILLION
from dealer_console.text.say import say


def dealt_out(hand, left, stands):
    """What seat 1 expects to net, by entering every card that can come into a real hand."""
    if hand.settlement:
        return hand.settlement.net["1"]
    pile, who = (hand.table.current, "1") if hand.table.current else (hand.table.bank, "bank")
    if not pile.has_down and pile.total >= stands:
        return dealt_out(enter(hand, ("stand", who)), left, stands)
    if allowed(enter, hand, ("hit", who)):
        return dealt_out(enter(hand, ("hit", who)), left, stands)
    verb = "show" if pile.has_down else "hit"
    return sum(
        Fraction(count, left.total())
        * dealt_out(enter(hand, (verb, who, card)), left - Counter([card]), stands)
        for card, count in left.items()
    )


def test_the_enumeration_agrees_with_playing_every_hand():
    # One rank stands for all three figures, so the hand's own shoe is made large enough for that.
    pack = Counter(dict.fromkeys("a234567", 4) | {"j": 12})
    hand = replay("set-i-mig", "decks=3", ["banker house", "bet 1 1"])
    assert dealt_out(hand, pack, stands=4) == -100 * edge(1, True, 4, 4)


@pytest.mark.parametrize("decks", range(1, MAX_DECKS + 1))
def test_the_table_of_theoretical_wins_is_the_enumeration(decks):
    for doubles in (True, False):
        assert ANALYSES[decks, doubles] == tuple(
            round(figure * MILLION) for figure in analyse(decks, doubles)
        )


def test_the_odds_state_their_strategies_and_simplifications():
    odds = GAME.odds("")
    assert round(float(odds.data["house_edge_percent"]), 3) == 16.889
    notes = " ".join(map(say, odds.notes))
    assert "stands on 5, the bank's edge is 16.889%" in notes
    assert "no raises and no splits" in notes
    (sheet,) = odds.sheets
    assert [say(cell) for cell in sheet.rows[2]][:2] == ["5", "7.100%"]


def test_only_the_house_has_a_theoretical_win_and_its_seats_swing_together():
    def expected(*entries):
        return replay("set-i-mig", "", entries).expectation()

    one = expected("banker house", "bet 1 100")
    two = expected("banker house", "bet 1 100", "bet 2 100")
    assert round(one.win["1"]) == 16_89
    assert 2 * one.variance < two.variance < 4 * one.variance
    assert expected("banker 2", "bet 1 100") is None
