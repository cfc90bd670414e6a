"""Events, and the records that they shape."""

from datetime import date, datetime
from typing import ClassVar, NamedTuple

from dealer_console.engine.phrase import Phrase
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.incidents import Incident, IncidentKind, LooseMoney
from dealer_console.floor.core.ledger import Transfer
from dealer_console.floor.core.records import R, Record, RecordFinder


class Event(Frozen):
    """Something that happened. Its kind and fields are part of the database format.

    `apply` may use only the event and its own stream's records. It never asks the engine, so a
    later change to the rules cannot rewrite what was recorded.
    """

    event_kind: ClassVar[str]
    event_version: ClassVar[int] = 1

    def apply(self, projection: "Projection") -> None:
        """Bring the stream's records up to date."""


class RecordedEvent(NamedTuple):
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


class PendingRecords:
    """Changed records that are not stored yet, laid over those that are."""

    def __init__(self, stored: RecordFinder) -> None:
        self._stored = stored
        self.changed: dict[tuple[str, str, str], Record] = {}
        self.assumed: dict[tuple[str, str, str], Record] = {}
        """Records to decide by in place of the stored ones. No event may change them."""

    def get(self, kind: type[R], stream: str, key: str = "") -> R | None:
        name = kind.record_kind, stream, key
        record = self.changed.get(name) or self.assumed.get(name)
        return record if isinstance(record, kind) else self._stored.get(kind, stream, key)

    def across_streams(self, kind: type[R], key: str) -> list[R]:
        """Every stream's record with this key."""
        streams = {
            stream for name, stream, own in self.changed if (name, own) == (kind.record_kind, key)
        }
        streams.update(self._stored.streams_with(kind, key))
        return [record for stream in sorted(streams) if (record := self.get(kind, stream, key))]


class Projection:
    """The records of one stream, as the event `recorded` reads and changes them."""

    def __init__(self, pending: PendingRecords, recorded: RecordedEvent) -> None:
        self._draft = pending
        self.recorded = recorded

    def get(self, kind: type[R], key: str = "") -> R | None:
        return self._draft.get(kind, self.recorded.stream, key)

    def the(self, kind: type[R], key: str = "") -> R:
        """A record that earlier events must have made."""
        record = self.get(kind, key)
        if record is None:
            raise LookupError(f"{self.recorded.stream} has no {kind.record_kind} {key}")
        return record

    def put(self, record: Record) -> None:
        self._draft.changed[record.record_kind, self.recorded.stream, record.key] = record

    def change(self, kind: type[Record], key: str = "", /, **changes: object) -> None:
        self.put(self.the(kind, key).but(**changes))

    def incidents_of(self, event: int) -> list[Incident]:
        """The lines that an event of this stream has put on the exception list."""
        found: list[Incident] = []
        while incident := self.get(Incident, Incident.key_for(event, len(found))):
            found.append(incident)
        return found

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
        recorded = self.recorded
        self.put(
            Incident(
                recorded.stream,
                recorded.number,
                kind,
                what,
                recorded.at,
                recorded.day,
                recorded.signers,
                amount,
                reason,
                about,
                len(self.incidents_of(recorded.number)),
            )
        )

    def loose_money(self, what: Phrase, amount: int) -> None:
        """Give money that belongs to no shift its own line in the day's result."""
        if amount:
            recorded = self.recorded
            self.put(
                LooseMoney(
                    recorded.stream, recorded.number, what, amount, recorded.at, recorded.day
                )
            )
