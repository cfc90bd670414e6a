"""Checking the stored journal itself: the file, the hash chains, and the triggers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from sqlalchemy import and_, func, select, text

from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.floor.core.records import CAGE, VENUE
from dealer_console.store import codec
from dealer_console.store.reader import Reader
from dealer_console.store.schema import EVENT, STREAM, TRANSFER

Report = Callable[[str, int, Phrase], None]
"""Takes a fault's stream, event number and description."""

FIXED_STREAMS = {VENUE: phrase("stream-venue"), CAGE: phrase("place-cage")}
"""What the streams that are no table's are called."""

_TRIGGERS = {
    "sqlite": (
        "SELECT count(*) FROM sqlite_master"
        " WHERE type = 'trigger' AND tbl_name IN ('event', 'transfer')",
        6,
    ),
    "postgresql": (
        "SELECT count(*) FROM pg_trigger WHERE tgname LIKE '%_append_only' AND tgenabled <> 'D'",
        2,
    ),
}


def file_damage(repository: Reader) -> str | None:
    """What SQLite finds wrong with its pages and indexes."""
    if repository.connection.dialect.name != "sqlite":
        return None
    said = str(repository.connection.scalar(text("PRAGMA integrity_check(1)")))
    # A row that breaks a constraint is a changed row, which the hash chain will name.
    return None if said == "ok" or said.startswith(("CHECK", "NULL value")) else said


def triggers_intact(repository: Reader) -> bool:
    query, expected = _TRIGGERS[repository.connection.dialect.name]
    return bool(repository.connection.scalar(text(query)) >= expected)


def all_streams(repository: Reader) -> list[str]:
    """Those with a head, and those with events."""
    return list(repository.connection.scalars(select(STREAM.c.id).union(select(EVENT.c.stream))))


def report_stray_transfers(repository: Reader, report: Report, *within: Any) -> None:
    same_event = and_(EVENT.c.stream == TRANSFER.c.stream, EVENT.c.number == TRANSFER.c.number)
    stray = select(TRANSFER.c.stream, TRANSFER.c.number).distinct().where(*within)
    stray = stray.where(~select(EVENT.c.number).where(same_event).exists())
    for stream, number in repository.connection.execute(stray):
        report(stream, number, phrase("fault-stray-transfer"))


def renumbered_transfers(repository: Reader, *within: Any) -> Iterable[tuple[str, int]]:
    """The events whose lines do not run from 0. The hash covers only the order of the lines."""
    line, event = TRANSFER.c.line, (TRANSFER.c.stream, TRANSFER.c.number)
    out_of_step = (func.min(line) != 0) | (func.avg(line) * 2 != func.count() - 1)
    query = select(*event).where(*within).group_by(*event).having(out_of_step)
    return repository.connection.execute(query).all()


def transfers_after(stream: str, number: int) -> tuple[Any, ...]:
    """What keeps the two checks above `within` the end of one stream."""
    return TRANSFER.c.stream == stream, TRANSFER.c.number > number


def heads_with_hashes(repository: Reader) -> dict[str, tuple[int, str]]:
    return {stream: (n, last) for stream, n, last in repository.connection.execute(select(STREAM))}


def checked_rows(
    repository: Reader, stream: str, report: Report, after: tuple[int, str] = (0, "")
) -> Iterator[tuple[codec.Row, list[Sequence[Any]]]]:
    """A stream's rows `after` a number and its hash.

    Each fault in the chain is reported before the row that shows it.
    """
    stored_head = select(STREAM.c.head, STREAM.c.hash).where(STREAM.c.id == stream)
    head, head_hash = repository.connection.execute(stored_head).first() or (None, None)
    last, last_hash = after
    for row, transfers in repository.event_rows(stream, first=last + 1 if last else 1 - 2**63):
        number = row["number"]
        if not isinstance(number, int) or number < 1 or (isinstance(head, int) and number > head):
            report(stream, number, phrase("fault-inserted"))
            continue
        if number > last + 1:
            report(stream, last + 1, _removed(last + 1, number - 1))
        if codec.event_hash(row, transfers) != row["hash"]:
            report(stream, number, phrase("fault-changed"))
        elif number == last + 1 and row["previous"] != last_hash:
            report(stream, number, phrase("fault-unchained"))
        last, last_hash = number, row["hash"]
        yield row, transfers
    if isinstance(head, int) and head > last:
        report(stream, last + 1, _removed(last + 1, head))
    elif (head, head_hash) != (last, last_hash):
        report(stream, last, phrase("fault-head"))


def _removed(first: int, last: int) -> Phrase:
    return phrase("fault-removed-one") if first == last else phrase("fault-removed", last=last)
