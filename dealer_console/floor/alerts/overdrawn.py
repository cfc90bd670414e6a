"""Paying out more than the journal holds. A refusal would give the blind figure away."""

from dealer_console.engine.phrase import phrase
from dealer_console.floor.alerts.raising import AlertRaised, alert
from dealer_console.floor.cage.position import chips_outstanding
from dealer_console.floor.cage.records import Cage
from dealer_console.floor.core import ledger
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.tables.records import Table


def watch_overdrawn(context: CommandContext, stream: str) -> None:
    """Alert a supervisor if the event just emitted drew a float, or the cage, below nothing."""
    if stream == CAGE:
        cage, place = context.the(Cage, CAGE), phrase("where-cage")
        held = {ledger.CAGE_CASH: cage.cash, ledger.CAGE_CHIPS: cage.chips}
    else:
        table = context.table(stream)
        held = {ledger.tray(stream): table.balance} if table.float_known else {}
        place = phrase("where-tray", table=table.name)
    last = next(one for one in reversed(context.recorded) if one.stream == stream)
    if any(held.get(transfer.source, 0) < 0 for transfer in last.transfers):
        what = phrase("alert-overdrawn", where=place)
        alert(context, stream, AlertRaised(f"overdrawn:{last.number}", "overdrawn", what))


def watch_chips_cashed(context: CommandContext, shift_id: str, amount: int) -> None:
    """Alert, once in a cage's shift, to a cash-out of more chips than all players can hold.

    Where play is not recorded, they may have won the whole float unseen.
    """
    before = context.repository
    unseen = sum(max(table.balance, 0) for table in before.find(Table) if not table.float_known)
    if amount > chips_outstanding(before) + unseen:
        what = phrase("alert-excess-chips", amount=amount)
        alert(context, CAGE, AlertRaised(f"excess-chips:{shift_id}", "excess-chips", what))
