"""The camera's live picture, with the game's card places to drag on it."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dealer_console.camera.preview import Glimpse
from dealer_console.camera.setup import Region
from dealer_console.engine.cards import Card
from dealer_console.text.say import tr
from dealer_console.ui.felt.pieces import DARK, GOLD, IVORY, SHADE, outline
from dealer_console.ui.widgets.lettering import write
from dealer_console.ui.widgets.positions import key_name
from dealer_console.ui.widgets.theme import TOUCH

_STEP = 0.01
_ARROWS = {"left": (-_STEP, 0), "right": (_STEP, 0), "up": (0, -_STEP), "down": (0, _STEP)}


class LivePicture(QWidget):
    """Drag a place to move it, and its lower right corner to size it.

    By keyboard, Space chooses the next place, the arrows move it, and with Shift they size it.
    """

    def __init__(self, labels: Mapping[str, str], regions: Mapping[str, Region]) -> None:
        super().__init__()
        self._labels, self.regions = labels, dict(regions)
        self.chosen = next(iter(labels))
        self._image = QImage()
        self._cards: list[tuple[float, float, str]] = []
        self._drag: tuple[QPointF, Region, bool] | None = None
        self.setFixedSize(720, 405)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Card places"))

    def show_glimpse(self, glimpse: Glimpse) -> None:
        self._image, self._cards = QImage(), []
        if glimpse.shown is not None and glimpse.read is not None:
            (height, width, _), bgr = glimpse.shown.shape, QImage.Format.Format_BGR888
            self._image = QImage(glimpse.shown.data, width, height, 3 * width, bgr).copy()
            for one in glimpse.readings:
                x, y = one.outline.mean(axis=0) / glimpse.read.shape[1::-1]
                name = tr("{card:card}", card=Card(one.rank, one.suit)) if one.rank else "?"
                self._cards.append((x, y, name))
        self.update()

    def _frame(self) -> QRectF:
        whole = QSizeF(self.size())
        size = whole if self._image.isNull() else QSizeF(self._image.size())
        frame = QRectF(QPointF(), size.scaled(whole, Qt.AspectRatioMode.KeepAspectRatio))
        frame.moveCenter(QRectF(self.rect()).center())
        return frame

    def rect_of(self, region: Region) -> QRectF:
        frame = self._frame()
        across, down = frame.width(), frame.height()
        rect = QRectF(
            region.x * across, region.y * down, region.width * across, region.height * down
        )
        return rect.translated(frame.topLeft())

    def _change(self, start: Region, across: float, down: float, *, sizing: bool) -> None:
        x, y, width, height = start
        if sizing:
            changed = Region(x, y, min(width + across, 1 - x), min(height + down, 1 - y))
        else:
            changed = Region(x + across, y + down, width, height)
        self.regions[self.chosen] = changed.within_picture()
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point, self._drag = event.position(), None
        for name in (self.chosen, *self.regions):
            rect = self.rect_of(self.regions[name])
            off = point - rect.bottomRight()
            sizing = max(abs(off.x()), abs(off.y())) <= TOUCH / 2
            if sizing or rect.contains(point):
                self.chosen, self._drag = name, (point, self.regions[name], sizing)
                break
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            (began, start, sizing), frame = self._drag, self._frame()
            moved = event.position() - began
            self._change(
                start, moved.x() / frame.width(), moved.y() / frame.height(), sizing=sizing
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, names = key_name(event), list(self._labels)
        if key in _ARROWS:
            sizing = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self._change(self.regions[self.chosen], *_ARROWS[key], sizing=sizing)
        elif key == "space":
            self.chosen = names[(names.index(self.chosen) + 1) % len(names)]
            self.update()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(DARK))
            painter.drawImage(self._frame(), self._image)
            for name in sorted(self.regions, key=self.chosen.__eq__):
                self._paint_place(painter, name)
            for x, y, name in self._cards:
                tag = self.rect_of(Region(x, y, 0, 0)).adjusted(-24, -13, 24, 13)
                outline(painter, tag, 6, SHADE)
                write(painter, tag, name, 16, IVORY, bold=True)

    def _paint_place(self, painter: QPainter, name: str) -> None:
        rect, chosen = self.rect_of(self.regions[name]), name == self.chosen
        colour = GOLD if chosen else IVORY
        outline(painter, rect, 4, "", colour, 4 if chosen and self.hasFocus() else 2)
        caption = QRectF(rect.x(), rect.y(), rect.width(), 22)
        outline(painter, caption, 4, colour)
        write(painter, caption, self._labels[name], 14, DARK, bold=chosen)
        handle = QRectF(rect.right() - 20, rect.bottom() - 20, 20, 20)
        outline(painter, handle, 4, colour)
        write(painter, handle, "↘", 15, DARK)
