"""A printout's pages, one under another. A figure that has something behind it can be opened."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea

from dealer_console.reports.pdf.printout import LinkArea, Printout
from dealer_console.text.say import tr
from dealer_console.ui.reports.pictures import picture
from dealer_console.ui.widgets.basic import ENTER_KEYS
from dealer_console.ui.widgets.theme import colours

_GAP, _PAGES_KEPT, _MOST_SCALE = 14, 4, 2.2
_LINK = QColor("#14568a")
"""The paper is white in either theme."""
_STEPS = {Qt.Key.Key_Right: 1, Qt.Key.Key_Left: -1}


class PagesView(QAbstractScrollArea):
    """A printout's pages, in a view that scrolls.

    Left and Right choose a figure and Enter opens it, as a touch does. Dragging scrolls.
    """

    opened = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.printout: Printout | None = None
        self._spots: list[tuple[int, LinkArea]] = []
        self._chosen: int | None = None
        self._pictures: dict[tuple[int, float], QImage] = {}
        self._pressed: tuple[QPointF, int] | None = None
        self._whole_page = False
        self.setAccessibleName(tr("Preview"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFrameShape(QAbstractScrollArea.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(40)
        self.viewport().setMouseTracking(True)

    def show_printout(self, printout: Printout | None, scrolled: int = 0) -> None:
        self.printout, self._chosen, self._pictures = printout, None, {}
        pages = enumerate(printout.spots if printout else ())
        self._spots = [(page, spot) for page, spots in pages for spot in spots]
        self._fit()
        self.verticalScrollBar().setValue(scrolled)

    def show_whole_page(self, whole: bool) -> None:
        page, self._whole_page = self.page, whole
        self._fit()
        self.verticalScrollBar().setValue(page * self._pitch)

    @property
    def page(self) -> int:
        """The one in the middle of the view, from 0."""
        middle = self.verticalScrollBar().value() + self.viewport().height() // 2
        return min(middle // self._pitch, len(self.printout.spots) - 1) if self.printout else 0

    @property
    def _scale(self) -> float:
        width, height = self.printout.size if self.printout else (1, 1)
        room = self.viewport().size()
        down = (room.height() - 2 * _GAP) / height if self._whole_page else _MOST_SCALE
        return max(min((room.width() - 2 * _GAP) / width, down, _MOST_SCALE), 0.1)

    @property
    def _pitch(self) -> int:
        return round(self.printout.size[1] * self._scale) + _GAP if self.printout else 1

    def _corner(self, page: int) -> QPointF:
        assert self.printout is not None
        left = (self.viewport().width() - self.printout.size[0] * self._scale) // 2
        return QPointF(left, _GAP + page * self._pitch - self.verticalScrollBar().value())

    def place_of(self, page: int, spot: LinkArea) -> QRectF:
        """Where a figure lies in the viewport."""
        scale = self._scale
        return QRectF(*(side * scale for side in spot[:4])).translated(self._corner(page))

    def _fit(self) -> None:
        bar, height = self.verticalScrollBar(), self.viewport().height()
        pages = len(self.printout.spots) if self.printout else 0
        bar.setRange(0, max(pages * self._pitch + _GAP - height, 0))
        bar.setPageStep(self._pitch if self._whole_page else height)
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _picture(self, printout: Printout, page: int) -> QImage:
        ratio = self.devicePixelRatioF()
        key = page, self._scale * ratio
        if key not in self._pictures:
            self._pictures = dict(list(self._pictures.items())[1 - _PAGES_KEPT :])
            self._pictures[key] = picture(printout, *key)
            self._pictures[key].setDevicePixelRatio(ratio)
        return self._pictures[key]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(self.viewport().rect(), QColor(colours().raised))
            if self.printout is None:
                return
            top, pitch = self.verticalScrollBar().value(), self._pitch
            last = min((top + self.viewport().height()) // pitch, len(self.printout.spots) - 1)
            for page in range(top // pitch, last + 1):
                painter.drawImage(self._corner(page), self._picture(self.printout, page))
                painter.setPen(QPen(_LINK, 1, Qt.PenStyle.DotLine))
                for spot in self.printout.spots[page]:
                    place = self.place_of(page, spot)
                    painter.drawLine(place.bottomLeft(), place.bottomRight())
            if self._chosen is not None:
                painter.setPen(QPen(_LINK, 2))
                place = self.place_of(*self._spots[self._chosen])
                painter.drawRoundedRect(place.adjusted(-4, -2, 4, 2), 3, 3)

    def _spot_at(self, point: QPointF) -> LinkArea | None:
        """The nearest figure within a fingertip's reach."""
        page = int(point.y() + self.verticalScrollBar().value() - _GAP / 2) // self._pitch
        if self.printout is None or not 0 <= page < len(self.printout.spots):
            return None
        places = ((self.place_of(page, spot), spot) for spot in self.printout.spots[page])
        near = [one for one in places if one[0].adjusted(-12, -8, 12, 8).contains(point)]
        near.sort(
            key=lambda one: (not one[0].contains(point), abs(one[0].center().y() - point.y()))
        )
        return near[0][1] if near else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position(), self.verticalScrollBar().value()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed:
            start, scrolled = self._pressed
            self.verticalScrollBar().setValue(round(scrolled + start.y() - event.position().y()))
        elif self._spot_at(event.position()):
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.viewport().unsetCursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        still = pressed is not None and (pressed[0] - event.position()).manhattanLength() < 10
        if still and (spot := self._spot_at(event.position())):
            self.opened.emit(spot.link)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, bar = Qt.Key(event.key()), self.verticalScrollBar()
        if key in _STEPS and self._spots:
            self._choose(_STEPS[key])
        elif key in ENTER_KEYS and self._chosen is not None:
            if not event.isAutoRepeat():
                self.opened.emit(self._spots[self._chosen][1].link)
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            bar.setValue(0 if key == Qt.Key.Key_Home else bar.maximum())
        else:
            super().keyPressEvent(event)

    def _choose(self, step: int) -> None:
        """The next figure, or the first in view if the reader has scrolled away."""
        view, bar = QRectF(self.viewport().rect()), self.verticalScrollBar()
        if self._chosen is not None and view.intersects(self.place_of(*self._spots[self._chosen])):
            self._chosen = min(max(self._chosen + step, 0), len(self._spots) - 1)
        else:
            below = (n for n, one in enumerate(self._spots) if self.place_of(*one).top() >= 0)
            self._chosen = next(below, len(self._spots) - 1)
        page, spot = self._spots[self._chosen]
        if not view.contains(place := self.place_of(page, spot)):
            bar.setValue(round(bar.value() + place.center().y() - view.height() / 2))
        self.setAccessibleDescription(spot.text)
        self.viewport().update()
