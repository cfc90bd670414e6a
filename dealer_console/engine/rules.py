"""House rules: the `name=value` words of a `rules` line."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from dealer_console.engine.entries import read_number, split_entry
from dealer_console.engine.money import WHOLE_PERCENT, brief, read_amount, require_whole_chips
from dealer_console.engine.phrase import Illegal, Unreadable

MAX_DECKS = 8
MAX_ODDS = 1_000

RuleValues = Mapping[str, Any]
"""Rules by name. Money is in cents, a percentage in hundredths and a switch 0 or 1. A choice is
its word, and odds are a tuple of whole numbers."""


class Rule(NamedTuple):
    """A rule that a game has. A default of None leaves it unset."""

    name: str
    kind: Literal["money", "percent", "decks", "switch", "choice", "odds"]
    default: int | str | None
    choices: tuple[str, ...] = ()


def choice(name: str, *words: str) -> Rule:
    """A rule that takes one of these words, the first by default."""
    return Rule(name, "choice", words[0], words)


CHIP = Rule("chip", "money", 50)
LIMITS = (Rule("min", "money", None), Rule("max", "money", None))
SIDE_LIMITS = (Rule("side_min", "money", None), Rule("side_max", "money", None))

RECORDING = Rule("recording", "choice", None, ("bets", "cards"))
"""A rule of the games whose cards mean something without the bets. A hand may have it; a table's
house rules never do."""

CARDS_ONLY = "recording=cards"


def cards_only(rules: str) -> bool:
    """Whether the words of a `rules` line leave the bets unrecorded."""
    return CARDS_ONLY in split_entry(rules)


def table_rules(known: tuple[Rule, ...]) -> tuple[Rule, ...]:
    """The rules that a manager sets for a table."""
    return tuple(rule for rule in known if rule != RECORDING)


@lru_cache(maxsize=256)
def read_rules(known: tuple[Rule, ...], line: str) -> RuleValues:
    """The value of every rule that is set, defaults included."""
    by_name = {rule.name: rule for rule in known}
    given: dict[str, Any] = {}
    for word in split_entry(line):
        name, _, value = word.partition("=")
        if not name or not value:
            raise Unreadable("rule-form", word=word)
        if name not in by_name:
            raise Unreadable("rule-unknown", name=name, known=", ".join(by_name))
        if name in given:
            raise Unreadable("rule-repeated", name=name)
        given[name] = read_rule(by_name[name], value)
    values = {rule.name: rule.default for rule in known if rule.default is not None} | given
    for least, _most in (LIMITS, SIDE_LIMITS):
        if least in known:
            values.setdefault(least.name, values["chip"])
    _check_money(known, values)
    return values


def write_rules(known: tuple[Rule, ...], values: RuleValues) -> str:
    """The words that `read_rules` turns back into these values."""
    return " ".join(
        f"{rule.name}={write_rule(rule, values[rule.name])}"
        for rule in known
        if rule.name in values
    )


def read_rule(rule: Rule, word: str) -> int | str | tuple[int, ...]:
    """The value that a word gives one rule."""
    match rule.kind:
        case "decks":
            decks = read_number(word, 1, MAX_DECKS)
            if decks is None:
                raise Illegal("rule-decks", word=word, most=MAX_DECKS)
            return decks
        case "switch":
            if word not in ("yes", "no"):
                raise Unreadable("rule-switch", name=rule.name, word=word)
            return int(word == "yes")
        case "choice":
            if word not in rule.choices:
                known = ", ".join(rule.choices)
                raise Unreadable("rule-choice", name=rule.name, word=word, known=known)
            return word
        case "odds":
            odds = tuple(read_number(part, 1, MAX_ODDS) or 0 for part in word.split("/"))
            if not all(odds):
                raise Unreadable("rule-odds", word=word, most=MAX_ODDS)
            return odds
    value = read_amount(word)
    if rule.kind == "percent" and value > WHOLE_PERCENT:
        raise Illegal("rule-percent", name=rule.name)
    return value


def write_rule(rule: Rule, value: Any) -> str:
    """The word that `read_rule` turns back into this value."""
    match rule.kind:
        case "switch":
            return "yes" if value else "no"
        case "decks" | "choice":
            return str(value)
        case "odds":
            return "/".join(map(str, value))
    return brief(value)


def _check_money(known: tuple[Rule, ...], values: RuleValues) -> None:
    chip = values["chip"]
    if chip == 0:
        raise Illegal("rule-zero", name="chip")
    for rule in known:
        if rule.kind == "money" and rule.name in values:
            try:
                require_whole_chips(values[rule.name], chip)
            except Illegal as error:
                raise Illegal("rule-bad", name=rule.name, why=error.phrase) from None
    for least, most in (LIMITS, SIDE_LIMITS):
        if most.name in values and values[least.name] > values[most.name]:
            raise Illegal("rule-min-above-max", min=values[least.name], max=values[most.name])
