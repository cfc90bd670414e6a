"""A table's stakes in a few words."""

from dealer_console.engine.games import game_named
from dealer_console.engine.rules import read_rules
from dealer_console.text import local
from dealer_console.text.say import name_of, tr


def stakes(game: str, rules: str) -> str:
    """`5 – 200`; or for a game with no limits, its first stake: `Big blind 2`."""
    known = game_named(game).rules
    values = read_rules(known, rules)
    if "max" in values:
        return f"{local.chips(values['min'])} – {local.chips(values['max'])}"
    if "min" in values:
        return tr("From {amount:chips}", amount=values["min"])
    named = (
        f"{name_of('house-rule', rule.name)} {local.chips(values[rule.name])}"
        for rule in known
        if rule.kind == "money" and rule.name != "chip" and rule.name in values
    )
    return next(named, "")
