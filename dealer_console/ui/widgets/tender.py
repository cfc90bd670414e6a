"""Choosing what is paid with."""

from collections.abc import Iterable

from PySide6.QtWidgets import QHBoxLayout, QWidget

from dealer_console.floor.core.checks import MAX_NAME
from dealer_console.floor.core.tenders import REFERENCED, Tender
from dealer_console.text.say import name_of, tr
from dealer_console.ui.widgets.basic import Button, row
from dealer_console.ui.widgets.fields import TextField
from dealer_console.ui.widgets.form import boxed, captioned
from dealer_console.ui.widgets.segments import Segments


class TenderChoice(Segments[Tender]):
    """The buttons that choose a tender, with the first one down.

    They stand above the field that has the focus, `then`, so that cash costs no key. The form
    places `reference_box` after its amount. It shows only for a tender that has a reference.
    """

    def __init__(self, tenders: Iterable[Tender], then: QWidget) -> None:
        super().__init__({one: name_of("tender", one) for one in tenders}, per_row=3)
        self._then = then
        hint = tr("Never a card's number")
        self.reference = TextField(tr("Reference"), hint=hint, limit=MAX_NAME)
        self.reference_box = boxed(captioned(self.reference))
        self.set_value(next(iter(self.buttons)))
        if self.tender not in REFERENCED:
            self.reference_box.hide()
        self.picked.connect(self._picked)

    @property
    def tender(self) -> Tender:
        return self.value or "cash"

    def after(self, amount: QWidget) -> QHBoxLayout:
        """The amount's line of a form, with the reference beside it."""
        return row((captioned(amount), 1), (self.reference_box, 1))

    def _picked(self) -> None:
        referenced = self.tender in REFERENCED
        self.reference_box.setVisible(referenced)
        nothing_before = isinstance(self._then, Button)
        (self.reference if referenced and nothing_before else self._then).setFocus()
