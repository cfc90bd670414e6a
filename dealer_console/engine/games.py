"""The registry of games. A game's module is imported when it is first played."""

from functools import cache
from importlib import import_module

from dealer_console.engine.game import Game
from dealer_console.engine.phrase import Unreadable

_MODULES = {
    "red-dog": "dealer_console.engine.red_dog",
    "brag": "dealer_console.engine.brag",
    "set-i-mig": "dealer_console.engine.set_i_mig",
    "baccarat-banque": "dealer_console.engine.baccarat_banque",
}

GAME_NAMES = tuple(_MODULES)


@cache
def game_named(name: str) -> Game:
    if name not in _MODULES:
        raise Unreadable("game-unknown", known=", ".join(GAME_NAMES))
    game: Game = import_module(_MODULES[name]).GAME
    return game
