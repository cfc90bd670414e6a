"""A table's name, game and house rules. The fields come from what the game says it has."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import count

from PySide6.QtWidgets import QWidget

from dealer_console.engine.games import GAME_NAMES, game_named
from dealer_console.engine.rules import MAX_DECKS, Rule, read_rules, write_rules
from dealer_console.floor import checks
from dealer_console.floor.records.table import Table
from dealer_console.floor.records.venue import Venue
from dealer_console.floor.tables import Setup
from dealer_console.service.presets import presets
from dealer_console.text.say import name_of, tr
from dealer_console.ui.widgets.basic import column, discard
from dealer_console.ui.widgets.fields import AmountField, TextField
from dealer_console.ui.widgets.form import Choice, boxed, field_grid, read_field


def _rule_field(rule: Rule, value: int | None) -> AmountField | Choice[int]:
    name = name_of("house-rule", rule.name)
    if rule.kind == "decks":
        return Choice(name, {packs: str(packs) for packs in range(1, MAX_DECKS + 1)}, value)
    if rule.kind == "switch":
        return Choice(name, {1: tr("Yes"), 0: tr("No")}, value)
    field = AmountField(name, value)
    field.setPlaceholderText(tr("No limit") if rule.default is None else "")
    return field


class TableForm(QWidget):
    """For a new table, or for `table`, whose game cannot change.

    A name left empty is the suggested one: the game's initials and a number that is not `taken`.
    """

    def __init__(self, table: Table | None = None, taken: Iterable[str] = ()) -> None:
        super().__init__()
        self._name = TextField(tr("Table's name"), table.name if table else "", limit=100)
        self._taken = {name.casefold() for name in taken}
        games = [table.game] if table else GAME_NAMES
        self._game = Choice(tr("Game"), {game: name_of("game", game) for game in games})
        self._game.setEnabled(table is None)
        self._preset: Choice[int] = Choice(tr("Preset"), {})
        self._level = AmountField(tr("Float's set level"))
        self._rules: dict[str, AmountField | Choice[int]] = {}
        self._settings: dict[str, Choice[str]] = {}
        self._house = QWidget()
        self._column = column(field_grid([self._name, self._game, self._preset, self._level]))
        self._column.addWidget(self._house)
        self.setLayout(self._column)
        self._now = Setup("", table.rules, table.float_level, table.settings) if table else None
        self._offer_presets()
        self._game.currentIndexChanged.connect(self._offer_presets)
        self._preset.activated.connect(self._fill)

    @property
    def game(self) -> str:
        return self._game.value

    def setup(self, venue: Venue) -> Setup:
        name = self._name.text().strip() or self._name.placeholderText()
        level = read_field(self._level, self._level.amount)
        typed = {rule: self._read(field) for rule, field in self._rules.items()}
        values = {rule: value for rule, value in typed.items() if value is not None}
        if "chip" in values:
            read_field(self._rules["chip"], partial(checks.in_chips, venue, values["chip"]))
        settings = {key: field.value for key, field in self._settings.items()}
        return Setup(name, write_rules(game_named(self.game).rules, values), level, settings)

    @staticmethod
    def _read(field: AmountField | Choice[int]) -> int | None:
        return (
            field.value if isinstance(field, Choice) else read_field(field, field.optional_amount)
        )

    def _suggest_name(self) -> None:
        first, *others = self.game.upper().split("-")
        initials = first[0] + others[-1][0] if others else first[:2]
        names = (f"{initials}{number}" for number in count(1))
        self._name.setPlaceholderText(
            next(one for one in names if one.casefold() not in self._taken)
        )

    def _offer_presets(self) -> None:
        self._suggest_name()
        self._setups = [*([self._now] if self._now else []), *presets(self.game)]
        self._preset.offer({n: one.name or tr("As it is") for n, one in enumerate(self._setups)})
        self._fill()

    def _fill(self) -> None:
        game, setup = game_named(self.game), self._setups[self._preset.value]
        values, chosen = read_rules(game.rules, setup.rules), setup.settings or {}
        self._level.set_amount(setup.float_level)
        self._rules = {rule.name: _rule_field(rule, values.get(rule.name)) for rule in game.rules}
        self._settings = {
            key: Choice(name_of("setting", key), _labels(choices), chosen.get(key))
            for key, choices in game.settings.items()
        }
        old = self._house
        self._house = boxed(field_grid([*self._rules.values(), *self._settings.values()]))
        self._column.replaceWidget(old, self._house)
        discard([old])


def _labels(choices: tuple[str, ...]) -> Mapping[str, str]:
    return {choice: name_of("choice", choice) for choice in choices}
