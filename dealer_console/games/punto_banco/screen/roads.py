"""The shoe's five scoreboards on the players' display. Shapes and letters repeat the colours."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPen

from dealer_console.games.punto_banco.rules.coup import PuntoCoup
from dealer_console.games.punto_banco.rules.roads import (
    BIG_EYE_BOY,
    COCKROACH_PIG,
    ROWS,
    SMALL_ROAD,
    big_road,
    derived_road,
    road_cells,
)
from dealer_console.games.punto_banco.rules.spots import BANCO, HANDS, PUNTO, TIE, spot_name
from dealer_console.games.punto_banco.screen.pays import COLOURS, initial
from dealer_console.text.say import say, spaced, tr
from dealer_console.ui.display.board import Board
from dealer_console.ui.felt.pieces import DARK, IVORY, PALE, Box, FeltText, Piece, outline
from dealer_console.ui.widgets.lettering import write

_CAPTION, _GAP = 26, 12
_BEAD_COLUMNS = 14

Style = Literal["solid", "ring", "slash"]
_DERIVED: dict[int, Style] = {BIG_EYE_BOY: "ring", SMALL_ROAD: "solid", COCKROACH_PIG: "slash"}


@dataclass(frozen=True)
class RoadGrid(Piece):
    """Squared paper of `ROWS` rows."""

    @property
    def cell(self) -> float:
        return self.box.height / ROWS

    @property
    def columns(self) -> int:
        return max(int(self.box.width / self.cell + 0.01), 1)

    def places(self, cells: Sequence[tuple[int, int]]) -> Iterator[tuple[int, Box]]:
        """Each mark's index and square. A road that outgrows the paper loses its oldest columns."""
        gone = max(max((column for column, _ in cells), default=0) + 1 - self.columns, 0)
        x, y, cell = self.box.x, self.box.y, self.cell
        for index, (column, row) in enumerate(cells):
            if column >= gone:
                yield index, Box(x + (column - gone) * cell, y + row * cell, cell, cell)

    def paint(self, painter: QPainter) -> None:
        x, y, _, height = self.box
        width = self.columns * self.cell
        outline(painter, self.box._replace(width=width).rect, 3, IVORY)
        painter.setPen(QPen(QColor("#d5cfba"), 1))
        for column in range(1, self.columns):
            painter.drawLine(QLineF(x + column * self.cell, y, x + column * self.cell, y + height))
        for row in range(1, ROWS):
            painter.drawLine(QLineF(x, y + row * self.cell, x + width, y + row * self.cell))


@dataclass(frozen=True)
class RoadSign(Piece):
    """One mark, in the colour of `hand`. Without `text`, blue is square or leans backwards."""

    hand: str
    style: Style
    text: str = ""
    pairs: tuple[str, ...] = ()
    ties: int = 0

    def paint(self, painter: QPainter) -> None:
        size, colour = self.box.width, COLOURS[self.hand]
        rect = self.box.rect.adjusted(size * 0.13, size * 0.13, -size * 0.13, -size * 0.13)
        radius = 1 if self.hand == PUNTO and not self.text else size
        if self.style == "slash":
            painter.setPen(QPen(QColor(colour), size * 0.2))
            rising = QLineF(rect.bottomLeft(), rect.topRight())
            falling = QLineF(rect.topLeft(), rect.bottomRight())
            painter.drawLine(rising if self.hand == BANCO else falling)
        else:
            fill = colour if self.style == "solid" else ""
            outline(painter, rect, radius, fill, colour, max(size * 0.11, 2))
        if self.ties:
            painter.setPen(QPen(QColor(COLOURS[TIE]), size * 0.13))
            painter.drawLine(QLineF(rect.bottomLeft(), rect.topRight()))
        text = str(self.ties) if self.ties > 1 else self.text
        ink = IVORY if self.style == "solid" else DARK
        write(painter, self.box.rect, text, round(size * 0.48), ink, bold=True)
        for hand in self.pairs:
            inset = QPointF(size * 0.04, size * 0.04)
            corner = rect.topLeft() + inset if hand == BANCO else rect.bottomRight() - inset
            dot = Box.around(corner.x(), corner.y(), size * 0.3).rect
            outline(painter, dot, size, COLOURS[hand], IVORY)


def roads(board: Board, box: Box) -> Iterator[Piece]:
    """The bead plate on the left; on the right the big road, above the derived roads."""
    held = ([tuple(filter(None, one.cards)) for one in scene.holdings] for scene in board.score)
    coups = [coup for hands in held if hands and not (coup := PuntoCoup(hands[0], hands[1])).due]
    cell = min((box.height - 2 * _CAPTION) / ROWS, box.width * 0.36 / _BEAD_COLUMNS)
    beads = RoadGrid(Box(box.x, box.y + _CAPTION, cell * _BEAD_COLUMNS, cell * ROWS))
    yield from _captioned(beads, tr("Bead plate"))
    for index, place in beads.places([divmod(index, ROWS) for index in range(len(coups))]):
        yield _sign(place, coups[index], "solid")
    winners = [coup.winner for coup in coups]
    tally = spaced(*(f"{say(spot_name(on))} {winners.count(on)}" for on in (*HANDS, TIE)))
    under = beads.box.y + beads.box.height
    yield FeltText(Box(box.x, under, beads.box.width, box.y + box.height - under), tally, 26)
    left = beads.box.width + 2 * _GAP
    yield from _wins(coups, box._replace(x=box.x + left, width=box.width - left))


def _wins(coups: Sequence[PuntoCoup], box: Box) -> Iterator[Piece]:
    tall = box.height - 2 * _CAPTION
    big = RoadGrid(Box(box.x, box.y + _CAPTION, box.width, tall * 0.64))
    yield from _captioned(big, tr("Big road"))
    marks = big_road(coups)
    winners = [mark.coup.winner for mark in marks]
    for index, place in big.places(road_cells(winners)):
        yield _sign(place, marks[index].coup, "ring", marks[index].ties)
    if coups and not marks:
        yield from (_sign(at, coups[0], "ring", len(coups)) for _, at in big.places([(0, 0)]))
    names = (tr("Big eye boy"), tr("Small road"), tr("Cockroach pig"))
    step, top = (box.width + _GAP) / len(names), big.box.y + big.box.height + _CAPTION
    for number, (back, style) in enumerate(_DERIVED.items()):
        grid = RoadGrid(Box(box.x + number * step, top, step - _GAP, tall * 0.36))
        yield from _captioned(grid, names[number])
        reds = list(derived_road(winners, back))
        for index, place in grid.places(road_cells(reds)):
            yield RoadSign(place, BANCO if reds[index] else PUNTO, style)


def _sign(place: Box, coup: PuntoCoup, style: Style, ties: int = 0) -> RoadSign:
    pairs = tuple(filter(coup.has_pair, HANDS))
    return RoadSign(place, coup.winner, style, initial(coup.winner), pairs, ties)


def _captioned(grid: RoadGrid, caption: str) -> Iterator[Piece]:
    above = grid.box._replace(y=grid.box.y - _CAPTION, height=_CAPTION)
    yield FeltText(above, caption, 18, PALE, side="left")
    yield grid
