"""Reading the repository within one transaction."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, and_, bindparam, func, literal_column, select
from sqlmodel import Session

from dealer_console.engine.phrase import allowed
from dealer_console.floor.core import checks
from dealer_console.floor.core.events import RecordedEvent
from dealer_console.floor.core.mutable_state import Credential, Lease, PlayerDetails
from dealer_console.floor.core.person_marks import card_mark
from dealer_console.floor.core.records import Days, R, Record
from dealer_console.store import codec
from dealer_console.store.packing import tag_text
from dealer_console.store.player_index import DETAILS, marked
from dealer_console.store.schema import (
    EVENT,
    LEASE,
    PLAYER_DETAIL,
    STREAM,
    SUMMARY,
    TRANSFER,
    CredentialRow,
)
from dealer_console.store.statement import Statement

_PAGE = 1_000
_s, _e, _t = SUMMARY.c, EVENT.c, TRANSFER.c

_KEYED = (_s.kind == bindparam("kind"), _s.key == bindparam("key"))
_RECORD = Statement(select(_s.body).where(*_KEYED, _s.stream == bindparam("stream")))
_RECORDS = select(_s.key, _s.body, _s.stream).where(
    _s.kind == bindparam("kind"), _s.key.in_(bindparam("keys", expanding=True))
)
_STREAMS_WITH = select(_s.stream).where(*_KEYED)
_HEADS = Statement(select(STREAM.c.id, STREAM.c.head))
_LIVE = Statement(
    select(_s.stream, func.count())
    .where(_s.kind == bindparam("kind"), _s.live == literal_column("1"))
    .group_by(_s.stream)
)
_LEASES = select(LEASE.c.table_id, LEASE.c.console, LEASE.c.beat_at)
_LEASE_HOLDER = Statement(select(LEASE.c.console).where(LEASE.c.table_id == bindparam("table")))
_CARD_HOLDER = select(PLAYER_DETAIL.c.player_id).where(PLAYER_DETAIL.c.card == bindparam("card"))
_EVENTS = (
    select(EVENT)
    .where(_e.stream == bindparam("stream"))
    .where(_e.number.between(bindparam("first"), bindparam("last")))
    .order_by(_e.number)
    .limit(_PAGE)
)
_TRANSFERS = (
    select(_t.number, _t.source, _t.target, _t.cents, _t.purpose)
    .where(_t.stream == bindparam("stream"))
    .where(_t.number.between(bindparam("first"), bindparam("last")))
    .order_by(_t.number, _t.line)
)


class Reader:
    """The floor's `Repository` within one transaction, with the further queries of screens."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    @property
    def connection(self) -> Connection:
        """For any statement that must see everything written so far."""
        return self._connection

    def get(self, kind: type[R], stream: str, key: str = "") -> R | None:
        body = _RECORD.value(self._connection, kind=kind.record_kind, key=key, stream=stream)
        return None if body is None else codec.read_record(kind, body)

    def get_each(self, kind: type[R], stream: str, keys: Collection[str]) -> dict[str, R]:
        """Those of these records that exist, in one query."""
        named = {"kind": kind.record_kind, "keys": list(keys)}
        rows = self.connection.execute(_RECORDS, named).all() if keys else ()
        return {key: codec.read_record(kind, body) for key, body, own in rows if own == stream}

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
        query = select(_s.body).where(_s.kind == kind.record_kind)
        if stream is not None:
            # Live records are few, so their own index must win over the stream's.
            query = query.where((_s.stream + "" if live else _s.stream) == stream)
        if days:
            first, last = (day.isoformat() for day in days)
            query = query.where(_s.day == first if first == last else _s.day.between(first, last))
        if between:
            since, until = map(codec.instant_text, between)
            query = query.where(_s.at.between(since, until))
        if live:
            query = query.where(_s.live == literal_column("1"))
            # Always true. Without it a newer SQLite takes the index for counting, and sorts.
            query = query.where(_s.day >= "")
        for tag in tags:
            query = query.where(_s.tags.contains(tag_text(tag), autoescape=True))
        order = (_s.day, _s.at, _s.stream, func.length(_s.key), _s.key)
        query = query.order_by(*(term.desc() if newest_first else term for term in order))
        bodies = self.connection.execute(query.limit(limit)).scalars()
        read: Any = codec.read_waiting if live else codec.read_record
        return [read(kind, body) for body in bodies]

    def streams_with(self, kind: type[Record], key: str) -> list[str]:
        keys = {"kind": kind.record_kind, "key": key}
        return list(self.connection.execute(_STREAMS_WITH, keys).scalars())

    def live_counts(self, kind: type[Record]) -> dict[str, int]:
        """How many live records of a kind each stream has, without reading them."""
        return Counter(
            {row[0]: row[1] for row in _LIVE.rows(self.connection, kind=kind.record_kind)}
        )

    def heads(self) -> dict[str, int]:
        """Every stream, with the number of its last event."""
        return {row[0]: row[1] for row in _HEADS.rows(self.connection)}

    def head(self, stream: str) -> int:
        return self.heads().get(stream, 0)

    def event_rows(
        self, stream: str, first: int = 1, last: int | None = None
    ) -> Iterator[tuple[codec.Row, list[Sequence[Any]]]]:
        """Stored events with their transfers, read a page at a time."""
        span = {"stream": stream, "first": first, "last": 2**63 - 1 if last is None else last}
        while rows := self.connection.execute(_EVENTS, span).mappings().all():
            end = rows[-1]["number"]
            transfers: defaultdict[int, list[Sequence[Any]]] = defaultdict(list)
            for number, *transfer in self.connection.execute(_TRANSFERS, span | {"last": end}):
                transfers[number].append(transfer)
            yield from ((row, transfers[row["number"]]) for row in rows)
            if len(rows) < _PAGE:
                return
            span["first"] = end + 1

    def events(
        self, stream: str, first: int = 1, last: int | None = None
    ) -> Iterator[RecordedEvent]:
        return (codec.read_event(*stored) for stored in self.event_rows(stream, first, last))

    def event_hash(self, stream: str, number: int) -> str | None:
        query = select(_e.hash).where(_e.stream == stream, _e.number == number)
        found: str | None = self.connection.execute(query).scalar()
        return found

    def movements(
        self, stream: str, account: str, first: int, last: int | None = None
    ) -> list[tuple[datetime, int]]:
        """When each event moved an account, and by how much, without reading the events."""
        same_event = and_(_e.stream == _t.stream, _e.number == _t.number)
        query = (
            select(_t.number, _e.at, _t.target, _t.cents)
            .join_from(TRANSFER, EVENT, same_event)
            .where(_t.stream == stream, _t.number.between(first, last or self.head(stream)))
            .where((_t.source == account) | (_t.target == account))
            .order_by(_t.number)
        )
        moved: defaultdict[tuple[int, str], int] = defaultdict(int)
        for number, at, target, cents in self.connection.execute(query):
            moved[number, at] += cents if target == account else -cents
        return [(datetime.fromisoformat(at), cents) for (_, at), cents in moved.items()]

    def lease_holder(self, table_id: str) -> str | None:
        holder: str | None = _LEASE_HOLDER.value(self._connection, table=table_id)
        return holder

    def leases(self) -> dict[str, Lease]:
        return {
            table_id: Lease(table_id, console, datetime.fromisoformat(beat_at))
            for table_id, console, beat_at in self._connection.execute(_LEASES).all()
        }

    def credential(self, person: str) -> Credential | None:
        """One that cannot be read is none, so that a manager can set the PIN again."""
        with Session(self._connection) as session:
            row = session.get(CredentialRow, person)
            return None if row is None else codec.read_credential(row)

    def card_holder(self, card: str) -> str | None:
        if not allowed(checks.line, card):
            return None  # No card holds a NUL, and PostgreSQL cannot even be asked for one.
        holder: str | None = self._connection.scalar(_CARD_HOLDER, {"card": card})
        return holder or marked(self._connection, card_mark(card))

    def any_card(self) -> bool:
        query = select(PLAYER_DETAIL.c.card).where(PLAYER_DETAIL.c.card.is_not(None)).limit(1)
        return self._connection.scalar(query) is not None

    def details(self, player_ids: Sequence[str] | None = None) -> dict[str, PlayerDetails]:
        """The personal details of these players, or of all."""
        query = DETAILS
        if player_ids is not None:
            query = query.where(PLAYER_DETAIL.c.player_id.in_(player_ids))
        return {row.player_id: PlayerDetails(*row) for row in self._connection.execute(query)}
