"""A hand's pictures. The journal holds their hashes, and the pictures lie outside it and expire."""

from base64 import b64decode, b64encode
from datetime import date, datetime, timedelta
from hashlib import sha256
from typing import Self

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.mutable_state import ErasedPictures, MovedPictures, StoredPicture
from dealer_console.floor.core.records import IndexEntry, Record, RecordFinder
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.people.authority import require_in_charge
from dealer_console.floor.venue.records import Venue

MAX_PICTURE_BYTES = 40_000


def picture_hash(jpeg: bytes) -> str:
    return sha256(jpeg).hexdigest()


class PicturedHand(Record):
    """The hashes of a hand's pictures, oldest first: one for each time that it settled."""

    record_kind = "pictured-hand"
    hand: int
    day: date
    hashes: tuple[str, ...] = ()
    expired: bool = False

    @property
    def key(self) -> str:
        return str(self.hand)

    def index_entry(self) -> IndexEntry:
        return IndexEntry(self.day)


class PictureKept(Event):
    """The camera's picture of a hand. The hand itself does not change."""

    event_kind = "picture-kept"
    hand: int
    sha256: str

    def apply(self, projection: Projection) -> None:
        new = PicturedHand(self.hand, projection.recorded.day)
        known = projection.get(PicturedHand, new.key) or new
        projection.put(known.but(hashes=(*known.hashes, self.sha256)))


class PicturesExpired(Event):
    """These hands' pictures are erased. Their hashes stay."""

    event_kind = "pictures-expired"
    hands: tuple[int, ...]

    def apply(self, projection: Projection) -> None:
        for hand in self.hands:
            projection.change(PicturedHand, str(hand), expired=True)


class KeepPicture(TableCommand):
    """Keeps a JPEG with a hand. It is given in base 64, so that it can wait in an outbox."""

    works_offline = True
    hand: int
    jpeg: str

    @classmethod
    def of(cls, table_id: str, hand: int, jpeg: bytes) -> Self:
        return cls(table_id, hand, b64encode(jpeg).decode())

    def decide(self, context: CommandContext) -> None:
        require_in_charge(context, context.table(self.table_id))
        context.the(PlayedHand, self.table_id, str(self.hand))
        self.keep(context)

    def keep(self, context: CommandContext) -> None:
        """Without the checks, for a picture that its console has accepted already."""
        jpeg = b64decode(self.jpeg)
        if len(jpeg) > MAX_PICTURE_BYTES:
            raise Illegal("picture-too-large", limit=MAX_PICTURE_BYTES // 1000)
        kept = PictureKept(self.hand, picture_hash(jpeg))
        context.emit(self.table_id, kept)
        day = context.the(PicturedHand, self.table_id, str(self.hand)).day.isoformat()
        context.mutable_state.append(
            StoredPicture(self.table_id, self.hand, kept.sha256, day, jpeg)
        )


def move_pictures(context: CommandContext, table_id: str, hand: int, to: int) -> None:
    """Keep with hand `to` whatever pictures are still kept under the number `hand`."""
    kept = context.get(PicturedHand, table_id, str(hand))
    if kept and not kept.expired:
        context.emit(table_id, PicturesExpired((hand,)))
        for one in kept.hashes:
            context.emit(table_id, PictureKept(to, one))
        day = context.the(PicturedHand, table_id, str(to)).day.isoformat()
        context.mutable_state.append(MovedPictures(table_id, hand, to, day))


def oldest_day_kept(venue: Venue, now: datetime) -> date:
    today = venue.gaming_day(now)
    return today - timedelta(days=min(venue.thresholds.picture_days, today.toordinal() - 1))


def disputed_hands(records: RecordFinder, table_id: str) -> set[int | None]:
    """The hands ever disputed. They keep their pictures, since a dispute can be reopened."""
    return {dispute.hand for dispute in records.find(Dispute, stream=table_id)}


class ExpirePictures(TableCommand):
    """Erases the pictures of those of these hands that are due. The console itself gives it."""

    hands: tuple[int, ...]

    def decide(self, context: CommandContext) -> None:
        oldest = oldest_day_kept(context.venue, context.now)
        held = disputed_hands(context.repository, self.table_id)
        found = (context.get(PicturedHand, self.table_id, str(hand)) for hand in self.hands)
        old = (one for one in found if one and one.day < oldest and not one.expired)
        if due := tuple(one.hand for one in old if one.hand not in held):
            context.emit(self.table_id, PicturesExpired(due))
            context.mutable_state.append(ErasedPictures(self.table_id, due))
