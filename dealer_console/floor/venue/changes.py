"""A change of settings in words: each setting's name, with its old and new values."""

from collections.abc import Iterator, Sequence
from datetime import time

from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.venue.payloads import Chip, Period, Thresholds
from dealer_console.floor.venue.records import Venue


def settings_changed(old: Venue, new: Venue) -> Phrase:
    return chained("setting-changes", [*_changes(old, new)])


def _changes(old: Frozen, new: Frozen) -> Iterator[Phrase]:
    for name, before in vars(old).items():
        after = getattr(new, name)
        if isinstance(before, Thresholds):
            yield from _changes(before, after)
        elif before != after:
            values = {"old": _value(name, before), "new": _value(name, after)}
            yield phrase("setting-changed", name=phrase(f"setting-{name}"), **values)


def _value(name: str, value: object) -> Phrase:
    match value:
        case bool() if name == "reportable_inclusive":
            return phrase("setting-amount-or-more" if value else "setting-over-amount")
        case bool():
            return phrase("setting-on" if value else "setting-off")
        case int():
            return phrase(f"setting-value-{name}", value=value)
        case tuple():
            return chained("setting-list", [_value(name, one) for one in value])
        case Chip(plaque=True):
            return phrase("setting-plaque", value=value.value, colour=value.colour)
        case Chip():
            return phrase("setting-chip", value=value.value, colour=value.colour)
        case Period():
            return phrase("cell-text", text=f"{value.name} {value.starts:%H:%M}")
    return phrase("cell-text", text=f"{value:%H:%M}" if isinstance(value, time) else str(value))


def chained(code: str, parts: Sequence[Phrase]) -> Phrase:
    """Several phrases as one, joined by halves so that a long list does not nest deeply."""
    if len(parts) < 2:
        return parts[0] if parts else phrase("cell-text", text="")
    middle = len(parts) // 2
    return phrase(code, first=chained(code, parts[:middle]), rest=chained(code, parts[middle:]))
