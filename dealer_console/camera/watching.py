"""Frames to sights. A place is read only when it has changed, and then lain still."""

from dataclasses import dataclass, field

import cv2
from cv2.typing import MatLike

from dealer_console.camera.bare_table import BareTable
from dealer_console.camera.feeds import CameraFrame
from dealer_console.camera.pixels import cut, farthest, from_png, shrunk
from dealer_console.camera.reader import CardReader
from dealer_console.camera.setup import CameraSetup, Region
from dealer_console.camera.sights import PlaceSight, TableSight
from dealer_console.camera.teaching import taught_deck
from dealer_console.engine.cards import Card
from dealer_console.engine.phrase import phrase

STILL_SECONDS = 0.35
FAULT_SECONDS = 1.5
"""A view that is wrong for less than this was only somebody leaning over the table."""

_STIRRED, _STIRRED_SHARE = 24, 0.01
_TRIES, _TRY_SECONDS = 4, 0.5
"""An unsure card is read so many times, since a camera's focus takes a moment."""

_MARGIN = 0.25
"""A card may stick out of its place by this share of it."""


@dataclass
class _Watched:
    region: Region
    sight: PlaceSight = field(default_factory=PlaceSight)
    pixels: MatLike | None = None
    """As they were when it last stirred."""
    due: float = 0
    tries: int = 0


class PlaceWatcher:
    """Only one thread may use it at a time. In the mode `picture` it reads nothing."""

    def __init__(self, setup: CameraSetup) -> None:
        regions = {name: region.within_picture() for name, region in setup.regions.items()}
        self._places = {name: _Watched(region) for name, region in regions.items()}
        self._bare = BareTable(from_png(setup.bare), regions.values())
        self._reader = None if setup.mode == "picture" else CardReader(taught_deck(setup.deck))
        self._wrong_since: float | None = None

    def forget(self) -> None:
        """After a time in which anything may have happened."""
        self._places = {name: _Watched(one.region) for name, one in self._places.items()}

    def look(self, frame: CameraFrame) -> TableSight:
        small = shrunk(frame.pixels)
        fits = self._bare.fits(small)
        small = self._bare.levelled(small) if fits else small
        fault = self._bare.fault(small) if fits else "moved"
        if fault is None:
            self._wrong_since = None
        elif self._wrong_since is None:
            self._wrong_since = frame.at
        elif frame.at - self._wrong_since >= FAULT_SECONDS:
            self.forget()
            return TableSight(frame.at, {}, phrase(f"camera-{fault}"))
        for place in self._places.values():
            if fault:
                place.pixels, place.sight = None, place.sight._replace(still=False)
            else:
                self._watch(place, frame, small)
        return TableSight(frame.at, {name: one.sight for name, one in self._places.items()})

    def _watch(self, place: _Watched, frame: CameraFrame, small: MatLike) -> None:
        pixels = cv2.blur(cut(small, place.region), (3, 3))
        before = place.pixels
        if before is None or (farthest(pixels, before) > _STIRRED).mean() > _STIRRED_SHARE:
            place.pixels, place.due, place.tries = pixels, frame.at + STILL_SECONDS, _TRIES
            place.sight = place.sight._replace(still=False)
        elif place.tries and frame.at >= place.due:
            seen = self._sight(place.region, frame.pixels, small)
            if seen.kind != "other" or place.sight.kind != "cards":
                place.sight = seen
            sure = seen.cards and all(card and card.suit for card in seen.cards)
            place.tries = place.tries - 1 if seen.kind == "cards" and not sure else 0
            place.due = frame.at + _TRY_SECONDS

    def _sight(self, region: Region, picture: MatLike, small: MatLike) -> PlaceSight:
        kind = self._bare.lying_in(small, region)
        cards = cards_in(self._reader, picture, region) if self._reader and kind != "bare" else ()
        return PlaceSight("cards" if any(cards) else kind, True, cards, cut(picture, region).copy())


def cards_in(reader: CardReader, picture: MatLike, region: Region) -> tuple[Card | None, ...]:
    """Those whose middles lie in a region, from left to right."""
    x, y, width, height = region
    wide = 1 + 2 * _MARGIN
    around = Region(x - _MARGIN * width, y - _MARGIN * height, wide * width, wide * height)
    around = around.within_picture()
    cards = []
    for one in reader.read(cut(picture, around)):
        across, down = one.outline.mean(axis=0) / picture.shape[1::-1]
        if region.holds(around.x + across, around.y + down):
            cards.append(Card(one.rank, one.suit) if one.rank else None)
    return tuple(cards)
