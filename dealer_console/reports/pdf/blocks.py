"""Cutting each kind of block into strips."""

from collections.abc import Iterable, Sequence
from io import BytesIO

from reportlab.lib.utils import ImageReader

from dealer_console.reports.document import (
    Beside,
    Block,
    Cards,
    Cell,
    Chart,
    Cut,
    Facts,
    Grid,
    Photograph,
    Signatures,
    Text,
    as_cell,
)
from dealer_console.reports.pdf.cards import card_strips
from dealer_console.reports.pdf.charts import chart_strips
from dealer_console.reports.pdf.grids import grid_strips
from dealer_console.reports.pdf.pen import (
    INK,
    MUTED,
    TINT,
    Pen,
    Strip,
    Type,
    heading,
    height_of,
    paint_all,
    written,
)
from dealer_console.reports.pdf.scripts import BOLD, MONO

_GAP, _GUTTER = 11.0, 18.0
_TALLEST_PHOTOGRAPH = 130.0
_TALLEST_PAIR = 360.0
"""Blocks side by side cannot be split, so taller ones go one above the other."""
_CAPTION = Type(7, BOLD, MUTED)
_STYLES = {"body": Type(8.5), "small": Type(7.5, colour=MUTED), "code": Type(8, MONO)}


def strips_of(blocks: Iterable[Block], width: float) -> list[Strip]:
    strips: list[Strip] = []
    for block in blocks:
        own = _strips(block, width)
        if own and strips and not (strips[-1].keep and strips[-1].paint is None):
            footnote = isinstance(block, Text) and block.style == "small"
            # A signature must never stand on a page without something that it signs.
            together = footnote or isinstance(block, Signatures)
            strips[-1] = strips[-1]._replace(keep=together)
            strips.append(Strip(4 if footnote else _GAP, keep=together))
        strips += own
    return strips


def _strips(block: Block, width: float) -> list[Strip]:
    match block:
        case Grid():
            return grid_strips(block, width)
        case Facts(pairs, large):
            return [_tiles(pairs, width)] if large else _facts(pairs, width)
        case Text():
            return _text(block, width)
        case Chart():
            return chart_strips(block, width)
        case Cards():
            return card_strips(block, width)
        case Photograph():
            return _photograph(block, width)
        case Signatures(lines):
            return [_signatures(lines, width)]
        case Cut():
            return [
                Strip(6, lambda pen, x, y: pen.line([(x, y), (x + width, y)], MUTED, 0.5, True))
            ]
        case Beside(left, right):
            half = (width - _GUTTER) / 2
            pair = _abreast([strips_of(left, half), strips_of(right, half)], half + _GUTTER)
            return [pair] if pair.height <= _TALLEST_PAIR else strips_of([*left, *right], width)


def _abreast(stacks: Sequence[Sequence[Strip]], pitch: float) -> Strip:
    def paint(pen: Pen, x: float, y: float) -> None:
        for number, stack in enumerate(stacks):
            paint_all(stack, pen, x + number * pitch, y)

    return Strip(max(map(height_of, stacks)), paint)


def _text(block: Text, width: float) -> list[Strip]:
    if block.style == "heading":
        return heading(block.text, width)
    if block.style != "warning":
        return written(block.text, _STYLES[block.style], width, keep=block.style == "code")
    lines = written(block.text, Type(8.5, BOLD), width - 16)
    height = height_of(lines) + 10

    def paint(pen: Pen, x: float, y: float) -> None:
        pen.box((x, y), (width, height), None, INK, 2)
        paint_all(lines, pen, x + 8, y + 5)

    return [Strip(height, paint)]


def _photograph(block: Photograph, width: float) -> list[Strip]:
    image = ImageReader(BytesIO(block.jpeg))
    across, down = image.getSize()
    scale = min(width / across, _TALLEST_PHOTOGRAPH / down)
    size = (across * scale, down * scale)
    shown = Strip(size[1], lambda pen, x, y: pen.image(image, (x, y), size))
    return [*heading(block.title, width), shown]


def _facts(pairs: Sequence[tuple[str, Cell | str]], width: float) -> list[Strip]:
    across, style = min(len(pairs), 4), _STYLES["body"]
    pitch = width / across

    def line(cell: Cell) -> Strip:
        return Strip(style.leading, lambda pen, x, y: pen.cell(cell, x, y, style))

    def stack(label: str, cell: Cell) -> list[Strip]:
        lines = (line(cell._replace(text=text)) for text in style.wrap(cell.text, pitch - 8))
        return [*written(label, _CAPTION, pitch - 8), *lines]

    stacks = [stack(label, as_cell(value)) for label, value in pairs]
    rows = [
        _abreast(stacks[start : start + across], pitch) for start in range(0, len(pairs), across)
    ]
    return [strip for row in rows for strip in (Strip(6), row)][1:]


def _tiles(pairs: Sequence[tuple[str, Cell | str]], width: float) -> Strip:
    cells, figure = [as_cell(value) for _, value in pairs], Type(14, BOLD)
    needs = [
        max(figure.width(cell.text + cell.mark), _CAPTION.width(label), 56)
        for (label, _), cell in zip(pairs, cells, strict=True)
    ]
    share = (width - 16 * len(cells) - 6 * (len(cells) - 1)) / sum(needs)
    figure = figure._replace(size=figure.size * min(share, 1))

    def paint(pen: Pen, x: float, y: float) -> None:
        for (label, _), cell, need in zip(pairs, cells, needs, strict=True):
            room = need * share
            pen.box((x, y), (room + 16, 40), TINT, radius=3)
            pen.write(label, x + 8, y + 5, _CAPTION.fitted(label, room))
            pen.cell(cell, x + 8, y + 30 - figure.size, figure)
            x += room + 22

    return Strip(40, paint)


def _signatures(lines: Sequence[tuple[str, str]], width: float) -> Strip:
    pitch = (width + _GUTTER) / max(len(lines), 3)
    room = pitch - _GUTTER
    blank = Strip(26, lambda pen, x, y: pen.rule(x, y + 24, room, INK, 0.5))
    stacks = [
        [blank, *written(capacity, _CAPTION, room), *written(name, Type(8), room)]
        for capacity, name in lines
    ]
    return _abreast(stacks, pitch)
