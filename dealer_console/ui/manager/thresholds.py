"""A field for each of the venue's thresholds."""

from typing import Any, Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from dealer_console.floor.venue.payloads import Thresholds
from dealer_console.text.language import N_
from dealer_console.text.say import tr
from dealer_console.ui.widgets.basic import Panel, column
from dealer_console.ui.widgets.fields import AmountField, DigitsField
from dealer_console.ui.widgets.form import DropDown, field_grid, read_field, required

Kind = Literal["money", "number", "comparison"]

GROUPS: dict[str, dict[str, tuple[str, Kind]]] = {
    N_("Counts and rulings"): {
        "variance": (N_("A variance needs a reason above"), "money"),
        "inspector_ruling": (N_("An inspector rules up to"), "money"),
        "pit_boss_ruling": (N_("A pit boss rules up to"), "money"),
        "regulator_notice": (N_("Notice to the regulator from"), "money"),
    },
    N_("A player's cash in one gaming day"): {
        "cash_logged": (N_("Logged from"), "money"),
        "cash_reportable": (N_("Reporting amount"), "money"),
        "reportable_inclusive": (N_("Reportable when"), "comparison"),
        "smallest_note": (N_("Smallest banknote"), "money"),
        "ticket_per": (N_("One ticket for each"), "money"),
        "minimal_cashed_percent": (N_("Minimal play: cashed from, %"), "number"),
        "minimal_wagered_percent": (N_("Minimal play: wagered under, %"), "number"),
    },
    N_("Alerts at the tables"): {
        "float_low_percent": (N_("Float under its level, %"), "number"),
        "float_high_percent": (N_("Float over its level, %"), "number"),
        "transit_minutes": (N_("Slip in transit, minutes"), "number"),
        "take_backs_least": (N_("Take-backs: at least"), "number"),
        "take_backs_times": (N_("Take-backs: times the others' rate"), "number"),
    },
}


class NumberField(DigitsField):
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
