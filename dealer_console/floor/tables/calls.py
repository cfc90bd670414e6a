"""A table's calls for a supervisor."""

from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.people.authority import (
    SUPERVISOR,
    dealer_at,
    either,
    require,
    require_dealer,
)
from dealer_console.floor.tables.records import CallKind, Table


class Called(Event):
    """A table calls for a supervisor."""

    event_kind = "called"
    kind: CallKind

    def apply(self, projection: Projection) -> None:
        projection.change(
            Table, calls={self.kind: projection.recorded.at} | projection.the(Table).calls
        )


class CallAnswered(Event):
    """A table's call for a supervisor is taken down."""

    event_kind = "call-answered"
    kind: CallKind

    def apply(self, projection: Projection) -> None:
        projection.change(Table, calls=projection.the(Table).without_call(self.kind))


class CallSupervisor(TableCommand):
    """Calls a supervisor to the table."""

    works_offline = True
    kind: CallKind

    def decide(self, context: CommandContext) -> None:
        table = context.table(self.table_id)
        require_dealer(context, table)
        place_call(context, table.id, self.kind)


class AnswerCall(TableCommand):
    """A supervisor answers a call, or the dealer withdraws it."""

    works_offline = True
    kind: CallKind

    def decide(self, context: CommandContext) -> None:
        table = context.table(self.table_id)
        require(context, either(SUPERVISOR, dealer_at(table)))
        answer_call(context, table.id, self.kind)


def place_call(context: CommandContext, table_id: str, kind: CallKind) -> None:
    if kind not in context.table(table_id).calls:
        context.emit(table_id, Called(kind))


def answer_call(context: CommandContext, table_id: str, kind: CallKind) -> None:
    if kind in context.table(table_id).calls:
        context.emit(table_id, CallAnswered(kind))
