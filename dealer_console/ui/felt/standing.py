"""The strip of a felt in which those who bet from behind the seats are drawn."""

from collections.abc import Iterator, Sequence
from math import ceil

from dealer_console.ui.felt.pieces import Box

ONE_ROW = 4
"""The most bettors that share one row."""


def standing_cells(strip: Box, names: Sequence[str], least: int) -> Iterator[tuple[str, Box]]:
    """Each bettor and their cell, in one row or two, of at `least` so many cells."""
    rows = 1 if len(names) <= ONE_ROW else 2
    columns = max(ceil(len(names) / rows), least)
    width, height = strip.width / columns, strip.height / rows
    for place, who in enumerate(names):
        row, column = divmod(place, columns)
        x, y = strip.x + width * column, strip.y + height * row
        yield who, Box(x + 1, y + 1, width - 2, height - 2)
