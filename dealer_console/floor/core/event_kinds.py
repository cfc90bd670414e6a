"""Every kind of event, by the name under which it is stored."""

from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

from dealer_console import floor
from dealer_console.floor.core.events import Event


def floor_classes(base: type) -> list[Any]:
    """Every subclass of an event, a command or a record that the floor defines."""
    for module in walk_packages(floor.__path__, f"{floor.__name__}."):
        import_module(module.name)
    found: dict[type, None] = {}
    unvisited = [base]
    while unvisited:
        kind = unvisited.pop()
        unvisited += kind.__subclasses__()
        found[kind] = None
    return list(found)


@cache
def event_kinds() -> dict[str, type[Event]]:
    stored = [kind for kind in floor_classes(Event) if "event_kind" in vars(kind)]
    kinds = {kind.event_kind: kind for kind in stored}
    assert len(kinds) == len(stored)
    return kinds
