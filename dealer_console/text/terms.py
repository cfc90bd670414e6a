"""A table's stakes and house rules, in words."""

from collections.abc import Iterator

from dealer_console.engine.games import game_named
from dealer_console.engine.rules import read_rules, write_rules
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


def house_rules(game: str, rules: str) -> Iterator[tuple[str, str]]:
    """Each rule that is set, and its value."""
    known = game_named(game).rules
    values = read_rules(known, rules)
    for rule in (rule for rule in known if rule.name in values):
        value = write_rules((rule,), values).partition("=")[2].replace(".", local.decimal_mark())
        yield name_of("house-rule", rule.name), {"yes": tr("Yes"), "no": tr("No")}.get(value, value)
