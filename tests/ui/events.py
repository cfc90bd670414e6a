"""Running the window's events until something has happened."""

import time

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication


def run_until(condition, on_screen):
    deadline = time.monotonic() + 30
    while True:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if condition():
            return
        assert time.monotonic() < deadline, f"never happened; the screen says: {on_screen()}"
        time.sleep(0.001)
