"""The one write path."""

import secrets
import uuid
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from datetime import UTC, datetime
from pathlib import Path
from typing import Concatenate, NamedTuple, ParamSpec, Self, TypeVar

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.books import Record
from dealer_console.floor.desk import NOBODY, Actor, Command, Desk, Sources
from dealer_console.floor.events import Event, Posted
from dealer_console.floor.watch import due_alerts
from dealer_console.store.database import Database
from dealer_console.store.location import Location
from dealer_console.store.reader import Reader
from dealer_console.store.writer import Writer

P = ParamSpec("P")
T = TypeVar("T")
E = TypeVar("E", bound=Event)

SYSTEM = Sources(
    now=lambda: datetime.now(UTC),
    new_id=lambda: str(uuid.uuid4()),
    lot=lambda: secrets.randbits(128),
)


class Receipt(NamedTuple):
    """The events that a command became, by stream and number.

    `records` are those that it changed, as it left them. A repeated command changes none.
    """

    posted: tuple[Posted, ...]
    records: tuple[Record, ...] = ()

    def event(self, kind: type[E]) -> E | None:
        """The first event of a kind."""
        return next((one.event for one in self.posted if isinstance(one.event, kind)), None)

    def the(self, kind: type[E]) -> E:
        """The first event of a kind, which there must be."""
        return next(one.event for one in self.posted if isinstance(one.event, kind))

    def place_of(self, kind: type[Event]) -> Posted:
        """Where the first event of a kind stands, which there must be."""
        return next(one for one in self.posted if isinstance(one.event, kind))


class Service:
    """Any thread may use it. Every method may raise a `Refusal`, and then nothing has changed."""

    def __init__(self, database: Database, sources: Sources = SYSTEM) -> None:
        self.database = database
        self.sources = sources
        self._batch: ContextVar[Writer | None] = ContextVar("batch", default=None)

    @classmethod
    def open(cls, db: str | Path, *, create: bool = False, sources: Sources = SYSTEM) -> Self:
        """`db` is a file's path or a PostgreSQL URL."""
        return cls(Database.open(Location.of(db), create=create), sources)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def now(self) -> datetime:
        return self.sources.now()

    def execute(
        self,
        command: Command,
        actor: Actor,
        command_id: str | None = None,
        expected_version: int | None = None,
    ) -> Receipt:
        """Check authority, decide, append and update the summaries, in one durable transaction.

        A repeated `command_id` gets the first result. `expected_version` is that of the hand, slip
        or dispute as the caller last saw it.
        """
        batch = self._batch.get()
        with nullcontext(batch) if batch else self.database.writing(command.streams) as writer:
            if command_id and (posted := writer.posted_by(command_id)):
                return Receipt(posted)
            desk = Desk(writer, command, actor, command_id or self.sources.new_id(), self.sources)
            if expected_version is not None and command.version(desk) != expected_version:
                raise Illegal("stale")
            command.decide(desk)
            writer.append(desk.posted, desk.changed)
            for value in desk.outside:
                writer.keep(value)
        in_order = sorted(desk.posted, key=lambda one: (one.stream, one.number))
        return Receipt(tuple(in_order), tuple(desk.changed.values()))

    @contextmanager
    def batch(self) -> Iterator[None]:
        """This thread's commands share one transaction, and its queries see them.

        A refused command leaves the others standing, unless the refusal escapes the batch.
        """
        if self._batch.get():
            yield
            return
        with self.database.writing(None) as writer:
            token = self._batch.set(writer)
            try:
                yield
            finally:
                self._batch.reset(token)

    def reading(self) -> AbstractContextManager[Reader]:
        """The books as they stand at one moment."""
        batch = self._batch.get()
        return nullcontext(batch) if batch else self.database.reading()

    def query(
        self, ask: Callable[Concatenate[Reader, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        with self.reading() as books:
            return ask(books, *args, **kwargs)

    def sweep(self) -> None:
        """Raise the alerts that the passing of time has made due."""
        for command in self.query(due_alerts, self.now()):
            self.execute(command, NOBODY)
