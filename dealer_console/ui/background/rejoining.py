"""Bringing a console that plays alone back to its server."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from dealer_console.engine.phrase import Phrase, Refusal
from dealer_console.store.errors import Unavailable
from dealer_console.ui.background.worker import Worker

if TYPE_CHECKING:
    from dealer_console.service.offline.service import OutboxService

_TRY_MILLISECONDS = 400
_AFTER_A_FAULT_MILLISECONDS = 30_000


class Rejoiner(QObject):
    """It tries the server and delivers on a thread of its own, so that no key waits for either.

    Only the last few commands, and the change back, take their turn among the `commands`.
    """

    rejoined = Signal()
    trouble = Signal(object)

    def __init__(self, parent: QObject, outbox: "OutboxService", commands: Worker) -> None:
        super().__init__(parent)
        self._outbox, self._commands, self._courier = outbox, commands, Worker("courier")
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._try)
        self._timer.start(0)

    def stop(self) -> None:
        self._timer.stop()
        self._courier.stop()

    def _try(self) -> None:
        if self._outbox.apart:
            self._courier.submit(self, self._outbox.send_ahead, self._sent, self._failed)
        else:
            self._timer.start(_TRY_MILLISECONDS)

    def _sent(self, _: None) -> None:
        self._commands.submit(self, self._outbox.rejoin, self._back, self._failed)

    def _back(self, held: Phrase | None) -> None:
        self._timer.start(_TRY_MILLISECONDS)
        self.rejoined.emit()
        if held:
            self.trouble.emit(Refusal("outbox-held", why=held))

    def _failed(self, refusal: Refusal) -> None:
        """A server that answers with a refusal is reported, and play goes on alone."""
        if isinstance(refusal, Unavailable):
            self._timer.start(_TRY_MILLISECONDS)
        else:
            self._timer.start(_AFTER_A_FAULT_MILLISECONDS)
            self.trouble.emit(Refusal("outbox-undelivered", why=refusal.phrase))
