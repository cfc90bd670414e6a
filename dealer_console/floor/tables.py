"""Setting tables up, and who runs them: the dealer, the console, and calls for a supervisor."""

from collections.abc import Mapping

from dealer_console.engine.games import game_named
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.engine.rules import read_rules, write_rules
from dealer_console.floor import checks
from dealer_console.floor.authority import (
    MANAGER,
    SUPERVISOR,
    dealer_at,
    either,
    holder_of,
    require,
    require_dealer,
    require_lease,
)
from dealer_console.floor.books import VENUE
from dealer_console.floor.desk import Desk, TableCommand, VenueCommand
from dealer_console.floor.events import Event, Page
from dealer_console.floor.frozen import Frozen
from dealer_console.floor.outside import Lease
from dealer_console.floor.records.shift import Shift, Stint
from dealer_console.floor.records.staff import Role
from dealer_console.floor.records.table import CallKind, Table


class Setup(Frozen):
    """What a manager chooses for a table. `rules` are the words of a `rules` line."""

    name: str
    rules: str
    float_level: int
    settings: Mapping[str, str] | None = None


class TableSet(Event):
    """Its rules spell out every default, so a later version's defaults cannot change a hand."""

    event_kind = "table-set"
    name: str
    game: str
    rules: str
    settings: dict[str, str]
    float_level: int
    retired: bool

    def apply(self, page: Page) -> None:
        chosen = vars(self)
        old = page.get(Table)
        page.put(old.but(**chosen) if old else Table(id=page.posted.stream, **chosen))
        what = phrase("incident-table-retired" if self.retired else "incident-table-set")
        words = [self.rules, *(f"{name}={choice}" for name, choice in self.settings.items())]
        page.incident("settings", what, reason=" ".join(words))


class DealerChanged(Event):
    event_kind = "dealer-changed"
    dealer_id: str | None

    def apply(self, page: Page) -> None:
        table, at = page.the(Table), page.posted.at
        page.put(table.but(dealer_id=self.dealer_id, dealer_since=at if self.dealer_id else None))
        if table.shift_id:
            stints = end_stints(page.the(Shift, table.shift_id), page)
            new = (Stint(self.dealer_id, at),) if self.dealer_id else ()
            page.change(Shift, table.shift_id, stints=stints + new)


def end_stints(shift: Shift, page: Page) -> tuple[Stint, ...]:
    return tuple(
        stint if stint.ended else stint.but(ended=page.posted.at) for stint in shift.stints
    )


class TakenOver(Event):
    event_kind = "taken-over"
    console: str

    def apply(self, page: Page) -> None:
        page.incident("override", phrase("incident-taken-over", console=self.console))


class Called(Event):
    event_kind = "called"
    kind: CallKind

    def apply(self, page: Page) -> None:
        page.change(Table, calls={self.kind: page.posted.at} | page.the(Table).calls)


class CallAnswered(Event):
    event_kind = "call-answered"
    kind: CallKind

    def apply(self, page: Page) -> None:
        page.change(Table, calls=page.the(Table).without_call(self.kind))


def open_shift(desk: Desk, table: Table) -> Shift:
    if table.shift_id is None:
        raise Illegal("table-closed", table=table.name)
    return desk.the(Shift, table.id, table.shift_id)


def _table_set(desk: Desk, table_id: str, game_name: str, setup: Setup, retired: bool) -> TableSet:
    game, name = game_named(game_name), checks.name(setup.name)
    for other in desk.books.find(Table):
        if other.id != table_id and other.name.casefold() == name.casefold():
            raise Illegal("table-name-taken", name=other.name)
    game.start(checks.text(setup.rules))
    rules = write_rules(game.rules, read_rules(game.rules, setup.rules))
    settings = {key: choices[0] for key, choices in game.settings.items()}
    for key, choice in (setup.settings or {}).items():
        if choice not in game.settings.get(key, ()):
            raise Illegal("table-setting", name=key, choice=choice)
        settings[key] = choice
    level = checks.amount(setup.float_level, least=0)
    return TableSet(name, game.name, rules, settings, level, retired)


class AddTable(VenueCommand):
    """The new table's id is the stream of the last event."""

    game: str
    setup: Setup

    def decide(self, desk: Desk) -> None:
        require(desk, MANAGER)
        table_id = desk.new_stream()
        desk.emit(table_id, _table_set(desk, table_id, self.game, self.setup, retired=False))


class ChangeTable(TableCommand):
    """New limits and house rules start with the next hand."""

    setup: Setup
    retired: bool = False

    @property
    def streams(self) -> tuple[str, ...]:
        return (self.table_id, VENUE)

    def decide(self, desk: Desk) -> None:
        require(desk, MANAGER)
        table = desk.table(self.table_id)
        if self.retired and table.shift_id:
            raise Illegal("table-retire-open", table=table.name)
        event = _table_set(desk, table.id, table.game, self.setup, self.retired)
        if table.but(**vars(event)) != table:
            desk.emit(table.id, event)


class SignIn(TableCommand):
    """The actor becomes the table's dealer, in place of any other."""

    def decide(self, desk: Desk) -> None:
        table = desk.table(self.table_id)
        require_lease(desk, table)
        dealer = require(desk, holder_of(Role.DEALER))
        if dealer != table.dealer_id:
            desk.emit(table.id, DealerChanged(dealer))


class SignOut(TableCommand):
    def decide(self, desk: Desk) -> None:
        table = desk.table(self.table_id)
        require(desk, either(dealer_at(table), SUPERVISOR))
        if table.dealer_id:
            desk.emit(table.id, DealerChanged(None))


class TakeTable(TableCommand):
    """The actor's console runs the table. That needs nobody if it is free, else a supervisor."""

    def decide(self, desk: Desk) -> None:
        table, console = desk.table(self.table_id), checks.name(desk.actor.console or "")
        holder = desk.books.lease_holder(table.id)
        if holder not in (None, console):
            if desk.actor.staff_id is None:
                raise Illegal("lease-held", table=table.name, console=str(holder))
            require(desk, SUPERVISOR)
            desk.emit(table.id, TakenOver(console))
        desk.outside.append(Lease(table.id, console, desk.now))


class CallSupervisor(TableCommand):
    kind: CallKind

    def decide(self, desk: Desk) -> None:
        table = desk.table(self.table_id)
        require_dealer(desk, table)
        if self.kind not in table.calls:
            desk.emit(table.id, Called(self.kind))


class AnswerCall(TableCommand):
    """A supervisor answers a call, or the dealer withdraws it."""

    kind: CallKind

    def decide(self, desk: Desk) -> None:
        table = desk.table(self.table_id)
        require(desk, either(SUPERVISOR, dealer_at(table)))
        answer_call(desk, table.id, self.kind)


def answer_call(desk: Desk, table_id: str, kind: CallKind) -> None:
    if kind in desk.table(table_id).calls:
        desk.emit(table_id, CallAnswered(kind))
