"""Paying out more than the journal holds. A refusal would give the blind figure away."""

from dealer_console.engine.phrase import phrase
from dealer_console.floor.alerts.raising import AlertRaised, alert
from dealer_console.floor.cage.records import Cage
from dealer_console.floor.core import ledger
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.records import CAGE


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
