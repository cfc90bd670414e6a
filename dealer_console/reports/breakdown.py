"""Shifts added up by table, by game and by period."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.tables.totals import Totals
from dealer_console.reports import cells
from dealer_console.reports.cells import grouped, money
from dealer_console.reports.document import Cell, Column, Link, columns
from dealer_console.reports.source import Source
from dealer_console.service.queries import table_order
from dealer_console.text.say import name_of, tr


class Breakdown(NamedTuple):
    """A way to group shifts, such as by game.

    `key` names a shift's group for programs, and `label` turns that name into words.
    """

    name: str
    heading: str
    title: str
    key: Callable[[Shift], str]
    label: Callable[[str], str] = str
    order: Callable[[str], tuple[str, int, str]] = table_order

    def of(self, each: Iterable[Totals]) -> dict[str, Totals]:
        """`each` is from `Totals.each`."""
        groups = grouped(each, lambda one: self.key(one.shifts[0]))
        return {key: Totals.added(groups[key]) for key in sorted(groups, key=self.order)}


def by_table(source: Source) -> Breakdown:
    """Shifts by their table's present name, so that renaming one does not split its figures."""
    return Breakdown("table", tr("Table"), tr("By table"), lambda s: source.place(s.table_id))


def by_game() -> Breakdown:
    return Breakdown(
        "game", tr("Game"), tr("By game"), lambda s: s.game, lambda g: name_of("game", g)
    )


def by_period(source: Source) -> Breakdown:
    venue = source.venue
    periods = sorted(venue.periods, key=lambda one: (one.starts < venue.day_starts, one.starts))
    places = {period.name: place for place, period in enumerate(periods)}

    def order(name: str) -> tuple[str, int, str]:
        return "", places.get(name, len(places)), name

    return Breakdown("period", tr("Period"), tr("By period"), lambda s: s.period, order=order)


def result_columns(heading: str) -> Sequence[Column]:
    figures = [tr("Hands"), tr("Drop"), tr("House-banked win"), tr("Rake"), tr("Win")]
    return columns(heading, figures=[*figures, tr("Variance"), *cells.hold_headings()])


def result_cells(totals: Totals, link: Link | None) -> list[Cell]:
    amounts = (totals.drop, totals.banked_win, totals.rake_box, totals.win)
    return [
        cells.hands(totals.shifts, link),
        *(money(cents, link, totals.provisional) for cents in amounts),
        money(totals.variance, link),
        *cells.hold_cells(totals, link),
    ]
