"""The figures of a shift, and of several added together, in the form for programs."""

from datetime import datetime, timedelta
from fractions import Fraction

from dealer_console.engine.counted import own_name
from dealer_console.engine.money import plain, rounded
from dealer_console.floor.core.records import Days
from dealer_console.floor.core.tenders import Tender
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.tables.totals import SHIFT_AMOUNTS, Totals
from dealer_console.reports.source import Json
from dealer_console.service.queries import Person
from dealer_console.store.reader import Reader

MINUTE = timedelta(minutes=1)


def amount(cents: int | None) -> str | None:
    return None if cents is None else plain(cents)


def tenths(value: Fraction | None) -> str | None:
    """A value to one decimal place, for programs: `-46.9`."""
    return None if value is None else plain(rounded(value * 10) * 10)[:-1]


def instant(at: datetime | None) -> str | None:
    return at.isoformat(timespec="seconds") if at else None


def span_json(days: Days) -> Json:
    return {"from": days[0].isoformat(), "to": days[1].isoformat()}


def per_hour(count: int, elapsed: timedelta) -> Fraction | None:
    minutes = elapsed // MINUTE
    return Fraction(count * 60, minutes) if minutes else None


def percent(part: Fraction | None) -> Fraction | None:
    return None if part is None else part * 100


def _by_tender(amounts: dict[Tender, int] | None) -> Json | None:
    return {tender: plain(cents) for tender, cents in amounts.items()} if amounts else None


def shift_json(repository: Reader, shift: Shift, now: datetime) -> Json:
    """One flat row. While its table is being counted, an open shift's amounts are unknown."""
    table = None if shift.closed_at else repository.get(Table, shift.table_id)
    concealed = table is not None and table.counting
    return {
        "table": shift.table_name,
        "game": own_name(shift.game),
        "minutes": shift.elapsed(now) // MINUTE,
        "hands": shift.hands,
        **{name: None if concealed else amount(getattr(shift, name)) for name in SHIFT_AMOUNTS},
        "hold_percent": tenths(percent(shift.hold)),
        "provisional": shift.provisional,
        "tip_box": amount(shift.tip_box),
        "buy_ins_by_tender": None if concealed else _by_tender(shift.buy_ins_by_tender),
        "drop_by_tender": _by_tender(shift.drop_by_tender),
        "gaming_day": shift.day.isoformat(),
        "period": shift.period,
        "opened_at": instant(shift.opened_at),
        "closed_at": instant(shift.closed_at),
        "shift_id": shift.id,
        "recording": shift.recording,
        "play": None if concealed else plain(shift.play),
    }


def totals_json(totals: Totals) -> Json:
    unknown = {"drop": None, "rake_box": None} if totals.provisional else {}
    return {
        "shifts": len(totals.shifts),
        "minutes": totals.elapsed // MINUTE,
        "hands": totals.hands,
        **{name: amount(getattr(totals, name)) for name in (*SHIFT_AMOUNTS, "play")},
        **unknown,
        "banked_win": plain(totals.banked_win),
        "hold_win": plain(totals.held_win),
        "hold_drop": plain(totals.held_drop),
        "hold_percent": tenths(percent(totals.hold)),
        "provisional": totals.provisional,
    }


def who_json(person: Person) -> Json:
    return {"player": person.label, "number": person.player.number, "card": person.details.card}
