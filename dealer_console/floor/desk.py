"""Commands, and the desk at which one is decided."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from functools import cached_property
from typing import NamedTuple

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.books import CAGE, VENUE, Books, R
from dealer_console.floor.events import Draft, Event, Posted
from dealer_console.floor.frozen import Frozen
from dealer_console.floor.ledger import Transfer
from dealer_console.floor.outside import Outside
from dealer_console.floor.posting import post
from dealer_console.floor.records.table import Table
from dealer_console.floor.records.venue import Venue


class Actor(NamedTuple):
    """Who gives a command, who signs beside them, and at which console. All are authenticated."""

    staff_id: str | None
    cosigner: str | None = None
    console: str | None = None


NOBODY = Actor(None)
"""For first set-up, and for what the console notices by itself."""


class Sources(NamedTuple):
    """The clock, ids and randomness, which the floor is given and never reaches for."""

    now: Callable[[], datetime]
    new_id: Callable[[], str]
    lot: Callable[[], int]


class Command(Frozen, ABC):
    """A request to the floor. It is refused whole, or becomes events."""

    @property
    @abstractmethod
    def streams(self) -> tuple[str, ...]:
        """The streams that it may append to, its own first."""

    def version(self, desk: "Desk") -> int | None:
        """The version of the hand, slip or dispute that it acts on."""
        return None

    @abstractmethod
    def decide(self, desk: "Desk") -> None: ...


class VenueCommand(Command):
    @property
    def streams(self) -> tuple[str, ...]:
        return (VENUE,)


class CageCommand(Command):
    @property
    def streams(self) -> tuple[str, ...]:
        return (CAGE, VENUE)


class TableCommand(Command):
    table_id: str

    @property
    def streams(self) -> tuple[str, ...]:
        return (self.table_id,)


class Desk(Draft):
    """One command's view of the books, which shows its own events as soon as it emits them."""

    def __init__(
        self, books: Books, command: Command, actor: Actor, command_id: str, sources: Sources
    ) -> None:
        super().__init__(books)
        self.actor = actor
        self.sources = sources
        self.now = sources.now().astimezone(UTC)
        self.streams = command.streams
        self.posted: list[Posted] = []
        self.outside: list[Outside] = []
        self._command_id = command_id
        self._new_streams: set[str] = set()

    @cached_property
    def venue(self) -> Venue:
        venue = self.get(Venue, VENUE)
        if venue is None:
            raise Illegal("venue-missing")
        return venue

    def the(self, kind: type[R], stream: str, key: str = "") -> R:
        """A record that the command names, or a refusal."""
        record = self.get(kind, stream, key)
        if record is None:
            raise Illegal("record-missing")
        return record

    def table(self, table_id: str) -> Table:
        return self.the(Table, table_id)

    def new_stream(self) -> str:
        """The id of a stream that nobody else can know yet, and so needs no lock."""
        stream = self.sources.new_id()
        self._new_streams.add(stream)
        return stream

    def emit(self, stream: str, event: Event, transfers: Iterable[Transfer] = ()) -> Posted:
        assert stream in self.streams or stream in self._new_streams, "the stream is not locked"
        number = self.books.head(stream) + 1 + sum(p.stream == stream for p in self.posted)
        day, period = self.venue.day_and_period(self.now)
        who = self.actor
        posted = Posted(
            stream,
            number,
            self.now,
            day,
            period,
            who.staff_id,
            who.cosigner,
            self._command_id,
            event,
            tuple(transfers),
        )
        self.posted.append(posted)
        post(self, posted)
        return posted
