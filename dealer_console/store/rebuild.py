"""Computing the summaries again from the journal, in constant memory."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from sqlalchemy import Connection, bindparam, create_engine, func, select

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.core.events import PendingRecords, RecordedEvent
from dealer_console.floor.core.posting import post
from dealer_console.floor.core.records import R
from dealer_console.store import codec
from dealer_console.store.packing import unpacked
from dealer_console.store.reader import Reader
from dealer_console.store.schema import SUMMARY
from dealer_console.store.writer import upsert

_AT_ONCE = 500
_SAME_KEY = [column == bindparam(column.name) for column in SUMMARY.primary_key]
_FETCH = select(SUMMARY).where(*_SAME_KEY)
_ALL = select(SUMMARY).execution_options(yield_per=_AT_ONCE)

UNBOOKABLE = (Refusal, LookupError, ArithmeticError, AssertionError, TypeError, ValueError)
"""What reading and posting may raise, if the journal was changed behind the program's back."""

Difference = tuple[Literal["changed", "missing", "extra"], codec.Row]


class _LaidOver(Reader):
    """Finds in an earlier copy the records that the scratch database does not have."""

    def __init__(self, scratch: Connection, earlier: Reader) -> None:
        super().__init__(scratch)
        self._earlier = earlier

    def get(self, kind: type[R], stream: str, key: str = "") -> R | None:
        return super().get(kind, stream, key) or self._earlier.get(kind, stream, key)


class Rebuilt:
    """Summaries in a scratch database, made by posting each event as it was first posted.

    With an `earlier` copy of the database, they go on from its summaries.
    """

    def __init__(self, scratch: Connection, earlier: Reader | None) -> None:
        self._scratch = scratch
        self.pending = PendingRecords(_LaidOver(scratch, earlier) if earlier else Reader(scratch))

    def post(self, recorded: RecordedEvent) -> None:
        post(self.pending, recorded)
        if len(self.pending.changed) >= _AT_ONCE:
            self._spill()

    @property
    def repository(self) -> Reader:
        self._spill()
        return Reader(self._scratch)

    def differences(self, stored: Connection) -> Iterator[Difference]:
        """How the stored summaries depart from these."""
        self._spill()
        matched = 0
        for row in stored.execute(_ALL).mappings():
            own = self._scratch.execute(_FETCH, dict(row)).mappings().first()
            matched += own is not None
            if own is None or not _same(own, row):
                yield ("extra" if own is None else "changed"), row
        if matched < self._scratch.execute(select(func.count()).select_from(SUMMARY)).scalar_one():
            for row in self._scratch.execute(_ALL).mappings():
                if stored.execute(_FETCH, dict(row)).first() is None:
                    yield "missing", row

    def differences_in_these(self, stored: Connection) -> Iterator[Difference]:
        """The same, without reading any summary that the posted events did not touch."""
        self._spill()
        for own in self._scratch.execute(_ALL).mappings():
            row = stored.execute(_FETCH, dict(own)).mappings().first()
            if row is None or not _same(own, row):
                yield ("missing" if row is None else "changed"), own

    def replace(self, stored: Connection) -> None:
        self._spill()
        stored.execute(SUMMARY.delete())
        for page in self._scratch.execute(_ALL).mappings().partitions():
            stored.execute(SUMMARY.insert(), [dict(row) for row in page])

    def _spill(self) -> None:
        changed = self.pending.changed
        if rows := [codec.summary_row(stream, one) for (_, stream, _), one in changed.items()]:
            upsert("sqlite", SUMMARY).write(self._scratch, rows)
        changed.clear()


def _same(own: codec.Row, stored: codec.Row) -> bool:
    """Two versions of zlib may pack the same text differently."""
    return own == stored or all(
        unpacked(value) == unpacked(stored[name]) if name == "body" else value == stored[name]
        for name, value in own.items()
    )


@contextmanager
def rebuilding(earlier: Reader | None = None) -> Iterator[Rebuilt]:
    # A SQLite database without a name lives in a temporary file that deletes itself.
    engine = create_engine("sqlite://", creator=lambda: sqlite3.connect(""))
    try:
        with engine.connect() as scratch:
            SUMMARY.create(scratch)
            yield Rebuilt(scratch, earlier)
    finally:
        engine.dispose()
