"""Booking something late, with the table as it stood for its dealer."""

from dealer_console.engine.game import Saved
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.ledger import Transfer
from dealer_console.floor.tables.records import Table


class TableAsSeen(Frozen):
    """The parts of a table that a hand or a payment is booked against."""

    shift_id: str | None
    dealer_id: str | None
    rules: str
    settings: dict[str, str]
    saved_seating: Saved | None
    players: dict[str, str]
    unclaimed: dict[str, tuple[int, ...]]
    can_unsettle: bool


class TableRecalled(Event):
    """One of a pair in one transaction: the first turns the table back, the second forward again.

    So what lies between them is ordinary events, which every report and check reads as usual.
    """

    event_kind = "table-recalled"
    seen: TableAsSeen

    def apply(self, projection: Projection) -> None:
        projection.change(Table, **vars(self.seen))


def as_seen(context: CommandContext, table_id: str) -> TableAsSeen:
    return TableAsSeen.copied_from(context.table(table_id))


def recall(
    context: CommandContext, table_id: str, seen: TableAsSeen, transfers: tuple[Transfer, ...] = ()
) -> None:
    """Put a table into the state `seen`.

    The `transfers` count in the shift that the table is in until then.
    """
    if transfers or seen != as_seen(context, table_id):
        context.emit(table_id, TableRecalled(seen), transfers)
