"""A camera's own thread, which looks at one frame each time that it is asked."""

from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QObject

from dealer_console.ui.background.worker import Failed, Worker

T = TypeVar("T")
Seen_co = TypeVar("Seen_co", covariant=True)


class Looker(Protocol[Seen_co]):
    def look(self) -> Seen_co: ...

    def close(self) -> None: ...


class Looking(Generic[T]):
    """Since the next frame is asked for, frames never pile up in front of the dealer's keys.

    The looker is made on that thread, and so OpenCV is imported there.
    """

    def __init__(
        self,
        owner: QObject,
        make: Callable[[], Looker[T]],
        seen: Callable[[T], object],
        failed: Failed,
    ) -> None:
        self._owner, self._make, self._seen, self._failed = owner, make, seen, failed
        self._looker: Looker[T] | None = None
        self._stopped = False
        self.worker = Worker("camera")
        self.again()

    def again(self) -> None:
        self.worker.submit(self._owner, self._look, self._seen, self._failed)

    def _look(self) -> T:
        self._looker = self._looker or self._make()
        if self._stopped:
            self._looker.close()
        return self._looker.look()

    def stop(self) -> None:
        self._stopped = True
        if self._looker:
            self._looker.close()
        self.worker.stop()
