import pytest

from dealer_console.engine.cards import ACE, Card, packs, read_card, turn_up
from dealer_console.engine.phrase import Illegal, Unreadable


def turned(words, decks):
    seen = ()
    for word in words.split():
        seen = turn_up(seen, read_card(word), decks)
    return seen


def test_every_card_reads_back_in_any_case():
    assert len(set(packs(2))) == 52
    assert all(read_card(str(card).upper()) == card for card in packs(1))
    assert (read_card("Th"), read_card("a")) == (Card(10, "h"), Card(ACE))


@pytest.mark.parametrize("word", ["", "0", "1", "11", "02", "h", "hA", "Ax", "Ahh"])
def test_what_is_no_card(word):
    with pytest.raises(Unreadable):
        read_card(word)


@pytest.mark.parametrize(
    ("held", "extra", "decks", "code"),
    [
        ("10h", "Th", 1, "card-copies"),
        ("5h 5h", "5h", 2, "card-copies"),
        ("5 5c 5 5d", "5s", 1, "card-rank-copies"),
        ("5 5 5 5 5 5 5 5", "5", 2, "card-rank-copies"),
    ],
)
def test_one_more_than_the_shoe_holds(held, extra, decks, code):
    seen = turned(held, decks)
    with pytest.raises(Illegal, match=code):
        turn_up(seen, read_card(extra), decks)
