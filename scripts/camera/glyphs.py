"""The ranks and suits of many imagined packs, as masks from 0 to 1."""

from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

RANK_NAMES = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_FONT_FOLDERS = ("dejavu", "liberation", "urw-base35", "roboto/slab", "comfortaa", "quicksand")
_NOT_UPRIGHT_TEXT = ("italic", "oblique", "math", "symbol", "d050", "z003", "thin")
_SIDE = 64

Mask = np.ndarray


def fonts() -> list[ImageFont.FreeTypeFont]:
    """The upright text fonts of the packages that `make camera-model` installs."""
    files = sorted(
        path
        for path in Path("/usr/share/fonts").rglob("*.[ot]tf")
        if any(folder in path.as_posix() for folder in _FONT_FOLDERS)
        and not any(word in path.name.lower() for word in _NOT_UPRIGHT_TEXT)
    )
    return [ImageFont.truetype(path, _SIDE) for path in files]


def _trimmed(canvas: np.ndarray) -> Mask:
    x, y, width, height = cv2.boundingRect(canvas)
    return canvas[y : y + height, x : x + width].astype(np.float32) / 255


def lettering(text: str, font: ImageFont.FreeTypeFont, bolder: int = 0) -> Mask:
    canvas = Image.new("L", (3 * _SIDE, 2 * _SIDE))
    ImageDraw.Draw(canvas).text((20, 10), text, 255, font, stroke_width=bolder)
    return _trimmed(np.array(canvas))


def _ring(canvas: np.ndarray, left: int, right: int, pen: int, rng: Random) -> None:
    """A tall O, between an ellipse and a rounded rectangle."""
    turn, power = np.linspace(0, 2 * np.pi, 60), rng.uniform(0.4, 1)
    x, y = (np.sign(wave) * np.abs(wave) ** power for wave in (np.cos(turn), np.sin(turn)))
    points = np.stack([(left + right + x * (right - left)) / 2, 50 + y * 32], 1)
    cv2.polylines(canvas, [points.astype(np.int32)], True, 255, pen, cv2.LINE_AA)


def penned(rank: str, rng: Random) -> Mask:
    """The 10, J or Q as card makers draw them, and as no text font does."""
    canvas, pen = np.zeros((110, 110), np.uint8), rng.randint(4, 10)

    def stroke(*points: tuple[int, int]) -> None:
        cv2.polylines(canvas, [np.array(points, np.int32)], False, 255, pen, cv2.LINE_AA)

    if rank == "10":
        stroke((15, 18), (15, 82))
        left = 20 + pen + rng.randint(0, 6)
        _ring(canvas, left, left + rng.randint(20, 34), pen, rng)
    elif rank == "Q":
        _ring(canvas, 25, 60, pen, rng)
        end = (rng.randint(62, 72), rng.randint(78, 92))
        stroke((rng.randint(16, 42), rng.randint(58, 70)), (45, 66), (56, 80), end)
    else:
        stroke((55, 18), (55, 68), (50, 79), (40, 83), (29, 79), (24, rng.randint(58, 70)))
        stroke((55 - rng.randint(0, 16), 18), (55 + rng.randint(0, 12), 18))
    return _trimmed(canvas)


def suit_sign(suit: str, rng: Random) -> Mask:
    """A club, diamond, heart or spade of slightly random proportions."""
    canvas = np.zeros((130, 130), np.uint8)

    def fill(*points: tuple[float, float]) -> None:
        cv2.fillPoly(canvas, [np.array(points, np.int32) + 15], 255, cv2.LINE_AA)

    def disc(x: float, y: float, radius: float) -> None:
        cv2.circle(canvas, (int(x) + 15, int(y) + 15), int(radius), 255, -1, cv2.LINE_AA)

    if suit == "d":
        inward = rng.uniform(0, 5)
        near, far = 25 + inward, 75 - inward
        fill(
            (50, 0),
            (far, near),
            (100, 50),
            (far, far),
            (50, 100),
            (near, far),
            (0, 50),
            (near, near),
        )
    elif suit == "c":
        radius, low = rng.uniform(20, 25), rng.uniform(54, 63)
        for x, y in ((50, radius), (radius, low), (100 - radius, low)):
            disc(x, y, radius)
        disc(50, low - 7, rng.uniform(7, 14))
    else:
        radius, pinch = rng.uniform(23, 28), rng.uniform(0, 7)
        y, tip = (radius, 100) if suit == "h" else (rng.uniform(54, 62), 0)
        disc(radius, y, radius)
        disc(100 - radius, y, radius)
        shoulder = y + (0.6 if suit == "h" else -0.6) * radius
        waist = (shoulder + tip) / 2
        edge = 0.2 * radius
        side = (edge + 50) / 2 + pinch
        fill(
            (edge, shoulder),
            (side, waist),
            (50, tip),
            (100 - side, waist),
            (100 - edge, shoulder),
            (50, y),
        )
    if suit in "cs":
        foot, neck = rng.uniform(9, 24), rng.uniform(2, 6)
        fill(
            (48, 50), (52, 50), (50 + neck, 86), (50 + foot, 100), (50 - foot, 100), (50 - neck, 86)
        )
    return _trimmed(canvas)
