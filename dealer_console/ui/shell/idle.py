"""Noticing that nobody has touched the console for a while."""

from datetime import timedelta

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QWindow
from PySide6.QtWidgets import QWidget

_INPUT = frozenset(
    QEvent.Type[name]
    for name in ("KeyPress", "MouseButtonPress", "MouseMove", "Wheel", "TouchBegin")
)
_LONGEST = timedelta(days=7)
"""A Qt timer counts its milliseconds in 32 bits."""


class IdleWatch(QObject):
    """Notices when nobody has touched the program for a while.

    It watches the system's windows, through which all input passes, and not every widget.
    """

    idle = Signal()

    def __init__(self, owner: QWidget, window: QWidget, after: timedelta) -> None:
        super().__init__(owner)
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self.idle)
        self.wait(after)
        self._watch(window.windowHandle())
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.focusWindowChanged.connect(self._watch)

    def wait(self, after: timedelta) -> None:
        milliseconds = min(after, _LONGEST) // timedelta(milliseconds=1)
        if milliseconds != self.timer.interval():
            self.timer.start(milliseconds)

    def _watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self.timer.start()
        return False
