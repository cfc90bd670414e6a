"""Tables. Each line is a strip, so a table costs time in step with its length."""

from collections.abc import Sequence
from itertools import accumulate

from dealer_console.reports.document import Cell, Grid, Row, as_cell
from dealer_console.reports.pdf.pen import (
    ACCENT,
    INK,
    LEFT,
    MUTED,
    RIGHT,
    TINT,
    Pen,
    Strip,
    Type,
    heading,
    written,
)
from dealer_console.reports.pdf.scripts import BOLD, PLAIN

_SIZE, _SMALLEST = 8.0, 6.0
_GUTTER = 1.1
"""Between columns, in ems like `_WORDS`."""
_WORDS = 10.5
"""A column of words is squeezed to this before the type is made smaller."""
_HEADING = 0.88
_PAD, _LONG_PAD, _LONG = 2.0, 1.1, 30
"""Above and below each row, which a table of many rows has less of."""
_KEPT_LINES, _KEPT_ROWS = 6, 8
"""A longer row, or a longer table, may go on over the page."""


def grid_strips(grid: Grid, width: float) -> list[Strip]:
    title = heading(grid.title, width)
    if not grid.rows:
        return (
            [*title, *written(grid.empty, Type(_SIZE, colour=MUTED), width)] if grid.empty else []
        )
    least, *wants = _needs(grid)
    size = min(_SIZE, width / sum(least))
    if size < _SMALLEST and len(grid.columns) > 3:
        left, right = _halves(grid)
        return [*grid_strips(left, width), Strip(6), *grid_strips(right, width)]
    layout = _Layout(grid, size, [ems * size for ems in _shared(least, wants, width / size)])
    head = [*title, *layout.headings()]
    strips = list(head)
    for row, following in zip(grid.rows, [*grid.rows[1:], None], strict=True):
        keep = following is not None and (following.total or len(grid.rows) <= _KEPT_ROWS)
        strips += layout.row(row, head, keep)
    return strips


def _needs(grid: Grid) -> tuple[list[float], list[float], list[float]]:
    """In ems: the least for each column, enough for its cells, and for its heading too."""
    plain, bold, label = Type(1), Type(1, BOLD), Type(_HEADING, BOLD)
    least, enough, most = [], [], []
    for index, column in enumerate(grid.columns):
        widest = max(
            (bold if row.total else plain).width(line)
            for row in grid.rows
            for line in as_cell(row.cells[index]).text.split("\n")
        )
        word = max(map(label.width, column.heading.split()), default=0)
        around = _GUTTER + _indent(grid, index)
        least.append(max(widest if column.figures else min(widest, _WORDS), word) + around)
        enough.append(max(widest, word) + around)
        most.append(max(widest, *map(label.width, column.heading.split("\n"))) + around)
    return least, enough, most


def _indent(grid: Grid, index: int) -> float:
    """Words that follow figures stand off from them."""
    after_figures = index > 0 and grid.columns[index - 1].figures
    return _GUTTER if after_figures and not grid.columns[index].figures else 0


def _shared(least: Sequence[float], wants: Sequence[Sequence[float]], room: float) -> list[float]:
    """In each round of wants the most modest are met first. What is left is spread evenly."""
    widths, spare = list(least), room - sum(least)
    for wanted in wants:
        lacking = sorted((want - widths[index], index) for index, want in enumerate(wanted))
        for served, (lack, index) in enumerate(lacking):
            given = min(lack, spare / (len(lacking) - served))
            widths[index] += given
            spare -= given
    return [width + spare / len(widths) for width in widths]


def _halves(grid: Grid) -> tuple[Grid, Grid]:
    """Two tables, one above the other, each with the first column."""
    middle = (len(grid.columns) + 1) // 2
    left = [row._replace(cells=row.cells[:middle]) for row in grid.rows]
    right = [Row([row.cells[0], *row.cells[middle:]], "", row.total) for row in grid.rows]
    return (
        Grid(grid.title, grid.columns[:middle], left),
        Grid("", [grid.columns[0], *grid.columns[middle:]], right),
    )


class _Layout:
    def __init__(self, grid: Grid, size: float, widths: Sequence[float]) -> None:
        self._grid, self._size, self._width = grid, size, sum(widths)
        self._pad = _LONG_PAD if len(grid.rows) > _LONG else _PAD
        self._inset = _GUTTER * size / 2
        indents = [_indent(grid, index) * size for index in range(len(widths))]
        self._rooms = [w - 2 * self._inset - i for w, i in zip(widths, indents, strict=True)]
        edges = zip(grid.columns, accumulate(widths), self._rooms, strict=True)
        self._anchors = [
            (end - self._inset, RIGHT) if column.figures else (end - self._inset - room, LEFT)
            for column, end, room in edges
        ]

    def headings(self) -> list[Strip]:
        style = Type(self._size * _HEADING, BOLD, MUTED)
        labels = zip(self._grid.columns, self._rooms, strict=True)
        wrapped = [style.wrap(column.heading, room) for column, room in labels]
        named = any(column.heading for column in self._grid.columns)
        height = max(map(len, wrapped)) * style.leading + 2 * _PAD if named else 0

        def paint(pen: Pen, x: float, y: float) -> None:
            for lines, (anchor, align) in zip(wrapped, self._anchors, strict=True):
                for number, line in enumerate(lines):
                    top = y + height - _PAD - (len(lines) - number) * style.leading
                    pen.write(line, x + anchor, top, style, align)
            pen.rule(x, y + height, self._width, ACCENT, 0.8)

        return [Strip(height + 0.4, paint, keep=True)]

    def row(self, row: Row, head: Sequence[Strip], keep: bool) -> list[Strip]:
        style = Type(self._size, BOLD if row.total else PLAIN)
        lines: list[list[tuple[Cell, float, float, Type]]] = []
        for value, room, (anchor, align) in zip(row.cells, self._rooms, self._anchors, strict=True):
            cell = as_cell(value)
            texts = style.wrap(cell.text, room)
            lines += [[] for _ in texts[len(lines) :]]
            for line, text in zip(lines, texts, strict=False):
                line.append(
                    (cell if len(texts) == 1 else Cell(text, cell.link), anchor, align, style)
                )
        if row.note:
            muted, indent = Type(self._size * 0.95, colour=MUTED), self._inset + self._size * 1.5
            notes = muted.wrap(row.note, self._width - indent - self._inset)
            lines += [[(Cell(text), indent, LEFT, muted)] for text in notes]

        def strip(number: int) -> Strip:
            first, last = number == 0, number == len(lines) - 1
            height = style.leading + self._pad * (first + last)

            def paint(pen: Pen, x: float, y: float) -> None:
                if row.total:
                    pen.box((x, y), (self._width, height), TINT)
                if row.total and first:
                    pen.rule(x, y, self._width, INK, 0.6)
                for cell, anchor, align, face in lines[number]:
                    pen.cell(cell, x + anchor, y + self._pad * first, face, align)
                if last:
                    pen.rule(x, y + height, self._width)

            return Strip(height, paint, keep if last else number < _KEPT_LINES, head)

        return [strip(number) for number in range(len(lines))]
