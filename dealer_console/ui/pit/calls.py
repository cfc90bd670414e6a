"""The calls from the tables, oldest first."""

from collections.abc import Callable, Mapping
from datetime import datetime
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dealer_console.service import pit
from dealer_console.service.pit import Call, TableSummary
from dealer_console.text.say import name_of, tr
from dealer_console.ui.widgets.basic import Button, ButtonRole, Label, discard, row

_GAP = 6
_COUNT_WIDTH = 44


class CallQueue(QWidget):
    """A button for each call that there is room for, and a count of the rest."""

    def __init__(self, answer: Callable[[Call], object]) -> None:
        super().__init__()
        self._answer = answer
        self.buttons: dict[Call, Button] = {}
        self._row, self._more = row(gap=_GAP), Label(role="muted")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(row(self._row, self._more, None))

    def show_calls(self, glances: Mapping[str, TableSummary], now: datetime) -> None:
        calls = pit.calls(glances)
        if calls != list(self.buttons):
            discard(self.buttons.values())
            self.buttons = {call: self._button(call) for call in calls}
        for call, button in self.buttons.items():
            minutes = max(int((now - call.at).total_seconds()) // 60, 0)
            waited = tr("{minutes} min", minutes=minutes)
            name = glances[call.table_id].table.name
            label = f"☎ {name} · {waited}\n{name_of('pit-call', call.kind)}"
            if label != button.accessibleName():
                button.setText(label)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _button(self, call: Call) -> Button:
        role: ButtonRole = "danger" if call.kind == "dispute" else "plain"
        button = Button("", partial(self._answer, call), role)
        self._row.addWidget(button)
        return button

    def _fit(self) -> None:
        room, hidden = self.width() - _COUNT_WIDTH, 0
        for index, button in enumerate(self.buttons.values()):
            room -= button.sizeHint().width() + _GAP
            button.setVisible(room >= 0 or index == 0)
            hidden += button.isHidden()
        self._more.setText(f"+{hidden}" if hidden else "" if self.buttons else tr("No calls"))
