"""A pit boss's change of a table's limits, within what the manager allows."""

from typing import NamedTuple

from dealer_console.engine.counted import is_counted
from dealer_console.engine.games import game_named
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.engine.rules import CHIP, LIMITS, Rule, read_rules, write_rules
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.people.authority import holder_of, require
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.records import Table

PIT_BOSS = holder_of(Role.PIT_BOSS)


def limit_rules(game: str) -> tuple[Rule, ...]:
    """The minimum and the maximum or, in a game without them, its first stake."""
    rules = game_named(game).rules
    stakes = tuple(rule for rule in rules if rule.kind == "money" and rule != CHIP)
    return LIMITS if LIMITS[0] in rules else stakes[:1]


def limits_in(game: str, rules: str) -> tuple[int | None, ...]:
    """The value of each of `limit_rules`; None for no maximum."""
    values = read_rules(game_named(game).rules, rules)
    return tuple(values.get(rule.name) for rule in limit_rules(game))


class Leeway(NamedTuple):
    """The amounts between which a pit boss may put a table's limits. None is no bound."""

    lowest: int
    highest: int | None

    @classmethod
    def at(cls, table: Table) -> "Leeway":
        """The manager's own limits, unless the manager has named other bounds."""
        own = limits_in(table.game, table.managers_rules)
        return cls(table.lowest_limit or own[0] or 0, table.highest_limit or own[-1])

    def check(self, limit: int | None) -> None:
        if limit is not None and limit < self.lowest:
            raise Illegal("limit-too-low", lowest=self.lowest)
        if self.highest is not None and (limit is None or limit > self.highest):
            raise Illegal("limit-too-high", highest=self.highest)


class LimitsChanged(Event):
    """The pit gives a table new limits. `rules` are all its rules, with those limits."""

    event_kind = "limits-changed"
    rules: str

    def apply(self, projection: Projection) -> None:
        table = projection.the(Table)
        projection.put(table.but(rules=self.rules))
        was, now = (set(rules.split()) for rules in (table.rules, self.rules))
        change = f"{' '.join(sorted(was - now))} → {' '.join(sorted(now - was))}"
        projection.incident("settings", phrase("incident-limits-changed"), reason=change)


class ChangeLimits(TableCommand):
    """Sets a table's `limit_rules`, in their order, from the next hand."""

    limits: tuple[int | None, ...]

    def decide(self, context: CommandContext) -> None:
        require(context, PIT_BOSS)
        table = context.table(self.table_id)
        game, leeway = game_named(table.game), Leeway.at(table)
        values = dict(read_rules(game.rules, table.rules))
        for rule, limit in zip(limit_rules(table.game), self.limits, strict=True):
            if limit is None and rule != LIMITS[-1]:
                raise Illegal("amount-missing")
            if limit != values.pop(rule.name, None):
                leeway.check(limit)
            if limit is not None:
                values[rule.name] = limit
        rules = write_rules(game.rules, values)
        read_rules(game.rules, rules)
        if not is_counted(game.name):
            game.start(rules)
        if rules != table.rules:
            context.emit(table.id, LimitsChanged(rules))
