"""The disputes of a table or a hand, as buttons that open them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from dealer_console.floor.disputes.records import Dispute
from dealer_console.ui.pit import words
from dealer_console.ui.widgets.basic import Button, column, discard


class DisputeButtons(QWidget):
    """A button for each dispute, which gives its id to `pressed`."""

    def __init__(self, pressed: Callable[[str], object]) -> None:
        super().__init__()
        self._pressed = pressed
        self._shown: tuple[Dispute, ...] = ()
        self._column = column(gap=6)
        self.setLayout(self._column)
        self.hide()

    def show_disputes(self, disputes: tuple[Dispute, ...]) -> None:
        if disputes != self._shown:
            self._shown = disputes
            self.setVisible(bool(disputes))
            discard(self.findChildren(Button))
            for one in disputes:
                label = f"⚖ {one.reference}\n{words.state_of(one)}"
                self._column.addWidget(Button(label, partial(self._pressed, one.id), "item"))
