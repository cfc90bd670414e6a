"""Marks by which a journal is known again."""

from collections.abc import Collection
from typing import NamedTuple, Self

from sqlalchemy import bindparam, select

from dealer_console.floor.core.events import RecordedEvent
from dealer_console.store.codec import instant_text
from dealer_console.store.reader import Reader
from dealer_console.store.schema import EVENT, STREAM

_e = EVENT.c
_AT_HEAD = select(_e.command_id).where(_e.stream == STREAM.c.id, _e.number == STREAM.c.head)
# Subqueries, so that no plan can start from the events and read them all.
_HEADS = select(
    STREAM.c.id,
    STREAM.c.head,
    _AT_HEAD.scalar_subquery(),
    _AT_HEAD.with_only_columns(_e.at).scalar_subquery(),
).where(STREAM.c.head > 0)
_COMMAND = select(_e.command_id).where(
    _e.stream == bindparam("stream"), _e.number == bindparam("number")
)


class Mark(NamedTuple):
    """One event. Its command's id tells it from another that later took the same number."""

    stream: str
    number: int
    command_id: str
    at: str

    @classmethod
    def of(cls, recorded: RecordedEvent) -> Self:
        return cls(recorded.stream, recorded.number, recorded.command_id, instant_text(recorded.at))


def head_marks(repository: Reader) -> tuple[Mark, ...]:
    return tuple(sorted(Mark(*row) for row in repository.connection.execute(_HEADS) if row[2]))


def missing_marks(repository: Reader, marks: Collection[Mark]) -> set[Mark]:
    found = repository.connection.scalar
    return {mark for mark in marks if found(_COMMAND, mark._asdict()) != mark.command_id}
