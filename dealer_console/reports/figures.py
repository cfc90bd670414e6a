"""The figures of a shift, and of several added together, in the form for programs."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from fractions import Fraction
from operator import attrgetter
from typing import NamedTuple, Self

from dealer_console.engine.money import plain
from dealer_console.floor.books import Days
from dealer_console.floor.records.shift import Shift
from dealer_console.floor.records.table import Table
from dealer_console.reports.source import Json
from dealer_console.store.reader import Reader

MINUTE = timedelta(minutes=1)

SHIFT_AMOUNTS = (
    *("opener", "fills", "credits", "buy_ins", "hands_net", "adjustments", "rake", "tips"),
    *("expected_closer", "closer", "variance", "drop", "rake_box", "win"),
)
"""The amounts of `shift_json`, each named as `Shift` and `Totals` name it."""
_STAND_INS = {"drop": "drop_so_far", "rake_box": "rake_so_far"}


def rounded(value: Fraction) -> int:
    """Halves go away from zero."""
    size = (2 * abs(value) + 1) // 2
    return size if value >= 0 else -size


def amount(cents: int | None) -> str | None:
    return None if cents is None else plain(cents)


def tenths(value: Fraction | None) -> str | None:
    """`-46.9`."""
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


def shift_json(books: Reader, shift: Shift, now: datetime) -> Json:
    """One flat row. While its table is being counted, an open shift's amounts are unknown."""
    table = None if shift.closed_at else books.get(Table, shift.table_id)
    concealed = table is not None and table.counting
    return {
        "table": shift.table_name,
        "game": shift.game,
        "minutes": shift.elapsed(now) // MINUTE,
        "hands": shift.hands,
        **{name: None if concealed else amount(getattr(shift, name)) for name in SHIFT_AMOUNTS},
        "hold_percent": tenths(percent(shift.hold)),
        "provisional": shift.provisional,
        "tip_box": amount(shift.tip_box),
        "gaming_day": shift.day.isoformat(),
        "period": shift.period,
        "opened_at": instant(shift.opened_at),
        "closed_at": instant(shift.closed_at),
        "shift_id": shift.id,
    }


class Totals(NamedTuple):
    """Closed shifts added up. An open one has no result yet, and is left out.

    Where boxes are uncounted, `drop` and `rake_box` hold what stands in for them.
    """

    shifts: Sequence[Shift]
    elapsed: timedelta
    hands: int
    opener: int
    fills: int
    credits: int
    buy_ins: int
    hands_net: int
    adjustments: int
    rake: int
    tips: int
    expected_closer: int
    closer: int
    variance: int
    drop: int
    rake_box: int
    win: int
    uncounted: int
    """How many of the shifts are provisional."""
    held_win: int
    held_drop: int
    """These two are of the shifts that have a hold."""

    @classmethod
    def each(cls, shifts: Iterable[Shift]) -> list[Self]:
        """A shift's figures take some working out, so a long report does it once and adds these."""
        found = []
        for shift in (shift for shift in shifts if shift.closed_at):
            own = {name: getattr(shift, _STAND_INS.get(name, name)) for name in SHIFT_AMOUNTS}
            held = shift.hold is not None
            own |= {"held_win": own["win"] * held, "held_drop": own["drop"] * held}
            elapsed = shift.elapsed(shift.opened_at)
            found.append(cls([shift], elapsed, shift.hands, uncounted=shift.provisional, **own))
        return found

    @classmethod
    def added(cls, parts: Sequence[Self]) -> Self:
        shifts = [shift for part in parts for shift in part.shifts]
        elapsed = sum((part.elapsed for part in parts), timedelta(0))
        sums = {name: sum(map(attrgetter(name), parts)) for name in cls._fields[2:]}
        return cls(shifts, elapsed, **sums)

    @classmethod
    def of(cls, shifts: Iterable[Shift]) -> Self:
        return cls.added(cls.each(shifts))

    @property
    def provisional(self) -> bool:
        return self.uncounted > 0

    @property
    def banked_win(self) -> int:
        """The win less the rake box."""
        return self.win - self.rake_box

    @property
    def hold(self) -> Fraction | None:
        """Summed win over summed drop, of the shifts that have a hold."""
        return Fraction(self.held_win, self.held_drop) if self.held_drop else None

    def json(self) -> Json:
        unknown = {"drop": None, "rake_box": None} if self.provisional else {}
        return {
            "shifts": len(self.shifts),
            "minutes": self.elapsed // MINUTE,
            "hands": self.hands,
            **{name: plain(getattr(self, name)) for name in SHIFT_AMOUNTS},
            **unknown,
            "banked_win": plain(self.banked_win),
            "hold_percent": tenths(percent(self.hold)),
            "provisional": self.provisional,
        }
