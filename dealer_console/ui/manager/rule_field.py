"""One house rule in a table's form."""

from collections.abc import Callable
from typing import Any, NamedTuple, Self

from PySide6.QtWidgets import QWidget

from dealer_console.engine.rules import MAX_DECKS, Rule, read_rule, write_rule
from dealer_console.text.say import name_of, tr
from dealer_console.text.terms import value_in_words
from dealer_console.ui.widgets.fields import AmountField, TextField
from dealer_console.ui.widgets.form import DropDown, read_field

_WORDS = {"decks": [str(packs) for packs in range(1, MAX_DECKS + 1)], "switch": ["yes", "no"]}


class RuleField(NamedTuple):
    """The widget that suits a kind of rule, and what gives its value: None for a rule not set."""

    widget: QWidget
    value: Callable[[], Any]

    @classmethod
    def of(cls, rule: Rule, value: Any) -> Self:
        name = name_of("house-rule", rule.name)
        if words := _WORDS.get(rule.kind, rule.choices):
            labels = {read_rule(rule, word): value_in_words(rule, word) for word in words}
            chosen = DropDown(name, labels, value)
            return cls(chosen, lambda: chosen.value)
        if rule.kind == "odds":
            odds = TextField(name, write_rule(rule, value or ()), hint=tr("Not offered"), limit=100)
            return cls(odds, lambda: _odds(rule, odds.text()))
        amount = AmountField(name, value)
        amount.setPlaceholderText(tr("No limit") if rule.default is None else "")
        return cls(amount, amount.optional_amount)

    def read(self) -> Any:
        """The value, or a refusal that names the field."""
        return read_field(self.widget, self.value)


def _odds(rule: Rule, typed: str) -> object:
    word = "/".join(part.strip() for part in typed.split("/"))
    return read_rule(rule, word) if word else None
