from dataclasses import is_dataclass
from typing import get_args, get_type_hints

from dealer_console.floor.core.event_kinds import event_kinds
from dealer_console.floor.core.records import Record
from tests.formats.make import FOLDER


def test_every_kind_of_event_that_was_ever_stored_is_found():
    """A new kind is added to the list. None is ever taken off it."""
    assert sorted(event_kinds()) == sorted((FOLDER / "event-kinds.txt").read_text().split())


def test_no_event_holds_a_record():
    seen, unvisited = set(), list(event_kinds().values())
    while unvisited:
        kind = unvisited.pop()
        if kind not in seen:
            seen.add(kind)
            unvisited += get_type_hints(kind).values() if is_dataclass(kind) else get_args(kind)
    assert len(seen) > len(event_kinds())
    assert [kind for kind in seen if is_dataclass(kind) and issubclass(kind, Record)] == []
