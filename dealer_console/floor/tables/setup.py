"""Adding tables, and changing their limits and house rules."""

from collections.abc import Mapping
from typing import Any

from dealer_console.engine.counted import COUNTED, is_counted, own_name
from dealer_console.engine.games import GAME_NAMES, game_named
from dealer_console.engine.money import WHOLE_PERCENT
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.engine.rules import read_rules, table_rules, write_rules
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext, TableCommand, VenueCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.authority import (
    MANAGER,
    require,
)
from dealer_console.floor.tables.records import Table
from dealer_console.floor.venue.records import Venue

_FASTEST = 1_000


class TableSetup(Frozen):
    """What a manager chooses for a table. `rules` are the words of a `rules` line.

    A pit boss may move its limits between `lowest_limit` and `highest_limit`. `pace` and `edge` are
    those of `Table`.
    """

    name: str
    rules: str
    float_level: int
    settings: Mapping[str, str] | None = None
    lowest_limit: int | None = None
    highest_limit: int | None = None
    pace: int | None = None
    edge: int | None = None

    @classmethod
    def of(cls, table: Table) -> "TableSetup":
        return cls.copied_from(table)


class TableSet(Event):
    """A table is added, changed or retired.

    Its rules spell out every default, so a later version's defaults cannot change a hand.
    """

    event_kind = "table-set"
    name: str
    game: str
    rules: str
    settings: dict[str, str]
    float_level: int
    retired: bool
    lowest_limit: int | None = None
    highest_limit: int | None = None
    pace: int | None = None
    edge: int | None = None

    def apply(self, projection: Projection) -> None:
        chosen: dict[str, Any] = vars(self) | {"managers_rules": self.rules}
        chosen |= {"recording": "counts"} if is_counted(self.game) else {}
        old = projection.get(Table)
        projection.put(old.but(**chosen) if old else Table(id=projection.recorded.stream, **chosen))
        what = phrase("incident-table-retired" if self.retired else "incident-table-set")
        words = [self.rules, *(f"{name}={choice}" for name, choice in self.settings.items())]
        projection.incident("settings", what, reason=" ".join(words))


def check_chip_rule(venue: Venue, chip: int) -> None:
    """Refuse a smallest chip that the venue's own chips could not pay."""
    checks.in_chips(venue, chip)


def _table_set(
    context: CommandContext, table_id: str, game_name: str, setup: TableSetup, retired: bool
) -> TableSet:
    game, name = game_named(game_name), checks.name(setup.name)
    for other in context.repository.find(Table):
        if other.id != table_id and other.name.casefold() == name.casefold():
            raise Illegal("table-name-taken", name=other.name)
    if not is_counted(game.name):
        game.start(checks.text(setup.rules))
    values = read_rules(table_rules(game.rules), checks.text(setup.rules))
    old = context.get(Table, table_id)
    # A table whose chip the venue has since dropped can still be renamed or retired.
    if old is None or read_rules(game.rules, old.rules)["chip"] != values["chip"]:
        check_chip_rule(context.venue, values["chip"])
    rules = write_rules(game.rules, values)
    settings = {key: choices[0] for key, choices in game.settings.items()}
    for key, choice in (setup.settings or {}).items():
        if choice not in game.settings.get(key, ()):
            raise Illegal("table-setting", name=key, choice=choice)
        settings[key] = choice
    level = checks.amount(setup.float_level, least=0)
    lowest, highest = setup.lowest_limit, setup.highest_limit
    bounds = [checks.amount(bound) for bound in (lowest, highest) if bound is not None]
    if bounds != sorted(bounds):
        raise Illegal("rule-min-above-max", min=bounds[0], max=bounds[1])
    if setup.pace is not None and not 1 <= setup.pace <= _FASTEST:
        raise Illegal("pace-range", most=_FASTEST)
    if setup.edge is not None and not 0 <= setup.edge <= WHOLE_PERCENT:
        raise Illegal("edge-range")
    terms = (rules, settings, level, retired, lowest, highest, setup.pace, setup.edge)
    return TableSet(name, game.name, *terms)


def _spelt_as_before(context: CommandContext, game: str) -> str:
    """A counted game has one spelling, so that its tables add up together."""
    if not is_counted(game):
        return game
    name = checks.name(own_name(game))
    if name.casefold().replace(" ", "-") in GAME_NAMES:
        raise Illegal("game-name-taken", game=name)
    known = {table.game.casefold(): table.game for table in context.repository.find(Table)}
    return known.get(COUNTED + name.casefold(), COUNTED + name)


class AddTable(VenueCommand):
    """Adds a table. Its id is the stream of the last event. `game` may be a counted one."""

    game: str
    setup: TableSetup

    def decide(self, context: CommandContext) -> None:
        require(context, MANAGER)
        table_id, game = context.new_stream(), _spelt_as_before(context, self.game)
        context.emit(table_id, _table_set(context, table_id, game, self.setup, retired=False))


class ChangeTable(TableCommand):
    """Renames or retires a table, or changes its terms.

    New limits and house rules start with the next hand.
    """

    setup: TableSetup
    retired: bool = False

    @property
    def streams(self) -> tuple[str, ...]:
        return (self.table_id, VENUE)

    def decide(self, context: CommandContext) -> None:
        require(context, MANAGER)
        table = context.table(self.table_id)
        if self.retired and table.shift_id:
            raise Illegal("table-retire-open", table=table.name)
        event = _table_set(context, table.id, table.game, self.setup, self.retired)
        if table.but(**vars(event)) != table:
            context.emit(table.id, event)
