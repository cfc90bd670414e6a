"""Carrying the server's time over a restart of the console."""

import time
from datetime import datetime, timedelta
from typing import NamedTuple, Self

_TOLERANCE_SECONDS = 10


class ClockReading(NamedTuple):
    """The venue's time, beside the computer's own and its monotonic time at that moment."""

    at: datetime
    wall: float
    monotonic: float
    doubtful: bool = False

    @classmethod
    def taken(cls, at: datetime, *, doubtful: bool = False) -> Self:
        return cls(at, time.time(), time.monotonic(), doubtful)

    def carried_to(self, wall: float, monotonic: float) -> Self:
        """The reading at a later moment, which is never earlier than this one.

        Monotonic time starts afresh at a reboot. So if the two clocks disagree about what has
        elapsed, only the computer's own clock is left, and the time is doubtful from then on.
        """
        by_wall, elapsed = wall - self.wall, monotonic - self.monotonic
        parted = abs(by_wall - elapsed) > _TOLERANCE_SECONDS
        at = self.at + timedelta(seconds=max(by_wall if parted else elapsed, 0))
        return type(self)(at, wall, monotonic, self.doubtful or parted)
