"""The gaming days that a report covers when its reader has not named them all."""

from collections.abc import Iterator
from datetime import date, timedelta

from dealer_console.engine.phrase import Unreadable
from dealer_console.floor.core.records import Days
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.reports.source import ReportOptions, Source

DAY = timedelta(days=1)
MOST_DAYS = 3_660


def days_played(source: Source, until: date = date.max) -> Iterator[date]:
    """The gaming days on which a table opened, the latest first."""
    while newest := source.repository.find(
        Shift, days=(date.min, until), newest_first=True, limit=1
    ):
        yield newest[0].day
        until = newest[0].day - DAY


def _latest(source: Source, choice: ReportOptions) -> date:
    def closed(day: date) -> bool:
        return any(shift.closed_at for shift in source.shifts((day, day)))

    return next(
        (day for day in days_played(source) if not choice.last or closed(day)), source.today
    )


def chosen_day(source: Source, choice: ReportOptions) -> date:
    """Usually yesterday: the last day before today on which a table opened."""
    if choice.until:
        return choice.until
    before = None if choice.last else next(days_played(source, source.today - DAY), None)
    return before or _latest(source, choice)


def chosen_or_today(source: Source, choice: ReportOptions) -> date:
    """The day that was chosen, or else today: for a report of how things stand."""
    return chosen_day(source, choice) if choice.until or choice.last else source.today


def chosen_days(source: Source, choice: ReportOptions, usual: int) -> Days:
    """Usually so many days, up to the last on which a table opened."""
    last = choice.until or max(_latest(source, choice), choice.since or date.min)
    first = choice.since or last - (usual - 1) * DAY
    if first > last:
        raise Unreadable("report-days-backwards", first=str(first), last=str(last))
    if (last - first).days >= MOST_DAYS:
        raise Unreadable("report-days-too-many", most=MOST_DAYS)
    return first, last


def each_day(days: Days) -> list[date]:
    first, last = days
    return [first + number * DAY for number in range((last - first).days + 1)]
