"""Records, which are computed from events, and the books in which they are looked up."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Protocol, TypeVar

from dealer_console.floor.frozen import Frozen
from dealer_console.floor.outside import Credential

if TYPE_CHECKING:
    from dealer_console.floor.events import Posted

VENUE = "venue"
CAGE = "cage"
"""The two fixed streams. Every other stream is a table's, and has the table's id."""

Days = tuple[date, date]
"""Gaming days, both ends included."""


class Filing(NamedTuple):
    """What a record can be found by. `live` marks those that still need something done."""

    day: date | None = None
    at: datetime | None = None
    live: bool = False
    tags: tuple[str, ...] = ()


class Record(Frozen):
    """A summary. Only the events of one stream shape it, so each stream rebuilds on its own."""

    record_kind: ClassVar[str]

    @property
    def key(self) -> str:
        """Unique among the records of this kind in this stream; "" if there is only one."""
        return ""

    def filing(self) -> Filing:
        return Filing()


R = TypeVar("R", bound=Record)


class Books(Protocol):
    """Everything that the floor may read, as it stood at one moment."""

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

    def head(self, stream: str) -> int:
        """The number of a stream's last event, or 0."""

    def events(self, stream: str, first: int = 1, last: int | None = None) -> "Iterator[Posted]":
        """A stream's events in order, both ends included."""

    def lease_holder(self, table_id: str) -> str | None:
        """The console that runs a table."""

    def credential(self, person: str) -> Credential | None: ...

    def card_holder(self, card: str) -> str | None:
        """The player who has a card."""
