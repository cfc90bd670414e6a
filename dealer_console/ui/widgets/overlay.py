"""A widget that lies over the whole of another."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget


class Overlay(QWidget):
    """A widget that covers a screen, and keeps to its size."""

    def lie_over(self, screen: QWidget) -> None:
        self.setParent(screen)
        self.setGeometry(screen.rect())
        screen.installEventFilter(self)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.setGeometry(watched.rect())
        return False
