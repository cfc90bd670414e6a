"""A table's camera, from its source to sights."""

import cv2

from dealer_console.camera.feeds import open_feed
from dealer_console.camera.setup import CameraSetup
from dealer_console.camera.sights import TableSight
from dealer_console.camera.watching import PlaceWatcher
from dealer_console.engine.phrase import Refusal


class Eye:
    """One thread looks, and any may `close` it."""

    def __init__(self, setup: CameraSetup) -> None:
        cv2.setNumThreads(1)  # The other core is the dealer's.
        self._watcher = PlaceWatcher(setup)
        self._feed = open_feed(setup.source)
        self._at = 0.0

    def close(self) -> None:
        self._feed.close()

    def look(self) -> TableSight:
        """It waits for the next frame."""
        try:
            frame = self._feed.read()
        except Refusal as refusal:
            self._watcher.forget()
            return TableSight(self._at, {}, refusal.phrase)
        self._at = frame.at
        return self._watcher.look(frame)
