"""Setting what the camera sees beside the hand as it is stored, so that a card counts once."""

from collections.abc import Container
from typing import NamedTuple

from dealer_console.camera.plan import CameraPlace, CameraPlan
from dealer_console.camera.sights import PlaceSight, TableSight
from dealer_console.engine.cards import Card
from dealer_console.engine.game import Hand
from dealer_console.floor.hands.records import PlayedHand

_NO_HAND = -1


class PlaceReading(NamedTuple):
    """A place, and cards that the camera is sure of in it."""

    place: CameraPlace
    cards: tuple[Card, ...]


class HandFollower:
    """Give it every sight, and every change of the hand.

    What lies in a place is *used* once it has been entered by anyone, has outlasted its hand, or
    was there before the camera watched. Only the sight of the bare place makes that fresh again.
    """

    def __init__(self, plan: CameraPlan) -> None:
        self.plan = plan
        self.sight = TableSight(0, {})
        self.number, self.in_play = _NO_HAND, False
        self.entered: dict[str, tuple[Card, ...]] = {}
        self._used: dict[str, int] = {}
        """Place → the hand that its cards belong to."""
        self._awaited: set[str] = set()
        """Places whose cards ended a hand by key before they were laid."""

    def at(self, name: str) -> PlaceSight:
        return self.sight.places.get(name, PlaceSight())

    def follow(self, played: PlayedHand | None, *, ready: bool = True) -> None:
        """While the table is not `ready` for play, whatever is laid on it is no part of a hand."""
        number, in_play = (played.number, played.in_play) if played else (_NO_HAND, False)
        counts = played and played.status in ("playing", "settled")
        entered = self.plan.entered(played.state()) if played and counts else {}
        ended = not in_play and (self.in_play or number != self.number)
        if number != self.number or in_play:
            self._awaited.clear()
        if ended and self.sight.places:
            self._awaited = {name for name in entered if self.at(name).bare}
        self.number, self.in_play, self.entered = number, in_play, entered
        if ended or not ready:
            self._use_all(entered if ended else ())
        self._use_entered()

    def see(self, sight: TableSight) -> None:
        before, self.sight = self.sight.places, sight
        if not before:
            self._use_all()
        for name, seen in sight.places.items():
            if seen.bare and self._used.pop(name, None) is not None:
                self._awaited.clear()
            elif seen.shows_cards and name in self._awaited:
                self._awaited.remove(name)
                self._used[name] = self.number
        self._use_entered()

    def _use_all(self, just_settled: Container[str] = ()) -> None:
        for name, seen in self.sight.places.items():
            if not seen.bare:
                own = self.in_play or name in just_settled
                self._used.setdefault(name, self.number if own else _NO_HAND)

    def _use_entered(self) -> None:
        for name in self.entered if self.in_play else ():
            if self.at(name).shows_cards:
                self._used.setdefault(name, self.number)

    def is_used(self, place: CameraPlace) -> bool:
        return place.name in self._used

    def belongs(self, place: CameraPlace) -> bool:
        """What lies there is of the table's latest hand."""
        return self._used.get(place.name) == self.number

    def _is_stale(self, place: CameraPlace) -> bool:
        old = _NO_HAND < self._used.get(place.name, _NO_HAND) < self.number
        return old and self.at(place.name).kind == "cards"

    @property
    def left_over(self) -> bool:
        """Cards of an earlier hand still lie face up, so none can begin."""
        return not self.in_play and any(self.at(name).kind == "cards" for name in self._used)

    def blocked(self, hand: Hand) -> bool:
        """Only an earlier hand's cards keep the next card from being entered."""
        if self.left_over:
            return any(map(self.fresh, self.plan.places))
        return any(map(self._is_stale, self.plan.due(hand)))

    def fresh(self, place: CameraPlace) -> tuple[Card, ...] | None:
        """The cards in a place, if all are there and sure, and have not been used."""
        seen = self.at(place.name)
        sure = tuple(card for card in seen.cards if card and (card.suit or not place.suits))
        whole = seen.shows_cards and len(sure) == len(seen.cards) == place.cards
        return sure if whole and not self.is_used(place) else None

    def take_reading(self, hand: Hand) -> PlaceReading | None:
        """What to enter into the open hand. It is given once, even if the entry is refused."""
        for place in () if self.left_over else self.plan.due(hand):
            if cards := self.fresh(place):
                self._used[place.name] = self.number + (not self.in_play)
                return PlaceReading(place, cards)
        return None

    def asks_for(self, hand: Hand) -> CameraPlace | None:
        """A place whose cards are due and lie there, but which the camera will not enter."""
        due = () if self.left_over else self.plan.due(hand)
        lying = (place for place in due if self.at(place.name).shows_cards)
        return next((one for one in lying if not (self.fresh(one) or self._is_stale(one))), None)
