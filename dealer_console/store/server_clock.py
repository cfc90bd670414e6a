"""The server's time, which is every console's."""

import time
from datetime import UTC, datetime

_JITTER_SECONDS = 0.5


class ServerClock:
    """The time that the server last told, plus what has elapsed since by the monotonic clock.

    So it runs on while the server is away, whatever is done to this computer's own clock.
    """

    def __init__(self) -> None:
        self._ahead = time.time() - time.monotonic()
        self.told = False
        """Until the server has answered once, this is only the computer's own time."""

    def now(self) -> datetime:
        return datetime.fromtimestamp(time.monotonic() + self._ahead, UTC)

    def tell(self, seconds: float) -> None:
        """Take the server's time. An answer that was a little slow does not turn the clock back."""
        ahead = seconds - time.monotonic()
        if not (self.told and 0 < self._ahead - ahead < _JITTER_SECONDS):
            self._ahead, self.told = ahead, True
