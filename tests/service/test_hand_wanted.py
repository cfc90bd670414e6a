import pytest

from dealer_console.engine.play import replay
from dealer_console.service.hand_wanted import HandWanted

JACKS = replay("red-dog", "", ["bet 1 5", "deal jh j j"])
LOST = replay("red-dog", "", ["bet 1 5", "deal jh 9s a"])


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("", [JACKS, LOST]),
        ("jack", [JACKS, LOST]),
        ("Three jacks", [JACKS]),
        ("3 jacks", [JACKS]),
        ("JJJ", [JACKS]),
        ("j, j", [JACKS]),
        ("three of a kind", [JACKS]),
        ("A 9♠", [LOST]),
        ("9h", []),
        ("jd", [JACKS]),
        ("four jacks", []),
        ("%(", []),
    ],
)
def test_a_hand_is_known_by_its_cards_or_its_result(typed, found):
    assert [hand for hand in (JACKS, LOST) if HandWanted.read(typed).fits(hand)] == found
