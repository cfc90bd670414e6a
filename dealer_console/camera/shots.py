"""Choosing the moment of a hand's picture."""

from collections.abc import Iterable
from typing import NamedTuple

from dealer_console.camera.plan import CameraPlan
from dealer_console.camera.sights import PlaceSight, TableSight
from dealer_console.floor.hands.records import PlayedHand

_PATIENCE_SECONDS = 3
"""A card may be keyed before it is laid, so the picture waits this long for it."""


class Shot(NamedTuple):
    """Each place as it last lay still with the cards of this hand."""

    hand: int
    places: dict[str, PlaceSight]


class Shutter:
    """Give it every sight, and every change of the hand. It takes each hand that it sees settle."""

    def __init__(self, plan: CameraPlan) -> None:
        self._plan = plan
        self._sight = TableSight(0, {})
        self._settled: int | None = None
        self._shot: Shot | None = None
        self._wanted: Iterable[str] = ()
        self._until = 0.0
        self._ready: list[Shot] = []

    def follow(self, played: PlayedHand | None) -> None:
        settled = played.number if played and played.status == "settled" else None
        if settled == self._settled:
            return
        self._settled = settled
        self._release()
        if played and settled and self._sight.places:
            self._shot = Shot(settled, dict(self._sight.places))
            self._wanted = self._plan.entered(played.state())
            self._until = self._sight.at + _PATIENCE_SECONDS
            self.see(self._sight)

    def see(self, sight: TableSight) -> None:
        self._sight = sight
        if self._shot is None:
            return
        places, swept = self._shot.places, False
        for name, seen in sight.places.items():
            if seen.shows_cards:
                places[name] = seen
            swept |= seen.bare and places[name].kind == "cards"
        whole = all(places[name].shows_cards for name in self._wanted)
        if whole or swept or sight.trouble or sight.at >= self._until:
            self._release()

    def _release(self) -> None:
        if self._shot:
            self._ready.append(self._shot)
        self._shot = None

    def take(self) -> list[Shot]:
        ready, self._ready = self._ready, []
        return ready
