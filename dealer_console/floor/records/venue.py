"""The venue's settings, and its calendar."""

from dataclasses import field
from datetime import date, datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from dealer_console.floor.books import Record
from dealer_console.floor.frozen import Frozen


class Chip(Frozen):
    value: int
    colour: str


class Period(Frozen):
    name: str
    starts: time


class Thresholds(Frozen):
    """Amounts are in cents."""

    variance: int = 25_00
    inspector_ruling: int = 100_00
    pit_boss_ruling: int = 1_000_00
    regulator_notice: int = 500_00
    cash_logged: int = 3_000_00
    cash_reportable: int = 10_000_00
    reportable_inclusive: bool = False
    minimal_cashed_percent: int = 80
    minimal_wagered_percent: int = 20
    ticket_per: int = 100_00
    smallest_note: int = 5_00
    float_low_percent: int = 50
    float_high_percent: int = 150
    transit_minutes: int = 15
    take_backs_least: int = 5
    take_backs_times: int = 3


USUAL_CHIPS = (
    Chip(500_00, "#6b3fa0"),
    Chip(100_00, "#22252a"),
    Chip(25_00, "#1f8a4c"),
    Chip(5_00, "#c62f2f"),
    Chip(1_00, "#f2f0e9"),
    Chip(50, "#e58fb0"),
)
USUAL_PERIODS = (Period("Day", time(6)), Period("Swing", time(14)), Period("Night", time(22)))


class Venue(Record):
    record_kind = "venue"
    name: str
    zone: str
    currency: str
    chips: tuple[Chip, ...] = USUAL_CHIPS
    language: str = "en"
    paper: Literal["A4", "Letter"] = "A4"
    day_starts: time = time(6)
    periods: tuple[Period, ...] = USUAL_PERIODS
    thresholds: Thresholds = field(default_factory=Thresholds)
    small_venue: bool = False
    idle_lock_minutes: int = 5
    backups_kept: int = 14
    practice: bool = False

    @property
    def denominations(self) -> tuple[int, ...]:
        """Largest first."""
        return tuple(sorted((chip.value for chip in self.chips), reverse=True))

    def day_and_period(self, instant: datetime) -> tuple[date, str]:
        local = instant.astimezone(ZoneInfo(self.zone))
        clock = local.time()
        begun = [period for period in self.periods if period.starts <= clock] or self.periods
        period = max(begun, key=lambda period: period.starts)
        return local.date() - timedelta(days=clock < self.day_starts), period.name

    def gaming_day(self, instant: datetime) -> date:
        return self.day_and_period(instant)[0]
