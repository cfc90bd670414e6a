"""Ready-made limits and house rules for each game, from `resources/presets/`."""

import tomllib

from dealer_console.engine.money import read_amount
from dealer_console.floor.tables import Setup
from dealer_console.paths import bundled


def presets(game: str) -> list[Setup]:
    """The usual one first. Each `name` is the preset's, to be replaced by the table's."""
    source = bundled("resources", "presets", f"{game}.toml").read_text(encoding="utf-8")
    return [
        Setup(one["name"], one["rules"], read_amount(one["float_level"]), one.get("settings"))
        for one in tomllib.loads(source)["preset"]
    ]
