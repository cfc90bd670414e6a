"""Doubting one computer's clock, since a wrong time would spoil the figures for good."""

import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Literal, NamedTuple

from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.upkeep.clock import ConfirmedTime
from dealer_console.store.marks import head_marks
from dealer_console.store.reader import Reader
from dealer_console.text import local

JUMP = timedelta(minutes=5)
EARLIEST = timedelta(minutes=-1)
LATEST = timedelta(days=31)
"""At a start, the clock must stand between these two, counted from the last event."""

Why = Literal["jumped", "behind", "ahead"]

# Linux's monotonic clock stands still while the computer sleeps, and this one does not.
_BOOT = getattr(time, "CLOCK_BOOTTIME", None)
_steady = partial(time.clock_gettime, _BOOT) if _BOOT else time.monotonic


class Doubt(NamedTuple):
    """A doubt about the clock.

    The computer's clock says `shown`, and events are being stamped `kept` instead.
    """

    why: Why
    shown: datetime
    kept: datetime

    def told(self, zone: str, code: str = "") -> Phrase:
        shown, kept = (local.stamp(one, zone) for one in (self.shown, self.kept))
        return phrase(code or f"clock-{self.why}", shown=shown, kept=kept)


def last_event_time(repository: Reader) -> datetime:
    """The latest time among the streams' last events, but for those before a confirmed time."""
    confirmed = repository.get(ConfirmedTime, VENUE)
    times = [confirmed.shown] if confirmed else []
    for mark in head_marks(repository):
        if mark.number > (confirmed.heads.get(mark.stream, 0) if confirmed else 0):
            with suppress(ValueError, TypeError):  # A changed row is for `verify` to name.
                times.append(datetime.fromisoformat(mark.at).astimezone(UTC))
    return max(times, default=datetime.now(UTC))


class LocalClock:
    """The computer's clock while it is plausible, and else the last good time plus what elapsed.

    A doubt ends when the clock is put right, or when a supervisor confirms it at any console.
    """

    def __init__(
        self,
        repository: Reader,
        wall: Callable[[], datetime] = lambda: datetime.now(UTC),
        steady: Callable[[], float] = _steady,
    ) -> None:
        self._wall, self._steady = wall, steady
        self._confirmed = repository.get(ConfirmedTime, VENUE)
        self._anchor = last_event_time(repository), steady(), False
        """A time, the steady clock's reading then, and whether the wall clock was trusted then."""

    def now(self) -> datetime:
        doubt = self.doubt()
        return doubt.kept if doubt else self._wall()

    def doubt(self) -> Doubt | None:
        (then, reading, trusted), shown, steady = self._anchor, self._wall(), self._steady()
        kept = then + timedelta(seconds=steady - reading)
        if trusted:
            return Doubt("jumped", shown, kept) if abs(shown - kept) >= JUMP else None
        if EARLIEST <= shown - kept <= LATEST:
            self._anchor = shown, steady, True
            return None
        return Doubt("behind" if shown < kept else "ahead", shown, kept)

    def heed(self, repository: Reader) -> None:
        """Trust the clock again if a supervisor has just confirmed what it shows."""
        confirmed, shown = repository.get(ConfirmedTime, VENUE), self._wall()
        if confirmed and confirmed != self._confirmed and abs(shown - confirmed.shown) < JUMP:
            self._anchor = shown, self._steady(), True
        self._confirmed = confirmed
