"""Each game's felt and keys. A game's module is imported when it is first shown."""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from typing import NamedTuple

from dealer_console.ui.felt.pieces import Piece
from dealer_console.ui.felt.view import TableView
from dealer_console.ui.games.actions import Action, KeyHelp

_MODULES = {
    "red-dog": "dealer_console.ui.games.red_dog",
    "brag": "dealer_console.ui.games.brag",
    "set-i-mig": "dealer_console.ui.games.set_i_mig",
    "baccarat-banque": "dealer_console.ui.games.baccarat_banque",
}


class GameScreen(NamedTuple):
    """`cloth` is what seldom changes, and is kept as a picture. `pieces` lie on it, in order.

    `actions` is all that the dealer can do now, and `legend` the game's part of the key card.
    """

    cloth: Callable[[TableView], Iterable[Piece]]
    pieces: Callable[[TableView], Iterable[Piece]]
    actions: Callable[[TableView], Iterable[Action]]
    legend: Callable[[], Iterable[KeyHelp]]


@cache
def screen_for(game: str) -> GameScreen:
    screen: GameScreen = import_module(_MODULES[game]).SCREEN
    return screen
