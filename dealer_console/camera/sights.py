"""What the camera sees of a table, in terms that need no OpenCV."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from dealer_console.engine.cards import Card
from dealer_console.engine.phrase import Phrase


class PlaceSight(NamedTuple):
    """What last lay still in a place, and whether it is `still` so.

    `cards` run from left to right, with None for one whose rank is unsure, and there may be none
    that can be made out. Anything `other` is a hand, chips or a card's back. `crop` is the place's
    picture. A hand that rests on cards leaves their sight as it was, though not still.
    """

    kind: Literal["bare", "cards", "other"] = "other"
    still: bool = False
    cards: tuple[Card | None, ...] = ()
    crop: Any = None

    @property
    def bare(self) -> bool:
        return self.kind == "bare" and self.still

    @property
    def shows_cards(self) -> bool:
        return self.kind == "cards" and self.still


class TableSight(NamedTuple):
    """The places by name, at so many seconds by the camera's clock. In `trouble` there are none."""

    at: float
    places: Mapping[str, PlaceSight]
    trouble: Phrase | None = None
