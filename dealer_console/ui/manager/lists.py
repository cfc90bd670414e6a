"""Lists that a manager edits line by line: the chips, the notes and coins, and the periods."""

from abc import abstractmethod
from collections.abc import Iterable
from datetime import time
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QColorDialog, QWidget

from dealer_console.floor.venue.payloads import Chip, Period
from dealer_console.text.local import read_typed_time
from dealer_console.text.say import tr
from dealer_console.ui.widgets.basic import Button, column, discard, row
from dealer_console.ui.widgets.chips import paint_chip
from dealer_console.ui.widgets.fields import AmountField, TextField
from dealer_console.ui.widgets.form import Tick, boxed, read_field, required
from dealer_console.ui.widgets.theme import TOUCH

T = TypeVar("T")

_HUE_STEP = 137
"""The golden angle, in degrees: each hue falls far from all that came before."""


class TimeField(TextField):
    """A field for a time of day."""

    def __init__(self, name: str, value: time | None) -> None:
        super().__init__(name, "" if value is None else f"{value:%H:%M}", hint="06:00", limit=5)

    def value(self) -> time:
        return read_field(self, lambda: read_typed_time(self.text()))


class _EditedLine(QWidget, Generic[T]):
    @abstractmethod
    def value(self) -> T: ...


class _List(QWidget, Generic[T]):
    def __init__(self, values: Iterable[T], add: str) -> None:
        super().__init__()
        self._lines: list[_EditedLine[T]] = []
        self._column = column(gap=6)
        self._add_button = Button(add, lambda: self._add(None).setFocus())
        self.setLayout(column(self._column, self._add_button, gap=6))
        for value in values:
            self._add(value)

    def values(self) -> tuple[T, ...]:
        return tuple(line.value() for line in self._lines)

    @abstractmethod
    def _line(self, value: T | None) -> _EditedLine[T]: ...

    def _add(self, value: T | None) -> QWidget:
        line, remove = self._line(value), Button("✕", role="quiet")
        remove.setAccessibleName(tr("Remove"))
        holder = boxed(row((line, 1), remove, gap=4))
        remove.clicked.connect(partial(self._remove, line, holder))
        self._lines.append(line)
        self._column.addWidget(holder)
        holder.show()
        return line

    def _remove(self, line: _EditedLine[T], holder: QWidget) -> None:
        self._lines.remove(line)
        discard([holder])


class _Swatch(Button):
    """A chip that asks for its colour when it is pressed."""

    def __init__(self, colour: str) -> None:
        super().__init__("", self._ask, "quiet")
        self.colour = colour
        self.setAccessibleName(tr("Colour"))
        self.setToolTip(tr("Colour"))
        self.setFixedSize(TOUCH, TOUCH)

    def _ask(self) -> None:
        dialog = QColorDialog(QColor(self.colour), self)
        dialog.colorSelected.connect(self._chosen)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _chosen(self, colour: QColor) -> None:
        self.colour = colour.name()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            centre: QPointF = QRectF(self.rect()).center()
            paint_chip(painter, centre, TOUCH / 2 - 4, self.colour, "✎")


class _ChipLine(_EditedLine[Chip]):
    def __init__(self, chip: Chip | None, colour: str) -> None:
        super().__init__()
        self.swatch = _Swatch(chip.colour if chip else colour)
        self._amount = AmountField(tr("Chip value"), chip.value if chip else None)
        self._plaque = Tick(tr("Plaque"), bool(chip and chip.plaque))
        self.setLayout(row(self.swatch, (self._amount, 1), self._plaque, gap=8))
        self.setFocusProxy(self._amount)

    def value(self) -> Chip:
        return Chip(
            read_field(self._amount, self._amount.amount),
            self.swatch.colour,
            self._plaque.isChecked(),
        )


class ChipList(_List[Chip]):
    """The venue's chips and plaques, each with its value and colour."""

    def __init__(self, chips: Iterable[Chip]) -> None:
        super().__init__(chips, tr("Add a chip"))

    def _line(self, value: Chip | None) -> _EditedLine[Chip]:
        taken = {line.swatch.colour for line in self._lines if isinstance(line, _ChipLine)}
        colours = (QColor.fromHsv((215 + n * _HUE_STEP) % 360, 195, 200).name() for n in range(360))
        return _ChipLine(value, next((one for one in colours if one not in taken), "#808080"))


class _NoteLine(_EditedLine[int]):
    def __init__(self, value: int | None) -> None:
        super().__init__()
        self._amount = AmountField(tr("Note or coin"), value)
        self.setLayout(row(self._amount))
        self.setFocusProxy(self._amount)

    def value(self) -> int:
        return read_field(self._amount, self._amount.amount)


class NoteList(_List[int]):
    """The values of the notes and coins that are counted."""

    def __init__(self, values: Iterable[int]) -> None:
        super().__init__(values, tr("Add a note or coin"))

    def _line(self, value: int | None) -> _EditedLine[int]:
        return _NoteLine(value)


class _PeriodLine(_EditedLine[Period]):
    def __init__(self, period: Period | None) -> None:
        super().__init__()
        self._name = TextField(tr("Period"), period.name if period else "", limit=100)
        self._starts = TimeField(tr("Starts at"), period.starts if period else None)
        self.setLayout(row((self._name, 2), (self._starts, 1), gap=8))
        self.setFocusProxy(self._name)

    def value(self) -> Period:
        return Period(required(self._name), self._starts.value())


class PeriodList(_List[Period]):
    """The periods of the gaming day, each with its start."""

    def __init__(self, periods: Iterable[Period]) -> None:
        super().__init__(periods, tr("Add a period"))

    def _line(self, value: Period | None) -> _EditedLine[Period]:
        return _PeriodLine(value)
