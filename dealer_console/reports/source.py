"""What every report is made from."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple, Protocol, TypeVar

from dealer_console.engine.phrase import phrase
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.core.names import visible
from dealer_console.floor.core.records import CAGE, Days
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.venue.records import FormerThresholds
from dealer_console.reports.document import Document, Section
from dealer_console.service import queries
from dealer_console.service.adjustments import Adjustments
from dealer_console.service.progress import Progress, quietly
from dealer_console.store.reader import Reader
from dealer_console.text import local
from dealer_console.text.direction import isolated
from dealer_console.text.say import dotted, say, tr

T = TypeVar("T")
Json = dict[str, Any]

_DAY, _PART = timedelta(days=1), timedelta(days=7)


class ReportOptions(NamedTuple):
    """What a report should cover. Each report has its own way with what is left unsaid."""

    since: date | None = None
    until: date | None = None
    period: str | None = None
    table: str | None = None
    last: bool = False
    player: int | None = None


def in_order(shifts: Iterable[Shift]) -> list[Shift]:
    """Shifts by day, then table, then time."""
    return sorted(shifts, key=lambda s: (s.day, queries.table_order(s.table_name), s.opened_at))


class Source:
    """The books at one moment, and the venue's way of naming people, places and times."""

    def __init__(self, repository: Reader, now: datetime, progress: Progress = quietly) -> None:
        self.repository, self.now, self._progress = repository, now, progress
        self.reader: str | None = None
        """The member of staff for whom the report is made, if it is made in the window."""
        self.printable: Callable[[str], bool] = lambda _: True
        """Whether the form that the report will take can show a text."""
        self.venue = queries.venue(repository)
        self.staff = queries.staff(repository)

    @cached_property
    def tables(self) -> dict[str, Table]:
        return queries.tables_by_id(self.repository)

    @cached_property
    def adjustments(self) -> Adjustments:
        return Adjustments(self.repository)

    @property
    def today(self) -> date:
        return self.venue.gaming_day(self.now)

    def shifts(self, days: Days) -> list[Shift]:
        """A long range is read in parts, to tell its progress."""
        first, last = days
        starts = [first + n * _PART for n in range((last - first) // _PART + 1)]
        found = [
            shift
            for start in self.each(starts)
            for shift in self.repository.find(Shift, days=(start, min(start + _PART - _DAY, last)))
        ]
        return in_order(found)

    def over_threshold(self, variance: Incident) -> bool:
        """By the threshold of its own time."""
        then = (one.thresholds for one in self._former_thresholds if variance.at < one.until)
        return abs(variance.amount or 0) > next(then, self.venue.thresholds).variance

    @cached_property
    def _former_thresholds(self) -> list[FormerThresholds]:
        return self.repository.find(FormerThresholds)

    def concealed(self, shift: Shift) -> bool:
        """Whether nothing may give the float away: during a blind count, or to its own dealer."""
        return shift.hidden_from(self.reader, self.tables[shift.table_id])

    def each(self, items: Sequence[T]) -> Iterator[T]:
        """The items of a long task, with its progress told."""
        for done, item in enumerate(items):
            self._progress(done, len(items))
            yield item

    def name(self, staff_id: str | None) -> str:
        if staff_id not in self.staff:
            return ""
        one = self.staff[staff_id]
        return (
            visible(one.name)
            if self.printable(one.name)
            else tr("Staff {number}", number=one.number)
        )

    def label(self, person: queries.Person) -> str:
        """A player's name; or their number, if the name cannot be printed."""
        return person.label if self.printable(person.label) else person.numbered

    def label_with_card(self, person: queries.Person) -> str:
        return dotted(self.label(person), person.details.card or "")

    def seated(self, players: Mapping[str, str]) -> dict[str, str]:
        """Seat → player's id becomes seat → what to call them."""
        found = queries.people(self.repository, list(players.values())) if players else {}
        return {seat: self.label(found[player_id]) for seat, player_id in players.items()}

    def names(self, staff_ids: Iterable[str]) -> str:
        return ", ".join(isolated(self.name(one)) for one in staff_ids)

    def place(self, stream: str) -> str:
        """A table or the cage. The venue's own stream is no place."""
        if stream == CAGE:
            return say(phrase("where-cage"))
        return self.tables[stream].name if stream in self.tables else ""

    def clock(self, instant: datetime | None, *, seconds: bool = False) -> str:
        return local.clock(instant, self.venue.zone, seconds=seconds) if instant else local.UNKNOWN

    def moment(self, instant: datetime | None, *, seconds: bool = False) -> str:
        return local.moment(instant, self.venue.zone, seconds=seconds) if instant else local.UNKNOWN

    def document(self, name: str, sections: Sequence[Section], title: str = "") -> Document:
        footer = tr(
            "Made {time} ({zone}). Amounts in {currency}.",
            time=self.moment(self.now),
            zone=self.venue.zone,
            currency=self.venue.currency,
        )
        return Document(name, title or sections[0].report, self.venue, footer, sections)


class Report(Protocol):
    """Figures that have been gathered, in their two forms."""

    def json(self) -> Json: ...

    def document(self) -> Document: ...
