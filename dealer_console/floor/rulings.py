"""Ruling on a dispute, and settling at the cage what a ruling left owed."""

from dealer_console.engine.game import Saved
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor import checks, ledger, tallies
from dealer_console.floor.authority import CASHIER, Need, holder_of, require, signers, waive
from dealer_console.floor.books import CAGE
from dealer_console.floor.cage import open_cage
from dealer_console.floor.desk import Desk, TableCommand
from dealer_console.floor.disputes import DisputeCommand, DisputeEvent, answer_dispute_call
from dealer_console.floor.events import Event, Page
from dealer_console.floor.hand_events import Freezing
from dealer_console.floor.ledger import Purpose, move
from dealer_console.floor.play import void_in_play
from dealer_console.floor.records.dispute import Debt, Dispute, Ruling, Verdict
from dealer_console.floor.records.hand import Outcome, PlayedHand
from dealer_console.floor.records.staff import Role, Staff
from dealer_console.floor.records.table import Table
from dealer_console.floor.verdicts import Proposal, covered, plan_ruling


class Ruled(DisputeEvent):
    event_kind = "ruled"
    verdict: Verdict
    reason: str
    rank: int
    notice_to_regulator: bool
    seating: Saved | None

    def apply(self, page: Page) -> None:
        dispute, posted, verdict = self._dispute(page), page.posted, self.verdict
        ruling = Ruling(verdict, self.reason, posted.signers, self.rank, posted.at, posted.day)
        notice = dispute.notice_to_regulator or self.notice_to_regulator
        rulings = (*dispute.rulings, ruling)
        self._change(page, open=False, rulings=rulings, notice_to_regulator=notice)
        if dispute.hand == page.the(Table).hand_number or self.seating is not None:
            page.change(Table, can_unsettle=False)
        if verdict.kind == "stands":
            return
        what = phrase(
            "incident-ruled", reference=dispute.reference, ruling=phrase(f"ruling-{verdict.kind}")
        )
        page.incident("ruling", what, amount=verdict.amount, reason=self.reason)
        if self.seating is not None:
            tallies.keep_seating(page, self.seating)
        if hand := page.get(PlayedHand, str(dispute.hand)):
            self._rule_hand(page, hand)
            self._record_debts(page, dispute, hand)

    def _rule_hand(self, page: Page, hand: PlayedHand) -> None:
        verdict, mispaid = self.verdict, dict(hand.mispaid)
        for exchange in verdict.exchanges:
            booked = mispaid.pop(exchange.party, 0)
            left = booked - covered(exchange.earlier, booked)
            if cents := exchange.earlier if verdict.kind == "mispay" else left:
                mispaid[exchange.party] = cents
        hand = hand.but(mispaid=mispaid, version=page.posted.number)
        if verdict.kind in ("correct", "void"):
            new = verdict.outcome
            tallies.tally_ratings(page, hand, hand.outcome, -1)
            tallies.tally_ratings(page, hand, new)
            hand = hand.but(outcome=new, status="settled" if new else "void")
            if not verdict.after_close and _rebooks(hand.booked, new):
                tallies.tally_shift(page, hand, hand.booked, -1)
                tallies.tally_shift(page, hand, new)
                hand = hand.but(booked=new)
        page.put(hand)

    def _record_debts(self, page: Page, dispute: Dispute, hand: PlayedHand) -> None:
        posted = page.posted
        for exchange in self.verdict.exchanges:
            party, rest = exchange.party, self.verdict.rest(exchange)
            if exchange.owed and rest:
                whose = (hand.table_id, dispute.reference, party, hand.players.get(party))
                page.put(Debt(f"{posted.number}:{party}", *whose, rest, posted.at, posted.day))


def _rebooks(booked: Outcome | None, new: Outcome | None) -> bool:
    """Rake stays as it was boxed, so the shift keeps the hand that called for it."""
    return (booked.rake if booked else 0) == (new.rake if new else 0)


class PaidAtCage(Event):
    """`amount` is what the cage paid out for a ruling."""

    event_kind = "paid-at-cage"
    reference: str
    amount: int

    def apply(self, page: Page) -> None:
        page.loose_money(phrase("ruling-at-cage", reference=self.reference), -self.amount)


class DebtSettled(Event):
    event_kind = "debt-settled"
    debt_id: str

    def apply(self, page: Page) -> None:
        page.change(Debt, self.debt_id, settled_at=page.posted.at)


class RuleOn(DisputeCommand):
    """`hand_version` is that of the hand as the judge saw it, since the amounts depend on it."""

    proposal: Proposal
    reason: str
    hand_version: int | None = None

    @property
    def streams(self) -> tuple[str, ...]:
        return (self.table_id, CAGE)

    def decide(self, desk: Desk) -> None:
        dispute = self._open_dispute(desk)
        hand = desk.get(PlayedHand, self.table_id, str(dispute.hand))
        if hand and self.hand_version not in (None, hand.version):
            raise Illegal("stale")
        plan = plan_ruling(desk.books, dispute, self.proposal)
        rank = _require_judge(desk, plan.role, hand)
        reason, verdict = checks.reason(self.reason), plan.verdict
        if desk.table(self.table_id).counting and any(one.now for one in verdict.exchanges):
            raise Illegal("table-counting")
        if hand and hand.in_play:
            if verdict.kind == "void":
                void_in_play(desk, hand, reason)
            elif hand.frozen_by == dispute.id:
                desk.emit(self.table_id, Freezing(hand.number, None))
        answer_dispute_call(desk, self.table_id, dispute.id)
        if verdict.moves_in_shift is None and verdict.adjustment:
            paid = -verdict.adjustment
            transfers = move(ledger.CAGE_CHIPS, ledger.TRANSIT, paid, Purpose.RULING)
            desk.emit(CAGE, PaidAtCage(dispute.reference, paid), transfers)
        notice = verdict.amount >= desk.venue.thresholds.regulator_notice
        ruled = Ruled(dispute.id, verdict, reason, rank, notice, plan.seating)
        desk.emit(self.table_id, ruled, plan.transfers)


def judge_of(role: Role, hand: PlayedHand | None) -> Need:
    """Someone who holds `role` and did not deal the hand."""
    senior, dealers = holder_of(role), hand.dealers if hand else ()

    def met_by(staff: Staff) -> bool:
        return senior.met_by(staff) and staff.id not in dealers

    return Need(phrase("need-judge", rank=senior.who), met_by)


def _require_judge(desk: Desk, role: Role, hand: PlayedHand | None) -> int:
    """The rank of whoever rules. In a small venue a manager may rule on their own hand."""
    judge, need = signers(desk)[0], judge_of(role, hand)
    if judge.may_act_as(Role.MANAGER) and not need.met_by(judge):
        waive(desk, need.who, allowed=True)
    else:
        require(desk, need)
    return max(judge.rank, 1)


class SettleDebt(TableCommand):
    """The cashier pays, or collects, in cash."""

    debt_id: str

    @property
    def streams(self) -> tuple[str, ...]:
        return (CAGE, self.table_id)

    def decide(self, desk: Desk) -> None:
        require(desk, CASHIER)
        open_cage(desk)
        debt = desk.the(Debt, self.table_id, self.debt_id)
        if debt.settled_at:
            raise Illegal("debt-settled")
        cleared = move(ledger.OWED, ledger.RULINGS, debt.amount, Purpose.DEBT)
        desk.emit(self.table_id, DebtSettled(debt.id), cleared)
        paid = move(ledger.CAGE_CASH, ledger.CAGE_PLAYERS, debt.amount, Purpose.RULING)
        desk.emit(CAGE, PaidAtCage(debt.reference, debt.amount), paid)
