"""Cards and tables that the tests draw for themselves."""

from functools import cache
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from dealer_console.camera.outlines import CARD_HEIGHT, CARD_WIDTH
from dealer_console.engine.cards import ACE, packs, read_card
from dealer_console.paths import bundled
from dealer_console.text.say import SUIT_SIGNS

WIDTH, HEIGHT = 250, 350
BAIZE, INK = (60, 105, 25), (130, 200, 225)

_SIDES = {rows: [(x, y) for x in (88, 162) for y in rows] for rows in ((70,), (70, 140))}
_MIDDLE, _BESIDE = [(125, 175)], [(88, 175), (162, 175)]
_PIPS = {
    2: ([(125, 70)], []),
    3: ([(125, 70)], _MIDDLE),
    4: (_SIDES[70,], []),
    5: (_SIDES[70,], _MIDDLE),
    6: (_SIDES[70,], _BESIDE),
    7: (_SIDES[70,], [*_BESIDE, (125, 122)]),
    8: ([*_SIDES[70,], (125, 122)], _BESIDE),
    9: (_SIDES[70, 140], _MIDDLE),
    10: ([*_SIDES[70, 140], (125, 105)], []),
    ACE: ([], _MIDDLE),
}
"""The pips that each half of a card has, and those that it has once."""


@cache
def _font(size):
    return ImageFont.truetype(bundled("resources", "fonts", "DejaVuSans.ttf"), size)


@cache
def face(name):
    """A card such as `10c`, in BGR; or with None, a back."""
    image = Image.new("RGB", (WIDTH, HEIGHT), "#f4f2ec")
    if name is None:
        pen = ImageDraw.Draw(image)
        pen.rectangle((14, 14, WIDTH - 14, HEIGHT - 14), "#23408e")
        for y in range(24, HEIGHT - 20, 14):
            pen.line((20, y, WIDTH - 20, y), "#c9d3ee", 3)
        return np.array(image)[..., ::-1]
    card = read_card(name)
    ink, sign = "#b8161c" if card.suit in "dh" else "#17171a", SUIT_SIGNS[card.suit]
    halves, once = _PIPS.get(card.rank, ([(88, 75)], []))
    for pips in (halves, [*halves, *once]):
        image = image.rotate(180)
        pen, rng = ImageDraw.Draw(image), Random(name)
        narrow = Image.new("L", (90, 60))
        ImageDraw.Draw(narrow).text((45, 30), card.rank_name, 255, _font(56), "mm", stroke_width=1)
        width = 50 if card.rank == 10 else 64
        image.paste(ink, (30 - width // 2, 10), narrow.resize((width, 60)))
        pen.text((30, 88), sign, ink, _font(44), "mm")
        if card.rank not in _PIPS:
            pen.rectangle((58, 40, WIDTH - 58, HEIGHT - 40), outline="#23408e", width=2)
            for _ in range(14):
                ends = [(rng.randint(66, 184), rng.randint(105, 175)) for _ in range(2)]
                pen.line(ends, rng.choice(("#b8161c", "#e0b422", "#23408e", "#17171a")), 9)
        for place in pips:
            pen.text(place, sign, ink, _font(68), "mm")
    return np.array(image)[..., ::-1]


def faces():
    """A whole pack, as a deck is taught."""
    return {card: cv2.resize(face(str(card)), (CARD_WIDTH, CARD_HEIGHT)) for card in packs(1)}


def table(width=640, height=360, colour=BAIZE):
    return np.full((height, width, 3), colour, np.uint8)


def printed_table(words):
    """At 1080p, with print by which a camera's move is noticed."""
    font = cv2.FONT_HERSHEY_DUPLEX
    return cv2.putText(table(1920, 1080), words, (400, 200), font, 5, INK, 9)


@cache
def _sized(name, height):
    scale = height / HEIGHT
    return cv2.resize(face(name), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)


def lay(picture, name, x, y, height=150, angle=0):
    """Lay a card on a picture, with its middle at (x, y)."""
    card, reach = _sized(name, height), round(0.65 * height)
    left, top = max(int(x) - reach, 0), max(int(y) - reach, 0)
    near = picture[top : int(y) + reach, left : int(x) + reach]
    middle = (card.shape[1] / 2, card.shape[0] / 2)
    turn = cv2.getRotationMatrix2D(middle, angle, 1)
    turn[:, 2] += np.subtract((x - left, y - top), middle)
    cv2.warpAffine(card, turn, near.shape[1::-1], near, borderMode=cv2.BORDER_TRANSPARENT)
    return picture


def photographed(picture, seed=0, blur=0.6):
    """A little soft and noisy."""
    noise = np.random.default_rng(seed).integers(-4, 5, picture.shape, np.int16)
    return (cv2.GaussianBlur(picture, (0, 0), blur) + noise).clip(0, 255).astype(np.uint8)
