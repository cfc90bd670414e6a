"""The dealer's screen at a table that records less than its bets."""

import pytest

from dealer_console.floor.tables.shifts import CountTray
from tests.ui.driver import Driver


@pytest.mark.parametrize(
    ("game", "keys", "call"),
    [
        ("red-dog", "5 9 7", "5 9 7"),
        ("punto-banco", "2 3 2 2 4 3", "2 3 2 2 4 3"),
        ("baccarat-banque", "up 4 5 left 2 3 right 4 4", "4 5 2 3 4 4"),
    ],
)
def test_a_hand_is_only_its_cards_and_the_next_follows_at_once(casino, qapp, game, keys, call):
    with Driver(casino, casino.open_table("T1", game, "", recording="cards")) as dealer:
        for number in (1, 2):
            dealer.press(keys)
            played = dealer.state.played
            assert (played.number, played.outcome.net) == (number, {})
            assert " ".join(map(str, dealer.hand.cards)) == call
        assert "Cards only" in " ".join(dealer.screen.heading.words)


def test_a_table_that_is_only_counted_takes_no_hand(casino, dealer, table):
    casino.do(CountTray(table, "spot", {100_00: 40}, "counts"), "dealer", "pit_boss", "table 1")
    dealer.catch_up().press("5")
    assert (dealer.state.played, dealer.call) == (
        None,
        "No hands are entered: this table is only counted",
    )
