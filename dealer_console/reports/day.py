"""The master game sheet of a gaming day, with the month and the year to date."""

from datetime import date

from dealer_console.engine.money import plain
from dealer_console.floor.cage.records import CageShift
from dealer_console.floor.core.incidents import LooseMoney
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.tables.totals import Totals
from dealer_console.floor.venue.result import HouseResult
from dealer_console.reports import breakdown, cells
from dealer_console.reports.breakdown import Breakdown, result_cells, result_columns
from dealer_console.reports.cells import money, shifts_link
from dealer_console.reports.days import chosen_day
from dealer_console.reports.document import (
    Block,
    Cell,
    Document,
    Grid,
    Link,
    Row,
    Section,
    Signatures,
    Text,
    columns,
)
from dealer_console.reports.figures import amount, instant, totals_json
from dealer_console.reports.source import Json, ReportOptions, Source, in_order
from dealer_console.text import local
from dealer_console.text.say import dotted, name_of, say, tr

_NOTHING = Totals.of(())


class DayReport:
    def __init__(self, source: Source, choice: ReportOptions) -> None:
        self._source, repository = source, source.repository
        self._day = day = chosen_day(source, choice)
        self._starts = {
            "day": day,
            "month_to_date": day.replace(day=1),
            "year_to_date": day.replace(month=1, day=1),
        }
        year = source.shifts((self._starts["year_to_date"], day))
        each = Totals.each(year)
        self._each = {
            name: [one for one in each if one.shifts[0].day >= start]
            for name, start in self._starts.items()
        }
        self._spans = {name: Totals.added(own) for name, own in self._each.items()}
        self._totals = self._spans["day"]
        self._shifts = [shift for shift in year if shift.day == day]
        self._cage = repository.find(CageShift, days=(day, day))
        self._loose = repository.find(LooseMoney, days=(day, day))
        self._unfinished = in_order(repository.find(Shift, days=(date.min, day), live=True))
        self._result = HouseResult.of(self._totals, self._loose, self._cage)
        self._breakdowns = (
            breakdown.by_table(source),
            breakdown.by_game(),
            breakdown.by_period(source),
        )

    def _split(self, by: Breakdown) -> dict[str, dict[str, Totals]]:
        """Each group of the year, with its totals for every span."""
        spans = {name: by.of(own) for name, own in self._each.items()}
        return {
            key: {name: groups.get(key, _NOTHING) for name, groups in spans.items()}
            for key in spans["year_to_date"]
        }

    @property
    def _interim(self) -> bool:
        tables = any(not shift.closed_at and shift.day == self._day for shift in self._unfinished)
        return tables or any(shift.closed_at is None for shift in self._cage)

    def json(self) -> Json:
        def spans(totals: dict[str, Totals]) -> Json:
            to_date = {name: totals_json(one) for name, one in totals.items() if name != "day"}
            return totals_json(totals["day"]) | to_date

        return {
            "gaming_day": self._day.isoformat(),
            "interim": self._interim,
            "totals": spans(self._spans),
            **{
                f"{by.name}s": [{by.name: key} | spans(own) for key, own in self._split(by).items()]
                for by in self._breakdowns
            },
            "cage": [*map(_cage_json, self._cage)],
            "cage_variance": plain(self._result.cage_variance),
            "between_shifts": [
                {
                    "at": instant(one.at),
                    "code": one.what.code,
                    "what": say(one.what),
                    "amount": plain(one.amount),
                }
                for one in self._loose
            ],
            "between_shifts_total": plain(self._result.between_shifts),
            "result": plain(self._result.total),
            "unfinished": [
                {
                    "table": shift.table_name,
                    "gaming_day": shift.day.isoformat(),
                    "period": shift.period,
                    "state": "uncounted" if shift.closed_at else "open",
                }
                for shift in self._unfinished
            ],
        }

    def document(self) -> Document:
        totals, days = self._totals, (self._day, self._day)
        about = tr("House-banked win is the win less the rake box, and includes any variance.")
        blocks: list[Block] = [
            cells.key_figures(totals, shifts_link(totals.shifts))
            if totals.shifts
            else Text(tr("No shift of this day has closed.")),
            self._unfinished_grid(),
            self._result_grid(),
            self._to_date_grid(),
            *cells.provisional_note(self._spans["year_to_date"].provisional),
            *map(self._day_grid, self._breakdowns),
            self._cage_grid(),
            *map(self._span_grid, self._breakdowns),
            Text(about, "small"),
            *cells.hold_note(self._spans["year_to_date"]),
            Signatures([(name_of("role", "manager"), "")]),
        ]
        title, marks = tr("Master game sheet"), [tr("INTERIM")] if self._interim else []
        section = Section(title, title, cells.span(days), blocks, marks)
        return self._source.document(cells.span_name("day", days), [section])

    def _unfinished_grid(self) -> Grid:
        def state(shift: Shift) -> tuple[str, str]:
            status = tr("Boxes not counted") if shift.closed_at else tr("Still open, so left out")
            return dotted(local.day(shift.day), shift.period), status

        rows = [
            Row(
                [*words, Cell(", ".join(shift.table_name for shift in shifts), shifts_link(shifts))]
            )
            for words, shifts in cells.grouped(self._unfinished, state).items()
        ]
        return Grid(tr("Unfinished shifts"), columns(tr("Shift"), tr("Status"), tr("Tables")), rows)

    def _result_grid(self) -> Grid:
        totals, source = self._totals, self._source
        link, unsure = shifts_link(totals.shifts), totals.provisional
        cage = Link("cage", tuple((CAGE, one.id) for one in self._cage)) if self._cage else None

        def origin(loose: LooseMoney) -> Link | None:
            at_table = [shift for shift in self._shifts if shift.table_id == loose.stream]
            return shifts_link(at_table) or cage

        rows = [
            Row([tr("House-banked win"), money(totals.banked_win, link, unsure)]),
            Row([tr("Rake"), money(totals.rake_box, link, unsure)]),
            *(
                Row([dotted(source.clock(one.at), say(one.what)), money(one.amount, origin(one))])
                for one in self._loose
            ),
            Row([tr("The cage's variance"), money(self._result.cage_variance, cage)]),
            Row([tr("Total"), money(self._result.total, link, unsure)], total=True),
        ]
        return Grid(tr("The day's result"), columns("", figures=[""]), rows)

    def _to_date_grid(self) -> Grid:
        labels = (local.day(self._day), tr("Month to date"), tr("Year to date"))
        rows = []
        for label, (name, totals) in zip(labels, self._spans.items(), strict=True):
            trend = Link("trend", days=(self._starts[name], self._day))
            link = shifts_link(totals.shifts) if name == "day" else trend
            rows.append(Row([label, *result_cells(totals, link)]))
        return Grid(tr("All tables"), result_columns(""), rows)

    def _day_grid(self, by: Breakdown) -> Grid:
        totals = self._totals
        rows = [
            Row([by.label(key), *result_cells(own, shifts_link(own.shifts))])
            for key, own in by.of(self._each["day"]).items()
        ]
        if rows:
            rows.append(
                Row([tr("Total"), *result_cells(totals, shifts_link(totals.shifts))], total=True)
            )
        return Grid(by.title, result_columns(by.heading), rows)

    def _span_grid(self, by: Breakdown) -> Grid:
        def figures(spans: dict[str, Totals]) -> list[Cell]:
            return [
                cell
                for totals in (spans["month_to_date"], spans["year_to_date"])
                for link, unsure in [(shifts_link(totals.shifts), totals.provisional)]
                for cell in (
                    money(totals.drop, link, unsure),
                    money(totals.win, link, unsure),
                    cells.hold(totals, link),
                )
            ]

        rows = [Row([by.label(key), *figures(spans)]) for key, spans in self._split(by).items()]
        rows += [Row([tr("Total"), *figures(self._spans)], total=True)] if rows else []
        names = (tr("Drop"), tr("Win"), tr("Hold"))
        headings = [f"{span}\n{name}" for span in (tr("Month"), tr("Year")) for name in names]
        title = dotted(tr("Month and year to date"), by.title)
        return Grid(title, columns(by.heading, figures=headings), rows)

    def _cage_grid(self) -> Grid:
        def row(shift: CageShift) -> Row:
            link = Link("cage", ((CAGE, shift.id),))
            figures = [money(cents, link) for cents in _cage_amounts(shift).values()]
            when = dotted(shift.period, self._source.clock(shift.opened_at))
            return Row(
                [when, *figures], shift.closing_reason if shift.closed_at else tr("Still open")
            )

        figures = [tr("Buy-ins"), tr("Cash-outs"), tr("Opener"), tr("Expected closer")]
        headings = columns(tr("Shift"), figures=[*figures, tr("Closer"), tr("Variance")])
        return Grid(self._source.place(CAGE), headings, [*map(row, self._cage)])


def _cage_amounts(shift: CageShift) -> dict[str, int | None]:
    """The closer is counted blind, so an open cage does not say what it should hold."""
    closed = shift.closed_at is not None
    return {
        "buy_ins": shift.sales,
        "cash_outs": shift.cash_outs,
        "opener": shift.counts[0].total,
        "expected_closer": shift.expected_closer if closed else None,
        "closer": shift.counts[-1].total if closed else None,
        "variance": shift.variance,
    }


def _cage_json(shift: CageShift) -> Json:
    times = {"opened_at": instant(shift.opened_at), "closed_at": instant(shift.closed_at)}
    amounts = {name: amount(cents) for name, cents in _cage_amounts(shift).items()}
    return {"period": shift.period, **times, **amounts}
