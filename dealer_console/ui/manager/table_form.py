"""A table's name, game and house rules. The fields come from what the game says it has."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import count

from PySide6.QtWidgets import QWidget

from dealer_console.engine.games import GAME_NAMES, game_named, initials
from dealer_console.engine.rules import read_rules, table_rules, write_rules
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.setup import TableSetup, check_chip_rule
from dealer_console.floor.venue.records import Venue
from dealer_console.service.presets import presets
from dealer_console.text.say import name_of, tr
from dealer_console.ui.manager.rule_field import RuleField
from dealer_console.ui.widgets.basic import column, discard
from dealer_console.ui.widgets.fields import AmountField, TextField
from dealer_console.ui.widgets.form import DropDown, boxed, field_grid, read_field


class TableForm(QWidget):
    """For a new table, or for `table`, whose game cannot change.

    A name left empty is the suggested one: the game's initials and a number that is not `taken`.
    """

    def __init__(self, table: Table | None = None, taken: Iterable[str] = ()) -> None:
        super().__init__()
        self._name = TextField(tr("Table's name"), table.name if table else "", limit=100)
        self._taken = {name.casefold() for name in taken}
        games = [table.game] if table else GAME_NAMES
        self._game = DropDown(tr("Game"), {game: name_of("game", game) for game in games})
        self._game.setEnabled(table is None)
        self._preset: DropDown[int] = DropDown(tr("Preset"), {})
        self._level = AmountField(tr("Float's set level"))
        self._leeway = (
            AmountField(
                tr("Lowest limit that the pit may set"), table.lowest_limit if table else None
            ),
            AmountField(
                tr("Highest limit that the pit may set"), table.highest_limit if table else None
            ),
        )
        for bound in self._leeway:
            bound.setPlaceholderText(tr("The table's own"))
        self._rules: dict[str, RuleField] = {}
        self._settings: dict[str, DropDown[str]] = {}
        self._house = QWidget()
        self._column = column(field_grid([self._name, self._game, self._preset, self._level]))
        self._column.addWidget(self._house)
        self._column.addLayout(field_grid(self._leeway))
        self.setLayout(self._column)
        self._now = (
            TableSetup("", table.rules, table.float_level, table.settings) if table else None
        )
        self._offer_presets()
        self._game.currentIndexChanged.connect(self._offer_presets)
        self._preset.activated.connect(self._fill)

    @property
    def game(self) -> str:
        return self._game.value

    def setup(self, venue: Venue) -> TableSetup:
        name = self._name.text().strip() or self._name.placeholderText()
        level = read_field(self._level, self._level.amount)
        typed = {rule: field.read() for rule, field in self._rules.items()}
        values = {rule: value for rule, value in typed.items() if value is not None}
        if "chip" in values:
            read_field(self._rules["chip"].widget, partial(check_chip_rule, venue, values["chip"]))
        settings = {key: field.value for key, field in self._settings.items()}
        leeway = (read_field(bound, bound.optional_amount) for bound in self._leeway)
        rules = write_rules(game_named(self.game).rules, values)
        return TableSetup(name, rules, level, settings, *leeway)

    def _suggest_name(self) -> None:
        names = (f"{initials(self.game)}{number}" for number in count(1))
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
        self._rules = {
            rule.name: RuleField.of(rule, values.get(rule.name)) for rule in table_rules(game.rules)
        }
        self._settings = {
            key: DropDown(name_of("setting", key), _labels(choices), chosen.get(key))
            for key, choices in game.settings.items()
        }
        old = self._house
        fields = [*(one.widget for one in self._rules.values()), *self._settings.values()]
        self._house = boxed(field_grid(fields))
        self._column.replaceWidget(old, self._house)
        discard([old])


def _labels(choices: tuple[str, ...]) -> Mapping[str, str]:
    return {choice: name_of("choice", choice) for choice in choices}
