"""The master game sheet of a gaming day, with the month and the year to date."""

from datetime import date

from dealer_console.engine.counted import own_name
from dealer_console.engine.money import plain
from dealer_console.floor.cage.records import CageShift
from dealer_console.floor.core.incidents import LooseMoney
from dealer_console.floor.core.ledger import Purpose
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.tables.totals import Totals
from dealer_console.floor.venue.result import HouseResult
from dealer_console.reports import breakdown, cells
from dealer_console.reports.breakdown import Breakdown, result_cells, result_columns
from dealer_console.reports.cage_lines import cage_grid, holdings
from dealer_console.reports.cells import manager_signs, money, shifts_link
from dealer_console.reports.days import chosen_day
from dealer_console.reports.document import (
    Block,
    Cell,
    Document,
    Grid,
    Link,
    Row,
    Text,
    columns,
)
from dealer_console.reports.figures import amount, instant, totals_json
from dealer_console.reports.lists import total_row
from dealer_console.reports.sign_off import SignOffPart
from dealer_console.reports.source import Json, ReportOptions, Source, in_order
from dealer_console.text import local
from dealer_console.text.say import dotted, say, tr

_NOTHING = Totals.of(())


class DayReport:
    """A day's tables, cage and result, with the same for the month and the year so far."""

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
        since_new_year = self._starts["year_to_date"], day
        cage = repository.find(CageShift, days=since_new_year)
        loose = repository.find(LooseMoney, days=since_new_year)
        self._cage = [one for one in cage if one.day == day]
        self._loose = [one for one in loose if one.day == day]
        self._unfinished = in_order(repository.find(Shift, days=(date.min, day), live=True))
        self._results = {
            name: HouseResult.of(
                self._spans[name],
                (one for one in loose if one.day >= start),
                (one for one in cage if one.day >= start),
            )
            for name, start in self._starts.items()
        }
        self._result = self._results["day"]
        self._sign_off = SignOffPart(source, day)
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
        def spans(totals: dict[str, Totals], results: dict[str, HouseResult] | None = None) -> Json:
            each = {
                name: totals_json(one) | (_result_json(results[name]) if results else {})
                for name, one in totals.items()
            }
            return each.pop("day") | each

        return {
            "gaming_day": self._day.isoformat(),
            "interim": self._interim,
            **self._sign_off.json(),
            "totals": spans(self._spans, self._results),
            **{
                f"{by.name}s": [
                    {by.name: own_name(key)} | spans(own) for key, own in self._split(by).items()
                ]
                for by in self._breakdowns
            },
            "cage": [*map(_cage_json, self._cage)],
            "between_shifts": [
                {
                    "at": instant(one.at),
                    "code": one.what.code,
                    "what": say(one.what),
                    "amount": plain(one.amount),
                }
                for one in self._loose
            ],
            **_result_json(self._result),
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
            *(
                cells.key_figures(totals, shifts_link(totals.shifts))
                if totals.shifts
                else [Text(tr("No shift of this day has closed."))]
            ),
            *self._sign_off.blocks(),
            self._unfinished_grid(),
            self._result_grid(),
            self._to_date_grid(),
            *cells.provisional_note(self._spans["year_to_date"].provisional),
            *(self._split_grid(by, "day", "") for by in self._breakdowns),
            *(cage_grid(self._source, shift) for shift in self._cage),
            self._results_grid(),
            *(
                self._split_grid(by, "month_to_date", tr("Month to date"))
                for by in self._breakdowns
            ),
            *(self._split_grid(by, "year_to_date", tr("Year to date")) for by in self._breakdowns),
            Text(about, "small"),
            *cells.hold_note(self._spans["year_to_date"]),
            *cells.recording_note(self._spans["year_to_date"].shifts),
            manager_signs(),
        ]
        title, marks = tr("Master game sheet"), [tr("INTERIM")] if self._interim else []
        return cells.days_document(
            self._source, "day", title, days, blocks, marks + self._sign_off.marks
        )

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
            total_row(1, [money(self._result.total, link, unsure)]),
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

    def _results_grid(self) -> Grid:
        def row(label: str, figure: str, *, of_tables: bool = False) -> Row:
            amounts = (
                money(getattr(result, figure), None, of_tables and self._spans[name].provisional)
                for name, result in self._results.items()
            )
            return Row([label, *amounts], total=figure == "total")

        rows = [
            row(tr("The tables' win"), "win", of_tables=True),
            row(tr("Money between shifts"), "between_shifts"),
            row(tr("The cage's variance"), "cage_variance"),
            row(tr("Total"), "total", of_tables=True),
        ]
        spans = (local.day(self._day), tr("Month to date"), tr("Year to date"))
        return Grid(tr("The result to date"), columns("", figures=spans), rows)

    def _split_grid(self, by: Breakdown, span: str, title: str) -> Grid:
        totals = self._spans[span]
        rows = [
            Row([by.label(key), *result_cells(own, shifts_link(own.shifts))])
            for key, own in by.of(self._each[span]).items()
        ]
        if rows:
            rows.append(total_row(1, result_cells(totals, shifts_link(totals.shifts))))
        return Grid(dotted(title, by.title), result_columns(by.heading), rows)


def _result_json(result: HouseResult) -> Json:
    return {
        "cage_variance": plain(result.cage_variance),
        "between_shifts_total": plain(result.between_shifts),
        "result": plain(result.total),
    }


def _cage_json(shift: CageShift) -> Json:
    """The closer is counted blind, so an open cage does not say what it should hold."""
    closed, (cash, chips) = shift.closed_at is not None, holdings(shift)
    moved = {
        "fills": -shift.moved(Purpose.FILL),
        "credits": shift.moved(Purpose.CREDIT),
        "vault": shift.moved(Purpose.ISSUE),
        "rulings": shift.moved(Purpose.RULING),
    }
    named = moved["credits"] + moved["vault"] + moved["rulings"] - moved["fills"]
    closing = {
        **moved,
        "other": shift.expected_closer - shift.counts[0].total - named,
        "expected_closer": shift.expected_closer,
        "closer": shift.counts[-1].total,
        "variance": shift.variance,
        "cash_variance": cash.variance,
        "chip_variance": chips.variance,
    }
    return {
        "period": shift.period,
        "opened_at": instant(shift.opened_at),
        "closed_at": instant(shift.closed_at),
        "buy_ins": plain(shift.sales),
        "cash_outs": plain(shift.cash_outs),
        "opener": plain(shift.counts[0].total),
        **{name: amount(cents if closed else None) for name, cents in closing.items()},
    }
