"""What happens to a dispute short of a ruling."""

from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.disputes.records import Dispute, Note
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.people.authority import holder_of
from dealer_console.floor.people.staff_records import SUPERVISORS
from dealer_console.floor.tables.records import Table


class DisputeRaised(Event):
    """A dispute is opened, by a person or, with `flags`, by the rules."""

    event_kind = "dispute-raised"
    dispute_id: str
    hand: int | None
    flags: tuple[str, ...] = ()

    def apply(self, projection: Projection) -> None:
        table, recorded = projection.the(Table), projection.recorded
        hand = projection.get(PlayedHand, str(self.hand))
        projection.put(table.but(disputes=table.disputes + 1))
        projection.put(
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
                raised_by=None if self.flags else recorded.actor,
                at=recorded.at,
                day=recorded.day,
                version=recorded.number,
            )
        )


class DisputeEvent(Event):
    """An event that changes one dispute."""

    dispute_id: str

    def _dispute(self, projection: Projection) -> Dispute:
        return projection.the(Dispute, self.dispute_id)

    def _change(self, projection: Projection, **changes: object) -> None:
        projection.change(Dispute, self.dispute_id, version=projection.recorded.number, **changes)

    def _note(
        self, projection: Projection, text: str, camera: str = "", what: Phrase | None = None
    ) -> None:
        note = Note(projection.recorded.actor, projection.recorded.at, text, camera, what)
        self._change(projection, notes=(*self._dispute(projection).notes, note))


class ClaimStated(DisputeEvent):
    """Who claims what in a dispute.

    A claim that replaces another leaves the old one in the notes.
    """

    event_kind = "claim-stated"
    seat: str | None
    player_id: str | None
    claim: str
    claimed: int
    notice_to_regulator: bool

    def apply(self, projection: Projection) -> None:
        old = self._dispute(projection)
        if old.claim or old.claimed:
            self._note(
                projection, old.claim, what=phrase("dispute-earlier-claim", claimed=old.claimed)
            )
        self._change(
            projection,
            seat=self.seat,
            player_id=self.player_id,
            claim=self.claim,
            claimed=self.claimed,
            notice_to_regulator=old.notice_to_regulator or self.notice_to_regulator,
        )


class NoteAdded(DisputeEvent):
    """A dispute gains a note. `camera` is surveillance's reference to a recording."""

    event_kind = "note-added"
    text: str
    camera: str

    def apply(self, projection: Projection) -> None:
        self._note(projection, self.text, self.camera)


class Escalated(DisputeEvent):
    """A dispute is handed to a higher rank."""

    event_kind = "escalated"
    least_rank: int
    text: str

    def apply(self, projection: Projection) -> None:
        self._change(projection, least_rank=self.least_rank)
        to = holder_of(SUPERVISORS[self.least_rank - 1]).who
        self._note(projection, self.text, what=phrase("dispute-escalated", to=to))


class Reopened(DisputeEvent):
    """A dispute that was ruled on is open again."""

    event_kind = "reopened"
    least_rank: int
    reason: str

    def apply(self, projection: Projection) -> None:
        self._change(projection, open=True, least_rank=self.least_rank)
        self._note(projection, self.reason, what=phrase("dispute-reopened"))
        what = phrase("incident-reopened", reference=self._dispute(projection).reference)
        projection.incident("ruling", what, reason=self.reason)
