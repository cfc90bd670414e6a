"""Telling an Enter that bounced from one that was meant."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent

from dealer_console.ui.entry.actions import DOUBLED_MILLISECONDS
from dealer_console.ui.widgets.positions import key_name


class DoubledEnter(QObject):
    """As a form's event filter it also learns of the Enter that closes the form."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last: int | None = None

    def bounced(self, event: QKeyEvent | None) -> bool:
        """Note a key, or with None a touch. Is it an Enter straight after another?"""
        now = event.timestamp() if event and key_name(event) == "enter" else None
        last, self._last = self._last, now
        return bool(last and now and abs(now - last) < DOUBLED_MILLISECONDS)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Unlike the press itself, this reaches the form even if one of its buttons takes the key.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            self.bounced(event)
        return False
