"""Watching that the journal's time and history can be trusted, while the console runs."""

from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QBoxLayout

from dealer_console.engine.phrase import Phrase, Refusal
from dealer_console.floor.alerts.raising import AlertRaised
from dealer_console.floor.alerts.sweep import RaiseAlert
from dealer_console.floor.core.commands import NOBODY
from dealer_console.floor.core.records import VENUE
from dealer_console.service.local_clock import Doubt
from dealer_console.service.witness import Witness
from dealer_console.store.errors import StoreError
from dealer_console.ui.background.session import Session
from dealer_console.ui.shell.window import Window

if TYPE_CHECKING:
    from dealer_console.ui.shell.clock_band import ClockBand

_FIRST_MILLISECONDS, _EVERY_MILLISECONDS = 500, 3_000


class Lookout(QObject):
    """Watches for a wrong clock, and for a database put back to an older copy.

    It takes no key from the screen, so the hand in play goes on whatever it finds.
    """

    def __init__(self, session: Session, window: Window) -> None:
        super().__init__(session)
        self._session, self._window = session, window
        self._witness = Witness(session.service, session.console)
        self._looking = self._alerted = False
        self.band: ClockBand | None = None
        self._timer = QTimer(self, interval=_FIRST_MILLISECONDS)
        self._timer.timeout.connect(self.look)
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self._show_doubt(None)
        if self._session.link_up and not self._session.alone:
            self._session.in_background(self, self._witness.look, failed=_ignore)

    def look(self) -> None:
        self._timer.setInterval(_EVERY_MILLISECONDS)
        if self._session.link_up and not (self._session.alone or self._looking):
            self._looking = True
            self._session.in_background(self, self._find, self._found, self._failed)

    def _find(self) -> tuple[Phrase | None, Doubt | None]:
        service = self._session.service
        if service.local_clock and service.clock_doubt():
            service.query(service.local_clock.heed)
        doubt = service.clock_doubt()
        if doubt and not self._alerted:
            what = doubt.told(self._session.venue.zone)
            raised = AlertRaised(f"clock:{doubt.shown:%Y-%m-%d %H}", "clock", what)
            service.execute(RaiseAlert(VENUE, raised), NOBODY)
        self._alerted = doubt is not None
        return self._witness.look(), doubt

    def _found(self, found: tuple[Phrase | None, Doubt | None]) -> None:
        (lost, doubt), self._looking = found, False
        self._show_doubt(doubt)
        if lost:
            self._session.trouble.emit(Refusal(lost.code, **lost.values))

    def _failed(self, refusal: Refusal) -> None:
        self._looking = False
        if not isinstance(refusal, StoreError):
            self._session.trouble.emit(refusal)

    def _show_doubt(self, doubt: Doubt | None) -> None:
        if doubt and self.band is None:
            from dealer_console.ui.shell.clock_band import ClockBand

            self.band = ClockBand(self._session, self.look)
            cast(QBoxLayout, self._window.layout()).insertWidget(0, self.band)
        if self.band and doubt:
            self.band.show_doubt(doubt)
        elif self.band:
            self.band.hide()
            self.band.deleteLater()
            self.band = None


def _ignore(_: Refusal) -> None:
    pass
