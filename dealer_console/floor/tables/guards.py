"""The states that a table must be in for a command, each checked in one place."""

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.people.authority import require_in_charge
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_records import Shift


def open_shift(context: CommandContext, table: Table) -> Shift:
    if table.shift_id is None:
        raise Illegal("table-closed", table=table.name)
    return context.the(Shift, table.id, table.shift_id)


def last_hand(context: CommandContext, table: Table) -> PlayedHand | None:
    return context.get(PlayedHand, table.id, str(table.hand_number))


def require_between_hands(context: CommandContext, table: Table) -> None:
    hand = last_hand(context, table)
    if hand and hand.in_play:
        raise Illegal("hand-in-play", hand=hand.number)


def dealers_table(context: CommandContext, table_id: str) -> Table:
    """A table that is open for play, with its dealer acting, or the pit if that runs it."""
    table = context.table(table_id)
    require_in_charge(context, table)
    open_shift(context, table)
    if table.counting:
        raise Illegal("table-counting")
    return table
