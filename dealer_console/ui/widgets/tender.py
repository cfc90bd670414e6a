"""Choosing what is paid with."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from dealer_console.floor.core.checks import MAX_NAME
from dealer_console.floor.core.tenders import REFERENCED, Tender
from dealer_console.text.say import tr
from dealer_console.ui.widgets.basic import column
from dealer_console.ui.widgets.fields import TextField
from dealer_console.ui.widgets.form import boxed, captioned
from dealer_console.ui.widgets.segments import Segments


class TenderChoice(QWidget):
    """It stands above the field that has the focus, so that cash costs no key.

    The first tender is chosen to begin with.
    """

    def __init__(self, labels: Mapping[Tender, str], then: QWidget) -> None:
        super().__init__()
        self._then, self._segments = then, Segments(labels, per_row=3)
        hint = tr("Never a card's number")
        self.reference = TextField(tr("Reference"), hint=hint, limit=MAX_NAME)
        self._box = boxed(captioned(self.reference))
        self.setLayout(column(self._segments, self._box, gap=6))
        self._segments.set_value(next(iter(labels)))
        self._box.setVisible(self.value in REFERENCED)
        self._segments.picked.connect(self._picked)

    @property
    def value(self) -> Tender:
        return self._segments.value or "cash"

    def _picked(self) -> None:
        self._box.setVisible(self.value in REFERENCED)
        (self.reference if self.value in REFERENCED else self._then).setFocus()
