"""Raising a dispute, and everything that happens to it short of a ruling."""

from dealer_console.engine.phrase import Illegal, Phrase, phrase
from dealer_console.floor import checks
from dealer_console.floor.alerts import AlertRaised, alert
from dealer_console.floor.authority import (
    ANYONE,
    SUPERVISOR,
    dealer_at,
    either,
    holder_of,
    require,
)
from dealer_console.floor.books import VENUE
from dealer_console.floor.desk import Desk, TableCommand
from dealer_console.floor.events import Event, Page
from dealer_console.floor.hand_events import Freezing
from dealer_console.floor.records.dispute import Dispute, Note
from dealer_console.floor.records.hand import PlayedHand
from dealer_console.floor.records.player import Player
from dealer_console.floor.records.staff import SUPERVISORS, Role, Staff
from dealer_console.floor.records.table import Table
from dealer_console.floor.records.venue import Venue
from dealer_console.floor.tables import Called, answer_call


class DisputeRaised(Event):
    event_kind = "dispute-raised"
    dispute_id: str
    hand: int | None
    flags: tuple[str, ...] = ()

    def apply(self, page: Page) -> None:
        table, posted = page.the(Table), page.posted
        hand = page.get(PlayedHand, str(self.hand))
        page.put(table.but(disputes=table.disputes + 1))
        page.put(
            Dispute(
                id=self.dispute_id,
                table_id=table.id,
                reference=f"{table.name}-{table.disputes + 1}",
                shift_id=hand.shift_id if hand else table.shift_id,
                hand=self.hand,
                seat=None,
                player_id=None,
                claim="",
                claimed=0,
                flags=self.flags,
                raised_by=None if self.flags else posted.actor,
                at=posted.at,
                day=posted.day,
                version=posted.number,
            )
        )


class DisputeEvent(Event):
    dispute_id: str

    def _dispute(self, page: Page) -> Dispute:
        return page.the(Dispute, self.dispute_id)

    def _change(self, page: Page, **changes: object) -> None:
        page.change(Dispute, self.dispute_id, version=page.posted.number, **changes)

    def _note(self, page: Page, text: str, camera: str = "", what: Phrase | None = None) -> None:
        note = Note(page.posted.actor, page.posted.at, text, camera, what)
        self._change(page, notes=(*self._dispute(page).notes, note))


class ClaimStated(DisputeEvent):
    """A claim that replaces another leaves the old one in the notes."""

    event_kind = "claim-stated"
    seat: str | None
    player_id: str | None
    claim: str
    claimed: int
    notice_to_regulator: bool

    def apply(self, page: Page) -> None:
        old = self._dispute(page)
        if old.claim or old.claimed:
            self._note(page, old.claim, what=phrase("dispute-earlier-claim", claimed=old.claimed))
        self._change(
            page,
            seat=self.seat,
            player_id=self.player_id,
            claim=self.claim,
            claimed=self.claimed,
            notice_to_regulator=old.notice_to_regulator or self.notice_to_regulator,
        )


class NoteAdded(DisputeEvent):
    event_kind = "note-added"
    text: str
    camera: str

    def apply(self, page: Page) -> None:
        self._note(page, self.text, self.camera)


class Escalated(DisputeEvent):
    event_kind = "escalated"
    least_rank: int
    text: str

    def apply(self, page: Page) -> None:
        self._change(page, least_rank=self.least_rank)
        to = holder_of(SUPERVISORS[self.least_rank - 1]).who
        self._note(page, self.text, what=phrase("dispute-escalated", to=to))


class Reopened(DisputeEvent):
    event_kind = "reopened"
    least_rank: int
    reason: str

    def apply(self, page: Page) -> None:
        self._change(page, open=True, least_rank=self.least_rank)
        self._note(page, self.reason, what=phrase("dispute-reopened"))
        what = phrase("incident-reopened", reference=self._dispute(page).reference)
        page.incident("ruling", what, reason=self.reason)


def role_for(venue: Venue, dispute: Dispute, amount: int) -> Role:
    """The lowest role that may rule on a dispute of this amount."""
    limits = venue.thresholds
    rank = 1 + (amount > limits.inspector_ruling) + (amount > limits.pit_boss_ruling)
    return SUPERVISORS[max(rank, dispute.least_rank) - 1]


def answer_dispute_call(desk: Desk, table_id: str, dispute_id: str) -> None:
    """A table has one call for all its disputes, so it stays while another of them waits."""
    table = desk.table(table_id)
    since = table.calls.get("dispute")
    waiting = since is not None and any(
        other.id != dispute_id and other.at >= since and other.raised_by in (None, table.dealer_id)
        for other in desk.books.find(Dispute, stream=table_id, live=True)
    )
    if not waiting:
        answer_call(desk, table_id, "dispute")


def _open_on(desk: Desk, table_id: str, hand: int) -> list[Dispute]:
    return desk.books.find(Dispute, stream=table_id, live=True, tags=[f"hand:{hand}"])


def _call(desk: Desk, table_id: str) -> None:
    if "dispute" not in desk.table(table_id).calls:
        desk.emit(table_id, Called("dispute"))


def raise_flagged(desk: Desk, table_id: str, hand: int, flags: tuple[str, ...]) -> None:
    """A hand that the rules flagged comes before a supervisor by itself."""
    if not any(dispute.flags for dispute in _open_on(desk, table_id, hand)):
        desk.emit(table_id, DisputeRaised(desk.sources.new_id(), hand, flags))
        _call(desk, table_id)
    for flag in flags:
        name = desk.table(table_id).name
        what = phrase("alert-flagged", flag=phrase(f"flag-{flag}"), table=name, hand=hand)
        alert(desk, table_id, AlertRaised(f"flag:{hand}:{flag}", "flagged-hand", what))


class RaiseDispute(TableCommand):
    """A dealer may name only the table's latest hand; a supervisor any, or none.

    A supervisor may state the claim with it.
    """

    hand: int | None
    claim: str = ""
    claimed: int = 0
    seat: str | None = None

    def decide(self, desk: Desk) -> None:
        table = desk.table(self.table_id)
        latest = self.hand == (table.hand_number or None)
        actor = require(desk, either(dealer_at(table), SUPERVISOR) if latest else SUPERVISOR)
        hand = None if self.hand is None else desk.the(PlayedHand, table.id, str(self.hand))
        by_dealer = actor == table.dealer_id
        if hand and (hand.frozen_by or (by_dealer and _dealer_raised(desk, hand))):
            raise Illegal("dispute-open", hand=hand.number)
        dispute_id = desk.sources.new_id()
        if hand and hand.in_play:
            desk.emit(table.id, Freezing(hand.number, dispute_id))
        if by_dealer:
            _call(desk, table.id)
        desk.emit(table.id, DisputeRaised(dispute_id, self.hand))
        if self.claim or self.claimed or self.seat:
            StateClaim(table.id, dispute_id, self.claim, self.claimed, self.seat).decide(desk)


def _dealer_raised(desk: Desk, hand: PlayedHand) -> bool:
    """A doubled key must not raise a second dispute on a finished hand."""
    return not hand.in_play and bool(_open_on(desk, hand.table_id, hand.number))


class ReleaseHand(TableCommand):
    """Lets play go on in a frozen hand. Its dispute stays open."""

    def decide(self, desk: Desk) -> None:
        require(desk, SUPERVISOR)
        table = desk.table(self.table_id)
        hand = desk.get(PlayedHand, table.id, str(table.hand_number))
        if hand is None or not hand.frozen_by:
            raise Illegal("hand-not-frozen")
        desk.emit(table.id, Freezing(hand.number, None))
        answer_dispute_call(desk, table.id, hand.frozen_by)


class DisputeCommand(TableCommand):
    dispute_id: str

    def version(self, desk: Desk) -> int:
        return self._dispute(desk).version

    def _dispute(self, desk: Desk) -> Dispute:
        return desk.the(Dispute, self.table_id, self.dispute_id)

    def _open_dispute(self, desk: Desk) -> Dispute:
        dispute = self._dispute(desk)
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

    def decide(self, desk: Desk) -> None:
        dispute, claimed = self._open_dispute(desk), checks.amount(self.claimed, least=0)
        judge = holder_of(role_for(desk.venue, dispute, dispute.claimed))
        require(desk, judge if claimed < dispute.claimed else SUPERVISOR)
        seat, player_id = checks.line(self.seat or "").lower() or None, self.player_id
        hand = desk.get(PlayedHand, self.table_id, str(dispute.hand))
        if player_id:
            desk.the(Player, VENUE, player_id)
        elif seat:
            player_id = (hand or desk.table(self.table_id)).players.get(seat)
        notice = claimed >= desk.venue.thresholds.regulator_notice
        stated = ClaimStated(dispute.id, seat, player_id, checks.text(self.claim), claimed, notice)
        desk.emit(self.table_id, stated)


class AddNote(DisputeCommand):
    text: str
    camera: str = ""

    def decide(self, desk: Desk) -> None:
        require(desk, ANYONE)
        text, camera = checks.reason(self.text), checks.line(self.camera)
        desk.emit(self.table_id, NoteAdded(self._dispute(desk).id, text, camera))


class Escalate(DisputeCommand):
    """Hands the dispute to the rank above the actor's, or to the one that its claim needs."""

    text: str = ""

    def decide(self, desk: Desk) -> None:
        actor = desk.the(Staff, VENUE, require(desk, SUPERVISOR))
        dispute = self._open_dispute(desk)
        needed = role_for(desk.venue, dispute, dispute.claimed).rank
        rank = max(actor.rank + 1, dispute.least_rank + 1, needed)
        if rank > len(SUPERVISORS):
            raise Illegal("escalate-top")
        desk.emit(self.table_id, Escalated(dispute.id, rank, checks.text(self.text)))


class Reopen(DisputeCommand):
    """By a higher rank than ruled, or any manager. What the ruling moved stays where it went."""

    reason: str

    def decide(self, desk: Desk) -> None:
        dispute = self._dispute(desk)
        if dispute.open:
            raise Illegal("dispute-not-ruled", reference=dispute.reference)
        rank = min(dispute.rulings[-1].rank + 1, len(SUPERVISORS))
        require(desk, holder_of(SUPERVISORS[rank - 1]))
        desk.emit(self.table_id, Reopened(dispute.id, rank, checks.reason(self.reason)))
