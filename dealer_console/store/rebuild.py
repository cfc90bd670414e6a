"""Computing the summaries again from the journal, in constant memory."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from sqlalchemy import Connection, bindparam, create_engine, func, select

from dealer_console.floor.core.events import PendingRecords, RecordedEvent
from dealer_console.floor.core.posting import post
from dealer_console.store import codec
from dealer_console.store.reader import Reader
from dealer_console.store.schema import SUMMARY
from dealer_console.store.writer import upsert

_AT_ONCE = 500
_SAME_KEY = [column == bindparam(column.name) for column in SUMMARY.primary_key]
_FETCH = select(SUMMARY).where(*_SAME_KEY)
_ALL = select(SUMMARY).execution_options(yield_per=_AT_ONCE)

Difference = tuple[Literal["changed", "missing", "extra"], codec.Row]


class Rebuilt:
    """Summaries in a scratch database, made by posting each event as it was first posted."""

    def __init__(self, scratch: Connection) -> None:
        self._scratch = scratch
        self.pending = PendingRecords(Reader(scratch))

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
            if own != row:
                yield ("extra" if own is None else "changed"), row
        if matched < self._scratch.execute(select(func.count()).select_from(SUMMARY)).scalar_one():
            for row in self._scratch.execute(_ALL).mappings():
                if stored.execute(_FETCH, dict(row)).first() is None:
                    yield "missing", row

    def replace(self, stored: Connection) -> None:
        self._spill()
        stored.execute(SUMMARY.delete())
        for page in self._scratch.execute(_ALL).mappings().partitions():
            stored.execute(SUMMARY.insert(), [dict(row) for row in page])

    def _spill(self) -> None:
        changed = self.pending.changed
        if rows := [codec.summary_row(stream, one) for (_, stream, _), one in changed.items()]:
            self._scratch.execute(upsert("sqlite", SUMMARY), rows)
        changed.clear()


@contextmanager
def rebuilding() -> Iterator[Rebuilt]:
    # A SQLite database without a name lives in a temporary file that deletes itself.
    engine = create_engine("sqlite://", creator=lambda: sqlite3.connect(""))
    try:
        with engine.connect() as scratch:
            SUMMARY.create(scratch)
            yield Rebuilt(scratch)
    finally:
        engine.dispose()
