"""The one write path."""

import secrets
import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from datetime import UTC, datetime
from pathlib import Path
from typing import Concatenate, NamedTuple, ParamSpec, Self, TypeVar

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.alerts.sweep import due_alerts
from dealer_console.floor.audit.addenda import note_addenda
from dealer_console.floor.core.commands import NOBODY, Actor, Command, CommandContext, Providers
from dealer_console.floor.core.events import Event, RecordedEvent
from dealer_console.floor.core.records import Record
from dealer_console.service.local_clock import Doubt, LocalClock
from dealer_console.service.pictures import due_expiries
from dealer_console.store.database import Database
from dealer_console.store.location import Location
from dealer_console.store.opening import open_database
from dealer_console.store.reader import Reader
from dealer_console.store.writer import Writer

P = ParamSpec("P")
T = TypeVar("T")
E = TypeVar("E", bound=Event)
Decide = Callable[[CommandContext], None]

SYSTEM = Providers(
    now=lambda: datetime.now(UTC),
    new_id=lambda: str(uuid.uuid4()),
    lot=lambda: secrets.randbits(128),
)


class CommandResult(NamedTuple):
    """The events that a command became, by stream and number.

    `records` are those that it changed, as it left them. A repeated command changes none.
    """

    recorded: tuple[RecordedEvent, ...]
    records: tuple[Record, ...] = ()

    def event(self, kind: type[E]) -> E | None:
        """The first event of a kind."""
        return next((one.event for one in self.recorded if isinstance(one.event, kind)), None)

    def the(self, kind: type[E]) -> E:
        """The first event of a kind, which there must be."""
        return next(one.event for one in self.recorded if isinstance(one.event, kind))

    def place_of(self, kind: type[Event]) -> RecordedEvent:
        """Where the first event of a kind stands, which there must be."""
        return next(one for one in self.recorded if isinstance(one.event, kind))


class Service:
    """The way in to a venue: it executes commands and answers queries.

    Any thread may use it. Every method may raise a `Refusal`, and then nothing has changed.
    """

    def __init__(self, database: Database, providers: Providers = SYSTEM) -> None:
        self.database = database
        if database.location.url and providers.now is SYSTEM.now:
            providers = providers._replace(now=database.clock.now)
        self.providers = providers
        self.local_clock: LocalClock | None = None
        self._batch: ContextVar[Writer | None] = ContextVar("batch", default=None)

    @classmethod
    def open(cls, db: str | Path, *, create: bool = False, providers: Providers = SYSTEM) -> Self:
        """`db` is a file's path or a PostgreSQL URL."""
        return cls(open_database(Location.of(db), create=create), providers)

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def now(self) -> datetime:
        """On a server, the server's time, which runs on while the server is away."""
        return self.providers.now()

    def watch_clock(self, clock: LocalClock) -> None:
        """Stamp events by a clock that may be doubted. For a console, and never for a script."""
        self.local_clock, self.providers = clock, self.providers._replace(now=clock.now)

    def clock_doubt(self) -> Doubt | None:
        clock = self.local_clock
        return clock.doubt() if clock and self.providers.now == clock.now else None

    def execute(
        self,
        command: Command,
        actor: Actor,
        command_id: str | None = None,
        expected_version: int | None = None,
        decide: Decide | None = None,
    ) -> CommandResult:
        """Check authority, decide, append and update the summaries, in one durable transaction.

        A repeated `command_id` gets the first result. `expected_version` is that of the hand, slip
        or dispute as the caller last saw it. `decide` stands in for the command's own, for one
        that is given at another time than it is stored.
        """
        batch, providers = self._batch.get(), self.providers
        with nullcontext(batch) if batch else self.database.writing(command.streams) as writer:
            if command_id and (recorded := writer.recorded_by(command_id)):
                return CommandResult(recorded)
            if command.needs_sure_clock and self.clock_doubt():
                raise Illegal("clock-doubted")
            context = CommandContext(
                writer, command, actor, command_id or providers.new_id(), providers
            )
            if expected_version is not None and command.version(context) != expected_version:
                raise Illegal("stale")
            (decide or command.decide)(context)
            note_addenda(context)
            writer.append(context.recorded, context.changed)
            for value in context.mutable_state:
                writer.keep(value)
        in_order = sorted(context.recorded, key=lambda one: (one.stream, one.number))
        return CommandResult(tuple(in_order), tuple(context.changed.values()))

    @contextmanager
    def batch(self, streams: Iterable[str] | None = None) -> Iterator[None]:
        """This thread's commands share one transaction, and its queries see them.

        A refused command leaves the others standing, unless the refusal escapes the batch.
        It holds the `streams` that its commands write to, or else all of them.
        """
        if self._batch.get():
            yield
            return
        with self.database.writing_at_length(streams) as writer:
            token = self._batch.set(writer)
            try:
                yield
            finally:
                self._batch.reset(token)

    def reading(self) -> AbstractContextManager[Reader]:
        """The repository as it stands at one moment."""
        batch = self._batch.get()
        return nullcontext(batch) if batch else self.database.reading()

    def query(
        self, ask: Callable[Concatenate[Reader, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        with self.reading() as repository:
            return ask(repository, *args, **kwargs)

    def sweep(self) -> None:
        """Raise the alerts that the passing of time has made due, and erase old pictures."""
        now = self.now()
        for command in (*self.query(due_alerts, now), *self.query(due_expiries, now)):
            self.execute(command, NOBODY)
