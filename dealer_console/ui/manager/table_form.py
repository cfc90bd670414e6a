"""A table's name, game and house rules. The fields come from what the game says it has."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import count

from PySide6.QtWidgets import QWidget

from dealer_console.engine.counted import COUNTED, own_name
from dealer_console.engine.games import GAME_NAMES, game_named, initials
from dealer_console.engine.rules import read_rules, table_rules, write_rules
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.setup import TableSetup, check_chip_rule
from dealer_console.floor.venue.records import Venue
from dealer_console.service.presets import presets
from dealer_console.text.say import name_of, tr
from dealer_console.ui.manager.rule_field import RuleField
from dealer_console.ui.widgets.basic import column, discard
from dealer_console.ui.widgets.fields import AmountField, DigitsField, TextField
from dealer_console.ui.widgets.form import DropDown, boxed, field_grid, read_field, required


class TableForm(QWidget):
    """The fields of a table's set-up.

    For a new table, or for `table`, whose game cannot change.
    A name left empty is the suggested one: the game's initials and a number that is not `taken`.
    """

    def __init__(
        self, table: Table | None = None, taken: Iterable[str] = (), columns: int = 2
    ) -> None:
        super().__init__()
        self._grid = partial(field_grid, columns=columns)
        self._name = TextField(tr("Table's name"), table.name if table else "", limit=100)
        self._taken = {name.casefold() for name in taken}
        games = {game: name_of("game", game) for game in ([table.game] if table else GAME_NAMES)}
        self._game = DropDown(tr("Game"), games if table else games | {COUNTED: tr("Another game")})
        self._own_name = TextField(tr("Game's name"), hint=tr("Roulette, craps, poker…"), limit=40)
        self._naming = boxed(field_grid([self._own_name], 1))
        self._pace = DigitsField(tr("Bets an hour, for estimated ratings"), limit=4)
        self._edge = AmountField(
            tr("House's edge in %, for the same"), table.edge if table else None
        )
        self._pace.setText(str(table.pace or "") if table else "")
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
        self._column = column(self._grid([self._name, self._game, self._preset, self._level]))
        self._column.addWidget(self._naming)
        self._column.addWidget(self._house)
        self._column.addLayout(self._grid([*self._leeway, self._pace, self._edge]))
        self.setLayout(self._column)
        self._now = (
            TableSetup("", table.rules, table.float_level, table.settings) if table else None
        )
        self._offer_presets()
        self._game.currentIndexChanged.connect(self._offer_presets)
        self._own_name.textChanged.connect(self._suggest_name)
        self._preset.activated.connect(self._fill)

    @property
    def game(self) -> str:
        chosen = self._game.value
        return chosen + self._own_name.text().strip() if chosen == COUNTED else chosen

    def setup(self, venue: Venue) -> TableSetup:
        if not own_name(self.game):
            required(self._own_name)
        name = self._name.text().strip() or self._name.placeholderText()
        level = read_field(self._level, self._level.amount)
        typed = {rule: field.read() for rule, field in self._rules.items()}
        values = {rule: value for rule, value in typed.items() if value is not None}
        if "chip" in values:
            read_field(self._rules["chip"].widget, partial(check_chip_rule, venue, values["chip"]))
        settings = {key: field.value for key, field in self._settings.items()}
        leeway = (read_field(bound, bound.optional_amount) for bound in self._leeway)
        rules = write_rules(game_named(self.game).rules, values)
        pace = self._pace.optional_number()
        edge = read_field(self._edge, self._edge.optional_amount)
        return TableSetup(name, rules, level, settings, *leeway).but(pace=pace, edge=edge)

    def _suggest_name(self) -> None:
        names = (f"{initials(self.game)}{number}" for number in count(1))
        self._name.setPlaceholderText(
            next(one for one in names if one.casefold() not in self._taken)
        )

    def _offer_presets(self) -> None:
        self._naming.setVisible(self._game.value == COUNTED)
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
        self._house = boxed(self._grid(fields))
        self._column.replaceWidget(old, self._house)
        discard([old])


def _labels(choices: tuple[str, ...]) -> Mapping[str, str]:
    return {choice: name_of("choice", choice) for choice in choices}
