"""House rules: the `name=value` words of a `rules` line."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from dealer_console.engine.entries import read_number, split_entry
from dealer_console.engine.money import WHOLE_PERCENT, brief, read_amount, require_whole_chips
from dealer_console.engine.phrase import Illegal, Unreadable

MAX_DECKS = 8


class Rule(NamedTuple):
    """A rule that a game has. A default of None leaves it unset."""

    name: str
    kind: Literal["money", "percent", "decks", "switch"]
    default: int | None


CHIP = Rule("chip", "money", 50)
LIMITS = (Rule("min", "money", None), Rule("max", "money", None))


@lru_cache(maxsize=256)
def read_rules(known: tuple[Rule, ...], line: str) -> Mapping[str, int]:
    """The value of every rule that is set, defaults included.

    Money is in cents, a percentage in hundredths, and a switch is 0 or 1.
    """
    by_name = {rule.name: rule for rule in known}
    given: dict[str, int] = {}
    for word in split_entry(line):
        name, _, value = word.partition("=")
        if not name or not value:
            raise Unreadable("rule-form", word=word)
        if name not in by_name:
            raise Unreadable("rule-unknown", name=name, known=", ".join(by_name))
        if name in given:
            raise Unreadable("rule-repeated", name=name)
        given[name] = _read_value(by_name[name], value)
    values = {rule.name: rule.default for rule in known if rule.default is not None} | given
    if "min" in by_name:
        values.setdefault("min", values["chip"])
    _check_money(known, values)
    return values


def write_rules(known: tuple[Rule, ...], values: Mapping[str, int]) -> str:
    """The words that `read_rules` turns back into these values."""
    return " ".join(
        f"{rule.name}={_write_value(rule, values[rule.name])}"
        for rule in known
        if rule.name in values
    )


def _read_value(rule: Rule, word: str) -> int:
    if rule.kind == "decks":
        decks = read_number(word, 1, MAX_DECKS)
        if decks is None:
            raise Illegal("rule-decks", word=word, most=MAX_DECKS)
        return decks
    if rule.kind == "switch":
        if word not in ("yes", "no"):
            raise Unreadable("rule-switch", name=rule.name, word=word)
        return int(word == "yes")
    value = read_amount(word)
    if rule.kind == "percent" and value > WHOLE_PERCENT:
        raise Illegal("rule-percent", name=rule.name)
    return value


def _write_value(rule: Rule, value: int) -> str:
    if rule.kind == "switch":
        return "yes" if value else "no"
    return str(value) if rule.kind == "decks" else brief(value)


def _check_money(known: tuple[Rule, ...], values: Mapping[str, int]) -> None:
    chip = values["chip"]
    if chip == 0:
        raise Illegal("rule-zero", name="chip")
    for rule in known:
        if rule.kind == "money" and rule.name in values:
            try:
                require_whole_chips(values[rule.name], chip)
            except Illegal as error:
                raise Illegal("rule-bad", name=rule.name, why=error.phrase) from None
    if "max" in values and values["min"] > values["max"]:
        raise Illegal("rule-min-above-max", min=values["min"], max=values["max"])
