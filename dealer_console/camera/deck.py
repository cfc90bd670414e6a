"""A taught deck: one straightened picture of each card, to compare others with."""

from collections.abc import Mapping
from typing import NamedTuple

import cv2
import numpy as np
from cv2.typing import MatLike

from dealer_console.engine.cards import Card

_RIM = 5
"""The pixels at a card's edge that are left out, since they may show the table."""

_NEAREST = 3
_ALIGNING = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 5, 1e-3)


class Likeness(NamedTuple):
    """The taught card that a face is most like, and how far it is from that and from the next.

    A distance is 1 less the correlation of the two pictures: 0 for the very same.
    """

    card: Card
    distance: float
    next_distance: float


def _ink(face: MatLike) -> MatLike:
    """How dark the print is against the paper beside it, in green and in red."""
    pixels = cv2.GaussianBlur(face[_RIM:-_RIM, _RIM:-_RIM, 1:].astype(np.float32), (0, 0), 0.9)
    paper = cv2.blur(cv2.dilate(pixels, np.ones((45, 45), np.uint8)), (25, 25))
    return np.asarray(1 - pixels / (paper + 1))


def _unit(ink: MatLike) -> MatLike:
    centred = ink.ravel() - ink.mean()
    unit: MatLike = centred / (np.linalg.norm(centred) + 1e-6)
    return unit


def _coarse(ink: MatLike) -> MatLike:
    return _unit(cv2.pyrDown(cv2.pyrDown(ink)))


def _distance(ink: MatLike, taught: MatLike) -> float:
    """Between two faces, once the first has been nudged to lie on the second."""
    nudge: MatLike = np.eye(2, 3, dtype=np.float32)
    fixed, moved = (cv2.pyrDown(np.ascontiguousarray(one[..., 0])) for one in (taught, ink))
    try:
        _, nudge = cv2.findTransformECC(fixed, moved, nudge, cv2.MOTION_AFFINE, _ALIGNING)
    except cv2.error:  # They are too unlike to be aligned.
        return 1
    nudge[:, 2] *= 2
    flags, size = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, ink.shape[1::-1]
    laid = cv2.warpAffine(ink, nudge, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return 1 - float(_unit(laid) @ _unit(taught))


class TaughtDeck:
    """The faces of the cards that have been taught, which need not be all of a pack."""

    def __init__(self, faces: Mapping[Card, MatLike]) -> None:
        self.faces = dict(faces)
        self._inks = [
            (card, _ink(turned))
            for card, face in faces.items()
            for turned in (face, cv2.rotate(face, cv2.ROTATE_180))
        ]
        self._coarse = np.array([_coarse(ink) for _, ink in self._inks])

    def likeness(self, face: MatLike, also: Card | None = None) -> Likeness:
        """Compare a face closely with the few that it resembles, and with the card `also`."""
        ink = _ink(face)
        nearest: dict[Card, MatLike] = {}
        for index in np.argsort(-(self._coarse @ _coarse(ink))):
            card, taught = self._inks[index]
            if len(nearest) < _NEAREST or card == also:
                nearest.setdefault(card, taught)
        ranked = sorted((_distance(ink, taught), card) for card, taught in nearest.items())
        (distance, card), *others = ranked
        return Likeness(card, distance, others[0][0] if others else 1)
