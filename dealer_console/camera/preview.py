"""A camera's whole picture while it is being set up, with the cards that are found in it."""

from typing import NamedTuple

from cv2.typing import MatLike

from dealer_console.camera.feeds import open_feed
from dealer_console.camera.pixels import shrunk
from dealer_console.camera.reader import CardReader, CardReading
from dealer_console.camera.teaching import judged
from dealer_console.engine.phrase import Phrase, Refusal

_SHOWN_WIDTH = 720
_READ_EVERY_SECONDS = 0.7


class Glimpse(NamedTuple):
    """`read` is the last whole frame that was searched, and `readings` what was found in it."""

    verdict: Phrase
    shown: MatLike | None = None
    read: MatLike | None = None
    readings: tuple[CardReading, ...] = ()


class Viewfinder:
    """One thread looks, and any may `close` it."""

    def __init__(self, source: str) -> None:
        self._feed, self._reader = open_feed(source, loop=True), CardReader()
        self._last: Glimpse | None = None
        self._due = 0.0

    def close(self) -> None:
        self._feed.close()

    def look(self) -> Glimpse:
        try:
            at, pixels = self._feed.read()
        except Refusal as refusal:
            return Glimpse(refusal.phrase)
        if self._last is None or at >= self._due:
            readings = tuple(self._reader.read(pixels))
            self._last = Glimpse(judged(readings), None, pixels, readings)
            self._due = at + _READ_EVERY_SECONDS
        return self._last._replace(shown=shrunk(pixels, _SHOWN_WIDTH))
