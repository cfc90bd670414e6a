"""The window: one screen at a time, and what must be said above any of them."""

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from dealer_console.text.say import tr
from dealer_console.ui.shell.qt_words import QtWords
from dealer_console.ui.widgets.basic import Notice, column
from dealer_console.ui.widgets.lettering import write
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.theme import Tone, colours

_TOAST_MILLISECONDS = 12_000
_TITLE_BAR = 40
"""Pixels allowed for it. Qt cannot know its height until the window is shown."""


class _Band(QWidget):
    """A line across the top of the window. It takes no room while it has nothing to say."""

    def __init__(self, tone: Tone, height: int) -> None:
        super().__init__()
        self._tone = tone
        self.message = ""
        self.setFixedHeight(height)
        self.hide()

    def say(self, message: str) -> None:
        self.message = message
        self.setAccessibleName(message)
        self.setVisible(bool(message))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(getattr(colours(), self._tone)))
            size = self.height() // 2 + 1
            write(painter, QRectF(self.rect()), self.message, size, colours().window, bold=True)


class _Toast(Notice):
    """A notice that floats over the screen, takes no key from it, and goes by itself."""

    def __init__(self, window: QWidget) -> None:
        super().__init__()
        self.setParent(window)
        self.hide()
        self._timer = QTimer(self, singleShot=True, interval=_TOAST_MILLISECONDS)
        self._timer.timeout.connect(self.clear)

    def pop(self, message: str, tone: Tone) -> None:
        self.say(message, tone)
        self.place()
        self.raise_()
        self._timer.start()

    def place(self) -> None:
        room = self.window().width()
        width = min(room - 32, 760)
        self.setGeometry((room - width) // 2, 36, width, self.heightForWidth(width))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clear()


class Window(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setWindowTitle("Dealer Console")
        self.resize(1280, 800)
        self.view: QWidget = QWidget()
        self.practice_band, self.link_band = _Band("warn", 24), _Band("bad", 34)
        self.alone_band = _Band("info", 24)
        bands = (self.practice_band, self.link_band, self.alone_band)
        self._column = column(*bands, (self.view, 1), gap=0)
        self.setLayout(self._column)
        self.toast = _Toast(self)
        self._qt_words = QtWords(self)

    def show_view(self, view: QWidget, *, practice: bool = False, linked: bool = True) -> None:
        """Replace the screen. Whatever was open over the last one goes with it."""
        for sheet in self.findChildren(Sheet, options=Qt.FindChildOption.FindDirectChildrenOnly):
            sheet.dismiss()
        for child in self.findChildren(QWidget):
            if child.isWindow() and child.isVisible():
                child.close()
        old, self.view = self.view, view
        self._column.replaceWidget(old, view)
        old.close()
        old.deleteLater()
        self.toast.clear()
        self._qt_words.follow_language()
        self.practice_band.say(tr("Practice floor: nothing here is real money") if practice else "")
        self.show_link(linked)
        view.show()
        (view.focusWidget() or view).setFocus()

    def fit_screen(self) -> None:
        """On a screen with no room for the title bar and panels too, take what room there is."""
        room = self.screen().availableSize()
        if room.width() <= self.width() or room.height() < self.height() + _TITLE_BAR:
            self.resize(self.size().boundedTo(room - QSize(0, _TITLE_BAR)))
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def show_link(self, up: bool) -> None:
        lost = tr("The database cannot be reached. Trying again; nothing accepted is lost.")
        self.link_band.say("" if up else lost)

    def show_alone(self, alone: bool) -> None:
        calm = tr("No server. Carry on: everything is kept here, and is sent when it is back.")
        self.alone_band.say(calm if alone else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.toast.message:
            self.toast.place()
