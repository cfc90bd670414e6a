"""Drawing the top left corner of a card, as a cheap camera would see it once straightened."""

from random import Random

import cv2
import numpy as np

from dealer_console.camera.corner import CORNER_HEIGHT, CORNER_WIDTH
from dealer_console.engine.cards import SUITS
from scripts.camera.glyphs import RANK_NAMES, Mask, fonts, lettering, penned, suit_sign

_WIDTH, _HEIGHT = 2 * CORNER_WIDTH, 2 * CORNER_HEIGHT
"""Corners are drawn at twice their size, at which a card is 320 tall."""

_COURT_COLOURS = ((30, 30, 190), (40, 190, 220), (140, 70, 30), (25, 25, 25), (235, 235, 235))
_OTHER_SIGNS = "BCEFGHLMNPRSTUVWXYZaeghkmnrstw$%&#@"

Colour = tuple[float, float, float]


def _stamp(picture: np.ndarray, mask: Mask, box: tuple[float, ...], ink: Colour) -> None:
    """Print a mask, stretched over a box of left, top, width and height."""
    left, top, width, height = box
    small = cv2.resize(mask, (max(int(width), 1), int(height)), interpolation=cv2.INTER_AREA)
    shift = np.array([[1, 0, left], [0, 1, top]], np.float32)
    cover = cv2.warpAffine(small, shift, (_WIDTH, _HEIGHT))[..., None]
    picture += (np.array(ink, np.float32) - picture) * cover


class CornerArtist:
    """Draws corners with their rank and suit, as indices. One past the last means no card."""

    def __init__(self, seed: int) -> None:
        self._rng = rng = Random(seed)
        self._noise = np.random.default_rng(seed)
        faces = fonts()
        self._ranks = [
            [lettering(name, face, bolder) for face in faces for bolder in (0, 0, 1, 2)]
            + [penned(name, rng) for _ in range(3 * len(faces) * (name in ("10", "J", "Q")))]
            for name in RANK_NAMES
        ]
        self._suits = [[suit_sign(suit, rng) for _ in range(200)] for suit in SUITS]
        self._others = [lettering(sign, rng.choice(faces)) for sign in _OTHER_SIGNS * 4]

    def draw(self) -> tuple[np.ndarray, int, int]:
        rng = self._rng
        rank, suit = rng.randrange(len(RANK_NAMES)), rng.randrange(len(SUITS))
        picture = np.full((_HEIGHT, _WIDTH, 3), 240, np.float32)
        dark = rng.uniform(10, 70)
        red = (rng.uniform(15, 80), rng.uniform(15, 70), rng.uniform(130, 235))
        ink = red if SUITS[suit] in "dh" else (dark, dark, dark)
        if rng.random() < 0.13:
            self._no_card(picture, rank, suit, ink)
            return self._photographed(picture), len(RANK_NAMES), len(SUITS)
        self._index(picture, rng.choice(self._ranks[rank]), rank, suit, ink)
        return self._photographed(picture), rank, suit

    def _index(self, picture: np.ndarray, sign: Mask, rank: int, suit: int, ink: Colour) -> None:
        rng, name = self._rng, RANK_NAMES[rank]
        tall = rng.triangular(26, 68, 36)
        wide = min(tall * rng.uniform(0.42, 0.85) * {"10": 1.25, "J": 0.85}.get(name, 1), 48)
        pip = min(tall * rng.uniform(0.55, 0.95), 42)
        middle = max(wide, pip * 0.8) / 2 + rng.uniform(3, 15)
        top = min(rng.triangular(6, 48, 14), _HEIGHT - tall - pip - 4)
        right = middle + max(wide, pip * 0.8) / 2 + rng.uniform(1, 14)
        if name in ("J", "Q", "K") or rng.random() < 0.05:
            self._court(picture, int(right), rng.randint(20, 60), suit, ink)
        elif name not in ("A", "2", "3") or rng.random() < 0.2:
            size, first = rng.uniform(40, 62), rng.uniform(22, 65)
            for y in (first, first + size * rng.uniform(1.1, 2.5)):
                _stamp(picture, rng.choice(self._suits[suit]), (right, y, size * 0.85, size), ink)
        _stamp(picture, sign, (middle - wide / 2, top, wide, tall), ink)
        across = pip * rng.uniform(0.68, 1)
        below = (middle - across / 2, top + tall + rng.uniform(2, 9), across, pip)
        _stamp(picture, rng.choice(self._suits[suit]), below, ink)

    def _court(self, picture: np.ndarray, left: int, top: int, suit: int, ink: Colour) -> None:
        rng = self._rng
        for _ in range(rng.randint(0, 9)):
            x, y = left + rng.randint(6, 40), rng.randint(top + 20, _HEIGHT)
            end = (x + rng.randint(0, 25), y + rng.randint(-25, 25))
            cv2.line(picture, (x, y), end, rng.choice(_COURT_COLOURS), rng.randint(1, 9))
        if rng.random() < 0.85:
            cv2.rectangle(picture, (left, top), (999, 999), rng.choice(_COURT_COLOURS[2:4]), 1)
        if rng.random() < 0.7:
            size = rng.uniform(32, 55)
            box = (left + rng.uniform(2, 9), top + rng.uniform(3, 12), size * 0.8, size)
            _stamp(picture, rng.choice(self._suits[suit]), box, ink)

    def _no_card(self, picture: np.ndarray, rank: int, suit: int, ink: Colour) -> None:
        """A blank, a card's back, other print, or a card that was straightened on its side."""
        rng, kind = self._rng, self._rng.randrange(6)
        if kind == 1:
            grain = rng.randint(2, 40)
            blots = self._noise.uniform(0, 255, (2 * grain, grain, rng.choice((1, 3))))
            edge = rng.choice((0, rng.randint(5, 18)))
            blots = np.atleast_3d(cv2.resize(blots.astype(np.float32), (_WIDTH, _HEIGHT)))
            picture[edge:, edge:] = blots[edge:, edge:]
        elif kind == 2:
            for _ in range(rng.randint(1, 8)):
                size = rng.uniform(12, 50)
                box = (rng.uniform(0, 50), rng.uniform(0, 110), size * 0.7, size)
                _stamp(picture, rng.choice(self._others), box, ink)
        elif kind == 3:
            self._court(picture, rng.randint(-10, 40), rng.randint(-10, 50), suit, ink)
        elif kind == 4:
            turns, top = rng.choice((1, 3)), rng.uniform(5, 100)
            for sign, left in ((self._ranks[rank], 8), (self._suits[suit], 46)):
                turned = np.ascontiguousarray(np.rot90(rng.choice(sign), turns))
                _stamp(picture, turned, (left, top, rng.uniform(20, 34), rng.uniform(25, 40)), ink)
        elif kind == 5:
            for top in (rng.uniform(5, 50), rng.uniform(70, 140)):
                size = rng.uniform(25, 60)
                box = (rng.uniform(0, 40), top, size * 0.85, size)
                _stamp(picture, rng.choice(self._suits[suit]), box, ink)

    def _photographed(self, picture: np.ndarray) -> np.ndarray:
        """A little askew, unevenly lit, small, soft, noisy and compressed."""
        rng, size = self._rng, (CORNER_WIDTH, CORNER_HEIGHT)
        askew = cv2.getRotationMatrix2D((20, 40), rng.gauss(0, 2.5), 1)
        askew[:, 2] += (rng.gauss(0.5, 2), rng.gauss(1, 2.5))
        table = [rng.uniform(10, 200)] * 3 + self._noise.uniform(-30, 30, 3)
        picture = cv2.warpAffine(picture, askew, (_WIDTH, _HEIGHT), borderValue=table.tolist())
        picture = cv2.GaussianBlur(picture, (0, 0), rng.triangular(0.3, 2.2, 0.6))
        scale = rng.uniform(0.24, 0.62)
        small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        glare = rng.triangular(0, 0.5, 0)
        light = cv2.resize(self._noise.uniform(0.8, 1.05, (3, 2)), small.shape[1::-1])[..., None]
        tint = rng.uniform(0.45, 1.1) * self._noise.uniform(0.86, 1.08, 3)
        small = (small + (255 - small) * glare) * light * tint
        small += self._noise.normal(0, rng.uniform(0, 6), small.shape)
        quality = (cv2.IMWRITE_JPEG_QUALITY, rng.randint(45, 98))
        _, packed = cv2.imencode(".jpg", small.clip(0, 255).astype(np.uint8), quality)
        return cv2.resize(cv2.imdecode(packed, cv2.IMREAD_COLOR), size)
