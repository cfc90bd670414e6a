"""Finding the cards in a picture as four-cornered outlines, and straightening them."""

from collections.abc import Iterator

import cv2
import numpy as np
from cv2.typing import MatLike, Rect

CARD_WIDTH, CARD_HEIGHT = 112, 160
"""The size of a straightened card."""

_WORKING_SIDE = 640
"""A larger picture is searched at this size, and its cards are then cut from the original."""

_SMALLEST_AREA = 700
_SHAPES = (1.15, 1.85)
"""The least and the most that a card's height may be to its width, seen a little from the side."""

_FILLED = 0.93
"""How much of its four-cornered outline a card must fill. Its rounded corners take a little."""

_STRAIGHT, _SQUARE, _FAN_BENDS = 0.025, 0.98, 6
"""The share of a fan's size by which a side may bend, the least sine of a card's corner, and the
fewest corners that a fan has."""

_LEVELS = 8
_UPRIGHT = np.array(
    [(0, 0), (CARD_WIDTH, 0), (CARD_WIDTH, CARD_HEIGHT), (0, CARD_HEIGHT)], np.float32
)

Outline = MatLike
"""Four points, clockwise from a corner where an index would be: top left, or bottom right."""


def find_outlines(picture: MatLike) -> tuple[list[Outline], list[Outline]]:
    """Whatever is pale and has a card's shape, and then guesses at the cards of any fan.

    One card may be found in several near outlines.
    """
    scale = min(_WORKING_SIDE / max(picture.shape[:2]), 1)
    size = [max(round(side * scale), 1) for side in picture.shape[1::-1]]
    small = cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
    boxes: list[Rect] = []
    found: list[Outline] = []
    guessed: dict[Rect, Outline] = {}
    for mask in _masks(small):
        for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            # A hole runs the other way round, and so has a positive area.
            if len(contour) < 4 or -cv2.contourArea(contour, True) < _SMALLEST_AREA:
                continue
            box = cv2.boundingRect(contour)
            if any(_is_same(box, other) for other in boxes):
                continue
            if (outline := _card_shaped(contour, small.shape[1::-1])) is not None:
                boxes.append(box)
                found.append(outline)
                continue
            for outline in _ends_of_fan(contour, small.shape[1::-1]):
                box = cv2.boundingRect(outline)
                if not any(_is_same(box, other) for other in guessed):
                    guessed[box] = outline
    whole, guesses = ([(one + 0.5) / scale for one in some] for some in (found, guessed.values()))
    return whole, guesses


def _masks(picture: MatLike) -> Iterator[MatLike]:
    """The pale parts at several levels of light, and then the same parted along every edge."""
    blue, green, red = cv2.split(picture)
    pale = cv2.GaussianBlur(cv2.min(cv2.min(blue, green), red), (3, 3), 0)
    darkest, palest = np.percentile(pale[::4, ::4], (5, 99.7))
    levels = np.linspace(darkest, palest, _LEVELS + 2)[1:-1]
    masks = [cv2.threshold(pale, level, 255, cv2.THRESH_BINARY)[1] for level in levels]
    middle_first = sorted(range(_LEVELS), key=lambda index: abs(index - _LEVELS // 2))
    yield from (masks[index] for index in middle_first)
    for faintest in (30, 12):
        edges = cv2.dilate(cv2.Canny(pale, faintest, 2.5 * faintest), np.ones((2, 2), np.uint8))
        yield cv2.subtract(masks[_LEVELS // 3], edges)


def _card_shaped(contour: MatLike, size: tuple[int, ...]) -> Outline | None:
    hull = cv2.convexHull(contour)
    area = cv2.contourArea(hull)
    if len(hull) < 4 or cv2.contourArea(contour) < 0.6 * area:
        return None
    corners = cv2.approxPolyN(hull.astype(np.float32), 4).reshape(-1, 2)
    if len(corners) != 4 or area < _FILLED * cv2.contourArea(corners):
        return None
    return _as_outline(corners, size)


def _ends_of_fan(contour: MatLike, size: tuple[int, ...]) -> Iterator[Outline]:
    """White on white shows no edge, but a fan's first and last cards each have two whole sides."""
    points = contour.reshape(-1, 2).astype(np.float32)
    bends = cv2.approxPolyDP(points, _STRAIGHT * np.ptp(points, axis=0).max(), True).reshape(-1, 2)
    if len(bends) < _FAN_BENDS:
        return
    sides = np.roll(bends, -1, axis=0) - bends
    lengths = np.linalg.norm(sides, axis=1)
    for at, bend in enumerate(bends):
        area, (across, down) = lengths[at - 1] * lengths[at], (sides[at - 1], sides[at])
        outwards = across[1] * down[0] - across[0] * down[1]
        if area >= _SMALLEST_AREA and outwards > _SQUARE * area:
            card = np.array([bend - across, bend, bend + down, bend - across + down])
            within = cv2.intersectConvexConvex(card, cv2.convexHull(points))[0] > _FILLED * area
            if within and (outline := _as_outline(card, size)) is not None:
                yield outline


def _as_outline(corners: MatLike, size: tuple[int, ...]) -> Outline | None:
    """Four corners in their order, if they have a card's shape and lie within the picture."""
    if cv2.contourArea(corners, True) < 0:
        corners = corners[::-1]
    sides = np.linalg.norm(np.roll(corners, -1, axis=0) - corners, axis=1)
    if sides[0] + sides[2] > sides[1] + sides[3]:
        corners, sides = np.roll(corners, -1, axis=0), np.roll(sides, -1)
    even = min(*(sides[:2] / sides[2:]), *(sides[2:] / sides[:2])) > 0.78
    shape = (sides[1] + sides[3]) / (sides[0] + sides[2])
    at_the_edge = ((corners <= 1) | (corners >= np.subtract(size, 2))).any(axis=1)
    if even and _SHAPES[0] <= shape <= _SHAPES[1] and at_the_edge.sum() < 2:
        return np.ascontiguousarray(corners)
    return None


def _is_same(one: Rect, other: Rect) -> bool:
    near = max(0.03 * max(one[2:]), 2)
    return all(abs(mine - its) <= near for mine, its in zip(one, other, strict=True))


def height_of(outline: Outline) -> float:
    """How tall a card is, in pixels."""
    return float(np.linalg.norm(outline[[1, 0]] - outline[[2, 3]], axis=1).mean())


def edge_contrast(picture: MatLike, outline: Outline) -> float:
    """How much paler the picture is just inside an outline than just outside, where least so."""
    along = np.linspace(0.1, 0.9, 9)[:, None, None]
    points = (outline + along * (outline[[1, 2, 3, 0]] - outline)).reshape(-1, 2)
    inward = (outline.mean(axis=0) - points) * 0.035
    last = np.subtract(picture.shape[1::-1], 1)
    inside, outside = (
        picture[y, x].min(axis=1).astype(int)
        for side in (inward, -inward)
        for x, y in [np.clip(points + side, 0, last).astype(int).T]
    )
    return float(np.sort(inside - outside)[: len(points) // 3].mean())


def overlap(one: Outline, other: Outline) -> float:
    """The share of the smaller outline that lies within the other."""
    shared, _ = cv2.intersectConvexConvex(one, other)
    return shared / min(cv2.contourArea(one), cv2.contourArea(other))


def straightened(picture: MatLike, outline: Outline) -> MatLike:
    """A card upright, at `CARD_WIDTH` by `CARD_HEIGHT`."""
    times = max(round(height_of(outline) / CARD_HEIGHT), 1)
    warp = cv2.getPerspectiveTransform(outline - 0.5, _UPRIGHT * times - 0.5)
    size = (CARD_WIDTH * times, CARD_HEIGHT * times)
    large = cv2.warpPerspective(picture, warp, size, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(large, (CARD_WIDTH, CARD_HEIGHT), interpolation=cv2.INTER_AREA)


def sharpness(face: MatLike) -> float:
    """How much of a straightened card's steepest edges a slight blur takes away, from 0 to 1."""
    green = face[6:-6, 6:-6, 1].astype(np.float32)

    def steepest(pixels: MatLike) -> float:
        return float(np.percentile(np.abs(np.diff(pixels, axis=0)), 99))

    return 1 - steepest(cv2.GaussianBlur(green, (0, 0), 1.5)) / (steepest(green) + 1e-6)
