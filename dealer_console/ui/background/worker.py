"""A thread that does work in order, and answers on the window's thread."""

import contextvars
import queue
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from dealer_console.engine.phrase import Refusal
from dealer_console.logs import record_crash

T = TypeVar("T")
Failed = Callable[[Refusal], object]


class Worker(QObject):
    """An unexpected exception is logged, and reaches `failed` as a calm refusal.

    Each job is done and answered within `around`.
    """

    _answered = Signal(object)

    def __init__(
        self, name: str, around: Callable[[], AbstractContextManager[None]] = nullcontext
    ) -> None:
        super().__init__()
        self._around = around
        self.pending = 0
        self._stopped = False
        self._jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._thread = threading.Thread(target=self._work, name=name, daemon=True)
        self._thread.start()

    def submit(
        self, owner: QObject, work: Callable[[], T], done: Callable[[T], object], failed: Failed
    ) -> None:
        """The work speaks the caller's language. Nobody is answered once `owner` is gone."""
        context = contextvars.copy_context()

        def job() -> None:
            answer: tuple[Callable[[Any], object], object]
            try:
                answer = done, context.run(work)
            except Refusal as refusal:
                answer = failed, refusal
            except Exception as error:
                answer = failed, Refusal("cell-text", text=context.run(record_crash, error))
            self._answered.emit((owner, *answer))

        self.pending += 1
        self._jobs.put(job)

    def stop(self) -> None:
        """Finish what was submitted, and answer nobody."""
        self._stopped = True
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        while job := self._jobs.get():
            with self._around():
                job()
            # The job holds widgets' callbacks, which must not wait here for the next one.
            del job

    def _deliver(self, answer: tuple[QObject, Callable[[Any], object], object]) -> None:
        owner, callback, value = answer
        self.pending -= 1
        if isValid(owner) and not self._stopped:
            callback(value)
