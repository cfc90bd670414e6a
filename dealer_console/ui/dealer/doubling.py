"""Telling a key that bounced from one that was meant."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent

from dealer_console.ui.entry.actions import DOUBLED_MILLISECONDS
from dealer_console.ui.widgets.positions import key_name


class DoubledKeys(QObject):
    """As a form's event filter it also learns of the Enter that closes the form."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last = ("", 0)

    def doubled(self, event: QKeyEvent | None) -> str:
        """Note a key, or with None a touch. Its name, if it came straight after the same key."""
        key, now = (key_name(event), event.timestamp()) if event else ("", 0)
        (last_key, then), self._last = self._last, (key, now)
        return key if key == last_key and then and abs(now - then) < DOUBLED_MILLISECONDS else ""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Unlike the press itself, this reaches the form even if one of its buttons takes the key.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            self.doubled(event)
        return False
