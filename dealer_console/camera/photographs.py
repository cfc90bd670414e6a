"""Photographs on disk: one to read, or a folder of them that teaches a deck."""

from pathlib import Path

import cv2
import numpy as np
from cv2.typing import MatLike
from PIL import Image, ImageOps

from dealer_console.camera.deck import TaughtDeck
from dealer_console.camera.outlines import find_outlines, straightened
from dealer_console.camera.reader import CardReader
from dealer_console.engine.cards import Card, read_card
from dealer_console.engine.phrase import Unreadable

MAX_MEGAPIXELS = 64
_SUFFIXES = (".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff")


def read_photograph(path: Path) -> MatLike:
    """A photograph in BGR, turned the way that its camera was held."""
    try:
        with Image.open(path) as image:
            if image.width * image.height > MAX_MEGAPIXELS * 10**6:
                raise Image.DecompressionBombError
            upright = ImageOps.exif_transpose(image).convert("RGB")
    except Image.DecompressionBombError:
        raise Unreadable("photo-too-large", path=str(path), limit=MAX_MEGAPIXELS) from None
    except (OSError, ValueError, SyntaxError) as error:
        code = "photo-unreadable" if path.is_file() else "photo-missing"
        raise Unreadable(code, path=str(path)) from error
    return cv2.cvtColor(np.asarray(upright), cv2.COLOR_RGB2BGR)


def teach_deck(folder: Path) -> TaughtDeck:
    """A deck from one photograph a card, each named like `10c.jpg`. Other files are passed over."""
    paths = sorted(folder.iterdir()) if folder.is_dir() else []
    reader = CardReader()
    faces: dict[Card, MatLike] = {}
    for path in paths:
        if path.suffix.lower() in _SUFFIXES and not path.name.startswith("."):
            card = _card_named(path)
            if card in faces:
                raise Unreadable("deck-card-twice", path=str(path), card=str(card))
            faces[card] = _only_face(reader, path)
    if not faces:
        raise Unreadable("deck-empty", path=str(folder))
    return TaughtDeck(faces)


def _card_named(path: Path) -> Card:
    try:
        card = read_card(path.stem)
    except Unreadable:
        card = None
    if card is None or not card.suit:
        raise Unreadable("deck-photo-name", path=str(path))
    return card


def _only_face(reader: CardReader, path: Path) -> MatLike:
    picture = read_photograph(path)
    cards = reader.read(picture)
    if len(cards) == 1:
        return cards[0].face
    outlines, _ = find_outlines(picture)
    if cards or not outlines:
        raise Unreadable("deck-photo-cards", path=str(path), found=len(cards))
    return straightened(picture, max(outlines, key=cv2.contourArea))
