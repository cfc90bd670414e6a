"""Commands, and the context in which one is decided."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from datetime import UTC, date, datetime
from functools import cached_property
from typing import ClassVar, NamedTuple

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.cage.records import Cage, CageShift
from dealer_console.floor.core.events import Event, PendingRecords, RecordedEvent
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.ledger import Transfer
from dealer_console.floor.core.mutable_state import MutableState
from dealer_console.floor.core.posting import post
from dealer_console.floor.core.records import CAGE, VENUE, R
from dealer_console.floor.core.repository import Repository
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.venue.records import Venue


class Actor(NamedTuple):
    """Who gives a command, who signs beside them, and at which console. All are authenticated."""

    staff_id: str | None
    cosigner: str | None = None
    console: str | None = None


NOBODY = Actor(None)
"""For first set-up, and for what the console notices by itself."""


class Providers(NamedTuple):
    """The clock, ids and randomness, which the floor is given and never reaches for."""

    now: Callable[[], datetime]
    new_id: Callable[[], str]
    lot: Callable[[], int]


class Command(Frozen, ABC):
    """A request to the floor. It is refused whole, or becomes events."""

    works_offline: ClassVar[bool] = False
    """Whether a table's console may decide it without the server, and deliver it later.

    Such a command names no event by its number, since the server numbers the events anew.
    """

    open_to_auditors: ClassVar[bool] = False
    """Whether someone who otherwise changes nothing may sign it."""

    needs_sure_clock: ClassVar[bool] = False
    """Whether it is refused while the computer's clock is doubted, as opening a shift is."""

    @property
    @abstractmethod
    def streams(self) -> tuple[str, ...]:
        """The streams that it may append to, its own first."""

    def version(self, context: "CommandContext") -> int | None:
        """The version of the hand, slip or dispute that it acts on."""
        return None

    def checks_work_of(self, context: "CommandContext") -> Collection[str]:
        """The people whose work it concerns. They have no supervisor's rights over it."""
        return ()

    @abstractmethod
    def decide(self, context: "CommandContext") -> None:
        """Check authority and the rules, then emit the events; or raise a `Refusal`."""


class VenueCommand(Command):
    """A command that writes only to the venue's stream."""

    @property
    def streams(self) -> tuple[str, ...]:
        return (VENUE,)


class CageCommand(Command):
    """A command of the cage. It locks the venue too, which holds players' alerts."""

    @property
    def streams(self) -> tuple[str, ...]:
        return (CAGE, VENUE)

    def checks_work_of(self, context: "CommandContext") -> Collection[str]:
        return context.workers(CAGE)


class TableCommand(Command):
    """A command that writes to one table's stream."""

    table_id: str

    @property
    def streams(self) -> tuple[str, ...]:
        return (self.table_id,)

    def checks_work_of(self, context: "CommandContext") -> Collection[str]:
        return context.workers(self.table_id)


class CommandContext(PendingRecords):
    """All that a command is decided against: the repository, the actor and the time.

    It holds the command's events in memory, and its `get` shows their effect as soon as they are
    emitted. `mutable_state` collects what is to be stored outside the journal.
    """

    def __init__(
        self,
        repository: Repository,
        command: Command,
        actor: Actor,
        command_id: str,
        providers: Providers,
    ) -> None:
        super().__init__(repository)
        self.repository = repository
        self.command = command
        self.actor = actor
        self.providers = providers
        self.now = providers.now().astimezone(UTC)
        self.streams = command.streams
        self.offline = False
        """The command was given without the server, whether or not that is back by now."""
        self.recorded: list[RecordedEvent] = []
        self.mutable_state: list[MutableState] = []
        self._command_id = command_id
        self._new_streams: set[str] = set()

    @cached_property
    def venue(self) -> Venue:
        venue = self.get(Venue, VENUE)
        if venue is None:
            raise Illegal("venue-missing")
        return venue

    @property
    def today(self) -> date:
        """The gaming day on which the command is given."""
        return self.venue.gaming_day(self.now)

    def the(self, kind: type[R], stream: str, key: str = "") -> R:
        """A record that the command names, or a refusal."""
        record = self.get(kind, stream, key)
        if record is None:
            raise Illegal("record-missing")
        return record

    def table(self, table_id: str) -> Table:
        return self.the(Table, table_id)

    def require_server(self) -> None:
        """For a use of a command that only the server can check, such as a credit limit."""
        if self.offline:
            raise Illegal("needs-server")

    def workers(self, stream: str, shift_id: str | None = None) -> set[str]:
        """Who dealt a table's shift or ran the cage's: by default, the one that is open."""
        if stream == CAGE:
            cage = self.get(Cage, CAGE) or Cage()
            run = self.get(CageShift, CAGE, shift_id or cage.shift_id or "")
            return set(run.cashiers if run else ())
        table = self.get(Table, stream)
        if table is None:
            return set()
        dealt = self.get(Shift, stream, shift_id or table.shift_id or "")
        return set(dealt.dealers if dealt else filter(None, [table.dealer_id]))

    def new_stream(self) -> str:
        """The id of a stream that nobody else can know yet, and so needs no lock."""
        stream = self.providers.new_id()
        self._new_streams.add(stream)
        return stream

    def emit(self, stream: str, event: Event, transfers: Iterable[Transfer] = ()) -> RecordedEvent:
        """Add an event, with the money that it moves, and apply it to the pending records."""
        assert stream in self.streams or stream in self._new_streams, "the stream is not locked"
        number = self.repository.head(stream) + 1 + sum(p.stream == stream for p in self.recorded)
        day, period = self.venue.day_and_period(self.now)
        who = self.actor
        recorded = RecordedEvent(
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
        self.recorded.append(recorded)
        post(self, recorded)
        return recorded
