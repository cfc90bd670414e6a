"""Raising a dispute, stating its claim, and handing it on. Rulings are in `rulings`."""

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.alerts.raising import AlertRaised, alert
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.disputes.events import (
    ClaimStated,
    DisputeRaised,
    Escalated,
    NoteAdded,
    Reopened,
)
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.hands.events import FreezeChanged
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.people.authority import (
    ANYONE,
    SUPERVISOR,
    dealer_or_supervisor,
    holder_of,
    require,
)
from dealer_console.floor.people.player_records import Player
from dealer_console.floor.people.staff_records import SUPERVISORS, Role, Staff
from dealer_console.floor.tables.calls import answer_call, place_call
from dealer_console.floor.tables.guards import last_hand
from dealer_console.floor.venue.records import Venue


def role_for(venue: Venue, dispute: Dispute, amount: int) -> Role:
    """The lowest role that may rule on a dispute of this amount."""
    limits = venue.thresholds
    rank = 1 + (amount > limits.inspector_ruling) + (amount > limits.pit_boss_ruling)
    return SUPERVISORS[max(rank, dispute.least_rank) - 1]


def answer_dispute_call(context: CommandContext, table_id: str, dispute_id: str) -> None:
    """End a table's call about a dispute, unless another is waiting: they share the one call."""
    table = context.table(table_id)
    since = table.calls.get("dispute")
    waiting = since is not None and any(
        other.id != dispute_id and other.at >= since and other.raised_by in (None, table.dealer_id)
        for other in context.repository.find(Dispute, stream=table_id, live=True)
    )
    if not waiting:
        answer_call(context, table_id, "dispute")


def _open_on(context: CommandContext, table_id: str, hand: int) -> list[Dispute]:
    return context.repository.find(Dispute, stream=table_id, live=True, tags=[f"hand:{hand}"])


def raise_flagged(
    context: CommandContext, table_id: str, hand: int, flags: tuple[str, ...]
) -> None:
    """Raise a dispute on a hand that the rules flagged."""
    if not any(dispute.flags for dispute in _open_on(context, table_id, hand)):
        context.emit(table_id, DisputeRaised(context.providers.new_id(), hand, flags))
        place_call(context, table_id, "dispute")
    for flag in flags:
        name = context.table(table_id).name
        what = phrase("alert-flagged", flag=phrase(f"flag-{flag}"), table=name, hand=hand)
        alert(context, table_id, AlertRaised(f"flag:{hand}:{flag}", "flagged-hand", what))


class RaiseDispute(TableCommand):
    """Opens a dispute, and freezes its hand if that is in play.

    A dealer may name the table's latest hand or another of the open shift; a supervisor any, or
    none. A supervisor may state the claim with it.
    """

    works_offline = True
    hand: int | None
    claim: str = ""
    claimed: int = 0
    seat: str | None = None

    def decide(self, context: CommandContext) -> None:
        table = context.table(self.table_id)
        hand = None if self.hand is None else context.the(PlayedHand, table.id, str(self.hand))
        own = self.hand == (table.hand_number or None) or (hand and hand.shift_id == table.shift_id)
        actor = require(context, dealer_or_supervisor(table) if own else SUPERVISOR)
        by_dealer = actor == table.dealer_id
        if hand and (hand.frozen_by or (by_dealer and _dealer_raised(context, hand))):
            raise Illegal("dispute-open", hand=hand.number)
        dispute_id = context.providers.new_id()
        if hand and hand.in_play:
            context.emit(table.id, FreezeChanged(hand.number, dispute_id))
        if by_dealer:
            place_call(context, table.id, "dispute")
        context.emit(table.id, DisputeRaised(dispute_id, self.hand))
        if self.claim or self.claimed or self.seat:
            StateClaim(table.id, dispute_id, self.claim, self.claimed, self.seat).decide(context)


def _dealer_raised(context: CommandContext, hand: PlayedHand) -> bool:
    """A doubled key must not raise a second dispute on a finished hand."""
    return not hand.in_play and bool(_open_on(context, hand.table_id, hand.number))


class ReleaseHand(TableCommand):
    """Lets play go on in a frozen hand. Its dispute stays open."""

    works_offline = True

    def decide(self, context: CommandContext) -> None:
        require(context, SUPERVISOR)
        table = context.table(self.table_id)
        hand = last_hand(context, table)
        if hand is None or not hand.frozen_by:
            raise Illegal("hand-not-frozen")
        context.emit(table.id, FreezeChanged(hand.number, None))
        answer_dispute_call(context, table.id, hand.frozen_by)


class DisputeCommand(TableCommand):
    """A command about one dispute, whose version it is checked against."""

    dispute_id: str

    def version(self, context: CommandContext) -> int:
        return self._dispute(context).version

    def checks_work_of(self, context: CommandContext) -> set[str]:
        """A ruling on an old shift moves chips in the open one."""
        disputed = context.workers(self.table_id, self._dispute(context).shift_id)
        return disputed | context.workers(self.table_id)

    def _dispute(self, context: CommandContext) -> Dispute:
        return context.the(Dispute, self.table_id, self.dispute_id)

    def _open_dispute(self, context: CommandContext) -> Dispute:
        dispute = self._dispute(context)
        if not dispute.open:
            raise Illegal("dispute-ruled", reference=dispute.reference)
        return dispute


class StateClaim(DisputeCommand):
    """Who claims what. Without a `player_id` it is the player who had that seat in the hand.

    Lowering a claim needs someone who could have ruled on it, or the limits would bind nobody.
    """

    claim: str
    claimed: int = 0
    seat: str | None = None
    player_id: str | None = None

    def decide(self, context: CommandContext) -> None:
        dispute, claimed = self._open_dispute(context), checks.amount(self.claimed, least=0)
        judge = holder_of(role_for(context.venue, dispute, dispute.claimed))
        require(context, judge if claimed < dispute.claimed else SUPERVISOR)
        seat, player_id = checks.line(self.seat or "").lower() or None, self.player_id
        hand = context.get(PlayedHand, self.table_id, str(dispute.hand))
        if player_id:
            context.the(Player, VENUE, player_id)
        elif seat:
            player_id = (hand or context.table(self.table_id)).players.get(seat)
        notice = claimed >= context.venue.thresholds.regulator_notice
        stated = ClaimStated(dispute.id, seat, player_id, checks.text(self.claim), claimed, notice)
        context.emit(self.table_id, stated)


class AddNote(DisputeCommand):
    """Adds a note to a dispute, open or not. Any member of staff may."""

    text: str
    camera: str = ""

    def decide(self, context: CommandContext) -> None:
        require(context, ANYONE)
        text, camera = checks.reason(self.text), checks.line(self.camera)
        context.emit(self.table_id, NoteAdded(self._dispute(context).id, text, camera))


class Escalate(DisputeCommand):
    """Hands the dispute to the rank above the actor's, or to the one that its claim needs."""

    text: str = ""

    def decide(self, context: CommandContext) -> None:
        actor = context.the(Staff, VENUE, require(context, SUPERVISOR))
        dispute = self._open_dispute(context)
        needed = role_for(context.venue, dispute, dispute.claimed).rank
        rank = max(actor.rank + 1, dispute.least_rank + 1, needed)
        if rank > len(SUPERVISORS):
            raise Illegal("escalate-top")
        context.emit(self.table_id, Escalated(dispute.id, rank, checks.text(self.text)))


class Reopen(DisputeCommand):
    """Opens a dispute again after its ruling.

    By a higher rank than ruled, or any manager. What the ruling moved stays where it went.
    """

    reason: str

    def decide(self, context: CommandContext) -> None:
        dispute = self._dispute(context)
        if dispute.open:
            raise Illegal("dispute-not-ruled", reference=dispute.reference)
        rank = min(dispute.rulings[-1].rank + 1, len(SUPERVISORS))
        require(context, holder_of(SUPERVISORS[rank - 1]))
        context.emit(self.table_id, Reopened(dispute.id, rank, checks.reason(self.reason)))
