"""What a ruling has the dealer pay or take, until the dealer confirms that it is done."""

from dealer_console.engine.phrase import Illegal, Phrase, phrase
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.disputes.records import Dispute, Verdict
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.people.authority import require_dealer
from dealer_console.floor.tables.records import Handover, Table


class HandoverDue(Event):
    """The dealer is told of a ruling. The ruling itself has booked the money."""

    event_kind = "handover-due"
    key: str
    reference: str
    ruling: Phrase
    amounts: dict[str, int]

    def apply(self, projection: Projection) -> None:
        handovers = (*projection.the(Table).handovers, Handover.copied_from(self))
        projection.change(Table, handovers=handovers)


class HandedOver(Event):
    """The dealer has done what a ruling called for."""

    event_kind = "handed-over"
    key: str

    def apply(self, projection: Projection) -> None:
        waiting = projection.the(Table).handovers
        projection.change(Table, handovers=tuple(one for one in waiting if one.key != self.key))


def tell_dealer(
    context: CommandContext, dispute: Dispute, verdict: Verdict, hand: PlayedHand | None
) -> None:
    """Put a ruling before the dealer of an open table. `hand` is as it stood before the ruling."""
    if context.table(dispute.table_id).shift_id is None:
        return
    amounts = {one.party: one.now for one in verdict.exchanges if one.now}
    if hand and hand.in_play and verdict.kind == "void":
        amounts, ruling = hand.state().staked(), phrase("ruling-stakes-back")
    else:
        ruling = phrase(f"ruling-{verdict.kind}")
    context.emit(
        dispute.table_id, HandoverDue(dispute.next_ruling, dispute.reference, ruling, amounts)
    )


class ConfirmHandover(TableCommand):
    """The dealer says that the chips of one of `Table.handovers` have changed hands."""

    works_offline = True
    key: str

    def decide(self, context: CommandContext) -> None:
        table = context.table(self.table_id)
        require_dealer(context, table)
        if all(one.key != self.key for one in table.handovers):
            raise Illegal("stale")
        context.emit(table.id, HandedOver(self.key))
