"""Counting cash by note and coin."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from dealer_console.floor.core.ledger import Notes, value_of
from dealer_console.text import local
from dealer_console.text.say import tr
from dealer_console.ui.widgets.basic import ENTER_KEYS, Button, Label, column, row
from dealer_console.ui.widgets.chips import ChipsEditor
from dealer_console.ui.widgets.fields import AmountField
from dealer_console.ui.widgets.form import captioned
from dealer_console.ui.widgets.sheet import Sheet


class _NotesEditor(ChipsEditor):
    field_width = 76

    def _name(self, piece: int) -> str:
        return tr("Notes or coins of {value:chips}", value=piece)

    def _sign(self, piece: int, colour: str) -> QWidget:
        label = Label(local.chips(piece), "heading")
        label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        label.setMinimumWidth(72)
        return label


class CashField(AmountField):
    """A field for an amount of cash.

    Enter on the empty field counts it by note and coin. A total may also be typed.
    """

    def __init__(self, name: str, values: Sequence[int]) -> None:
        super().__init__(name)
        self._values = values
        self._notes: Notes = {}

    @property
    def notes(self) -> Notes:
        """What was counted, unless another total has been typed over it."""
        return self._notes if value_of(self._notes) == self.optional_amount() else {}

    def with_button(self) -> QHBoxLayout:
        return row((captioned(self), 1), column(None, Button(tr("Notes and coins"), self.count)))

    def count(self) -> None:
        sheet = Sheet(tr("Notes and coins"), tr("Done"))
        editor = _NotesEditor(dict.fromkeys(self._values, ""), self._notes)
        sheet.add(editor)

        def counted() -> None:
            self._notes = editor.counts()
            self.set_amount(editor.total())
            sheet.dismiss()
            self._go_on()

        sheet.on_submit = counted
        sheet.open_over(self.window())

    def _go_on(self) -> None:
        """To the next field, so that what is typed next does not replace the count."""
        [form] = (one for one in self.window().findChildren(Sheet) if one.isAncestorOf(self))
        fields = form.inputs()
        fields[min(fields.index(self) + 1, len(fields) - 1)].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not self.text() and not event.isAutoRepeat():
            self.count()
        else:
            super().keyPressEvent(event)
