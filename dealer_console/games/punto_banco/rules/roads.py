"""A shoe's score as players keep it: the bead plate, the big road and the three derived roads."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from dealer_console.games.punto_banco.rules.coup import PuntoCoup
from dealer_console.games.punto_banco.rules.spots import TIE

ROWS = 6

BIG_EYE_BOY, SMALL_ROAD, COCKROACH_PIG = 1, 2, 3
"""The derived roads, by how many columns back each looks."""


class RoadMark(NamedTuple):
    """A win on the big road, and the ties that followed it."""

    coup: PuntoCoup
    ties: int = 0


def big_road(coups: Iterable[PuntoCoup]) -> list[RoadMark]:
    """The wins in order. Ties before the first win are marked on it."""
    marks: list[RoadMark] = []
    early = 0
    for coup in coups:
        if coup.winner != TIE:
            marks.append(RoadMark(coup, 0 if marks else early))
        elif marks:
            marks[-1] = marks[-1]._replace(ties=marks[-1].ties + 1)
        else:
            early += 1
    return marks


def derived_road(winners: Sequence[str], back: int) -> Iterator[bool]:
    """For each win from the road's start: True (red) where the big road repeats itself.

    A win that starts a column asks whether the last column was as long as the one `back` before
    it. Any other asks whether the column `back` before has not just ended above this row.
    """
    lengths = [len(list(streak)) for _, streak in groupby(winners)]
    for column, length in enumerate(lengths):
        if column > back:
            yield lengths[column - 1] == lengths[column - 1 - back]
        if column >= back:
            yield from (lengths[column - back] != row for row in range(1, length))


def road_cells(marks: Sequence[object]) -> list[tuple[int, int]]:
    """Each mark's column and row. Like marks run down, and turn right where they are blocked."""
    cells: list[tuple[int, int]] = []
    start = -1
    for _, streak in groupby(marks):
        start += 1
        while (start, 0) in cells:
            start += 1
        column, row, turned = start, 0, False
        for _ in streak:
            cells.append((column, row))
            turned = turned or row + 1 == ROWS or (column, row + 1) in cells
            column, row = (column + 1, row) if turned else (column, row + 1)
    return cells
