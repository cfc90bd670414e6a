"""Running the window's events until something has happened, and painting only what results."""

import time
from contextlib import contextmanager
from functools import wraps

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid


def run_until(condition, on_screen):
    """The longer it has waited, the less often it looks."""
    began = time.monotonic()
    while True:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if condition():
            return
        waited = time.monotonic() - began
        assert waited < 30, f"never happened; the screen says: {on_screen()}"
        time.sleep(min(0.001 + waited / 8, 0.02))


class Frames(QObject):
    """Merges the paintings of a window within a `with` into one, at its end.

    Painting is half of what a window test costs, and no test looks in the middle of a step.
    """

    def __init__(self, window):
        super().__init__(window)
        self._window, self._depth, self._due = window, 0, False

    @contextmanager
    def unpainted(self):
        """For starting the window. Its first frame is painted with the first step's."""
        self._window.setUpdatesEnabled(False)
        yield
        self._window.setUpdatesEnabled(True)

    def eventFilter(self, watched, event):
        held = event.type() == QEvent.Type.UpdateRequest
        self._due |= held
        return held

    def __enter__(self):
        self._depth += 1
        if isValid(self._window):
            self._window.installEventFilter(self)

    def __exit__(self, *_):
        self._depth -= 1
        if self._depth or not isValid(self._window):
            return
        self._window.removeEventFilter(self)
        if self._due:
            self._due = False
            QApplication.sendEvent(self._window, QEvent(QEvent.Type.UpdateRequest))


def one_frame(step):
    """For a method of something that has `frames`."""

    @wraps(step)
    def merged(self, *arguments, **options):
        with self.frames:
            return step(self, *arguments, **options)

    return merged
