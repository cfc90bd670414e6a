"""Events, and how they are entered in the books."""

from datetime import date, datetime
from typing import ClassVar, NamedTuple

from dealer_console.engine.phrase import Phrase
from dealer_console.floor.books import Books, R, Record
from dealer_console.floor.frozen import Frozen
from dealer_console.floor.ledger import Transfer
from dealer_console.floor.records.notices import Incident, IncidentKind, LooseMoney


class Event(Frozen):
    """Something that happened. Its kind and fields are part of the database format.

    `apply` may use only the event and its own stream's records. It never asks the engine, so a
    later change to the rules cannot rewrite what was recorded.
    """

    event_kind: ClassVar[str]
    event_version: ClassVar[int] = 1

    def apply(self, page: "Page") -> None:
        """Bring the stream's records up to date."""


class Posted(NamedTuple):
    """An event in its place in the journal. `actor` is None for the console's own watch."""

    stream: str
    number: int
    at: datetime
    day: date
    period: str
    actor: str | None
    cosigner: str | None
    command_id: str
    event: Event
    transfers: tuple[Transfer, ...]

    @property
    def signers(self) -> tuple[str, ...]:
        return tuple(person for person in (self.actor, self.cosigner) if person)


class Draft:
    """Changes to the books that are not stored yet."""

    def __init__(self, books: Books) -> None:
        self.books = books
        self.changed: dict[tuple[str, str, str], Record] = {}

    def get(self, kind: type[R], stream: str, key: str = "") -> R | None:
        record = self.changed.get((kind.record_kind, stream, key))
        return record if isinstance(record, kind) else self.books.get(kind, stream, key)

    def across_streams(self, kind: type[R], key: str) -> list[R]:
        """Every stream's record with this key."""
        streams = {
            stream for name, stream, own in self.changed if (name, own) == (kind.record_kind, key)
        }
        streams.update(self.books.streams_with(kind, key))
        return [record for stream in sorted(streams) if (record := self.get(kind, stream, key))]


class Page:
    """One stream's records, as one event sees them."""

    def __init__(self, draft: Draft, posted: Posted) -> None:
        self._draft = draft
        self.posted = posted

    def get(self, kind: type[R], key: str = "") -> R | None:
        return self._draft.get(kind, self.posted.stream, key)

    def the(self, kind: type[R], key: str = "") -> R:
        """A record that earlier events must have made."""
        record = self.get(kind, key)
        if record is None:
            raise LookupError(f"{self.posted.stream} has no {kind.record_kind} {key}")
        return record

    def put(self, record: Record) -> None:
        self._draft.changed[record.record_kind, self.posted.stream, record.key] = record

    def change(self, kind: type[Record], key: str = "", /, **changes: object) -> None:
        self.put(self.the(kind, key).but(**changes))

    def incident(
        self,
        kind: IncidentKind,
        what: Phrase,
        *,
        amount: int | None = None,
        reason: str = "",
        about: str | None = None,
    ) -> None:
        """Put this event on the exception list."""
        posted = self.posted
        self.put(
            Incident(
                posted.stream,
                posted.number,
                kind,
                what,
                posted.at,
                posted.day,
                posted.signers,
                amount,
                reason,
                about,
            )
        )

    def loose_money(self, what: Phrase, amount: int) -> None:
        """Give money that belongs to no shift its own line in the day's result."""
        if amount:
            posted = self.posted
            self.put(LooseMoney(posted.stream, posted.number, what, amount, posted.at, posted.day))
