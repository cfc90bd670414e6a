"""Comparing a small frame with the empty table: what lies on it, and whether it is in view."""

from collections.abc import Iterable
from math import hypot
from typing import Literal

import cv2
import numpy as np
from cv2.typing import MatLike

from dealer_console.camera.pixels import cut, farthest
from dealer_console.camera.setup import Region

_DIFFERENT = 30
"""Levels of 255 by which a pixel must differ, once the light has been allowed for."""

_LIGHT, _SHADOW = (0.4, 2.5), (0.6, 1.25)
"""How much the whole picture's light may have changed, and a place's on top of that."""

_BARE, _HIDDEN = 0.06, 0.6
"""A place is bare if less than the first share of it differs, the table hidden over the next."""

_STEEP, _FEWEST_EDGES = 70, 60
_IN_PLACE, _ALIKE = 0.85, 10
"""The table has not moved if this share of its edges keep their slope, or their colour so well."""

_SHIFT = 0.008
"""The share of its width by which the picture may have slid."""


def _slopes(picture: MatLike) -> MatLike:
    grey = cv2.GaussianBlur(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), (0, 0), 1.2)
    return cv2.merge([cv2.Sobel(grey, cv2.CV_32F, *way) for way in ((1, 0), (0, 1))])


def _light(picture: MatLike, bare: MatLike) -> MatLike:
    """By how much each colour is brighter, over most of a picture."""
    ratios = (picture.reshape(-1, 3) + 8.0) / (bare.reshape(-1, 3) + 8.0)
    return np.asarray(np.median(ratios, axis=0))


def _extremes(picture: MatLike) -> tuple[MatLike, MatLike]:
    """Each pixel's weakest colour, and its strongest."""
    colours = cv2.split(picture)
    return np.minimum.reduce(colours), np.maximum.reduce(colours)


def _dimmed(picture: MatLike, light: MatLike) -> MatLike:
    return cv2.transform(picture, np.diag(1 / light))


class BareTable:
    """The table as it was set up. A slide is noticed by what is printed around the places."""

    def __init__(self, picture: MatLike, regions: Iterable[Region]) -> None:
        self._picture = picture
        self._around = np.ones(picture.shape[:2], bool)
        for region in regions:
            cut(self._around, region)[:] = False
        slopes = _slopes(picture)
        self._steepness = cv2.magnitude(*cv2.split(slopes))
        self._edges = np.nonzero((self._steepness > _STEEP) & self._around)
        self._edge_slopes = slopes[self._edges]
        self._samples = self._around[::6, ::6] | (self._around.mean() < 0.1)

    @property
    def has_landmarks(self) -> bool:
        return len(self._edge_slopes) >= _FEWEST_EDGES

    def fits(self, frame: MatLike) -> bool:
        return bool(frame.shape == self._picture.shape)

    def levelled(self, frame: MatLike) -> MatLike:
        """The frame in the light of the set-up. A change of tint is allowed for only a little."""
        light = _light(*(one[::6, ::6][self._samples] for one in (frame, self._picture)))
        overall = float(np.clip(np.median(light), *_LIGHT))
        return _dimmed(frame, np.clip(light, overall / 1.2, overall * 1.2))

    def fault(self, frame: MatLike) -> Literal["covered", "moved"] | None:
        """Of a frame that has been `levelled`."""
        apart = farthest(frame, self._picture)
        if (apart[::6, ::6][self._samples] > _DIFFERENT).mean() > _HIDDEN:
            return "covered"
        if not self.has_landmarks or (apart[self._edges] <= _ALIKE).mean() > _IN_PLACE:
            return None
        slopes, own = _slopes(frame), self._edge_slopes
        kept = ((slopes[self._edges] * own).sum(axis=1) > 0.3 * (own * own).sum(axis=1)).mean()
        if kept > _IN_PLACE:
            return None
        steepness = cv2.magnitude(*cv2.split(slopes))
        shift, sureness = cv2.phaseCorrelate(
            self._steepness * self._around, steepness * self._around
        )
        slid = sureness > 0.1 and hypot(*shift) > _SHIFT * frame.shape[1]
        return "moved" if slid or kept < 0.25 else None

    def lying_in(self, frame: MatLike, region: Region) -> Literal["bare", "cards", "other"]:
        """Cards are whatever is mostly white, and paler than the cloth."""
        now, bare = cut(frame, region), cut(self._picture, region)
        shadow = float(np.clip(np.median(_light(now[::4, ::4], bare[::4, ::4])), *_SHADOW))
        if (farthest(_dimmed(now, np.full(3, shadow)), bare) > _DIFFERENT).mean() < _BARE:
            return "bare"
        differs = farthest(now, bare) > _DIFFERENT
        (least, most), (cloth, _) = _extremes(now), _extremes(bare)
        white = differs & (least > 0.75 * most) & (least > cloth + 50.0)
        return "cards" if white.sum() > 0.5 * differs.sum() else "other"
