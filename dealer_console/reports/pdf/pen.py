"""Measuring and drawing, in points from the top left of the page."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from dealer_console.reports.document import Cell
from dealer_console.reports.pdf.printout import LinkArea
from dealer_console.reports.pdf.scripts import BOLD, PLAIN, runs

INK, MUTED, ACCENT = HexColor("#14191c"), HexColor("#4e5b61"), HexColor("#0d4a35")
RULE, TINT, SHADE = HexColor("#c3c9c6"), HexColor("#eef2f0"), HexColor("#d9e2dd")
WHITE, RED = HexColor("#ffffff"), HexColor("#a61f19")

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
Point = tuple[float, float]


@lru_cache(maxsize=20_000)
def _ems(text: str, font: str) -> float:
    return sum(run.ems for run in runs(text, font))


class Type(NamedTuple):
    """A typeface at a size in points, which measures and wraps text."""

    size: float
    font: str = PLAIN
    colour: Color = INK

    @property
    def leading(self) -> float:
        return self.size * 1.3

    def width(self, text: str) -> float:
        return _ems(text, self.font) * self.size

    def fitted(self, text: str, width: float) -> "Type":
        """Made smaller if the text would not fit on one line."""
        return self._replace(size=self.size * min(1, width / max(self.width(text), 1)))

    def wrap(self, text: str, width: float) -> list[str]:
        """A word too long for a line is broken, at a hyphen if it has one. Nothing is clipped."""
        width += 0.01
        if "\n" not in text and "\t" not in text and self.width(text) <= width:
            return [text]
        wrapped = []
        for paragraph in text.replace("\t", " ").split("\n"):
            line, used = "", 0.0
            for word in paragraph.split(" "):
                for piece in [word] if self.width(word) <= width else self._broken(word, width):
                    joined = used + self.width(" ") + self.width(piece)
                    if line and joined <= width:
                        line, used = f"{line} {piece}", joined
                    else:
                        wrapped += [line] if line else []
                        line, used = piece, self.width(piece)
            wrapped.append(line)
        return wrapped

    def _broken(self, word: str, width: float) -> Iterator[str]:
        piece, used = "", 0.0
        for letter in word:
            if piece and used + self.width(letter) > width:
                cut = piece.rfind("-") + 1 or len(piece)
                yield piece[:cut]
                piece, used = piece[cut:], self.width(piece[cut:])
            piece, used = piece + letter, used + self.width(letter)
        yield piece


class Pen:
    """Paints one page. Its text goes into one object, laid over the graphics by `finish`."""

    def __init__(self, canvas: Canvas, height: float) -> None:
        self.spots: list[LinkArea] = []
        self._canvas, self._height = canvas, height
        self._scale, self._origin = 1.0, (0.0, 0.0)
        self._text = canvas.beginText()
        self._type: Type | None = None

    def finish(self) -> None:
        self._canvas.drawText(self._text)

    @contextmanager
    def within(self, origin: Point, scale: float) -> Iterator[None]:
        self._origin, self._scale = origin, scale
        yield
        self._origin, self._scale = (0.0, 0.0), 1.0

    def _at(self, x: float, y: float) -> Point:
        left, top = self._origin
        return left + x * self._scale, self._height - top - y * self._scale

    def write(self, text: str, x: float, top: float, style: Type, align: float = LEFT) -> None:
        """One line, in a box as high as the type's leading."""
        if not text:
            return
        scaled = style if self._scale == 1 else style._replace(size=style.size * self._scale)
        x -= style.width(text) * align
        parts = runs(text, style.font)
        for run in parts:
            face = scaled if run.font == style.font else scaled._replace(font=run.font_name)
            if face != self._type:
                self._type = face
                self._text.setFont(face.font, face.size)
                self._text.setFillColor(face.colour)
            self._text.setTextOrigin(*self._at(x, top + style.size))
            self._text.textLine(run.text)
            x += 0 if run is parts[-1] else run.ems * style.size

    def cell(self, cell: Cell, x: float, top: float, style: Type, align: float = LEFT) -> None:
        self.write(cell.text, x, top, style, align)
        width = style.width(cell.text)
        left = x - width * align
        self.write(cell.mark, left + width + 0.4, top, style)
        if cell.link and cell.text:
            (across, up), scale = self._at(left, top), self._scale
            size = width * scale, style.leading * scale
            self.spots.append(LinkArea(across, self._height - up, *size, cell.text, cell.link))

    def rule(
        self, x: float, y: float, width: float, colour: Color = RULE, weight: float = 0.3
    ) -> None:
        self._canvas.setStrokeColor(colour)
        self._canvas.setLineWidth(weight)
        self._canvas.line(*self._at(x, y), *self._at(x + width, y))

    def line(
        self, points: Iterable[Point], colour: Color, weight: float, dashed: bool = False
    ) -> None:
        canvas = self._canvas
        canvas.setStrokeColor(colour)
        canvas.setLineWidth(weight)
        canvas.setDash([4, 3] if dashed else [])
        canvas.addLiteral(self._path(points) + " S")
        canvas.setDash([])

    def image(self, image: ImageReader, corner: Point, size: Point) -> None:
        foot = self._at(corner[0], corner[1] + size[1])
        self._canvas.drawImage(image, *foot, size[0] * self._scale, size[1] * self._scale)

    def area(self, points: Iterable[Point], colour: Color) -> None:
        self._canvas.setFillColor(colour)
        self._canvas.addLiteral(self._path(points) + " f")

    def _path(self, points: Iterable[Point]) -> str:
        """Written out here, since ReportLab's own paths cost several times as much a point."""
        first, *rest = ("{:.1f} {:.1f}".format(*self._at(*point)) for point in points)
        return f"{first} m " + " ".join(f"{point} l" for point in rest)

    def box(
        self,
        corner: Point,
        size: Point,
        fill: Color | None,
        edge: Color | None = None,
        radius: float = 0,
    ) -> None:
        canvas, scale = self._canvas, self._scale
        canvas.setFillColor(fill or WHITE)
        if edge:
            canvas.setStrokeColor(edge)
            canvas.setLineWidth(0.7)
        shape = (*self._at(corner[0], corner[1] + size[1]), size[0] * scale, size[1] * scale)
        stroked, filled = int(edge is not None), int(fill is not None)
        if radius:
            canvas.roundRect(*shape, radius * scale, stroke=stroked, fill=filled)
        else:
            canvas.rect(*shape, stroke=stroked, fill=filled)


Paint = Callable[[Pen, float, float], object]
"""Draws with its top left corner at x and y."""


class Strip(NamedTuple):
    """A slice of a block that is never split.

    With `keep` it stays on the page of the next. `head` goes above it if it begins a page.
    """

    height: float
    paint: Paint | None = None
    keep: bool = False
    head: "Sequence[Strip]" = ()


def height_of(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)


def paint_all(strips: Iterable[Strip], pen: Pen, x: float, y: float) -> None:
    for strip in strips:
        if strip.paint:
            strip.paint(pen, x, y)
        y += strip.height


def written(text: str, style: Type, width: float, keep: bool = False) -> list[Strip]:
    def strip(line: str) -> Strip:
        return Strip(style.leading, lambda pen, x, y: pen.write(line, x, y, style), keep)

    return [strip(line) for line in style.wrap(text, width)] if text else []


def heading(text: str, width: float) -> list[Strip]:
    lines = written(text, Type(9.5, BOLD, ACCENT), width, keep=True)
    return [*lines, Strip(3, keep=True)] if lines else []
