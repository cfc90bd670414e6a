"""Changes of settings that are refused while they would harm the books."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from dealer_console.engine.phrase import Illegal, Phrase, phrase
from dealer_console.floor.cage.records import Cage, CageShift
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.ledger import Chips
from dealer_console.floor.core.records import CAGE, Days
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.venue.records import Venue


def require_harmless(context: CommandContext, new: Venue) -> None:
    old = context.venue
    if new.currency != old.currency and _in_business(context):
        raise Illegal("currency-in-use", old=old.currency, new=new.currency)
    if (new.zone, new.day_starts) != (old.zone, old.day_starts):
        _require_day_whole(context, old, new)
    for chip in old.pieces:
        if chip not in new.pieces:
            _require_nobody_holds(context, chip)


def _in_business(context: CommandContext, days: Days | None = None) -> bool:
    """Whether a shift began, or money changed hands, on these days or ever."""
    find = context.repository.find
    return any(find(kind, days=days, limit=1) for kind in (Shift, CageShift, Payment))


def _require_day_whole(context: CommandContext, old: Venue, new: Venue) -> None:
    today, then = old.gaming_day(context.now), new.gaming_day(context.now)
    if then != today and _in_business(context, (min(today, then), max(today, then))):
        raise Illegal("day-would-move", old=str(today), new=str(then))
    paid = context.repository.find(Payment, days=(today, today), limit=1)
    if paid and _end_of(new, today) < _end_of(old, today):
        raise Illegal("day-would-end")


def _end_of(venue: Venue, day: date) -> float:
    next_day = day + timedelta(days=1)
    return datetime.combine(next_day, venue.day_starts, ZoneInfo(venue.zone)).timestamp()


def _require_nobody_holds(context: CommandContext, chip: int) -> None:
    for place, closer in _holders(context):
        if closer is None:
            raise Illegal("chip-may-be-held", place=place, chip=abs(chip))
        if closer.get(chip):
            raise Illegal("chip-still-held", place=place, chip=abs(chip))


def _holders(context: CommandContext) -> Iterator[tuple[str | Phrase, Chips | None]]:
    """Each tray and the cage, with its last closer. The mix of an open one is not known."""
    for table in context.repository.find(Table):
        if table.shift_id:
            yield table.name, None
        elif table.last_shift_id and not table.retired:
            yield table.name, context.the(Shift, table.id, table.last_shift_id).counts[-1].chips
    cage = context.get(Cage, CAGE) or Cage()
    if cage.shift_id:
        yield phrase("where-cage"), None
    elif cage.last_shift_id:
        closer = context.the(CageShift, CAGE, cage.last_shift_id).counts[-1]
        yield phrase("where-cage"), closer.chips
