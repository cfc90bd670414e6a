"""Keeping a console's copy in step with the server, so that it is ready when the server goes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.core.records import CAGE, VENUE
from dealer_console.floor.tables.seats import Seated
from dealer_console.service.offline.clock import ClockReading
from dealer_console.service.offline.local_file import LocalFile, LocalState
from dealer_console.service.offline.snapshot import Snapshot, snapshot
from dealer_console.service.service import CommandResult
from dealer_console.store.errors import StoreError
from dealer_console.store.reader import Reader
from dealer_console.store.schema import STREAM


class CopyKeeper:
    """For use while the server answers and the outbox is empty, by one thread at a time.

    A file that cannot be written stops no play. It is `sound` again once it has been replaced.
    """

    def __init__(self, file: LocalFile, console: str, place: str, now: Callable[[], datetime]):
        self.file, self._console, self._place, self._now = file, console, place, now
        self.sound = True
        self.troubled: Callable[[Refusal], object] = lambda _: None
        self._heads: dict[str, int] = {}

    def stamped(self, actor: Actor | None = None, *, doubtful: bool = False) -> LocalState:
        """The file's state at this moment, with an actor's people among those who have signed."""
        now, state = self._now(), self.file.state
        signed = dict.fromkeys(filter(None, actor[:2]), now) if actor else {}
        clock = ClockReading.taken(now, doubtful=doubtful)
        return state.but(clock=clock, signed=state.signers(now) | signed)

    def heard(self, actor: Actor | None = None) -> LocalState:
        """The same, when the server has just answered."""
        return self.stamped(actor).but(place=self._place, heard_at=self._now())

    def has(self, server: Reader, table_id: str) -> bool:
        """Whether the copy has all of a table's events."""
        return self._heads.get(table_id) == server.head(table_id)

    def take(self, server: Reader, table_id: str, state: LocalState) -> Snapshot:
        """Empty unless this console runs the table."""
        if server.lease_holder(table_id) != self._console:
            return {}
        return snapshot(server, table_id, state.signed, self._now())

    def catch_up(self, server: Reader, table_id: str) -> None:
        heads, state = server.heads(), self.heard()
        own = server.lease_holder(table_id) == self._console
        wanted = {stream: heads[stream] for stream in (table_id, VENUE, CAGE)} if own else {}
        if wanted != self._heads or own != bool(state.table_id) or self._signers_change(state):
            self.replace(table_id, state, self.take(server, table_id, state))

    def can_follow(self, table_id: str, state: LocalState, result: CommandResult) -> bool:
        """Whether a command's own events and records are all that the copy lacks."""
        return (
            table_id in self._heads
            and not self._signers_change(state)
            and {recorded.stream for recorded in result.recorded} == {table_id}
            and result.event(Seated) is None
        )

    def follow(self, table_id: str, state: LocalState, result: CommandResult) -> None:
        changed = {(one.record_kind, table_id, one.key): one for one in result.records}
        with self._trying():
            with self.file.writing(state) as writer:
                writer.append(result.recorded if changed else (), changed)
                head = writer.head(table_id)
            self._heads[table_id] = head

    def replace(self, table_id: str | None, state: LocalState, rows: Snapshot) -> None:
        with self._trying():
            self.file.replace(state.but(table_id=table_id if rows else None, spell=None), rows)
            self._heads = {row["id"]: row["head"] for row in rows.get(STREAM, ())}
            self.sound = True

    def note(self, state: LocalState) -> None:
        with self._trying():
            self.file.keep(state)

    def _signers_change(self, state: LocalState) -> bool:
        return state.signed.keys() != self.file.state.signed.keys()

    @contextmanager
    def _trying(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            if self.sound:
                self.troubled(Refusal("copy-unkept", why=error.phrase))
            self.sound, self._heads = False, {}
