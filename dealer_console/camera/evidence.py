"""A hand's picture: its card places side by side under their names, and nothing else."""

from collections.abc import Sequence
from io import BytesIO
from math import ceil

from cv2.typing import MatLike
from PIL import Image, ImageDraw, ImageFont

from dealer_console.floor.hands.pictures import MAX_PICTURE_BYTES
from dealer_console.paths import bundled

_HEIGHT, _WIDEST, _CAPTION, _GAP = 240, 1000, 22, 4
_QUALITY = 60


def hand_picture(places: Sequence[tuple[str, MatLike]]) -> bytes:
    """A JPEG of named BGR crops, made smaller until it is within `MAX_PICTURE_BYTES`."""
    font = ImageFont.truetype(bundled("resources", "fonts", "DejaVuSans.ttf"), 16)
    tiles = [_tile(name, crop, font) for name, crop in places]
    rows = ceil(sum(tile.width for tile in tiles) / (1.5 * _WIDEST))
    across, pitch = ceil(len(tiles) / rows), _HEIGHT + _CAPTION
    lines = [tiles[start : start + across] for start in range(0, len(tiles), across)]
    width = max(sum(tile.width + _GAP for tile in line) for line in lines) - _GAP
    sheet = Image.new("RGB", (width, pitch * len(lines)))
    for down, line in enumerate(lines):
        left = 0
        for tile in line:
            sheet.paste(tile, (left, down * pitch))
            left += tile.width + _GAP
    width = min(width, _WIDEST)
    while True:
        file, size = BytesIO(), (width, max(width * sheet.height // sheet.width, 1))
        sheet.resize(size, Image.Resampling.LANCZOS).save(
            file, "JPEG", quality=_QUALITY, optimize=True
        )
        if file.tell() <= MAX_PICTURE_BYTES:
            return file.getvalue()
        width = width * 7 // 8


def _tile(name: str, crop: MatLike, font: ImageFont.FreeTypeFont) -> Image.Image:
    width = max(_HEIGHT * crop.shape[1] // crop.shape[0], 1)
    tile = Image.new("RGB", (width, _HEIGHT + _CAPTION))
    tile.paste(Image.fromarray(crop[..., ::-1]).resize((width, _HEIGHT)), (0, _CAPTION))
    ImageDraw.Draw(tile).text((4, _CAPTION / 2), name, "white", font, "lm")
    return tile
