"""The service of a console on a server, which plays on when that server is away."""

import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Concatenate, ParamSpec, TypeVar

from dealer_console.engine.phrase import Illegal, Phrase
from dealer_console.floor.core.commands import Actor, Command, CommandContext
from dealer_console.floor.hands.play import HandCommand
from dealer_console.service import queries
from dealer_console.service.dealing import progress_of
from dealer_console.service.offline.alone import execute_alone
from dealer_console.service.offline.commands import drawn_from
from dealer_console.service.offline.courier import Courier
from dealer_console.service.offline.keeper import CopyKeeper
from dealer_console.service.offline.local_file import CopyReader, LocalFile
from dealer_console.service.offline.server_only import SERVER_ONLY, server_only
from dealer_console.service.service import CommandResult, Decide, Service
from dealer_console.store import leases
from dealer_console.store.errors import Busy, Unavailable
from dealer_console.store.reader import Reader

P = ParamSpec("P")
T = TypeVar("T")


class OutboxService(Service):
    """While `alone`, it answers from a copy of the table that it `attend`s, and fills an outbox.

    Any thread may query, or `send_ahead`. All else is for the one thread that gives commands.
    """

    def __init__(self, server: Service, console: str, file: LocalFile) -> None:
        super().__init__(server.database, server.providers)
        self.console, self.file = console, file
        self.keeper = CopyKeeper(file, console, str(server.database.location), self.now)
        self.alone = False
        self.went_alone: Callable[[], object] = lambda: None
        self._table_id: str | None = None
        self._doubtful = False
        self._renumbered: dict[int | None, int] = {}
        self._switch = threading.Lock()

    def close(self) -> None:
        self.file.close()
        super().close()

    def resume(self) -> None:
        """Go on at the file's table, in a console that has started without its server."""
        clock = self.file.state.clock
        assert clock
        clock = clock.carried_to(time.time(), time.monotonic())
        self.database.clock.tell(clock.at.timestamp())
        self._table_id, self._doubtful, self.alone = self.file.state.table_id, clock.doubtful, True

    def attend(self, table_id: str | None) -> None:
        """The table that this console shows. With None, its copy is wiped."""
        if self.alone and table_id != self._table_id:
            raise Illegal("needs-server")
        self._table_id = table_id
        if self.file.state.spell:
            self.lose_server()
        elif table_id is None:
            self.keeper.replace(None, self.keeper.stamped(), {})

    def lose_server(self) -> bool:
        """Play alone from now on, if there is a copy of the table. Returns whether there is."""
        with self._switch:
            ready = self.keeper.sound and self._table_id == self.file.state.table_id is not None
            if ready and not self.alone:
                self.alone = True
                self.went_alone()
            return self.alone

    @property
    def apart(self) -> bool:
        """It is alone, or has an outbox from when it was."""
        return self.alone or self.file.state.spell is not None

    def reading(self) -> AbstractContextManager[Reader]:
        return self.file.reading() if self.alone and not self._on_server else super().reading()

    def query(
        self, ask: Callable[Concatenate[Reader, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        try:
            return super().query(ask, *args, **kwargs)
        except Unavailable as error:
            if self._on_server or isinstance(error, Busy) or not self.lose_server():
                raise
        return super().query(ask, *args, **kwargs)

    def execute(
        self,
        command: Command,
        actor: Actor,
        command_id: str | None = None,
        expected_version: int | None = None,
        decide: Decide | None = None,
    ) -> CommandResult:
        """One whose answer is lost goes into the outbox under its id, so it is booked once."""
        if self._on_server or decide:
            return super().execute(command, actor, command_id, expected_version, decide)
        command_id = command_id or self.providers.new_id()
        if isinstance(command, HandCommand):
            expected_version = self._renumbered.get(expected_version, expected_version)
        if not self.alone:
            try:
                return self._execute_and_copy(command, actor, command_id, expected_version)
            except Unavailable as error:
                if isinstance(error, Busy) or not self.lose_server():
                    raise
                if not command.works_offline:
                    raise Illegal("server-lost-unanswered") from error
        state = self.keeper.stamped(actor, doubtful=self._doubtful)
        return execute_alone(self.file, state, command, actor, command_id, expected_version)

    def keep_up(self, repository: Reader) -> None:
        """Bring the copy to what a query on the commands' thread is reading."""
        if self._table_id and not self.apart and not isinstance(repository, CopyReader):
            self.keeper.catch_up(repository, self._table_id)

    def beat(self, table_id: str) -> bool:
        """Tell the server that this console is alive. False if the table is no longer its own."""
        own = self.alone or leases.beat(self.database, table_id, self.console, self.now())
        if not self.apart:
            state = self.keeper.heard()
            if state.signed.keys() == self.file.state.signed.keys():
                self.keeper.note(state)
            else:
                self.query(self.keep_up)
        return own

    def send_ahead(self) -> None:
        """Deliver what can be while play goes on. It raises unless the server takes writes."""
        with server_only():
            self.database.format()
            leases.beat(self.database, self.file.state.table_id or "", self.console, self.now())
            if spell := self.file.state.spell:
                Courier(self, self.file, spell, self.console).send_ahead()

    def rejoin(self) -> Phrase | None:
        """Deliver the rest, and take the server's records. Returns why any of it was held."""
        spell, table_id = self.file.state.spell, self.file.state.table_id
        if not (self.apart and table_id):
            return None
        with self.file.reading() as copy:
            own = queries.table_state(copy, table_id).played
        with server_only():
            held = Courier(self, self.file, spell, self.console).finish() if spell else None
            with self.reading() as server:
                state, played = self.keeper.heard(), queries.table_state(server, table_id).played
                rows = (
                    self.keeper.take(server, table_id, state) if self._table_id == table_id else {}
                )
        # The server has numbered the events anew, and a key may be on its way with the old number.
        same = own and played and progress_of(own) == progress_of(played)
        self._renumbered = {own.version: played.version} if own and played and same else {}
        self.keeper.replace(table_id, state, rows)
        self.alone = self._doubtful = False
        return held

    @property
    def _on_server(self) -> bool:
        return SERVER_ONLY.get() or self._batch.get() is not None

    def _execute_and_copy(
        self, command: Command, actor: Actor, command_id: str, expected_version: int | None
    ) -> CommandResult:
        """The copy is read within the command's transaction, so it cannot be left behind."""
        table_id, keeper = self._table_id, self.keeper
        if table_id is None or self.apart:
            result = super().execute(command, actor, command_id, expected_version)
            keeper.note(keeper.stamped(actor))
            return result

        def decide(context: CommandContext) -> None:
            context.providers = drawn_from(command_id, context.now)
            command.decide(context)

        with self.batch({table_id, *command.streams}), self.reading() as server:
            if not keeper.has(server, table_id):
                keeper.catch_up(server, table_id)
            result = super().execute(command, actor, command_id, expected_version, decide)
            state = keeper.heard(actor)
            follows = command.works_offline and keeper.can_follow(table_id, state, result)
            rows = {} if follows else keeper.take(server, table_id, state)
        if follows:
            keeper.follow(table_id, state, result)
        else:
            keeper.replace(table_id, state, rows)
        if isinstance(command, HandCommand):
            self._renumbered = {}
        return result
