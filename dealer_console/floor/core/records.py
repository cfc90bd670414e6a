"""Records, which are computed from events, and how they are looked up."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import ClassVar, NamedTuple, Protocol, TypeVar

from dealer_console.floor.core.frozen import Frozen

VENUE = "venue"
CAGE = "cage"
"""The two fixed streams. Every other stream is a table's, and has the table's id."""

Days = tuple[date, date]
"""Gaming days, both ends included."""


class IndexEntry(NamedTuple):
    """What a record can be found by. `live` marks those that still need something done."""

    day: date | None = None
    at: datetime | None = None
    live: bool = False
    tags: tuple[str, ...] = ()


class Record(Frozen):
    """A summary of events, such as a table or a shift, stored so that nobody reads all history.

    Only the events of one stream shape it, so each stream rebuilds on its own.
    """

    record_kind: ClassVar[str]

    @property
    def key(self) -> str:
        """Unique among the records of this kind in this stream; "" if there is only one."""
        return ""

    def index_entry(self) -> IndexEntry:
        return IndexEntry()


R = TypeVar("R", bound=Record)


class RecordFinder(Protocol):
    """Looks up stored records."""

    def get(self, kind: type[R], stream: str, key: str = "") -> R | None: ...

    def find(
        self,
        kind: type[R],
        *,
        stream: str | None = None,
        days: Days | None = None,
        between: tuple[datetime, datetime] | None = None,
        live: bool = False,
        tags: Sequence[str] = (),
        newest_first: bool = False,
        limit: int | None = None,
    ) -> list[R]:
        """The records that meet every condition given, in order of day and time."""

    def streams_with(self, kind: type[Record], key: str) -> list[str]:
        """The streams that have a record with this key."""
