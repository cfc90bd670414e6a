"""The painted buttons of the shell: a table, a way to start, and a page in the side bar."""

from abc import abstractmethod
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRadialGradient
from PySide6.QtWidgets import QSizePolicy

from dealer_console.ui.felt.pieces import CLOTH, CLOTH_EDGE, GOLD, IVORY, PALE
from dealer_console.ui.widgets.basic import Button
from dealer_console.ui.widgets.icons import paint_icon
from dealer_console.ui.widgets.lettering import write
from dealer_console.ui.widgets.theme import TOUCH, colours


class _Painted(Button):
    def __init__(self, name: str, pressed: Callable[[], object], size: QSize) -> None:
        super().__init__(name, pressed)
        self._size = size
        self.setMinimumHeight(size.height())
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return self._size

    def minimumSizeHint(self) -> QSize:
        return QSize(TOUCH, self._size.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1))

    @abstractmethod
    def _paint(self, painter: QPainter, rect: QRectF) -> None: ...

    def _card(self, painter: QPainter, rect: QRectF) -> None:
        shades = colours()
        lit = self.hasFocus() or self.underMouse()
        painter.setPen(QPen(QColor(shades.accent if lit else shades.border), 2 if lit else 1))
        painter.setBrush(QColor(shades.selected if self.isDown() else shades.panel))
        painter.drawRoundedRect(rect, 12, 12)


def _baize(painter: QPainter, rect: QRectF) -> None:
    light = QRadialGradient(rect.center(), rect.width() * 0.6)
    light.setColorAt(0, QColor(CLOTH))
    light.setColorAt(1, QColor(CLOTH_EDGE))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(light)
    painter.drawRoundedRect(rect, 8, 8)


def _line(rect: QRectF, top: float, height: float) -> QRectF:
    return QRectF(rect.left() + 14, rect.top() + top, rect.width() - 28, height)


class TableTile(_Painted):
    def __init__(self, pressed: Callable[[], object]) -> None:
        super().__init__("", pressed, QSize(240, 168))
        self.words = ("", "", "", "")
        self._open = False

    def show_table(self, name: str, game: str, limits: str, state: str, *, is_open: bool) -> None:
        self.words, self._open = (name, game, limits, state), is_open
        self.setAccessibleName(name)
        self.setAccessibleDescription(", ".join(self.words[1:]))
        self.update()

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        name, game, limits, state = self.words
        self._card(painter, rect)
        cloth = rect.adjusted(7, 7, -7, -46)
        _baize(painter, cloth)
        write(painter, _line(cloth, 10, 44), name, 32, IVORY, bold=True)
        write(painter, _line(cloth, 56, 24), game, 17, GOLD, bold=True)
        write(painter, _line(cloth, 82, 22), limits, 14, PALE)
        icon, ink = (
            ("circle", colours().good) if self._open else ("circle-outline", colours().muted)
        )
        line = _line(rect, 124, 38)
        paint_icon(painter, QRectF(line.left(), line.top(), 14, line.height()), icon, 14, ink)
        write(painter, line.adjusted(22, 0, 0, 0), state, 14, ink, side="left")


class WayIn(_Painted):
    """One of the ways to begin, on the first run."""

    def __init__(self, icon: str, title: str, about: str, pressed: Callable[[], object]) -> None:
        super().__init__(title, pressed, QSize(320, 300))
        self._words = icon, title, about
        self.setAccessibleDescription(about)
        self.setFixedWidth(320)

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        icon, title, about = self._words
        self._card(painter, rect)
        cloth = QRectF(rect.left() + 7, rect.top() + 7, rect.width() - 14, 120)
        _baize(painter, cloth)
        paint_icon(painter, cloth, icon, 68, GOLD)
        write(painter, _line(rect, 140, 40), title, 20, colours().text, bold=True)
        write(painter, _line(rect, 182, 100), about, 15, colours().muted, wrap=True)


class NavItem(_Painted):
    """A button of the side bar.

    `waiting` is how many things there need attention. A `narrow` one has its title under its icon,
    so that two fit a row.
    """

    def __init__(self, icon: str, title: str, pressed: Callable[[], object]) -> None:
        super().__init__(title, pressed, QSize(150, TOUCH))
        self._icon = icon
        self.waiting = 0
        self.narrow = False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        whole = super().sizeHint()
        return QSize(whole.width() // 2, whole.height()) if self.narrow else whole

    def show_waiting(self, count: int) -> None:
        self.waiting = count
        self.setAccessibleDescription(str(count or ""))
        self.update()

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        shades, chosen = colours(), self.isChecked()
        if chosen or self.hasFocus() or self.underMouse():
            painter.setPen(QPen(QColor(shades.text), 2) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(QColor(shades.selected if chosen else shades.raised))
            painter.drawRoundedRect(rect.adjusted(0, 1, 0, -1), 8, 8)
        title, ink = self.accessibleName(), shades.accent if chosen else shades.muted
        if self.narrow:
            paint_icon(painter, rect.adjusted(0, 3, 0, -20), self._icon, 21, ink)
            write(painter, rect.adjusted(3, 25, -3, -2), title, 13, shades.text, bold=chosen)
        else:
            place = QRectF(rect.left() + 6, rect.top(), 30, rect.height())
            paint_icon(painter, place, self._icon, 23, ink)
            words = rect.adjusted(42, 0, -38 if self.waiting else -6, 0)
            write(painter, words, title, 15, shades.text, bold=chosen, side="left")
        if self.waiting:
            badge = QRectF(0, 0, 30, 22)
            badge.moveCenter(QPointF(rect.right() - 21, rect.center().y()))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(shades.accent))
            painter.drawRoundedRect(badge, 11, 11)
            count = str(self.waiting) if self.waiting < 100 else "99+"
            write(painter, badge, count, 12, shades.on_accent, bold=True)
