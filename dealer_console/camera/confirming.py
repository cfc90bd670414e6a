"""What a card key means while the camera enters cards. Keys win, and never double a reading."""

from typing import NamedTuple

from dealer_console.camera.follower import HandFollower, PlaceReading
from dealer_console.camera.plan import CameraPlace
from dealer_console.engine.game import Hand
from dealer_console.floor.hands.records import PlayedHand


class Unconfirmed(NamedTuple):
    """A reading that is stored, as this line of the hand's keyed entries, and nobody has keyed."""

    reading: PlaceReading
    hand: int
    line: int


class Highlight(NamedTuple):
    """The place that a card key applies to: one that has a `stored` reading, or is asked for."""

    place: CameraPlace
    stored: Unconfirmed | None = None


class Confirmations:
    """The readings that a key may still confirm or replace: for as long as their cards lie."""

    def __init__(self, follower: HandFollower) -> None:
        self._follower = follower
        self._sent: PlaceReading | None = None
        self._open: list[Unconfirmed] = []
        self._last = -1

    def sent(self, reading: PlaceReading) -> None:
        self._sent = reading

    def follow(self, played: PlayedHand | None) -> None:
        """Call it when no command is on its way."""
        keyed, number = (played.keyed, played.number) if played else ((), 0)
        self._last = len(keyed) - 1
        if self._sent:
            self._open.append(Unconfirmed(self._sent, number, self._last))
        self._sent = None

        def stands(one: Unconfirmed) -> bool:
            place, cards = one.reading
            stored = keyed[one.line : one.line + 1] == (place.entry_of(cards).lower(),)
            lies = self._follower.is_used(place) and place.name in self._follower.sight.places
            return one.hand == number and stored and lies

        self._open = list(filter(stands, self._open))

    def answered(self, stored: Unconfirmed) -> None:
        """A dealer who keys a card has passed those before it."""
        self._open = [one for one in self._open if one.line > stored.line]

    def highlight(self, hand: Hand | None) -> Highlight | None:
        """`hand` is the open one. The last reading is highlighted until the next card comes."""
        follower = self._follower
        if hand and (asked := follower.asks_for(hand)):
            return Highlight(asked)
        if not self._open or self._open[-1].line != self._last:
            return None
        if hand and not follower.left_over and any(map(self._coming, follower.plan.due(hand))):
            return None
        if hand and follower.out_of_turn(hand):
            return None
        return Highlight(self._open[-1].reading.place, self._open[-1])

    def _coming(self, place: CameraPlace) -> bool:
        """Several cards wait face down, so their place need not be bare."""
        seen = self._follower.at(place.name)
        return not (seen.bare if place.cards == 1 else seen.still)

    def rekeyed_by(self, entry: str) -> Unconfirmed | None:
        """The reading of a place of several cards that this entry gives again."""
        several = (one for one in self._open if one.reading.place.key)
        return next(
            (one for one in several if entry.startswith(f"{one.reading.place.entry} ")), None
        )

    def meant_by(self, rank: int, hand: Hand | None) -> Highlight | None:
        """None leaves the key its usual meaning.

        The dealer may be a card or two behind the camera. So unless a card is asked for, a rank
        that has been read confirms that reading, and makes no pair with it.
        """
        highlight = self.highlight(hand)
        if highlight and not highlight.stored:
            return highlight
        for one in self._open:
            if any(card.rank == rank for card in one.reading.cards):
                return Highlight(one.reading.place, one)
        return highlight
