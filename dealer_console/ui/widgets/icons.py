"""Icons, by their names in Material Design Icons: `cog-outline`."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QIcon, QPainter, QPaintEvent

from dealer_console.ui.widgets.basic import Button
from dealer_console.ui.widgets.theme import TOUCH, colours


@cache
def _icon(name: str, colour: str) -> QIcon:
    import qtawesome  # Slow to load, and a table's screen shows no icon.

    icon: QIcon = qtawesome.icon(f"mdi6.{name}", color=colour)
    return icon


def paint_icon(painter: QPainter, rect: QRectF, name: str, size: float, colour: str) -> None:
    """Paint an icon `size` across, in the middle of a place."""
    square = QRectF(0, 0, size, size)
    square.moveCenter(rect.center())
    _icon(name, colour).paint(painter, square.toRect())


class IconButton(Button):
    """A square button that shows only an icon. `name` is for screen readers and the tool tip."""

    def __init__(self, icon: str, name: str, pressed: Callable[[], object]) -> None:
        super().__init__("", pressed, "key")
        self._icon = icon
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setFixedWidth(TOUCH)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            ink = colours().text if self.isEnabled() else colours().muted
            paint_icon(painter, QRectF(self.rect()), self._icon, 28, ink)
