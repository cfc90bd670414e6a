"""A table's stakes and house rules, in words."""

from collections.abc import Iterator

from dealer_console.engine.games import game_named
from dealer_console.engine.rules import Rule, read_rules, write_rule
from dealer_console.text import local
from dealer_console.text.say import name_of, tr
from dealer_console.text.sentences import SENTENCES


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
        word = write_rule(rule, values[rule.name])
        yield name_of("house-rule", rule.name), value_in_words(rule, word)


def value_in_words(rule: Rule, word: str) -> str:
    """A choice is named by the sentence `choice-<rule>-<word>`. Figures, such as 3:2, need none."""
    if rule.kind == "switch":
        return tr("Yes") if word == "yes" else tr("No")
    if f"choice-{rule.name}-{word}".replace("_", "-") in SENTENCES:
        return name_of("choice", f"{rule.name}-{word}")
    return word.replace(".", local.decimal_mark())


def to_one(odds: int) -> str:
    return tr("{odds} to 1", odds=odds)
