"""Hands' pictures: reading them, finding those that are due to expire, and checking them."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import Literal, NamedTuple

from sqlalchemy import select

from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.floor.core.events import RecordedEvent
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.hands.pictures import (
    ExpirePictures,
    PicturedHand,
    PictureKept,
    PicturesExpired,
    disputed_hands,
    oldest_day_kept,
    picture_hash,
)
from dealer_console.floor.venue.records import Venue
from dealer_console.store.reader import Reader
from dealer_console.store.schema import PICTURE

_EXPIRED_AT_ONCE = 200
"""So few that the table's next key does not notice. The next sweep goes on."""

_p = PICTURE.c


class HandPicture(NamedTuple):
    """A picture that the journal knows. `jpeg` is empty unless it is `sound`."""

    sha256: str
    state: Literal["sound", "expired", "missing", "changed"]
    jpeg: bytes = b""

    @property
    def caption(self) -> Phrase:
        return phrase(f"picture-{self.state}")


def _stored(repository: Reader, table_id: str, hand: int, sha256: str) -> HandPicture:
    query = select(_p.jpeg).where(_p.table_id == table_id, _p.hand == hand, _p.sha256 == sha256)
    jpeg = repository.connection.scalar(query)
    if isinstance(jpeg, bytes) and picture_hash(jpeg) == sha256:
        return HandPicture(sha256, "sound", jpeg)
    return HandPicture(sha256, "missing" if jpeg is None else "changed")


def pictures_of(repository: Reader, table_id: str, hand: int) -> tuple[HandPicture, ...]:
    """A hand's pictures, oldest first. One that no longer has its hash is never shown."""
    known = repository.get(PicturedHand, table_id, str(hand))
    if known is None:
        return ()
    return tuple(
        HandPicture(one, "expired") if known.expired else _stored(repository, table_id, hand, one)
        for one in dict.fromkeys(known.hashes)
    )


def due_expiries(repository: Reader, now: datetime) -> list[ExpirePictures]:
    venue = repository.get(Venue, VENUE)
    if venue is None:
        return []
    old = select(_p.table_id, _p.hand).where(_p.day < oldest_day_kept(venue, now).isoformat())
    hands = defaultdict(set)
    for table_id, hand in repository.connection.execute(old):
        hands[table_id].add(hand)
    return [
        ExpirePictures(table_id, tuple(sorted(due)[:_EXPIRED_AT_ONCE]))
        for table_id, own in hands.items()
        if (due := own - disputed_hands(repository, table_id))
    ]


class PictureCheck:
    """Follows the journal, and then compares the pictures that it should have with those stored."""

    def __init__(self, repository: Reader) -> None:
        self._repository = repository
        self._kept: defaultdict[tuple[str, int], set[str]] = defaultdict(set)

    def note(self, recorded: RecordedEvent) -> None:
        if isinstance(event := recorded.event, PictureKept):
            self._kept[recorded.stream, event.hand].add(event.sha256)
        elif isinstance(event, PicturesExpired):
            for hand in event.hands:
                self._kept.pop((recorded.stream, hand), None)

    def faults(self, *, whole: bool) -> Iterator[tuple[str, Phrase]]:
        """Each with its table. If the `whole` journal was noted, any other picture is a stray."""
        for (table_id, hand), hashes in self._kept.items():
            for sha256 in sorted(hashes):
                state = _stored(self._repository, table_id, hand, sha256).state
                if state != "sound":
                    yield table_id, phrase(f"fault-picture-{state}", hand=hand)
        stored = select(_p.table_id, _p.hand, _p.sha256)
        for table_id, hand, sha256 in self._repository.connection.execute(stored) if whole else ():
            if sha256 not in self._kept.get((table_id, hand), ()):
                yield table_id, phrase("fault-picture-extra", hand=str(hand))
