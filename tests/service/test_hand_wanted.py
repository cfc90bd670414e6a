import pytest

from dealer_console.engine.play import replay
from dealer_console.service.hand_wanted import HandWanted

JACKS = replay("red-dog", "", ["bet 1 5", "deal jh j j"])
FIVES = replay("red-dog", "", ["bet 1 5", "deal 5 5 5"])
LOST = replay("red-dog", "", ["bet 1 5", "deal jh 9s a"])


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("", [JACKS, LOST, FIVES]),
        ("jack", [JACKS, LOST]),
        ("Three jacks", [JACKS]),
        ("3 jacks", [JACKS]),
        ("JJJ", [JACKS]),
        ("j, j", [JACKS]),
        ("three of a kind", [JACKS, FIVES]),
        ("A 9♠", [LOST]),
        ("9h", []),
        ("jd", [JACKS]),
        ("four jacks", []),
        ("three fives", [FIVES]),
        ("two nines", []),
        ("%(", []),
    ],
)
def test_a_hand_is_known_by_its_cards_or_its_result(typed, found):
    assert [hand for hand in (JACKS, LOST, FIVES) if HandWanted.read(typed).fits(hand)] == found
