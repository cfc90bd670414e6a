"""Finding games, and their parts, by name. A part is imported when it is first needed.

Every folder of `dealer_console/games/` is a game, named with hyphens for its underscores.
"""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType
from typing import Literal

from dealer_console.engine.counted import CountedGame, is_counted, own_name
from dealer_console.engine.game import Game
from dealer_console.engine.phrase import Unreadable

GamePart = Literal["rules", "sentences", "screen", "display", "players", "training", "camera"]

_PACKAGE = "dealer_console.games"
_FOLDERS = {
    found.name.replace("_", "-"): import_module(f"{_PACKAGE}.{found.name}")
    for found in iter_modules(import_module(_PACKAGE).__path__)
}

GAME_NAMES = tuple(sorted(_FOLDERS, key=lambda name: _FOLDERS[name].POSITION))
"""In the order in which lists show them."""


def game_folder(name: str) -> ModuleType:
    if name not in _FOLDERS:
        raise Unreadable("game-unknown", known=", ".join(GAME_NAMES))
    return _FOLDERS[name]


@cache
def game_part(name: str, part: GamePart) -> ModuleType:
    return import_module(f"{game_folder(name).__name__}.{part}")


@cache
def game_named(name: str) -> Game:
    if is_counted(name):
        return CountedGame(name)
    game: Game = game_part(name, "rules").GAME
    return game


def initials(name: str) -> str:
    """The two letters that begin the suggested names of a game's tables: `RD`, `BR`.

    A game's folder may give its own, as `INITIALS`.
    """
    if is_counted(name):
        return own_name(name)[:2].upper()
    first, *others = name.upper().split("-")
    usual = first[0] + others[-1][0] if others else first[:2]
    return getattr(game_folder(name), "INITIALS", usual)
