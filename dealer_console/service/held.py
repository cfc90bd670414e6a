"""The held list: what consoles did without the server that could not simply be booked."""

from typing import NamedTuple

from dealer_console.floor.offline.duplicates import Twin, likely_duplicates
from dealer_console.floor.offline.records import HeldItem
from dealer_console.service import queries
from dealer_console.service.inbox import MOST_LISTED, ListNames
from dealer_console.store.reader import Reader


class HeldLine(NamedTuple):
    """A line of the held list. `twin` is what it likely duplicates in the journal."""

    item: HeldItem
    twin: Twin | None
    shift_closed: bool


def held_list(repository: Reader, *, history: bool) -> tuple[list[HeldLine], ListNames]:
    """All that waits, oldest first; or the latest of any kind, newest first."""
    limit = MOST_LISTED if history else None
    items = repository.find(HeldItem, live=not history, newest_first=history, limit=limit)
    twins = likely_duplicates(repository, [item for item in items if item.decided_by is None])
    tables = queries.tables_by_id(repository)
    lines = [
        HeldLine(item, twins.get(item.key), item.play.shift_id != tables[item.table_id].shift_id)
        for item in items
    ]
    return lines, ListNames(tables, {})
