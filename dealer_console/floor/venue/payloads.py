"""A venue's settings as its events store them. These fields are part of the database format."""

from datetime import time
from typing import Literal

from dealer_console.floor.core.frozen import Frozen


class Chip(Frozen):
    """A denomination, in cents, and its colour as `#rrggbb`."""

    value: int
    colour: str
    plaque: bool = False

    @property
    def piece(self) -> int:
        """What it is counted under: see `ledger.Chips`."""
        return -self.value if self.plaque else self.value


class Period(Frozen):
    """A named part of the gaming day, such as Night, from the local time at which it starts."""

    name: str
    starts: time


class Thresholds(Frozen):
    """The amounts, in cents, and other figures at which the controls take effect."""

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
    players_mistakes: int = 1_00
    """In hundredths of a percent: what ratings add to an edge that assumes the best play."""
    float_low_percent: int = 50
    float_high_percent: int = 150
    transit_minutes: int = 15
    offline_hours: int = 12
    take_backs_least: int = 5
    take_backs_times: int = 3
    cash_out_supervised: int = 10_000_00
    other_tenders_logged: int = 10_000_00
    just_under_percent: int = 10
    just_under_times: int = 3
    just_under_minutes: int = 60
    hand_change: int = 25_00
    retention_years: int = 5
    identity_from: int = 0
    """With 0, no amount needs a checked identity."""
    least_age: int = 18
    picture_days: int = 30

    @property
    def least_reportable(self) -> int:
        """The smallest total of cash that must be reported."""
        return self.cash_reportable + (0 if self.reportable_inclusive else 1)


class VenuePayload(Frozen):
    """Every setting of the venue, as a `VenueSet` event holds them."""

    name: str
    zone: str
    currency: str
    chips: tuple[Chip, ...]
    language: str
    paper: Literal["A4", "Letter"]
    day_starts: time
    periods: tuple[Period, ...]
    thresholds: Thresholds
    small_venue: bool
    idle_lock_minutes: int
    backups_kept: int
    practice: bool
    notes: tuple[int, ...] = ()
    slips_need_runner: bool = False
