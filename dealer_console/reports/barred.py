"""Who is barred or self-excluded, by whom and why."""

from datetime import date

from dealer_console.floor.people.player_records import Bar
from dealer_console.reports.cells import count, lines
from dealer_console.reports.days import DAY, chosen_or_today
from dealer_console.reports.document import (
    Block,
    Document,
    Facts,
    Grid,
    Row,
    Section,
    columns,
)
from dealer_console.reports.figures import instant, who_json
from dealer_console.reports.source import Json, ReportOptions, Source
from dealer_console.service.queries import people_in
from dealer_console.text import local
from dealer_console.text.say import tr

_PAST_SHOWN = 365 * DAY


class BarredReport:
    """The report of bars and self-exclusions.

    As it stands today or stood on a chosen day, with what had ended in the year before.
    """

    def __init__(self, source: Source, choice: ReportOptions) -> None:
        self._source = source
        self._today = chosen_or_today(source, choice)
        every = map(self._as_it_stood, source.repository.find(Bar, days=(date.min, self._today)))
        self._bars = [one for one in every if self._today - self._last_day(one) <= _PAST_SHOWN]
        self._people = people_in(source.repository, self._bars)
        self._bars.sort(key=lambda one: self._people[one.player_id].label.casefold())

    def _as_it_stood(self, bar: Bar) -> Bar:
        later = bar.lifted_at and self._source.venue.gaming_day(bar.lifted_at) > self._today
        return bar.but(lifted_at=None, lifted_by=(), lifted_because="") if later else bar

    def _last_day(self, bar: Bar) -> date:
        if bar.lifted_at:
            return self._source.venue.gaming_day(bar.lifted_at)
        return (bar.exclusion and bar.exclusion.ends) or date.max

    def _state(self, bar: Bar) -> str:
        if bar.lifted_at:
            return "lifted"
        if self._last_day(bar) < self._today:
            return "ended"
        return "to-come" if _first_day(bar) > self._today else "in-force"

    def json(self) -> Json:
        source = self._source
        return {
            "gaming_day": self._today.isoformat(),
            "bars": [
                who_json(self._people[bar.player_id])
                | {
                    "kind": "self-exclusion" if bar.exclusion else "bar",
                    "state": self._state(bar),
                    "from": _first_day(bar).isoformat(),
                    "to": str(bar.exclusion.ends) if bar.exclusion and bar.exclusion.ends else None,
                    "at": instant(bar.at),
                    "signers": [*map(source.name, bar.signers)],
                    "reason": bar.reason,
                    "lifted_at": instant(bar.lifted_at),
                    "lifted_by": [*map(source.name, bar.lifted_by)],
                    "lifted_because": bar.lifted_because,
                }
                for bar in self._bars
            ],
        }

    def document(self) -> Document:
        standing = [one for one in self._bars if self._state(one) in ("in-force", "to-come")]
        groups = {
            tr("Self-excluded"): [one for one in standing if one.exclusion],
            tr("Barred by the house"): [one for one in standing if not one.exclusion],
            tr("Lifted or ended in the last year"): [
                one for one in self._bars if self._state(one) in ("lifted", "ended")
            ],
        }
        headings = columns(tr("Player"), tr("Date of birth"), tr("From"), tr("To"), tr("By"))
        blocks: list[Block] = [
            Facts([(title, count(len(bars))) for title, bars in groups.items()], large=True),
            *(
                Grid(title, headings, [*map(self._row, bars)], tr("None."))
                for title, bars in groups.items()
            ),
        ]
        section = Section(
            tr("Barred players"), tr("Barred players"), local.day(self._today), blocks
        )
        return self._source.document(f"barred-{self._today}", [section])

    def _row(self, bar: Bar) -> Row:
        source, person = self._source, self._people[bar.player_id]
        last, born = self._last_day(bar), person.details.born
        lifted = bar.lifted_at and tr(
            "Lifted by {names}: {reason}",
            names=source.names(bar.lifted_by),
            reason=bar.lifted_because,
        )
        return Row(
            [
                source.label_with_card(person),
                local.day(date.fromisoformat(born)) if born else local.UNKNOWN,
                local.day(_first_day(bar)),
                tr("No end") if last == date.max else local.day(last),
                source.names(bar.signers),
            ],
            lines(bar.reason, lifted or ""),
        )


def _first_day(bar: Bar) -> date:
    return bar.exclusion.starts if bar.exclusion else bar.day
