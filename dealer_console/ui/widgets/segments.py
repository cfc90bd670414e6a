"""A choice among a few values, all in view."""

from collections.abc import Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QWidget,
)

from dealer_console.ui.widgets.basic import Button, column, row

T = TypeVar("T")


class Segments(QWidget, Generic[T]):
    """Buttons side by side, of which one is down.

    It is no `QButtonGroup`, whose arrow keys put another button down without pressing it.
    """

    picked = Signal()

    def __init__(self, labels: Mapping[T, str], *, per_row: int = 9) -> None:
        super().__init__()
        self.buttons = {
            value: Button(label, partial(self._pick, value)) for value, label in labels.items()
        }
        for button in self.buttons.values():
            button.setCheckable(True)
        every = list(self.buttons.values())
        rows = (every[start : start + per_row] for start in range(0, len(every), per_row))
        self.setLayout(column(*(row(*some, gap=6) for some in rows), gap=6))

    @property
    def value(self) -> T | None:
        return next((value for value, button in self.buttons.items() if button.isChecked()), None)

    def set_value(self, value: T | None) -> None:
        for other, button in self.buttons.items():
            button.setChecked(other == value)

    def _pick(self, value: T) -> None:
        self.set_value(value)
        self.picked.emit()
