"""Setting what the camera sees beside the hand as it is stored, so that a card counts once."""

from collections import Counter
from collections.abc import Iterator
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


class Disagreement(NamedTuple):
    """The camera is sure of a card that was not entered in its place."""

    place: CameraPlace
    seen: tuple[Card, ...]
    entered: tuple[Card, ...]


class HandFollower:
    """Give it every sight, and every change of the hand.

    What lies in a place is *used* once it has been entered by anyone, has outlasted its hand, or
    was there before the camera watched. Only the sight of the bare place makes that fresh again.
    """

    def __init__(self, plan: CameraPlan) -> None:
        self.plan = plan
        self.sight = TableSight(0, {})
        self._number, self._in_play = _NO_HAND, False
        self._entered: dict[str, tuple[Card, ...]] = {}
        self._used: dict[str, int] = {}
        """Place → the hand that its cards belong to."""
        self._awaited: set[str] = set()
        """Places whose cards ended a hand by key before they were laid."""
        self._unkeyed: set[str] = set()
        """Piles that have changed since they were last keyed."""
        self._overruled: set[str] = set()

    def at(self, name: str) -> PlaceSight:
        return self.sight.places.get(name, PlaceSight())

    def follow(self, played: PlayedHand | None, *, ready: bool = True) -> None:
        """While the table is not `ready` for play, whatever is laid on it is no part of a hand."""
        number, in_play = (played.number, played.in_play) if played else (_NO_HAND, False)
        counts = played and played.status in ("playing", "settled")
        entered = self.plan.entered(played.state()) if played and counts else {}
        ended = not in_play and (self._in_play or number != self._number)
        if number != self._number or in_play:
            self._awaited.clear()
        self._unkeyed -= {name for name in entered if entered[name] != self._entered.get(name)}
        if ended and self.sight.places:
            self._awaited = {name for name in entered if self.at(name).bare}
        self._number, self._in_play, self._entered = number, in_play, entered
        if ended or not ready:
            self._use_all()
        self._use_entered()

    def see(self, sight: TableSight) -> None:
        before, self.sight = self.sight.places, sight
        if not before:
            self._use_all()
        for name, seen in sight.places.items():
            if seen.cards != before.get(name, seen).cards:
                self._unkeyed.add(name)
            if seen.bare and self._used.pop(name, None) is not None:
                self._overruled.discard(name)
                self._awaited.clear()
            elif seen.shows_cards and name in self._awaited:
                self._awaited.remove(name)
                self._used[name] = self._number
        self._use_entered()

    def _use_all(self) -> None:
        for name, seen in self.sight.places.items():
            if not seen.bare:
                own = self._in_play or name in self._entered
                self._used.setdefault(name, self._number if own else _NO_HAND)

    def _use_entered(self) -> None:
        for name in self._entered if self._in_play else ():
            if self.at(name).shows_cards:
                self._used.setdefault(name, self._number)

    def is_used(self, place: CameraPlace) -> bool:
        return place.name in self._used

    def overrule(self, place: CameraPlace) -> None:
        """The dealer has keyed other cards than were read, and is not contradicted again."""
        self._overruled.add(place.name)

    @property
    def left_over(self) -> bool:
        """Cards of an earlier hand still lie face up, so none can begin."""
        return not self._in_play and any(self.at(name).kind == "cards" for name in self._used)

    def blocked(self, hand: Hand) -> bool:
        """A new hand's first card lies ready, and only what is left over keeps it waiting."""
        return self.left_over and any(map(self._fresh, self.plan.due(hand)))

    def _fresh(self, place: CameraPlace) -> tuple[Card, ...] | None:
        seen = self.at(place.name)
        sure = tuple(card for card in seen.cards if card and (card.suit or not place.suits))
        whole = seen.shows_cards and len(sure) == len(seen.cards) == place.cards
        return sure if whole and not self.is_used(place) else None

    def take_reading(self, hand: Hand) -> PlaceReading | None:
        """What to enter into the open hand. It is given once, even if the entry is refused."""
        for place in () if self.left_over else self.plan.due(hand):
            if cards := self._fresh(place):
                self._used[place.name] = self._number + (not self._in_play)
                return PlaceReading(place, cards)
        return None

    def asks_for(self, hand: Hand) -> CameraPlace | None:
        """A place whose cards are due and lie there, but which the camera will not enter."""
        due = () if self.left_over else self.plan.due(hand)
        lying = (place for place in due if self.at(place.name).shows_cards)
        return next((place for place in lying if not self._fresh(place)), None)

    def disagreements(self) -> Iterator[Disagreement]:
        """Only ranks are compared, since keys give no suits."""
        for place in self.plan.places:
            name, entered = place.name, self._entered.get(place.name, ())
            waits = not place.cards and self._in_play and name in self._unkeyed
            if self._used.get(name) != self._number or name in self._overruled or waits:
                continue
            seen = tuple(filter(None, self.at(name).cards))
            if entered and ranks_of(seen) - ranks_of(entered):
                yield Disagreement(place, seen, entered)


def ranks_of(cards: tuple[Card, ...]) -> Counter[int]:
    return Counter(card.rank for card in cards)
