"""Painting the words, figures and badges of a table's tile."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from dealer_console.text import local
from dealer_console.ui.felt.pieces import outline
from dealer_console.ui.pit.facts import TableFacts
from dealer_console.ui.widgets.icons import paint_icon
from dealer_console.ui.widgets.lettering import write
from dealer_console.ui.widgets.theme import Tone, colours, font, tone_colours

_AMOUNTS = 3
"""The first figures, which are money: the float, the win and the drop."""


def _ink(facts: TableFacts) -> str:
    return colours().muted if facts.resting else colours().text


def _win_ink(facts: TableFacts) -> str:
    if facts.resting or facts.win[0] not in ("+", local.MINUS):
        return _ink(facts)
    return colours().good if facts.win[0] == "+" else colours().bad


def paint_full(painter: QPainter, rect: QRectF, facts: TableFacts) -> None:
    shades, left, width = colours(), rect.left(), rect.width()
    top = QRectF(left, rect.top(), width, 26)
    top.setRight(_badges(painter, top, facts, 14))
    top.setLeft(_name(painter, top, facts, 20))
    _elided(painter, top, facts.dealer, 14, _ink(facts), Qt.AlignmentFlag.AlignRight)
    second = QRectF(left, rect.top() + 26, width, 20)
    for icon, count in (("speedometer", facts.pace), ("account-multiple", facts.players)):
        if count != local.UNKNOWN:
            second.setRight(_counter(painter, second, icon, count))
    fits = QFontMetricsF(font(13)).horizontalAdvance(facts.game) <= second.width()
    _elided(painter, second, facts.game if fits else facts.limits, 13, shades.muted)
    _status(painter, QRectF(left, rect.bottom() - 66, width, 24), facts, 14)
    for index, (caption, figure) in enumerate(facts.figures[:_AMOUNTS]):
        cell = QRectF(left + index * width / _AMOUNTS, rect.bottom() - 40, width / _AMOUNTS - 8, 16)
        write(painter, cell, caption, 11, shades.muted, side="left")
        ink = _win_ink(facts) if index == 1 else _ink(facts)
        write(painter, cell.adjusted(0, 16, 0, 22), figure, 16, ink, bold=True, side="left")


def _counter(painter: QPainter, rect: QRectF, icon: str, count: str) -> float:
    """An icon and a number at the right. Returns where they begin."""
    left = rect.right() - QFontMetricsF(font(13)).horizontalAdvance(count) - 22
    paint_icon(painter, QRectF(left, rect.top(), 16, rect.height()), icon, 16, colours().muted)
    write(painter, rect, count, 13, colours().text, side="right")
    return left - 10


def paint_brief(painter: QPainter, rect: QRectF, facts: TableFacts) -> None:
    line = QRectF(rect.left(), rect.top(), rect.width(), rect.height() / 4)
    top = QRectF(line)
    top.setRight(_badges(painter, top, facts, 11))
    top.setLeft(_name(painter, top, facts, 15))
    _elided(painter, top, facts.dealer, 11, colours().muted, Qt.AlignmentFlag.AlignRight)
    line.translate(0, line.height())
    _status(painter, line, facts, 12)
    line.translate(0, line.height())
    half = line.width() / 2
    write(painter, line.adjusted(0, 0, -half, 0), facts.tray, 13, _ink(facts), side="left")
    write(painter, line.adjusted(half, 0, 0, 0), facts.win, 13, _win_ink(facts), side="right")
    line.translate(0, line.height())
    caption, drop = facts.figures[_AMOUNTS - 1]
    write(painter, line.adjusted(0, 0, -half, 0), caption, 11, colours().muted, side="left")
    write(painter, line.adjusted(half, 0, 0, 0), drop, 13, _ink(facts), side="right")


def _name(painter: QPainter, rect: QRectF, facts: TableFacts, size: int) -> float:
    """Write the table's name, and return where it ends."""
    wanted = QFontMetricsF(font(size, bold=True)).horizontalAdvance(facts.name) + 2
    place = QRectF(rect.left(), rect.top(), min(wanted, rect.width()), rect.height())
    write(painter, place, facts.name, size, _ink(facts), bold=True, side="left")
    return place.right() + 6


def _status(painter: QPainter, rect: QRectF, facts: TableFacts, size: int) -> None:
    if facts.tone:
        write(
            painter, rect, facts.status, size, tone_colours(facts.tone)[0], bold=True, side="left"
        )
    else:
        write(painter, rect, facts.status, size, _ink(facts), side="left", wrap=True, least=10)


def _badges(painter: QPainter, rect: QRectF, facts: TableFacts, size: int) -> float:
    """A call, the disputes and the alerts, from the right. Returns where they begin."""
    badges: list[tuple[str, str, int, Tone]] = [
        ("alert-outline", str(facts.alerts), facts.alerts, "warn"),
        ("scale-balance", str(facts.disputes), facts.disputes, "bad"),
        ("phone", "", facts.calling, "info"),
    ]
    right, side = rect.right(), size * 1.7
    for icon, text, _, tone in (badge for badge in badges if badge[2]):
        ink, ground = tone_colours(tone)
        width = side + (QFontMetricsF(font(size)).horizontalAdvance(text) + 5 if text else 0)
        place = QRectF(right - width, rect.top() + 1, width, rect.height() - 2)
        outline(painter, place, 6, ground)
        paint_icon(painter, place.adjusted(0, 0, side - width, 0), icon, size * 1.2, ink)
        write(painter, place.adjusted(side, 0, 0, 0), text, size, ink, side="left")
        right -= width + 4
    return right


def _elided(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: int,
    ink: str,
    side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
) -> None:
    painter.setFont(font(size))
    painter.setPen(QColor(ink))
    fitted = QFontMetricsF(font(size)).elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
    painter.drawText(rect, side | Qt.AlignmentFlag.AlignVCenter, fitted)
