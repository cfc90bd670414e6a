"""A gaming day's sign-off, and its addenda."""

from datetime import date, datetime

from dealer_console.engine.phrase import Phrase
from dealer_console.floor.core.records import IndexEntry, Record


class SignOff(Record):
    """An auditor's signature on a gaming day, whose `result` was then so many cents."""

    record_kind = "sign-off"
    day: date
    auditor: str
    at: datetime
    result: int
    note: str

    @property
    def key(self) -> str:
        return self.day.isoformat()

    def index_entry(self) -> IndexEntry:
        return IndexEntry(self.day, self.at)


class LatestSignOff(Record):
    """The latest day that has been signed off, so that today's play need look no further."""

    record_kind = "latest-sign-off"
    day: date


class DayAddendum(Record):
    """Something done at `at` that touched the gaming day `day` after it had been signed off."""

    record_kind = "day-addendum"
    stream: str
    event: int
    day: date
    what: Phrase
    amount: int | None
    reason: str
    at: datetime
    signers: tuple[str, ...]

    @property
    def key(self) -> str:
        return str(self.event)

    def index_entry(self) -> IndexEntry:
        return IndexEntry(self.day, self.at)
