"""The venue's settings, and its calendar."""

from dataclasses import field
from datetime import date, datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from dealer_console.floor.core.records import Record
from dealer_console.floor.venue.payloads import Chip, Period, Thresholds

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
    """The casino's settings as they stand now, and the calendar that follows from them."""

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


class FormerThresholds(Record):
    """The thresholds as they stood `until` a change, by which the acts of that time are judged."""

    record_kind = "former-thresholds"
    event: int
    until: datetime
    thresholds: Thresholds

    @property
    def key(self) -> str:
        return str(self.event)
