"""The progress of slow work, which the worker tells and the window reads."""

import threading

from dealer_console.engine.phrase import Refusal


class ProgressMeter:
    """It holds no widget, so it can outlive its page. Stopped work ends when it next tells."""

    def __init__(self, *, stoppable: bool = True) -> None:
        self.percent: int | None = None
        self._stoppable, self._stopped = stoppable, threading.Event()

    def __call__(self, done: int, total: int) -> None:
        if self._stoppable and self._stopped.is_set():
            raise Refusal("work-stopped")
        self.percent = 100 * done // max(total, 1)

    def stop(self) -> None:
        self._stopped.set()
