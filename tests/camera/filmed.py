"""A table under a camera, drawn frame by frame."""

from random import Random

import cv2
import numpy as np

from dealer_console.camera.feeds import CameraFrame, open_feed
from dealer_console.camera.pixels import as_png, shrunk
from dealer_console.camera.plan import plan_for
from dealer_console.camera.setup import CameraSetup, Region
from tests.camera import drawn

RATE = 5
STILL = 3
"""Frames: so many are enough for what they show to have lain still."""

_SOFT = 0.6
_SKIN, _INK, _DOWN = (120, 150, 215), drawn.INK, 200


class FilmedTable:
    """A game's places in rows of three, with print around them. `lying` is place → cards."""

    def __init__(self, game):
        places = plan_for(game).places
        across = 40 + 118 * max(max(place.cards for place in places), 1)
        rows = -(-len(places) // 3)
        self.size = width, height = 3 * across + 126, rows * _DOWN + 80
        self.middles = {
            place.name: (63 + across * (at % 3 + 0.5), 50 + _DOWN * (at // 3 + 0.5))
            for at, place in enumerate(places)
        }
        self.regions = {
            name: Region((x - across / 2) / width, (y - 98) / height, across / width, 196 / height)
            for name, (x, y) in self.middles.items()
        }
        self.cloth = drawn.table(width, height)
        cv2.putText(self.cloth, "CASINO DEL PORT", (90, 36), cv2.FONT_HERSHEY_DUPLEX, 1.2, _INK, 2)
        for y in range(90, height - 30, 70):
            for x in (30, width - 30):
                cv2.circle(self.cloth, (x, y), 20, _INK, 3)
        self.lying, self.glare = {}, {}
        self._rng = Random(1)
        self._noise = np.random.default_rng(1).integers(0, 7, (4, height, width, 3), np.uint8)

    def setup(self, mode, source=""):
        """The empty table is taken through the same lens as the play, and from any video of it."""
        video = open_feed(str(source)) if source else None
        bare = video.read().pixels if video else cv2.GaussianBlur(self.cloth, (0, 0), _SOFT)
        return CameraSetup(mode, str(source), self.regions, as_png(shrunk(bare)))

    def lay(self, place, *cards, angle=None):
        """None is a card face down. With no cards, the place is cleared."""
        self.lying[place] = cards, self._rng.uniform(-4, 4) if angle is None else angle

    def picture(self, hand_over=None):
        picture = self.cloth.copy()
        for place, (cards, angle) in self.lying.items():
            x, y = self.middles[place]
            for at, card in enumerate(cards):
                drawn.lay(picture, card, x + 122 * (at - (len(cards) - 1) / 2), y, angle=angle)
        for place, (strength, radius) in self.glare.items():
            shine = np.zeros_like(picture)
            cv2.circle(shine, np.int32(self.middles[place]), radius, (strength,) * 3, -1)
            picture = cv2.add(picture, cv2.blur(shine, (25, 25)))
        if hand_over:
            x, y = np.int32(self.middles[hand_over])
            cv2.line(picture, (x, y), (x + 30, self.size[1]), (30, 30, 30), 70)
            cv2.ellipse(picture, (x, y), (80, 98), 0, 0, 360, _SKIN, -1)
        return cv2.GaussianBlur(picture, (0, 0), _SOFT)

    def frames(self, count=STILL, hand_over=None):
        picture = self.picture(hand_over)
        return [cv2.add(picture, self._noise[self._rng.randrange(4)]) for _ in range(count)]

    def write(self, path, frames):
        video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), RATE, self.size)
        for frame in frames:
            video.write(frame)
        video.release()
        return path


def timed(frames, start=0):
    return [CameraFrame((start + at) / RATE, frame) for at, frame in enumerate(frames)]
