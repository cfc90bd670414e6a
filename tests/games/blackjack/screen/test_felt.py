import pytest

from dealer_console.engine.phrase import Refusal
from dealer_console.games.blackjack.screen.felt import pieces
from dealer_console.ui.felt.pieces import Plate, Tag
from tests.ui.tables import BareTable

RULES = "side_a=6/12/25 side_b=9 surrender=late hole_card=yes"
THREE_BOXES = "f1 1 0 f2 1 0 f3 1 0 enter"


def played(keys, rules=""):
    """The entries after the deal to three boxes."""
    table = BareTable("blackjack", rules).press(f"{THREE_BOXES} {keys}")
    return table.entries[10:]


@pytest.mark.parametrize(
    "keys",
    [
        "f1 1 0 f1 left 2 f2 2 0 f2 right 1 f3 1 0 enter 8 5 k a 8 6 6 "
        "f1 2 f2 1 enter f1 r 2 3 enter space l 3 4 s k s d 9 f 6",
        "+ 1 1 0 + 1 + 4 2 + 2 2 0 + 2 + 6 1 + 3 1 0 enter 8 5 - 1 8 6 6 "
        "+ 1 2 2 1 enter + 1 + * 2 3 enter enter + / 3 4 enter - enter + + 9 + - 6",
    ],
    ids=["keyboard", "keypad"],
)
def test_every_entry_has_its_keys(keys):
    assert ";".join(BareTable("blackjack", RULES).press(keys).entries) == (
        "bet 1 10;side 1 a 2;bet 2 20;side 2 b 1;bet 3 10;"
        "deal 8;deal 5;deal K;deal A;deal 8;deal 6;deal 6;"
        "sides 1a=12 2b=9;insure 1 5;insure 2 3;peek;"
        "split 1;deal 3;hit 1 4;stand 1;deal K;stand 1;double 2 9;surrender 3;deal 6"
    )


@pytest.mark.parametrize("stand", ["s", "enter"])
@pytest.mark.parametrize(
    ("keys", "entries"),
    [
        ("5 k k 7 6 2 3 k S", "hit 1 K"),
        ("k k k 7 6 2 3 k S", "hit 1 K"),
        ("5 k k 7 6 2 3 d 2 S", "double 1 2"),
        ("a k k 7 k 2 3 S", ""),
        ("a k k 7 a 2 3 l 4 S 5 S", "split 1;deal 4;deal 5"),
        ("5 a k 7 6 k 3 k S S", "hit 1 K"),
        ("5 k k 7 6 2 3 k S S", "hit 1 K;stand 2"),
        ("5 k k 7 6 2 3 k S 2 S", "hit 1 K;hit 2 2;stand 2"),
        ("5 k k 7 6 2 3 k 2 S S", "hit 1 K;hit 2 2;stand 2;stand 3"),
        ("5 k k 7 6 2 3 S S 8 S 4", "stand 1;stand 2;hit 3 8;deal 4"),
    ],
)
def test_a_stand_for_a_hand_that_ended_by_itself_does_not_stand_the_next(stand, keys, entries):
    assert ";".join(played(keys.replace("S", stand))) == entries


@pytest.mark.parametrize(
    ("keys", "bets_again"),
    [
        ("k 7 6 k enter", False),
        ("k 7 6 d k enter", False),
        ("k 7 6 k enter enter", True),
        ("k 7 6 enter k enter", True),
    ],
)
def test_a_stand_for_a_bust_that_ended_the_deal_puts_down_no_bets(keys, bets_again):
    table = BareTable("blackjack").press(f"f1 1 0 enter {keys}")
    assert (table.view.result is None) == bets_again


def test_a_refused_double_takes_its_card_with_it():
    table = BareTable("blackjack", "double=9-11").press(f"{THREE_BOXES} k k k 7 2 2 3 d")
    with pytest.raises(Refusal, match="double-total"):
        table.press("5")
    assert len(table.view.hand.cards) == 7


def test_a_stand_does_not_say_that_the_side_bets_lost():
    table = BareTable("blackjack", RULES).press("f1 1 0 f1 left 2 enter 8 5 8")
    with pytest.raises(Refusal, match="not-now"):
        table.press("enter")
    assert table.press("space").entries[-1] == "sides"


@pytest.mark.parametrize(("pays", "label"), [("3:2", "Box 1 · Even money"), ("6:5", "Box 1")])
def test_a_blackjack_is_offered_even_money_where_it_is_that(pays, label):
    table = BareTable("blackjack", f"blackjack_pays={pays}").press("f1 1 0 enter a a k +")
    assert table.keys.actions(table.view)[0].label == label
    tags = [one.text for one in pieces(table.view) if isinstance(one, Tag)]
    assert ("Even money?" in tags) == (pays == "3:2")
    assert (table.press("1 9").view.result.net["1"] == 10_00) == (pays == "3:2")


def test_the_felt_shows_each_total_and_what_to_pay():
    table = BareTable("blackjack", RULES).press("f1 1 0 f1 left 2 f2 5 enter a a 6 6 k f1 1 enter")

    def shown(kind):
        return [one for one in pieces(table.view) if isinstance(one, kind)]

    assert [one.text for one in shown(Tag)] == ["7/17", "Blackjack", "6"]
    assert [(one.word, one.amount) for one in shown(Plate)] == [("A Pay", "12")]
    table.press("d 2 k 2")
    assert [(one.word, one.amount) for one in shown(Plate)][1:] == [("Pay", "20"), ("Pay", "7.50")]
