"""Ready-made limits and house rules for each game, from the `presets.toml` in its folder."""

import tomllib
from importlib.resources import files

from dealer_console.engine.counted import is_counted
from dealer_console.engine.games import game_folder
from dealer_console.engine.money import read_amount
from dealer_console.floor.tables.setup import TableSetup


def presets(game: str) -> list[TableSetup]:
    """A game's ready-made set-ups.

    The usual one first. Each `name` is the preset's, to be replaced by the table's.
    """
    if is_counted(game):
        return [TableSetup("5 – 200", "min=5 max=200", 5_000_00, pace=35, edge=2_70)]
    source = (files(game_folder(game)) / "presets.toml").read_text(encoding="utf-8")
    return [
        TableSetup(one["name"], one["rules"], read_amount(one["float_level"]), one.get("settings"))
        for one in tomllib.loads(source)["preset"]
    ]
