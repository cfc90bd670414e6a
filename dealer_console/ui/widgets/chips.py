"""Chips: how one is drawn, and an editor that counts them by denomination."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from dealer_console.floor.core.ledger import largest_first, value_of
from dealer_console.text import local
from dealer_console.text.say import tr
from dealer_console.ui.widgets.basic import Label, column, row
from dealer_console.ui.widgets.contrast import ink_on
from dealer_console.ui.widgets.fields import DigitsField
from dealer_console.ui.widgets.lettering import write
from dealer_console.ui.widgets.theme import TOUCH

Denominations = Mapping[int, str]
"""Piece → colour."""

_ROWS = 6
_RETIRED = "#808080"


def paint_chip(painter: QPainter, centre: QPointF, radius: float, colour: str, text: str) -> None:
    ink = ink_on(colour)
    painter.setPen(QPen(QColor(128, 128, 128, 170), 1))
    painter.setBrush(QColor(colour))
    painter.drawEllipse(centre, radius, radius)
    inserts = QPen(QColor(ink), radius * 0.18, c=Qt.PenCapStyle.FlatCap)
    inserts.setDashPattern([1.9, 3.16])
    painter.setPen(inserts)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(centre, radius * 0.87, radius * 0.87)
    face = QRectF(0, 0, radius * 1.46, radius * 1.2)
    face.moveCenter(centre)
    write(painter, face, text, round(radius * 0.8), ink, bold=True)


def paint_plaque(painter: QPainter, room: QRectF, colour: str, text: str) -> None:
    face = room.adjusted(1, room.height() / 6, -1, -room.height() / 6)
    painter.setPen(QPen(QColor(ink_on(colour)), 1.5))
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(face, 5, 5)
    write(painter, face.adjusted(3, 0, -3, 0), text, 16, ink_on(colour), bold=True)


class ChipIcon(QWidget):
    """The picture of one chip or plaque, beside its count."""

    def __init__(self, piece: int, colour: str) -> None:
        super().__init__()
        self._piece, self._colour = piece, colour
        self.setFixedSize(TOUCH, TOUCH)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            centre = QRectF(self.rect()).center()
            if self._piece < 0:
                paint_plaque(painter, QRectF(self.rect()), self._colour, local.chips(-self._piece))
                return
            paint_chip(painter, centre, TOUCH / 2 - 2, self._colour, local.chips(self._piece))


def chips_listed(counts: Mapping[int, int], denominations: Denominations) -> QVBoxLayout:
    """Chips by denomination and their total, to be read and not changed."""
    lines = [
        row(
            ChipIcon(value, denominations.get(value, _RETIRED)),
            Label(f"× {local.number(counts[value])}", "heading"),
            None,
        )
        for value in largest_first(counts)
    ]
    total = Label(local.money(value_of(counts)), "figure")
    return column(*lines, row(Label(tr("Total"), "heading"), None, total), gap=4)


class ChipsEditor(QWidget):
    """How many chips there are of each denomination, largest first, with a running total."""

    changed = Signal()
    field_width = 96

    def __init__(
        self, denominations: Denominations, counts: Mapping[int, int] | None = None
    ) -> None:
        super().__init__()
        self.fields: dict[int, DigitsField] = {}
        self._sums: dict[int, Label] = {}
        self._total = Label(role="figure")
        grid = QGridLayout()
        grid.setVerticalSpacing(4)
        for index, cents in enumerate(largest_first(denominations)):
            field = self.fields[cents] = DigitsField(self._name(cents))
            field.setAlignment(Qt.AlignmentFlag.AlignRight)
            field.setPlaceholderText("0")
            field.setFixedWidth(self.field_width)
            field.textChanged.connect(self._add_up)
            worth = self._sums[cents] = Label(role="muted")
            worth.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            worth.setMinimumWidth(90)
            line = row(self._sign(cents, denominations[cents]), Label("×"), field, (worth, 1))
            grid.addLayout(line, index % _ROWS, index // _ROWS)
        self.setLayout(column(grid, row(Label(tr("Total"), "heading"), None, self._total)))
        self.set_counts(counts or {})

    def _name(self, piece: int) -> str:
        if piece < 0:
            return tr("Plaques of {value:chips}", value=-piece)
        return tr("Chips of {value:chips}", value=piece)

    def _sign(self, piece: int, colour: str) -> QWidget:
        return ChipIcon(piece, colour)

    def counts(self) -> dict[int, int]:
        """Denomination → count, without those at zero."""
        counted = {cents: field.optional_number() or 0 for cents, field in self.fields.items()}
        return {cents: count for cents, count in counted.items() if count}

    def set_counts(self, counts: Mapping[int, int]) -> None:
        for cents, field in self.fields.items():
            field.setText(str(counts.get(cents) or ""))
        self._add_up()

    def total(self) -> int:
        return value_of(self.counts())

    def _add_up(self) -> None:
        counts = self.counts()
        for cents, label in self._sums.items():
            label.setText(local.money(value_of({cents: counts.get(cents, 0)})))
        self._total.setText(local.money(self.total()))
        self.changed.emit()
