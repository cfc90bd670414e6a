"""A cage shift from its opener to its variance, with cash and chips apart."""

from typing import NamedTuple

from dealer_console.floor.cage.records import CageShift
from dealer_console.floor.core.ledger import Purpose, value_of
from dealer_console.floor.core.records import CAGE
from dealer_console.reports.cells import money
from dealer_console.reports.document import Grid, Link, Row, columns
from dealer_console.reports.source import Source
from dealer_console.text.say import dotted, name_of, tr


class CageHolding(NamedTuple):
    """The cage's cash, or its chips. `lines` are signed, and add to the opener.

    The closer is counted blind, so an open cage does not say what it should hold.
    """

    opener: int
    lines: dict[Purpose, int]
    expected_closer: int | None
    closer: int | None
    variance: int | None


def holdings(shift: CageShift) -> tuple[CageHolding, CageHolding]:
    """Its cash, and its chips."""
    first, last = shift.counts[0], shift.counts[-1]

    def holding(
        opener: int, moves: dict[Purpose, int], expected: int, closer: int, variance: int | None
    ) -> CageHolding:
        lines: dict[Purpose, int] = {
            one: moves[one] for one in Purpose if one in moves and one != Purpose.VARIANCE
        }
        if shift.closed_at is None:
            return CageHolding(opener, lines, None, None, None)
        return CageHolding(opener, lines, expected, closer, variance)

    opener, closer = value_of(first.chips), value_of(last.chips)
    return (
        holding(first.cash, shift.cash_moves, shift.expected_cash, last.cash, shift.cash_variance),
        holding(opener, shift.chip_moves, shift.expected_chips, closer, shift.chip_variance),
    )


def cage_grid(source: Source, shift: CageShift) -> Grid:
    """A cage shift from its opener to its variance.

    An open shift has no lines, since they would add up to the blind closer.
    """
    both, link = holdings(shift), Link("cage", ((CAGE, shift.id),))

    def row(label: str, amounts: list[int | None], note: str = "", total: bool = False) -> Row:
        return Row([label, *(money(cents, link) for cents in amounts)], note, total)

    closed = shift.closed_at is not None
    rows = [row(tr("Opener"), [one.opener for one in both], "" if closed else tr("Still open"))]
    if closed:
        rows += [
            row(name_of("purpose", purpose), [one.lines.get(purpose, 0) for one in both])
            for purpose in Purpose
            if any(purpose in one.lines for one in both)
        ]
        variances = [one.variance for one in both]
        rows += [
            row(tr("Expected closer"), [one.expected_closer for one in both], total=True),
            row(tr("Closer"), [one.closer for one in both]),
            row(tr("Variance (closer less expected)"), variances, shift.closing_reason, True),
        ]
    title = dotted(source.place(CAGE), shift.period, source.clock(shift.opened_at))
    return Grid(title, columns("", figures=[tr("Cash"), tr("Chips")]), rows)
