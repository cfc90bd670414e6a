"""Deciding a long run of the venue's commands while holding no lock."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, cast

from sqlalchemy import Connection, select
from sqlalchemy.exc import IntegrityError

from dealer_console.floor.core.events import RecordedEvent
from dealer_console.floor.core.mutable_state import MutableState, PlayerDetails
from dealer_console.floor.core.person_marks import card_mark
from dealer_console.floor.core.records import VENUE, R, Record
from dealer_console.store import bulk, codec
from dealer_console.store.errors import Busy, translated
from dealer_console.store.player_index import search_key, terms_in
from dealer_console.store.schema import EVENT, PLAYER_DETAIL, PLAYER_TERM, STREAM, SUMMARY
from dealer_console.store.writer import Writer


class Rehearsal(Writer):
    """A `Writer` on a reading transaction, which keeps in memory all that it is given.

    It takes the venue's events and records, and players' details. What it is asked again and again
    it reads once.
    """

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection, {})
        self._began_at = self._cache(VENUE).head, self._cache(VENUE).hash
        self._details = super().details()
        self._holders: dict[str, str] = {}
        for one in self._details.values():
            self._index(one)
        self._kept: dict[str, PlayerDetails] = {}
        self._listed: dict[type[Record], list[Any]] = {}
        self._changed: defaultdict[type[Record], dict[str, Record]] = defaultdict(dict)

    def preload(self, kind: type[Record]) -> None:
        found = super().find(kind, stream=VENUE)
        self._cache(VENUE).records |= {(kind.record_kind, one.key): one for one in found}

    def find(self, kind: type[R], **conditions: Any) -> list[R]:
        changed = self.changed(kind)
        if conditions:
            assert not changed, "the database has not seen these records"
            return super().find(kind, **conditions)
        if kind not in self._listed:
            self._listed[kind] = super().find(kind)
        return [*(one for one in self._listed[kind] if one.key not in changed), *changed.values()]

    def changed(self, kind: type[R]) -> dict[str, R]:
        return cast("dict[str, R]", self._changed[kind])

    def details(self, player_ids: Sequence[str] | None = None) -> dict[str, PlayerDetails]:
        wanted = self._details if player_ids is None else player_ids
        return {key: self._details[key] for key in wanted if key in self._details}

    def card_holder(self, card: str) -> str | None:
        return self._holders.get(f"card {card}") or self._holders.get(card_mark(card))

    def _index(self, details: PlayerDetails) -> None:
        cards = [f"card {details.card}"] if details.card else []
        self._holders |= dict.fromkeys([*cards, *details.marks.split()], details.player_id)

    def append(
        self, events: Iterable[RecordedEvent], changed: Mapping[tuple[str, str, str], Record]
    ) -> None:
        super().append(events, changed)
        for (_, stream, key), record in changed.items():
            assert stream == VENUE and not self._transfers
            self._changed[type(record)][key] = record

    def keep(self, value: MutableState) -> None:
        assert isinstance(value, PlayerDetails) and not value.blank
        self._details[value.player_id] = self._kept[value.player_id] = value
        self._index(value)

    def flush(self) -> None:
        """Nothing is written."""

    def prepared(self) -> "PreparedRows":
        query = select(PLAYER_DETAIL.c.player_id, PLAYER_DETAIL.c.search_key)
        before = {row.player_id: row.search_key for row in self.connection.execute(query)}
        keys = {player: search_key(details) for player, details in self._kept.items()}

        def terms(having: Mapping[str, str], lacking: Mapping[str, str]) -> bulk.Rows:
            return [
                {"term": term, "player_id": player}
                for player in keys
                for term in terms_in(having.get(player)) - terms_in(lacking.get(player))
            ]

        return PreparedRows(
            *self._began_at,
            events=self._events,
            summaries=[codec.summary_row(VENUE, record) for record in self._records.values()],
            details=[one._asdict() | {"search_key": keys[key]} for key, one in self._kept.items()],
            old_terms=terms(before, keys),
            new_terms=terms(keys, before),
        )


class PreparedRows(NamedTuple):
    """All that a rehearsal would write, which holds while the venue's last event is this one."""

    head: int
    hash: str
    events: bulk.Rows
    summaries: bulk.Rows
    details: bulk.Rows
    old_terms: bulk.Rows
    new_terms: bulk.Rows

    def write(self, writer: Writer, place: str) -> bool:
        """The last thing in its transaction. False if the venue has moved on: then roll back.

        Players' details need no lock, so the venue's is taken only after them.
        """
        connection = writer.connection
        if not self._hold(writer):
            return False
        try:
            self._write_details(connection)
            with translated(place):
                writer.lock([VENUE])
        except (IntegrityError, Busy):
            return False  # Another console has just stored one of these cards, or is writing.
        if not self._hold(writer):
            return False
        heads = [{"id": VENUE, "head": e["number"], "hash": e["hash"]} for e in self.events[-1:]]
        bulk.insert_all(connection, STREAM, heads, replace=True)
        bulk.insert_all(connection, EVENT, self.events)
        bulk.insert_all(connection, SUMMARY, self.summaries, replace=True)
        return True

    def _write_details(self, connection: Connection) -> None:
        bulk.insert_all(connection, PLAYER_DETAIL, self.details, replace=True)
        bulk.delete_all(connection, PLAYER_TERM, self.old_terms)
        bulk.insert_all(connection, PLAYER_TERM, self.new_terms)

    def _hold(self, writer: Writer) -> bool:
        return writer.head(VENUE) == self.head and writer.event_hash(VENUE, self.head) == self.hash
