"""Turning the players' display on and off, and keeping it in step with the dealer's screen."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QGuiApplication

from dealer_console.engine.phrase import Refusal
from dealer_console.service.preferences import change_preferences, load_preferences
from dealer_console.text.say import tr
from dealer_console.ui.dealer.link import TableLink

if TYPE_CHECKING:
    from dealer_console.ui.display.window import DisplayWindow

_LAG_MILLISECONDS = 40
"""The dealer's screen is painted first."""


class DisplaySwitch(QObject):
    """Opens and closes the players' display for a dealer's screen.

    The window has no parent, which would keep it on top of the dealer's and on that screen.
    """

    def __init__(self, link: TableLink) -> None:
        super().__init__(link)
        self._link = link
        self.window: DisplayWindow | None = None
        self._due = False
        self._lag = QTimer(self, singleShot=True, interval=_LAG_MILLISECONDS)
        self._lag.timeout.connect(self._follow)
        link.changed.connect(self._soon)
        link.withheld.connect(self._soon)
        link.session.venue_changed.connect(self._soon)
        link.screen.installEventFilter(self)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._screens_changed)
        app.screenRemoved.connect(self._screens_changed)
        with suppress(Refusal):  # The shell has already said that the settings are unreadable.
            self._due = load_preferences().players_display

    @classmethod
    def of(cls, link: TableLink) -> "DisplaySwitch":
        switch = link.findChild(cls)
        assert switch
        return switch

    @property
    def is_on(self) -> bool:
        return self._due or (self.window is not None and self.window.isVisible())

    @property
    def behind(self) -> bool:
        """The dealer's screen has a change that the display has yet to show."""
        return self._lag.isActive()

    @property
    def label(self) -> str:
        return tr("Hide players' display") if self.is_on else tr("Show players' display")

    def flip(self) -> None:
        """This computer remembers the choice."""
        wanted = not self.is_on
        self._close()
        self._due = wanted
        self._follow()
        self._link.session.in_background(self, partial(change_preferences, players_display=wanted))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        screen, kind = self._link.screen, event.type()
        if watched is screen:
            # Minimising the dealer's window hides it spontaneously, and the players play on.
            if kind == QEvent.Type.Hide and not event.spontaneous():
                self._close()
        elif kind == QEvent.Type.WindowActivate:
            # Some desktops give the focus even to a window that declines it.
            screen.activateWindow()
        elif kind == QEvent.Type.KeyPress:
            QGuiApplication.sendEvent(screen.focusWidget() or screen, event)
            return True
        return False

    def _close(self) -> None:
        self._due = False
        if self.window:
            self.window.close()
            self.window.deleteLater()
            self.window = None

    def _screens_changed(self) -> None:
        self._due = self.is_on
        self._soon()

    def _soon(self) -> None:
        if self.is_on and not self.behind:
            self._lag.start()

    def _follow(self) -> None:
        link, venue = self._link, self._link.session.venue
        if not self.is_on or link.known is None:
            return
        from dealer_console.ui.display.window import DisplayWindow

        if self.window is None:
            self.window = DisplayWindow()
            self.window.installEventFilter(self)
        self.window.show_table(link.shown, venue)
        if self._due:
            self._due = False
            self.window.open_beside(link.screen.screen())
