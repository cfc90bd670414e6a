"""Appending to the journal and updating its summaries, within one transaction."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from importlib import import_module
from itertools import chain
from typing import Any, cast

from sqlalchemy import Connection, Table, bindparam, select, text

from dealer_console.floor.core.events import RecordedEvent
from dealer_console.floor.core.mutable_state import (
    Credential,
    ErasedPictures,
    Lease,
    MovedPictures,
    MutableState,
    PlayerDetails,
    StoredPicture,
)
from dealer_console.floor.core.records import R, Record
from dealer_console.store import codec
from dealer_console.store.player_index import index_terms
from dealer_console.store.reader import Reader
from dealer_console.store.schema import (
    CREDENTIAL,
    EVENT,
    LEASE,
    PICTURE,
    PLAYER_DETAIL,
    STREAM,
    SUMMARY,
    TRANSFER,
)
from dealer_console.store.statement import Statement

_REMEMBERED = 300
"""Records kept in memory for one stream, between transactions."""

_OUTSIDE = {
    Credential: CREDENTIAL,
    PlayerDetails: PLAYER_DETAIL,
    Lease: LEASE,
    StoredPicture: PICTURE,
}
_OF_STREAM = select(STREAM.c.head, STREAM.c.hash).where(STREAM.c.id == bindparam("id"))
_HEAD, _LOCK = Statement(_OF_STREAM), Statement(_OF_STREAM.with_for_update())
_BY_COMMAND = Statement(
    select(EVENT.c.stream, EVENT.c.number).where(
        # SQLite indexes only an id's end, and an "=" here would have it drop the second condition.
        EVENT.c.command_id.between(bindparam("id"), bindparam("id")),
        text("substr(command_id, -8) = substr(:id, -8)"),
    )
)
_ADD_EVENTS, _ADD_TRANSFERS = Statement(EVENT.insert()), Statement(TRANSFER.insert())


@dataclass
class StreamCache:
    """Records of one stream. They hold for as long as its last hash is this one."""

    head: int
    hash: str
    records: dict[tuple[str, str], Record | None] = field(default_factory=dict)


@cache
def upsert(dialect: str, table: Table) -> Statement:
    statement = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    others = {c.name: statement.excluded[c.name] for c in table.columns if not c.primary_key}
    keys = list(table.primary_key)
    return Statement(statement.on_conflict_do_update(index_elements=keys, set_=others))


class Writer(Reader):
    """A `Reader` that also appends events and stores records, within one transaction.

    Rows wait in memory until a query needs them or the transaction ends.
    """

    def __init__(self, connection: Connection, caches: dict[str, StreamCache]) -> None:
        super().__init__(connection)
        self.erased = False
        """Personal details were erased, and must not linger in a log."""
        self._caches = caches
        self._checked: set[str] = set()
        self._events: list[dict[str, Any]] = []
        self._transfers: list[dict[str, Any]] = []
        self._records: dict[tuple[str, str, str], Record] = {}
        self._commands: dict[str, tuple[RecordedEvent, ...]] = {}
        self._lease_holders: dict[str, str | None] = {}

    @property
    def connection(self) -> Connection:
        self.flush()
        return self._connection

    def lock(self, streams: Iterable[str]) -> None:
        """Always in the same order, so that two writers cannot wait for each other."""
        for stream in sorted(streams):
            self._check(stream, _LOCK)

    def _check(self, stream: str, query: Statement) -> None:
        [(head, last_hash)] = query.rows(self._connection, id=stream) or [(0, "")]
        known = self._caches.get(stream)
        if known is None or known.hash != last_hash or len(known.records) > _REMEMBERED:
            self._caches[stream] = StreamCache(head, last_hash)
        self._checked.add(stream)

    def _cache(self, stream: str) -> StreamCache:
        if stream not in self._checked:
            self._check(stream, _HEAD)
        return self._caches[stream]

    def head(self, stream: str) -> int:
        return self._cache(stream).head

    def get(self, kind: type[R], stream: str, key: str = "") -> R | None:
        records, name = self._cache(stream).records, (kind.record_kind, key)
        if name not in records:
            records[name] = super().get(kind, stream, key)
        return cast("R | None", records[name])

    def lease_holder(self, table_id: str) -> str | None:
        if table_id not in self._lease_holders:
            self._lease_holders[table_id] = super().lease_holder(table_id)
        return self._lease_holders[table_id]

    @property
    def appended(self) -> Iterator[RecordedEvent]:
        return chain.from_iterable(self._commands.values())

    def recorded_by(self, command_id: str) -> tuple[RecordedEvent, ...]:
        """The events of a command that has been stored already, if it has."""
        if command_id in self._commands:
            return self._commands[command_id]
        places = [(row[0], row[1]) for row in _BY_COMMAND.rows(self._connection, id=command_id)]
        return tuple(
            recorded for stream, n in sorted(places) for recorded in self.events(stream, n, n)
        )

    def append(
        self, events: Iterable[RecordedEvent], changed: Mapping[tuple[str, str, str], Record]
    ) -> None:
        for recorded in events:
            stream = self._cache(recorded.stream)
            assert recorded.number == stream.head + 1
            row = codec.event_row(recorded, stream.hash)
            stream.head, stream.hash = recorded.number, row["hash"]
            self._events.append(row)
            self._transfers += codec.transfer_rows(recorded)
            earlier = self._commands.get(recorded.command_id, ())
            self._commands[recorded.command_id] = (*earlier, recorded)
        for (kind, stream_id, key), record in changed.items():
            self._cache(stream_id).records[kind, key] = record
        self._records.update(changed)

    def keep(self, value: MutableState) -> None:
        if isinstance(value, ErasedPictures):
            own = PICTURE.c.table_id == value.table_id, PICTURE.c.hand.in_(value.hands)
            self.connection.execute(PICTURE.delete().where(*own))
            return
        if isinstance(value, MovedPictures):
            own = PICTURE.c.table_id == value.table_id, PICTURE.c.hand.in_([value.hand])
            moved = PICTURE.update().where(*own).values(hand=value.to, day=value.day)
            self.connection.execute(moved)
            return
        self._lease_holders.clear()
        row = {
            name: codec.instant_text(part) if isinstance(part, datetime) else part
            for name, part in value._asdict().items()
        }
        if isinstance(value, PlayerDetails):
            row["search_key"] = index_terms(self.connection, value)
            self.erased |= value.blank
        self._upsert(_OUTSIDE[type(value)], [row], self.connection)

    def forget(self) -> None:
        """Drop the records kept in memory, once the stored ones have been rebuilt."""
        for stream in self._caches.values():
            stream.records.clear()

    def flush(self) -> None:
        events, transfers, records = self._events, self._transfers, self._records
        self._events, self._transfers, self._records = [], [], {}
        connection = self._connection
        if events:
            last = {row["stream"]: row for row in events}
            heads = [
                {"id": s, "head": row["number"], "hash": row["hash"]} for s, row in last.items()
            ]
            self._upsert(STREAM, heads, connection)
            _ADD_EVENTS.write(connection, events)
        if transfers:
            _ADD_TRANSFERS.write(connection, transfers)
        if records:
            rows = [codec.summary_row(stream, record) for (_, stream, _), record in records.items()]
            self._upsert(SUMMARY, rows, connection)

    @staticmethod
    def _upsert(table: Table, rows: list[dict[str, Any]], connection: Connection) -> None:
        upsert(connection.dialect.name, table).write(connection, rows)
