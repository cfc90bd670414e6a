"""Small things that are done to pictures."""

import cv2
import numpy as np
from cv2.typing import MatLike

from dealer_console.camera.setup import Region
from dealer_console.engine.phrase import Refusal

_SMALL_WIDTH = 480


def shrunk(picture: MatLike, width: int = _SMALL_WIDTH) -> MatLike:
    height = max(round(width * picture.shape[0] / picture.shape[1]), 1)
    way = cv2.INTER_AREA if picture.shape[1] >= 2 * width else cv2.INTER_LINEAR
    return cv2.resize(picture, (width, height), interpolation=way)


def cut(picture: MatLike, region: Region) -> MatLike:
    """A view of the picture's own pixels, and never of none."""
    height, width = picture.shape[:2]
    left, top = int(region.x * width), int(region.y * height)
    across, down = max(round(region.width * width), 1), max(round(region.height * height), 1)
    return picture[top : top + down, left : left + across]


def farthest(one: MatLike, other: MatLike) -> MatLike:
    """How far two pictures differ at each pixel, in the colour in which they differ most."""
    blue, green, red = cv2.split(cv2.absdiff(one, other))
    return cv2.max(cv2.max(blue, green), red)


def as_png(picture: MatLike) -> bytes:
    return cv2.imencode(".png", picture)[1].tobytes()


def from_png(png: bytes) -> MatLike:
    picture = cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_COLOR) if png else None
    if picture is None:
        raise Refusal("camera-setup-unreadable")
    return picture
