"""Ruling on a dispute."""

from collections.abc import Mapping

from dealer_console.engine.game import Saved
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.events import Projection
from dealer_console.floor.disputes.events import DisputeEvent
from dealer_console.floor.disputes.handling import DisputeCommand, answer_dispute_call
from dealer_console.floor.disputes.handovers import tell_dealer
from dealer_console.floor.disputes.records import RESETTLING, Debt, Dispute, Ruling, Verdict
from dealer_console.floor.disputes.ruling_plan import Proposal, covered, plan_ruling
from dealer_console.floor.hands.events import FreezeChanged
from dealer_console.floor.hands.play import void_in_play
from dealer_console.floor.hands.records import Outcome, PlayedHand
from dealer_console.floor.people.authority import (
    Need,
    holder_of,
    meet,
    require,
    signers,
    waive,
    with_rights_here,
)
from dealer_console.floor.people.staff_records import Role, Staff
from dealer_console.floor.tables import tallies
from dealer_console.floor.tables.records import Table


class Ruled(DisputeEvent):
    """A dispute ends in a verdict, which restates its hand and records any debts."""

    event_kind = "ruled"
    verdict: Verdict
    reason: str
    rank: int
    notice_to_regulator: bool
    seating: Saved | None

    def apply(self, projection: Projection) -> None:
        dispute, recorded, verdict = self._dispute(projection), projection.recorded, self.verdict
        ruling = Ruling(
            verdict, self.reason, recorded.signers, self.rank, recorded.at, recorded.day
        )
        notice = dispute.notice_to_regulator or self.notice_to_regulator
        rulings = (*dispute.rulings, ruling)
        self._change(projection, open=False, rulings=rulings, notice_to_regulator=notice)
        if dispute.hand == projection.the(Table).last_settled or self.seating is not None:
            projection.change(Table, can_unsettle=False)
        if verdict.kind == "stands":
            return
        what = phrase(
            "incident-ruled", reference=dispute.reference, ruling=phrase(f"ruling-{verdict.kind}")
        )
        projection.incident("ruling", what, amount=verdict.amount, reason=self.reason)
        if self.seating is not None:
            tallies.keep_seating(projection, self.seating)
        if hand := projection.get(PlayedHand, str(dispute.hand)):
            self._rule_hand(projection, hand)
        self._record_debts(projection, dispute, hand.players if hand else {})

    def _rule_hand(self, projection: Projection, hand: PlayedHand) -> None:
        verdict, mispaid = self.verdict, dict(hand.mispaid)
        for exchange in verdict.exchanges:
            booked = mispaid.pop(exchange.party, 0)
            left = booked - covered(exchange.earlier, booked)
            if cents := exchange.earlier if verdict.kind == "mispay" else left:
                mispaid[exchange.party] = cents
        hand = hand.but(mispaid=mispaid, version=projection.recorded.number)
        if verdict.kind in RESETTLING:
            new = verdict.outcome
            tallies.tally_ratings(projection, hand, hand.outcome, -1)
            tallies.tally_ratings(projection, hand, new)
            hand = hand.but(outcome=new, status="settled" if new else "void")
            if not verdict.after_close and _rebooks(hand.booked, new):
                tallies.tally_shift(projection, hand, hand.booked, -1)
                tallies.tally_shift(projection, hand, new)
                hand = hand.but(booked=new)
        projection.put(hand)

    def _record_debts(
        self, projection: Projection, dispute: Dispute, players: Mapping[str, str]
    ) -> None:
        recorded = projection.recorded
        for exchange in self.verdict.exchanges:
            if owed := self.verdict.debt(exchange):
                party = exchange.party
                player_id = players.get(party, dispute.player_id if party == dispute.seat else None)
                whose = (dispute.table_id, dispute.reference, party, player_id)
                ruled = (recorded.at, recorded.day, recorded.signers)
                projection.put(Debt(f"{recorded.number}:{party}", *whose, owed, *ruled))


def _rebooks(booked: Outcome | None, new: Outcome | None) -> bool:
    """Rake stays as it was boxed, so the shift keeps the hand that called for it."""
    return (booked.rake if booked else 0) == (new.rake if new else 0)


class RuleOn(DisputeCommand):
    """Ends a dispute with a ruling, and moves the money that `plan_ruling` works out.

    `hand_version` is that of the hand as the judge saw it, since the amounts depend on it.
    """

    proposal: Proposal
    reason: str
    hand_version: int | None = None

    def decide(self, context: CommandContext) -> None:
        dispute = self._open_dispute(context)
        hand = context.get(PlayedHand, self.table_id, str(dispute.hand))
        if hand and self.hand_version not in (None, hand.version):
            raise Illegal("stale")
        plan = plan_ruling(context.repository, dispute, self.proposal)
        rank = _require_judge(context, plan.role, hand)
        reason, verdict = checks.reason(self.reason), plan.verdict
        if context.table(self.table_id).counting and any(one.now for one in verdict.exchanges):
            raise Illegal("table-counting")
        if hand and hand.in_play:
            if verdict.kind == "void":
                void_in_play(context, hand, reason)
            elif hand.frozen_by == dispute.id:
                context.emit(self.table_id, FreezeChanged(hand.number, None))
        answer_dispute_call(context, self.table_id, dispute.id)
        notice = verdict.amount >= context.venue.thresholds.regulator_notice
        ruled = Ruled(dispute.id, verdict, reason, rank, notice, plan.seating)
        tell_dealer(context, dispute, verdict, hand)
        context.emit(self.table_id, ruled, plan.transfers)


def judge_of(role: Role, hand: PlayedHand | None) -> Need:
    """Someone who holds `role` and did not deal the hand."""
    senior, dealers = holder_of(role), hand.dealers if hand else ()

    def met_by(staff: Staff) -> bool:
        return senior.met_by(staff) and staff.id not in dealers

    return Need(phrase("need-judge", rank=senior.who), met_by)


def _require_judge(context: CommandContext, role: Role, hand: PlayedHand | None) -> int:
    """The rank of whoever rules. In a small venue a manager may rule on their own hand."""
    judge, need = signers(context)[0], judge_of(role, hand)
    if judge.may_act_as(Role.MANAGER) and not meet(with_rights_here(context, [judge]), need):
        waive(context, need.who, allowed=True)
    else:
        require(context, need)
    return max(judge.rank, 1)
