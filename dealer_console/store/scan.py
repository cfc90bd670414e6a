"""Reading any amount of history in constant memory."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from sqlalchemy import Row, Select, and_, func, literal_column, select

from dealer_console.floor.core.records import Days, R, Record
from dealer_console.store import codec
from dealer_console.store.reader import Reader
from dealer_console.store.schema import EVENT, SUMMARY, TRANSFER

_s, _e, _t = SUMMARY.c, EVENT.c, TRANSFER.c


def _streamed(
    repository: Reader, query: Select[*tuple[Any, ...]]
) -> Iterator[Row[*tuple[Any, ...]]]:
    with repository.connection.execute(query.execution_options(yield_per=500)) as rows:
        yield from rows


def _filed(kind: type[Record], days: Days) -> Select[*tuple[Any, ...]]:
    first, last = (day.isoformat() for day in days)
    return select(_s.body).where(_s.kind == kind.record_kind, _s.day.between(first, last))


def count_records(repository: Reader, kind: type[Record], days: Days, *, live: bool = False) -> int:
    query = _filed(kind, days).with_only_columns(func.count())
    if live:
        query = query.where(_s.live == literal_column("1"))
    return repository.connection.execute(query).scalar_one()


def records(
    repository: Reader, kind: type[R], days: Days, stream: str | None = None
) -> Iterator[R]:
    """In order of day and time."""
    query = _filed(kind, days).order_by(_s.day, _s.at, _s.stream, _s.key)
    if stream is not None:
        query = query.where(_s.stream == stream)
    return (codec.read_record(kind, body) for (body,) in _streamed(repository, query))


def days_spanned(repository: Reader, stream: str, first: int, last: int) -> Days:
    """The earliest and latest gaming day of some events, even if the clock stepped back."""
    query = select(func.min(_e.day), func.max(_e.day))
    query = query.where(_e.stream == stream, _e.number.between(first, last))
    earliest, latest = repository.connection.execute(query).one()
    return date.fromisoformat(earliest), date.fromisoformat(latest)


def transfers(repository: Reader, stream: str) -> Iterator[Row[*tuple[Any, ...]]]:
    """A stream's transfers in order, each with the columns of its event."""
    query = (
        select(_t.number, _t.source, _t.target, _t.cents, _t.purpose)
        .add_columns(_e.at, _e.day, _e.period, _e.actor, _e.cosigner, _e.kind, _e.body)
        .join_from(TRANSFER, EVENT, and_(_e.stream == _t.stream, _e.number == _t.number))
        .where(_t.stream == stream)
        .order_by(_t.number, _t.line)
    )
    return _streamed(repository, query)
