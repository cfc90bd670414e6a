"""What happens when a hand is changed in place, and what the watch on its wagers records."""

from dealer_console.engine.game import Saved
from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.floor.core.events import Projection
from dealer_console.floor.hands.events import HandEvent
from dealer_console.floor.hands.records import FixedWager, Steps
from dealer_console.floor.tables import tallies
from dealer_console.floor.tables.records import Table


class HandChanged(HandEvent):
    """The dealer changes entries in place. These are all of the hand's steps from now on."""

    event_kind = "hand-changed"
    steps: Steps

    def apply(self, projection: Projection) -> None:
        hand = self._keyed(projection, self.steps)
        tallies.tally_stint(projection, hand.shift_id, take_backs=1)


class HandRebased(HandEvent):
    """A hand with only bets starts from the seating that a change to the hand before has left.

    `steps` are those of its bets that still fit.
    """

    event_kind = "hand-rebased"
    opening: tuple[str, ...]
    steps: Steps
    seating: Saved | None

    def apply(self, projection: Projection) -> None:
        self._change(projection, opening=self.opening, steps=self.steps, saved_seating=self.seating)


class HandResumed(HandEvent):
    """This is the table's latest hand again. Those after it were withdrawn before any card."""

    event_kind = "hand-resumed"

    def apply(self, projection: Projection) -> None:
        self._change(projection)
        projection.change(Table, hand_number=self.hand)


class WagersFixed(HandEvent):
    """The wagers on which a later card has been seen, and how far the deal had gone."""

    event_kind = "wagers-fixed"
    wagers: tuple[FixedWager, ...]
    depth: int

    def apply(self, projection: Projection) -> None:
        watch = self._hand(projection).watch
        self._change(projection, watch=watch.but(wagers=self.wagers, depth=self.depth))


class WagerChanged(HandEvent):
    """A wager that `was` one amount when a later card was seen is now another."""

    event_kind = "wager-changed"
    who: Phrase
    was: int
    wager: FixedWager

    @property
    def what(self) -> Phrase:
        amounts = {"was": self.was, "now": self.wager.amount}
        return phrase("incident-wager-changed", hand=self.hand, who=self.who, **amounts)

    def apply(self, projection: Projection) -> None:
        watch, by = self._hand(projection).watch, self.wager.amount - self.was
        wagers = (*(one for one in watch.wagers if one.name != self.wager.name), self.wager)
        self._change(projection, watch=watch.but(wagers=wagers, changed=watch.changed + abs(by)))
        projection.incident("wager", self.what, amount=by)


class GainSigned(HandEvent):
    """A supervisor signs for a result that is better for a player than the hand's first."""

    event_kind = "gain-signed"
    who: Phrase
    was: int
    now: int

    @property
    def what(self) -> Phrase:
        return phrase("incident-gain", hand=self.hand, who=self.who, was=self.was, now=self.now)

    def apply(self, projection: Projection) -> None:
        projection.incident("reversal", self.what, amount=self.now - self.was)
