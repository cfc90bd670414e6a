"""The shift report: a summary over all tables, then each table in detail."""

from collections.abc import Sequence
from datetime import date
from typing import Self

from dealer_console.engine.phrase import Illegal, Unreadable
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.tables.totals import Totals
from dealer_console.reports import cells
from dealer_console.reports.cells import grouped, periods_of
from dealer_console.reports.days import days_played
from dealer_console.reports.document import (
    Chart,
    Document,
    Section,
    Series,
    Signatures,
)
from dealer_console.reports.figures import amount, instant, shift_json, totals_json
from dealer_console.reports.held_play import late_json
from dealer_console.reports.shift_papers import ShiftPapers, gather
from dealer_console.reports.shift_sheet import shift_sheet
from dealer_console.reports.shift_summary import summary
from dealer_console.reports.source import Json, ReportOptions, Source
from dealer_console.service.queries import the
from dealer_console.text.say import dotted, name_of, tr

_CHARTED = range(2, 17)
"""So many tables have a chart in their summary; more would not leave room for their names."""


class ShiftReport:
    """The report of `one_table` has no summary, unless that table had other than one shift."""

    def __init__(
        self, source: Source, day: date, shifts: Sequence[Shift], *, one_table: bool
    ) -> None:
        self._source, self._day, self._shifts = source, day, shifts
        self._alone = one_table and len(shifts) == 1
        self._periods = periods_of(shifts)

    @classmethod
    def chosen(cls, source: Source, choice: ReportOptions) -> Self:
        """A gaming day's shifts, or else those of the last period that has closed."""
        _require_known(source, choice)
        if choice.until and not choice.last:
            day, shifts = choice.until, _matching(source, choice, choice.until)
        else:
            shifts = _last_closed(source, choice)
            day = shifts[0].day
        return cls(source, day, shifts, one_table=choice.table is not None)

    def json(self) -> Json:
        source = self._source
        return {
            "gaming_day": self._day.isoformat(),
            "tables": [
                shift_json(source.repository, papers.shift, source.now)
                | _papers_json(source, papers)
                for papers in gather(source, self._shifts)
            ],
            "periods": self._periods,
            "interim": any(shift.closed_at is None for shift in self._shifts),
            "totals": totals_json(Totals.of(self._shifts)),
        }

    def document(self) -> Document:
        source, shifts = self._source, self._shifts
        ordered = sorted(shifts, key=lambda shift: self._periods.index(shift.period))
        sheets = [shift_sheet(source, papers) for papers in gather(source, ordered)]
        sections = [] if shifts else [self._summary("", ())]
        periods = grouped(zip(ordered, sheets, strict=True), lambda pair: pair[0].period)
        for period, own in periods.items():
            sections += [] if self._alone else [self._summary(period, [shift for shift, _ in own])]
            sections += [sheet for _, sheet in own]
        words = [cells.span_name("shift", (self._day, self._day))]
        words += self._periods if len(self._periods) == 1 else []
        words += [shifts[0].table_name] if self._alone else []
        return source.document("-".join(words), sections)

    def _summary(self, period: str, shifts: Sequence[Shift]) -> Section:
        closed = [(shift.table_name, shift.win) for shift in shifts if shift.win is not None]
        blocks = summary(self._source, shifts)
        if len(closed) in _CHARTED:
            wins = Series(tr("Win"), list(enumerate(win for _, win in closed)), "bars")
            blocks.append(
                Chart(tr("Win by table"), [wins], list(enumerate(name for name, _ in closed)))
            )
        blocks.append(Signatures([(tr("Supervisor"), ""), (name_of("role", "manager"), "")]))
        subtitle = dotted(cells.span((self._day, self._day)), period)
        marks = cells.interim_marks(shifts)
        return Section(tr("Shift report"), tr("All tables"), subtitle, blocks, marks, one_page=True)


def shift_paper(source: Source, table_id: str, shift_id: str) -> Document:
    shift = the(source.repository, Shift, table_id, shift_id)
    return ShiftReport(source, shift.day, [shift], one_table=True).document()


def _same(name: str, typed: str | None) -> bool:
    return typed is None or name.casefold() == typed.strip().casefold()


def _require_known(source: Source, choice: ReportOptions) -> None:
    tables = [table.name for table in source.tables.values()]
    if choice.table is not None and not any(_same(name, choice.table) for name in tables):
        raise Unreadable("report-table-unknown", name=choice.table, known=", ".join(tables))
    periods = [period.name for period in source.venue.periods]
    # A period that has since been renamed lives on in the shifts of its days.
    day = choice.until
    former = periods_of(source.shifts((day, day))) if day and choice.period else []
    if choice.period is not None and not any(
        _same(name, choice.period) for name in periods + former
    ):
        raise Unreadable("report-period-unknown", name=choice.period, known=", ".join(periods))


def _matching(source: Source, choice: ReportOptions, day: date) -> list[Shift]:
    return [
        shift
        for shift in source.shifts((day, day))
        if _same(shift.period, choice.period)
        and _same(source.tables[shift.table_id].name, choice.table)
    ]


def _last_closed(source: Source, choice: ReportOptions) -> list[Shift]:
    """The latest period whose shifts have all closed; failing that, the latest with any closed."""
    partly: list[list[Shift]] = []
    for day in [choice.until] if choice.until else days_played(source):
        periods = grouped(_matching(source, choice, day), lambda shift: shift.period)
        for shifts in sorted(periods.values(), key=lambda s: max(o.opened_at for o in s))[::-1]:
            if all(shift.closed_at for shift in shifts):
                return shifts
            if any(shift.closed_at for shift in shifts):
                partly.append(shifts)
    if not partly:
        raise Illegal("report-none-closed")
    return partly[0]


def _papers_json(source: Source, papers: ShiftPapers) -> Json:
    shift = papers.shift
    seal = {"stream": shift.table_id, "event": shift.last_event, "hash": papers.closer_hash}
    return {
        "closer_event": seal if papers.closer_hash else None,
        "unrecorded_play": bool(shift.outages),
        "addenda": [
            {
                "dispute": dispute.reference,
                "at": instant(ruling.at),
                "ruling": ruling.verdict.kind,
                "adjustment": amount(source.adjustments.of_ruling(dispute, ruling)),
                "explains": amount(ruling.verdict.explains),
            }
            for dispute, ruling in papers.addenda
        ],
        "booked_late": late_json(source, shift, papers.held),
    }
