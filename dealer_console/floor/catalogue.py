"""Every kind of event, by the name under which it is stored."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from dealer_console import floor
from dealer_console.floor.events import Event


@cache
def event_kinds() -> dict[str, type[Event]]:
    for module in iter_modules(floor.__path__):
        import_module(f"{floor.__name__}.{module.name}")
    kinds: dict[str, type[Event]] = {}
    unvisited = [Event]
    while unvisited:
        kind = unvisited.pop()
        unvisited += kind.__subclasses__()
        if "event_kind" in vars(kind):
            assert kind.event_kind not in kinds
            kinds[kind.event_kind] = kind
    return kinds
