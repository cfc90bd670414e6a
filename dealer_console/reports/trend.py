"""A range of days with charts, and the actual win against what chance allows."""

from dealer_console.engine.counted import own_name
from dealer_console.engine.money import plain, rounded
from dealer_console.floor.tables.luck import Luck
from dealer_console.floor.tables.totals import Totals
from dealer_console.reports import breakdown, cells
from dealer_console.reports.breakdown import Breakdown, result_cells, result_columns
from dealer_console.reports.cells import grouped, money, rate, shifts_link
from dealer_console.reports.days import chosen_days, each_day
from dealer_console.reports.document import (
    Band,
    Block,
    Cell,
    Chart,
    Column,
    Document,
    Grid,
    Link,
    Row,
    Series,
    Text,
    columns,
)
from dealer_console.reports.figures import per_hour, span_json, tenths, totals_json
from dealer_console.reports.lists import total_row
from dealer_console.reports.source import Json, ReportOptions, Source
from dealer_console.text import local
from dealer_console.text.say import tr

_USUAL_DAYS = 30


def _figures(totals: Totals) -> Json:
    luck = Luck().plus(totals.shifts)
    return totals_json(totals) | {
        "hands_per_hour": tenths(per_hour(totals.hands, totals.dealt)),
        "theoretical_win": plain(luck.theoretical),
        "chance_low": plain(luck.band[0]),
        "chance_high": plain(luck.band[1]),
        "within_chance": luck.within_chance,
    }


class TrendReport:
    """The closed shifts of a range of days: by day, by game and by table."""

    def __init__(self, source: Source, choice: ReportOptions) -> None:
        self._source, self._days = source, chosen_days(source, choice, _USUAL_DAYS)
        self._shifts = source.shifts(self._days)
        self._each = Totals.each(self._shifts)
        self._totals = Totals.added(self._each)
        by_day = grouped(self._each, lambda one: one.shifts[0].day)
        days = each_day(self._days)
        if choice.since is None and self._shifts:
            days = [day for day in days if day >= self._shifts[0].day]
            self._days = days[0], days[-1]
        self._daily = {day: Totals.added(by_day.get(day, ())) for day in days}
        self._breakdowns = breakdown.by_game(), breakdown.by_table(source)

    def json(self) -> Json:
        return span_json(self._days) | {
            "totals": _figures(self._totals),
            "days": [{"gaming_day": str(day)} | _figures(own) for day, own in self._daily.items()],
            **{
                f"{by.name}s": [
                    {by.name: own_name(key)} | _figures(own)
                    for key, own in by.of(self._each).items()
                ]
                for by in self._breakdowns
            },
        }

    def document(self) -> Document:
        totals, marks = self._totals, cells.interim_marks(self._shifts)
        blocks: list[Block] = [Text(tr("No shift of these days has closed."))]
        if totals.shifts:
            blocks = [
                *cells.key_figures(totals, shifts_link(totals.shifts)),
                *cells.provisional_note(totals.provisional),
                *cells.hold_note(totals),
                *cells.recording_note(totals.shifts),
                *cells.open_note(self._shifts),
                *self._charts(),
                *self._against_chance(),
                *map(self._luck_grid, self._breakdowns),
                self._days_grid(),
            ]
        return cells.days_document(self._source, "trend", tr("Trend"), self._days, blocks, marks)

    @property
    def _ticks(self) -> list[tuple[int, str]]:
        return [(x, local.day(day)) for x, day in enumerate(self._daily)]

    def _charts(self) -> list[Chart]:
        days = list(enumerate(self._daily.values()))
        speeds = ((x, per_hour(own.hands, own.dealt)) for x, own in days)
        plotted = (
            (tr("Win"), [(x, own.win) for x, own in days]),
            (tr("Drop"), [(x, own.drop) for x, own in days]),
            (tr("Hands an hour"), [(x, rounded(speed * 100)) for x, speed in speeds if speed]),
        )
        return [
            Chart(name, [Series(name, points, "bars")], self._ticks) for name, points in plotted
        ]

    def _against_chance(self) -> list[Block]:
        running = [Luck()]
        for totals in self._daily.values():
            running.append(running[-1].plus(totals.shifts))
        if not running[-1].variance:
            return []
        days = list(enumerate(running, start=-1))
        series = [
            Series(tr("Actual"), [(x, luck.actual) for x, luck in days], "line"),
            Series(tr("Theoretical"), [(x, luck.theoretical) for x, luck in days], "dashed"),
        ]
        band = Band(tr("What chance allows"), [(x, *luck.band) for x, luck in days])
        about = tr(
            "The running net of house-banked hands. The band is two standard deviations of the "
            "bets that were made: fair play stays inside it about 19 times in 20, so among many "
            "tables a few will stray. Players who play better or worse than the odds assume "
            "move the line too."
        )
        title = tr("Actual against theoretical win")
        return [Chart(title, series, self._ticks, band), Text(about, "small")]

    def _luck_grid(self, by: Breakdown) -> Grid:
        def cells_of(totals: Totals) -> list[Cell | str]:
            luck, link = Luck().plus(totals.shifts), shifts_link(totals.shifts)
            amounts = (luck.actual, luck.theoretical, *luck.band)
            verdict = tr("Inside") if luck.within_chance else tr("Outside")
            return [
                money(totals.win, link, totals.provisional),
                *(money(cents if luck.variance else None, link) for cents in amounts),
                verdict if luck.variance else local.UNKNOWN,
            ]

        rows = [Row([by.label(key), *cells_of(own)]) for key, own in by.of(self._each).items()]
        rows.append(total_row(1, cells_of(self._totals)))
        figures = [tr("Win"), tr("Net of the hands"), tr("Theoretical")]
        figures += [tr("Low by chance"), tr("High by chance"), tr("Band")]
        return Grid(by.title, columns(by.heading, figures=figures), rows)

    def _days_grid(self) -> Grid:
        def figures(totals: Totals) -> list[Cell]:
            link = shifts_link(totals.shifts)
            return [*result_cells(totals, link), rate(per_hour(totals.hands, totals.dealt), link)]

        rows = [
            Row([Cell(local.day(day), Link("day", days=(day, day))), *figures(own)])
            for day, own in self._daily.items()
            if own.shifts
        ]
        rows.append(total_row(1, figures(self._totals)))
        headings = [*result_columns(tr("Gaming day")), Column(tr("Hands an hour"), figures=True)]
        return Grid(tr("By day"), headings, rows)
