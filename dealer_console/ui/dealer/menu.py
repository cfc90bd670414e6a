"""The table's menu: all that is not part of a hand. Two digits choose an item."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QKeyEvent

from dealer_console.text.say import tr
from dealer_console.ui.widgets.basic import Button, Label, column, row
from dealer_console.ui.widgets.positions import key_name
from dealer_console.ui.widgets.sheet import Sheet


class Item(NamedTuple):
    label: str
    act: Callable[[], object]
    enabled: bool = True


class MenuSheet(Sheet):
    def __init__(self, groups: Mapping[str, Sequence[Item]]) -> None:
        about = tr("Touch an item, or key its two digits.")
        super().__init__(tr("Menu"), about=about, keypad=False, width=1140)
        self._buttons: dict[str, Button] = {}
        self._first = ""
        columns = []
        for tens, (heading, items) in enumerate(groups.items(), start=1):
            lines = column(Label(heading, "caption"))
            for units, item in enumerate(items, start=1):
                button = Button(
                    f"{tens}{units}   {item.label}", partial(self._choose, item), "item"
                )
                button.setAccessibleName(item.label)
                button.setEnabled(item.enabled)
                self._buttons[f"{tens}{units}"] = button
                lines.addWidget(button)
            lines.addStretch()
            columns.append((lines, 1))
        self.add(row(*columns, gap=16))

    def _choose(self, item: Item) -> None:
        self.dismiss()
        item.act()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = "" if event.isAutoRepeat() else key_name(event)
        if key.isdigit():
            button = self._buttons.get(self._first + key)
            self._first = "" if button else key
            if button:
                button.click()
        elif key == "m":
            self.dismiss()
        else:
            super().keyPressEvent(event)
