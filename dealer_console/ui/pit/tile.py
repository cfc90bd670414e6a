"""A table on the floor's screen: with its felt, in full, or in brief."""

from typing import Literal

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from dealer_console.text import local
from dealer_console.ui.felt.pieces import outline
from dealer_console.ui.felt.view import TableView
from dealer_console.ui.felt.widget import Felt
from dealer_console.ui.pit.facts import TableFacts
from dealer_console.ui.widgets.basic import ENTER_KEYS
from dealer_console.ui.widgets.icons import paint_icon
from dealer_console.ui.widgets.lettering import write
from dealer_console.ui.widgets.theme import Tone, colours, font, tone_colours

Size = Literal["felt", "full", "brief"]

_PAD = 12
_AMOUNTS = 3
"""The first figures, which are money: the float, the win and the drop."""
_ABOVE, _BELOW = 56, 78
"""The heights of what is written above and below the felt."""


class Tile(QAbstractButton):
    """One table's button on the floor's page.

    It paints itself, and only when its words change: fifty of them follow every entry.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.facts: TableFacts | None = None
        self.form: Size = "full"
        self.felt = Felt()
        self.felt.setParent(self)
        self.felt.setMinimumSize(1, 1)
        self.felt.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.felt.hide()
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_facts(self, facts: TableFacts, view: TableView | None) -> None:
        if view:
            self.felt.show_table(view)
        if facts != self.facts:
            self.facts = facts
            if self.felt.on_panel == facts.resting:
                self.felt.on_panel = not facts.resting
                self.felt.update()
            self.setAccessibleName(facts.name)
            self.setAccessibleDescription(facts.in_words)
            self.update()

    def set_form(self, form: Size) -> None:
        if form != self.form:
            self.form = form
            self.felt.setVisible(form == "felt")
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.felt.setGeometry(self.rect().adjusted(3, _ABOVE, -3, -_BELOW))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (facts := self.facts) is None:
            return
        shades, rect = colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        line, width = shades.border, 1.0
        if self.hasFocus() or facts.calling or facts.tone == "bad":
            urgent = shades.bad if facts.tone == "bad" else shades.warn
            line, width = shades.text if self.hasFocus() else urgent, 2.0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            outline(
                painter, rect, 10, shades.window if facts.resting else shades.panel, line, width
            )
            if self.form == "brief":
                _paint_brief(painter, rect.adjusted(8, 3, -8, -3), facts)
            else:
                _paint_full(painter, rect.adjusted(_PAD, 6, -_PAD, -6), facts)


def _ink(facts: TableFacts) -> str:
    return colours().muted if facts.resting else colours().text


def _win_ink(facts: TableFacts) -> str:
    if facts.resting or facts.win[0] not in ("+", local.MINUS):
        return _ink(facts)
    return colours().good if facts.win[0] == "+" else colours().bad


def _paint_full(painter: QPainter, rect: QRectF, facts: TableFacts) -> None:
    shades, left, width = colours(), rect.left(), rect.width()
    top = QRectF(left, rect.top(), width, 26)
    top.setRight(_badges(painter, top, facts, 14))
    top.setLeft(_name(painter, top, facts, 20))
    _elided(painter, top, facts.dealer, 14, _ink(facts), Qt.AlignmentFlag.AlignRight)
    second = QRectF(left, rect.top() + 26, width, 20)
    for icon, count in (("speedometer", facts.pace), ("account-multiple", facts.players)):
        if count != local.UNKNOWN:
            second.setRight(_counter(painter, second, icon, count))
    _elided(painter, second, facts.game, 13, shades.muted)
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


def _paint_brief(painter: QPainter, rect: QRectF, facts: TableFacts) -> None:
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
    """Returns where it ends."""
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
        _elided(painter, rect, facts.status, size, _ink(facts))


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
