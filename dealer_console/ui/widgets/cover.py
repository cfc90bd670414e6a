"""A screen that takes the place of another until its Back button is pressed."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from dealer_console.text.say import tr
from dealer_console.ui.widgets.basic import Button, Label, column, row
from dealer_console.ui.widgets.overlay import Overlay

MARGIN = 20


class Cover(Overlay):
    """A screen that lies over another, with a Back button.

    Lay its content out in `body`. What it covers is hidden, so that rests and takes no keys.
    """

    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.body = QWidget()
        self.title, self.about = Label(role="title"), Label(role="muted", wrap=True)
        self.back_button = Button("‹  " + tr("Back"), self.go_back)
        self._covered: list[QWidget] = []
        self._return_to: QWidget | None = None
        self.setAutoFillBackground(True)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setLayout(column(self.body, margin=MARGIN))

    def heading(self, *buttons: QWidget) -> QHBoxLayout:
        return row(self.back_button, (column(self.title, self.about, gap=0), 1), *buttons, gap=12)

    def open_over(self, screen: QWidget) -> None:
        self._return_to = screen.focusWidget()
        children = (child for child in screen.children() if isinstance(child, QWidget))
        self._covered = [child for child in children if child.isVisible()]
        self.lie_over(screen)
        self.setFocus()
        for widget in self._covered:
            widget.hide()

    def go_back(self) -> None:
        screen = self.parentWidget()
        there = [screen, *screen.findChildren(QWidget)] if screen else []
        for widget in self._covered:
            if widget in there:
                widget.show()
        if self._return_to in there:
            self._return_to.setFocus()
        self.hide()
        self.closed.emit()
        self.deleteLater()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.go_back()


def _covers(screen: QWidget) -> list[Cover]:
    """Those that are open over a screen, the topmost last."""
    return [cover for cover in screen.findChildren(Cover) if not cover.isHidden()]


def topmost(screen: QWidget) -> QWidget:
    return [screen, *_covers(screen)][-1]


def uncover(screen: QWidget) -> None:
    for cover in reversed(_covers(screen)):
        cover.go_back()


class OfficePage(QWidget):
    """A page of the back office, with its content in `body`, which a cover hides."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.body = QWidget()
        self.setAccessibleName(name)
        self.setLayout(column(self.body, margin=MARGIN))
