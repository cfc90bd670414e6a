"""Every kind of event, by the name under which it is stored."""

from functools import cache
from importlib import import_module
from pkgutil import walk_packages

from dealer_console import floor
from dealer_console.floor.core.events import Event


@cache
def event_kinds() -> dict[str, type[Event]]:
    for module in walk_packages(floor.__path__, f"{floor.__name__}."):
        import_module(module.name)
    kinds: dict[str, type[Event]] = {}
    unvisited = [Event]
    while unvisited:
        kind = unvisited.pop()
        unvisited += kind.__subclasses__()
        if "event_kind" in vars(kind):
            assert kind.event_kind not in kinds
            kinds[kind.event_kind] = kind
    return kinds
