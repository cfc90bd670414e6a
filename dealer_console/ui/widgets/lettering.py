"""Painted text that shrinks to its place, so that no language or amount is clipped."""

from functools import lru_cache
from typing import Literal

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from dealer_console.ui.widgets.theme import font

Side = Literal["left", "centre", "right"]

_FLAGS = {
    side: (flag | Qt.AlignmentFlag.AlignVCenter).value | Qt.TextFlag.TextDontClip.value
    for side, flag in (
        ("left", Qt.AlignmentFlag.AlignLeft),
        ("centre", Qt.AlignmentFlag.AlignHCenter),
        ("right", Qt.AlignmentFlag.AlignRight),
    )
}
_WRAP = Qt.TextFlag.TextWordWrap.value


def write(
    painter: QPainter,
    place: QRectF,
    text: str,
    size: int,
    ink: str,
    *,
    bold: bool = False,
    side: Side = "centre",
    wrap: bool = False,
    least: int = 8,
) -> None:
    """Write at `size` pixels or less. Only what does not fit at `least` is cut short."""
    if not text:
        return
    size, text = _fitted(text, size, bold, place.width(), place.height(), wrap, least)
    painter.setFont(font(size, bold=bold))
    painter.setPen(QColor(ink))
    painter.drawText(place, _FLAGS[side] | (_WRAP if wrap else 0), text)


@lru_cache(maxsize=1024)
def _fitted(
    text: str, size: int, bold: bool, width: float, height: float, wrap: bool, least: int
) -> tuple[int, str]:
    for pixels in range(max(size, least), least - 1, -1):
        metrics = QFontMetricsF(font(pixels, bold=bold))
        taken = metrics.boundingRect(QRectF(0, 0, width, height), _WRAP if wrap else 0, text)
        if taken.width() <= width and (not wrap or taken.height() <= height):
            return pixels, text
    room = width * max(height // metrics.height() - 1, 1) if wrap else width
    return least, metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
