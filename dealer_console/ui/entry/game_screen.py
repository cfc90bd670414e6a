"""What a game puts on the dealer's screen: its felt and its keys."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from dealer_console.engine.counted import is_counted
from dealer_console.engine.games import game_part
from dealer_console.ui.entry.actions import Action, KeyHelp
from dealer_console.ui.felt.counted import counted_cloth
from dealer_console.ui.felt.pieces import Piece
from dealer_console.ui.felt.view import TableView


class GameScreen(NamedTuple):
    """A game's felt and keys, as functions of the table.

    `cloth` is what seldom changes, and is kept as a picture. `pieces` lie on it, in order.
    `actions` is all that the dealer can do now, and `legend` the game's part of the key card.
    `openers` are the letters that, at some point of a hand, begin a phrase with digits in it.
    With `bare_digits` a digit begins a phrase with an amount, but in a hand it means play.
    """

    cloth: Callable[[TableView], Iterable[Piece]]
    pieces: Callable[[TableView], Iterable[Piece]]
    actions: Callable[[TableView], Iterable[Action]]
    legend: Callable[[], Iterable[KeyHelp]]
    openers: str = "r"
    bare_digits: bool = False


def screen_for(game: str) -> GameScreen:
    if is_counted(game):
        return GameScreen(counted_cloth, lambda _: (), lambda _: (), list)
    screen: GameScreen = game_part(game, "screen").SCREEN
    return screen
