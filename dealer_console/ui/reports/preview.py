"""A paper laid over any screen, ready to print."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from dealer_console.ui.background.session import Session
from dealer_console.ui.reports.viewer import Viewer
from dealer_console.ui.widgets.basic import ENTER_KEYS
from dealer_console.ui.widgets.sheet import Sheet

_WIDEST, _AROUND_X, _AROUND_Y = 980, 100, 116


class PreviewSheet(Sheet):
    """One paper, laid over a screen.

    Enter prints, and Escape closes.
    """

    def __init__(self, session: Session, title: str, parent: QWidget) -> None:
        super().__init__(title, keypad=False)
        self.viewer = Viewer(session)
        self.busy_sign.hide()  # The viewer has its own, and this one would take a row.
        self.buttons.removeWidget(self.cancel_button)
        self.viewer.tools.addWidget(self.cancel_button)
        self.add(self.viewer)
        self.open_over(parent)
        self.viewer.pages.setFocus(Qt.FocusReason.OtherFocusReason)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width() - _AROUND_X, self.height() - _AROUND_Y
        self.viewer.setFixedSize(max(min(width, _WIDEST), 200), max(height, 200))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.viewer.choose_printer()
