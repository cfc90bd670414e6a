"""Every felt marks the seat whose hand is dead."""

import pytest

from dealer_console.ui.entry.actions import enter
from dealer_console.ui.entry.game_screen import screen_for
from dealer_console.ui.felt.pieces import Tag
from tests.ui.tables import BareTable

THREE_BETS = "f1 1 0 f2 1 0 f3 1 0 enter"
DEALT = {
    "red-dog": f"{THREE_BETS} 2 k",
    "blackjack": f"{THREE_BETS} k k k 7 6 5 4",
    "set-i-mig": f"{THREE_BETS} space",
    "punto-banco": "f1 left 1 0 enter f2 up 5 enter f3 right 1 0 enter 2 3",
    "baccarat-banque": "s 0 9 0 0 enter space f1 1 0 enter f2 1 0 enter f7 1 0 enter space",
    "brag": "1 2 5 0 enter 2 2 5 0 enter 3 2 5 0 enter space",
}


def marks(table):
    drawn = screen_for(table.view.game).pieces(table.view)
    return [one.box for one in drawn if isinstance(one, Tag) and one.text == "Dead hand"]


@pytest.mark.parametrize("game", DEALT)
def test_the_mark_lies_on_the_dead_seat_alone(game):
    table = BareTable(game).press(DEALT[game])
    assert marks(table) == []
    [mark] = marks(table.do(enter("dead 2")))
    screen = screen_for(game)
    drawn = (*screen.cloth(table.view), *screen.pieces(table.view))
    [seat] = (one.box for one in drawn if one.key == "seat:2")
    assert seat.rect.contains(mark.rect.center())
