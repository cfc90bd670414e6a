"""Setting a camera up: judging its picture of some cards, and teaching a deck a suit at a time."""

from collections.abc import Mapping, Sequence
from statistics import median

from dealer_console.camera.deck import TaughtDeck
from dealer_console.camera.outlines import height_of, sharpness
from dealer_console.camera.pixels import as_png, from_png
from dealer_console.camera.reader import SUIT_SHARPNESS, CardReading
from dealer_console.engine.cards import ACE, RANKS, Card, read_card
from dealer_console.engine.phrase import Phrase, Refusal, phrase

LEAST_HEIGHT = 140
"""Pixels. The reader's figures were measured on cards of this height."""

_ACE_TO_KING = (ACE, *RANKS[:-1])


def taught_deck(faces: Mapping[str, bytes]) -> TaughtDeck | None:
    cards = {read_card(name): from_png(png) for name, png in faces.items()}
    return TaughtDeck(cards) if cards else None


def judged(readings: Sequence[CardReading]) -> Phrase:
    """Whether the cards in view are large and sharp enough. They are if it is `camera-good`."""
    if not readings:
        return phrase("camera-no-cards")
    height = round(median(height_of(one.outline) for one in readings))
    if height < LEAST_HEIGHT:
        return phrase("camera-small", height=height, least=LEAST_HEIGHT)
    if median(sharpness(one.face) for one in readings) < SUIT_SHARPNESS:
        return phrase("camera-soft")
    return phrase("camera-good", height=height)


def teach_suit(readings: Sequence[CardReading], suit: str) -> dict[str, bytes]:
    """The faces of a suit that is laid out from ace to king, in rows as one reads.

    It is refused if the reader is sure that any card is another, so a slip teaches nothing false.
    """
    if len(readings) != len(RANKS):
        raise Refusal("camera-suit-count", found=len(readings))
    faces = {}
    for number, (rank, one) in enumerate(zip(_ACE_TO_KING, _in_rows(readings), strict=True), 1):
        card = Card(rank, suit)
        if one.rank and (one.rank != rank or one.suit not in ("", suit)):
            seen = str(Card(one.rank, one.suit))
            raise Refusal("camera-suit-order", number=number, card=str(card), seen=seen)
        faces[str(card)] = as_png(one.face)
    return faces


def _in_rows(readings: Sequence[CardReading]) -> list[CardReading]:
    apart = median(height_of(one.outline) for one in readings) / 2
    rows, last = list[list[CardReading]](), -apart
    for one in sorted(readings, key=lambda one: one.outline[:, 1].mean()):
        down = float(one.outline[:, 1].mean())
        if down - last >= apart:
            rows.append([])
        rows[-1].append(one)
        last = down
    return [one for row in rows for one in sorted(row, key=lambda one: one.outline[:, 0].mean())]
