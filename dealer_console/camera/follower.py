"""Setting what the camera sees beside the hand as it is stored, so that a card counts once."""

from collections.abc import Container, Iterable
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
    was there before the camera watched. So is what may be a card that was entered for another
    place, and is missing there. Only the sight of the bare place makes that fresh again.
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
        if not self.in_play:
            return
        emptied = [name for name in self.entered if self.at(name).bare]
        for name, seen in self.sight.places.items():
            if seen.shows_cards and (name in self.entered or self._may_be_from(emptied, seen)):
                self._used.setdefault(name, self.number)

    def _may_be_from(self, names: Iterable[str], seen: PlaceSight) -> bool:
        """Whether it shows a card like one that was entered for any of those places."""
        return any(
            card.rank == one.rank and (card.suit == one.suit or not (card.suit and one.suit))
            for name in names
            for one in self.entered[name]
            for card in filter(None, seen.cards)
        )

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
        """Cards of an earlier hand still lie face up, so no first card is entered."""
        if self.in_play:
            return not self.entered and any(map(self._is_stale, self.plan.places))
        return any(self.at(name).kind == "cards" for name in self._used)

    def blocked(self, hand: Hand) -> bool:
        """Only an earlier hand's cards keep the next card from being entered."""
        if self.left_over and any(map(self.fresh, self.plan.places)):
            return True
        return self.in_play and any(map(self._is_stale, self.plan.due(hand)))

    def out_of_turn(self, hand: Hand) -> tuple[CameraPlace, CameraPlace] | None:
        """A place in which a new card lies, and the bare one where the next card is due."""
        due = [place for place in self.plan.due(hand) if place.cards == 1]
        if self.left_over or not due or not self.at(due[0].name).bare:
            return None
        for place in self.plan.places:
            seen = self.at(place.name)
            if place.cards == 1 and seen.cards and place not in due and not self.is_used(place):
                return place, due[0]
        return None

    def fresh(self, place: CameraPlace) -> tuple[Card, ...] | None:
        """The cards in a place, if all are there and sure, and have not been used."""
        seen = self.at(place.name)
        sure = tuple(card for card in seen.cards if card and (card.suit or not place.suits))
        whole = seen.shows_cards and len(sure) == len(seen.cards) == place.cards
        hidden = [name for name in self.entered if self.in_play and not self.at(name).shows_cards]
        new = whole and not self.is_used(place) and not self._may_be_from(hidden, seen)
        return sure if new else None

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
