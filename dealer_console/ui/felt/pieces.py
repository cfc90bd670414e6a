"""The pieces that a felt is made of: values that can paint themselves.

Pieces are compared to find what must be repainted, so each is frozen and paints only within its
`box`. They are measured on a canvas of `WIDTH` by `HEIGHT`, which is scaled to the screen.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRadialGradient

from dealer_console.engine.money import cut
from dealer_console.text import local
from dealer_console.text.say import tr
from dealer_console.ui.widgets.chips import paint_chip
from dealer_console.ui.widgets.lettering import Side, write

WIDTH, HEIGHT = 1000, 520

CLOTH, CLOTH_EDGE, SHADE = "#12613f", "#0a3d28", "#082b1d"
IVORY, GOLD, PALE, DARK = "#fbf7ea", "#f3d58a", "#bfe0cd", "#161a18"
RED, WELL, FAINT = "#b3201b", "#26000000", "#4d8f6c"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float | None = None) -> Self:
        """A box by its centre: a square unless a height is given."""
        height = width if height is None else height
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def rect(self) -> QRectF:
        return QRectF(*self)


CANVAS = Box(0, 0, WIDTH, HEIGHT)


@dataclass(frozen=True)
class Piece:
    """A touch on a piece that has a `key` presses that key. A bare `Piece` is only such a place.

    Chips say what they `stands_for`, so that they can be touched and changed: a wager's entry
    without its amount (`bet 3`), or a party (`3`) for all that it has put up.
    """

    box: Box
    key: str = field(default="", kw_only=True)
    stands_for: str = field(default="", kw_only=True)

    def paint(self, painter: QPainter) -> None:
        """Draw within `box`."""


def outline(
    painter: QPainter, rect: QRectF, radius: float, fill: str, line: str = "", width: float = 1.5
) -> None:
    """A rounded shape. An empty colour is left out."""
    painter.setPen(QPen(QColor(line), width) if line else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    radius = min(radius, rect.width() / 2, rect.height() / 2)
    painter.drawRoundedRect(rect, radius, radius)


@dataclass(frozen=True)
class Baize(Piece):
    """The table itself: a padded rail and the cloth. A large `radius` makes it oval."""

    box: Box = CANVAS
    radius: float = 70

    def paint(self, painter: QPainter) -> None:
        rect = self.box.rect
        outline(painter, rect.adjusted(1, 1, -1, -1), self.radius, "#2b1b13", "#4a3122")
        light = QRadialGradient(rect.center(), rect.width() * 0.62)
        light.setColorAt(0, QColor(CLOTH))
        light.setColorAt(1, QColor(CLOTH_EDGE))
        painter.setBrush(light)
        painter.setPen(QPen(QColor("#a8874a"), 1.5))
        radius = min(self.radius, rect.height() / 2) - 10
        painter.drawRoundedRect(rect.adjusted(11, 11, -11, -11), radius, radius)


@dataclass(frozen=True)
class FeltText(Piece):
    text: str
    size: int = 16
    ink: str = IVORY
    bold: bool = False
    side: Side = "centre"
    wrap: bool = False
    least: int = 8

    def paint(self, painter: QPainter) -> None:
        words = self.box.rect, self.text, self.size, self.ink
        write(painter, *words, bold=self.bold, side=self.side, wrap=self.wrap, least=self.least)


def player_name(
    box: Box, name: str, ink: str = IVORY, size: int = 14, side: Side = "left"
) -> FeltText:
    """A long name is cut short before it becomes too small to read."""
    return FeltText(box, name, size, ink, side=side, wrap=True, least=12)


@dataclass(frozen=True)
class PrintedSpot(Piece):
    """A place printed on the cloth: a circle, unless it is given a small `radius`."""

    text: str = ""
    radius: float = WIDTH
    fill: str = ""
    line: str = "#b9a468"
    size: int = 14

    def paint(self, painter: QPainter) -> None:
        outline(painter, self.box.rect, self.radius, self.fill, self.line)
        write(painter, self.box.rect.adjusted(5, 0, -5, 0), self.text, self.size, PALE)


@dataclass(frozen=True)
class Halo(Piece):
    """A bright ring around whose turn it is, or what the dealer has chosen."""

    radius: float = 14

    def paint(self, painter: QPainter) -> None:
        outline(painter, self.box.rect.adjusted(1, 1, -1, -1), self.radius, "", GOLD, 4)


@dataclass(frozen=True)
class Tag(Piece):
    """A word or an amount on a solid ground: a dealer's button, a marker, a total."""

    text: str
    size: int = 16
    fill: str = SHADE
    ink: str = IVORY
    radius: float = WIDTH

    def paint(self, painter: QPainter) -> None:
        outline(painter, self.box.rect, self.radius, self.fill)
        write(
            painter, self.box.rect.adjusted(4, 0, -4, 0), self.text, self.size, self.ink, bold=True
        )


def seat_place(frame: Box, seat: int, radius: float = 16) -> Iterator[Piece]:
    """A seat as it is printed on the cloth, with its number in the corner."""
    yield PrintedSpot(frame, radius=radius, fill=WELL, line=FAINT, key=f"seat:{seat}")
    yield Tag(Box(frame.x + 7, frame.y + 7, 28, 28), str(seat), 17, SHADE, GOLD)


def typed_tag(box: Box, text: str) -> Tag:
    """What the dealer is typing, in the place where it will go."""
    return Tag(box, f"{text}▏", round(box.height * 0.6), IVORY, DARK, 6)


Cut = tuple[tuple[int, int, str], ...]
"""Chips to cut, largest first: denomination, count and colour."""


def _cut(cents: int, chips: Mapping[int, str]) -> Cut:
    return tuple((value, count, chips[value]) for value, count in cut(cents, chips).items())


@dataclass(frozen=True)
class Wager(Piece):
    """Chips on a spot, with their amount across them."""

    text: str
    colours: tuple[str, ...]

    @classmethod
    def of(cls, box: Box, cents: int, chips: Mapping[int, str], stands_for: str = "") -> Self:
        pile = [colour for _, count, colour in _cut(cents, chips) for _ in range(min(count, 3))]
        return cls(box, local.chips(cents), tuple(pile[2::-1]) or (IVORY,), stands_for=stands_for)

    def paint(self, painter: QPainter) -> None:
        rect = self.box.rect
        radius = min(rect.width(), rect.height()) / 2 - 4
        for height, colour in enumerate(self.colours):
            lift = QPointF(0, 3 * (len(self.colours) - 1) / 2 - 3 * height)
            paint_chip(painter, rect.center() + lift, radius, colour, "")
        width = rect.width() if len(self.text) > 4 else radius * 1.9
        label = Box.around(rect.center().x(), rect.center().y(), width, radius * 0.9)
        Tag(label, self.text, round(radius * 0.72), IVORY, DARK).paint(painter)


PlateKind = Literal["pay", "take", "push"]
PLATES: dict[PlateKind, tuple[str, str]] = {
    "pay": ("#f7dc8f", DARK),
    "take": ("#7d1a17", IVORY),
    "push": ("#d5dedb", DARK),
}


def plate_kind(net: int) -> PlateKind:
    return "pay" if net > 0 else "take" if net < 0 else "push"


def outcome(net: int) -> str:
    return tr("Wins") if net > 0 else tr("Loses") if net < 0 else tr("Ties")


@dataclass(frozen=True)
class Plate(Piece):
    """Pay, take or push. One that is 84 high or more also shows the chips to cut."""

    verdict: PlateKind
    word: str
    amount: str
    chips: Cut

    @classmethod
    def of(cls, box: Box, net: int, chips: Mapping[int, str], word: str = "") -> Self:
        """The plate for what a party nets. `word` replaces "Pay", "Take" or "Push"."""
        if net > 0:
            return cls(box, "pay", word or tr("Pay"), local.chips(net), _cut(net, chips))
        if net < 0:
            return cls(box, "take", word or tr("Take"), local.chips(-net), ())
        return cls(box, "push", word or tr("Push"), "", ())

    def paint(self, painter: QPainter) -> None:
        fill, ink = PLATES[self.verdict]
        outline(painter, self.box.rect, 10, fill, SHADE, 1)
        rect = self.box.rect.adjusted(6, 3, -6, -3)
        if self.chips and self.box.height >= 84:
            tall = 46 if len(self.chips) > 2 and self.box.height >= 104 else 32
            rect.setHeight(rect.height() - tall)
            chips = Box(rect.x(), rect.bottom(), rect.width(), tall - 1)
            ChipsToCut(chips, self.chips, ink).paint(painter)
        if not self.amount or rect.height() < 40:
            size = min(round(rect.height() * 0.75), 26)
            write(painter, rect, f"{self.word} {self.amount}".strip(), size, ink, bold=True)
            return
        word = QRectF(rect.x(), rect.y(), rect.width(), min(rect.height() * 0.32, 22))
        write(painter, word, self.word.upper(), round(word.height() * 0.85), ink, bold=True)
        rect.setTop(word.bottom())
        write(painter, rect, self.amount, min(round(rect.height() * 0.95), 46), ink, bold=True)


@dataclass(frozen=True)
class ChipsToCut(Piece):
    """A row such as 1× (100) 3× (5), with the counts on top if the box is tall or crowded."""

    chips: Cut
    ink: str = IVORY

    def paint(self, painter: QPainter) -> None:
        rect = self.box.rect
        stacked = rect.height() >= 42 or rect.width() < 42 * len(self.chips)
        step = min(rect.width() / max(len(self.chips), 1), 46 if stacked else rect.height() * 2.1)
        left = rect.center().x() - step * len(self.chips) / 2
        for index, (value, count, colour) in enumerate(self.chips):
            cell = QRectF(left + index * step, rect.y(), step, rect.height())
            if stacked:
                cell.setHeight(min(16, rect.height() / 2))
                radius = min(rect.height() - cell.height(), step - 2) / 2
                centre = QPointF(cell.center().x(), rect.bottom() - radius)
            else:
                radius = min(cell.height() / 2, step * 0.27)
                centre = QPointF(cell.right() - radius - 2, cell.center().y())
                cell.setRight(centre.x() - radius)
            # Crowded signs would run together, and read as a product.
            times = f"{count}×" if step >= 30 else str(count)
            write(painter, cell, times, min(16, round(cell.height())), self.ink, bold=True)
            # A chip too small for its value is known by its colour.
            mark = local.chips(value)
            legible = radius >= 3 * len(mark) + 3
            paint_chip(painter, centre, radius, colour, mark if legible else "")
