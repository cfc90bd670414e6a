"""Cards that are dealt before their hand's bets are keyed."""

from dealer_console.camera.follower import HandFollower
from dealer_console.engine.cards import Card
from dealer_console.engine.game import Hand

BETTING_SECONDS = 3
"""The first card closes the bets, so early cards wait this long for another to be keyed."""


class EarlyCards:
    """They are `waiting` until they may be entered, or `missed` if they are cleared away first."""

    def __init__(self, follower: HandFollower) -> None:
        self._follower = follower
        self._lying: dict[str, tuple[Card, ...]] = {}
        self._version, self._keyed_at = 0, 0.0
        self.missed: tuple[Card, ...] = ()
        self.need_bets = False

    @property
    def waiting(self) -> bool:
        keying = self._follower.sight.at < self._keyed_at + BETTING_SECONDS
        return bool(self._lying) and (self.need_bets or keying)

    def follow(self, hand: Hand | None, version: int, *, keying: bool) -> None:
        """`hand` is the open one, if any can begin, and `version` grows with each entry."""
        follower, keyed, self._version = self._follower, version != self._version, version
        if keyed or keying:
            self._keyed_at = follower.sight.at
        if hand and hand.cards:
            self._lying, self.missed = {}, ()
            return
        places = () if follower.left_over else follower.plan.places
        fresh = {place.name: cards for place in places if (cards := follower.fresh(place))}
        if fresh:
            self.missed, self.need_bets = (), not (hand and follower.plan.due(hand))
            if self._lying or self.need_bets or keyed:
                self._lying |= fresh
        elif self._lying and all(follower.at(name).bare for name in self._lying):
            self.missed = tuple(card for cards in self._lying.values() for card in cards)
            self._lying = {}
