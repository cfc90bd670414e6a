"""A field for each of the venue's thresholds."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from dealer_console.floor.venue.payloads import Thresholds
from dealer_console.text.say import tr
from dealer_console.text.sentences.settings import GROUPS, Kind
from dealer_console.ui.widgets.basic import Panel, column
from dealer_console.ui.widgets.fields import AmountField, DigitsField
from dealer_console.ui.widgets.form import DropDown, field_grid, read_field, required


class NumberField(DigitsField):
    """A field for a whole number, which cannot be left empty."""

    def __init__(self, name: str, value: int) -> None:
        super().__init__(name, limit=4)
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setText(str(value))

    def number(self) -> int:
        return int(required(self))


Field = AmountField | NumberField | DropDown[bool]


def _field(name: str, kind: Kind, value: int) -> Field:
    if kind == "comparison":
        labels = {False: tr("Over the amount"), True: tr("The amount or more")}
        return DropDown(name, labels, bool(value))
    return AmountField(name, value) if kind == "money" else NumberField(name, value)


def _read(field: Field) -> Any:
    if isinstance(field, DropDown):
        return field.value
    return field.number() if isinstance(field, NumberField) else read_field(field, field.amount)


class ThresholdFields(QWidget):
    """The venue's thresholds, in a panel for each group."""

    def __init__(self, thresholds: Thresholds) -> None:
        super().__init__()
        self._fields: dict[str, Field] = {}
        panels = []
        for heading, group in GROUPS.items():
            fields = {
                name: _field(tr(caption), kind, getattr(thresholds, name))
                for name, (caption, kind) in group.items()
            }
            self._fields |= fields
            panels.append(Panel(tr(heading), field_grid(fields.values(), 4)))
        self.setLayout(column(*panels))

    def thresholds(self) -> Thresholds:
        return Thresholds(**{name: _read(field) for name, field in self._fields.items()})
