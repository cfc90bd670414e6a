"""The venue's settings, and its calendar."""

from dataclasses import field
from datetime import date, datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from dealer_console.floor.core.ledger import largest_first
from dealer_console.floor.core.records import Record
from dealer_console.floor.venue.notes import usual_notes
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
    notes: tuple[int, ...] = ()
    """The notes and coins that are counted, if they are not the currency's usual ones."""
    slips_need_runner: bool = False

    @property
    def denominations(self) -> tuple[int, ...]:
        """The values of the chips, without the plaques, largest first."""
        return tuple(piece for piece in self.pieces if piece > 0)

    @property
    def pieces(self) -> dict[int, str]:
        """The chips and the plaques, largest first, with their colours."""
        colours = {chip.piece: chip.colour for chip in self.chips}
        return {piece: colours[piece] for piece in largest_first(colours)}

    @property
    def chip_colours(self) -> dict[int, str]:
        """What bets are drawn with: the chips, without the plaques."""
        return {chip.value: chip.colour for chip in self.chips if not chip.plaque}

    @property
    def notes_and_coins(self) -> tuple[int, ...]:
        return self.notes or usual_notes(self.currency)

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
