"""What happens to a hand at the table."""

from datetime import timedelta

from dealer_console.engine.game import Saved
from dealer_console.engine.phrase import phrase
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.hands.records import Outcome, PlayedHand, Steps, WagerWatch
from dealer_console.floor.tables import tallies
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.tables.tallies import current_shift

_LONGEST_PAUSE = timedelta(minutes=5)
"""A pause between hands counts as playing time up to this; a longer one is a break."""

_LONGEST_HAND = timedelta(minutes=30)


class HandEvent(Event):
    """An event that changes one hand."""

    hand: int

    def _hand(self, projection: Projection) -> PlayedHand:
        return projection.the(PlayedHand, str(self.hand))

    def _change(self, projection: Projection, **changes: object) -> PlayedHand:
        hand = self._hand(projection).but(version=projection.recorded.number, **changes)
        projection.put(hand)
        return hand

    def _keyed(self, projection: Projection, steps: Steps) -> PlayedHand:
        dealers = dict.fromkeys((*self._hand(projection).dealers, *_dealing(projection)))
        return self._change(projection, steps=steps, dealers=tuple(dealers), rewound=False)

    def _end(self, projection: Projection, **changes: object) -> PlayedHand:
        at, number = projection.recorded.at, projection.recorded.number
        return self._change(projection, ended_at=at, ended_event=number, frozen_by=None, **changes)


def _dealing(projection: Projection) -> tuple[str, ...]:
    """Those who keyed an event. A supervisor who signs beside the table's dealer is not one."""
    signers, dealer = projection.recorded.signers, projection.the(Table).dealer_id
    return (dealer,) if dealer and dealer in signers else signers


class HandBegun(HandEvent):
    """A hand starts, under these rules and with the entries that its seating opens with.

    Straight after one that was wholly taken back, it is watched as that hand entered again.
    """

    event_kind = "hand-begun"
    rules: str
    opening: tuple[str, ...]

    def apply(self, projection: Projection) -> None:
        table, recorded = projection.the(Table), projection.recorded
        shift = current_shift(projection)
        projection.put(table.but(hand_number=self.hand, standing_count=None))
        projection.put(
            PlayedHand(
                table_id=table.id,
                number=self.hand,
                shift_id=shift.id,
                day=recorded.day,
                game=table.game,
                rules=self.rules,
                settings=table.settings,
                saved_seating=table.saved_seating,
                opening=self.opening,
                dealers=_dealing(projection),
                began_at=recorded.at,
                first_event=recorded.number,
                version=recorded.number,
                players=table.players,
                watch=self._inherited(projection),
            )
        )

    def _inherited(self, projection: Projection) -> WagerWatch:
        before = projection.get(PlayedHand, str(self.hand - 1))
        ended = before.ended_at if before and before.status == "withdrawn" else None
        if before and ended and projection.recorded.at - ended <= _LONGEST_PAUSE:
            return before.watch
        return WagerWatch()


class Entered(HandEvent):
    """One step of a hand: entries that were keyed together, and are taken back together."""

    event_kind = "entered"
    entries: tuple[str, ...]
    camera: bool = False
    """The camera read them, and nobody keyed them."""

    def apply(self, projection: Projection) -> None:
        self._keyed(projection, (*self._hand(projection).steps, self.entries))


class TakenBack(HandEvent):
    """The last step is taken back. If that leaves nothing to play, the hand is `withdrawn`."""

    event_kind = "taken-back"
    entries: tuple[str, ...]
    withdrawn: bool

    def apply(self, projection: Projection) -> None:
        steps = () if self.withdrawn else self._hand(projection).steps[:-1]
        hand = self._change(projection, steps=steps, rewound=True)
        if self.withdrawn:
            self._end(projection, status="withdrawn")
        if self.withdrawn and hand.watch.depth:
            projection.change(Table, can_unsettle=False)
        if self.withdrawn and hand.watch.wagers:
            wagered = sum(wager.amount for wager in hand.watch.wagers)
            what = phrase("incident-withdrawn", hand=self.hand)
            projection.incident("reversal", what, amount=wagered)
        tallies.tally_stint(projection, hand.shift_id, take_backs=1)


class HandSettled(HandEvent):
    """A hand ends, and its outcome is booked.

    `cards` are those to count against the shoe, and `seating` is that of the next hand.
    """

    event_kind = "hand-settled"
    outcome: Outcome
    players: dict[str, str]
    cards: tuple[str, ...]
    seating: Saved

    def apply(self, projection: Projection) -> None:
        begun = self._hand(projection)
        began, closed = begun.began_at, projection.the(Shift, begun.shift_id).closed_at
        before = projection.get(PlayedHand, str(self.hand - 1))
        if before and before.ended_at and began - before.ended_at <= _LONGEST_PAUSE:
            began = min(began, before.ended_at)
        elapsed = min(max(projection.recorded.at - began, timedelta(0)), _LONGEST_HAND)
        hand = self._end(
            projection,
            status="settled",
            outcome=self.outcome,
            booked=None if closed else self.outcome,
            players=self.players,
            seconds=elapsed // timedelta(seconds=1),
        )
        projection.change(Table, can_unsettle=True, last_settled=self.hand)
        _tally(projection, hand, self.cards, 1)
        tallies.keep_seating(projection, self.seating)


class Unsettled(HandEvent):
    """The last hand's settlement is reversed, because an entry is being taken back or changed."""

    event_kind = "unsettled"
    cards: tuple[str, ...]

    def apply(self, projection: Projection) -> None:
        hand = self._hand(projection)
        _tally(projection, hand, self.cards, -1)
        tallies.keep_seating(projection, hand.saved_seating)
        nets = (*hand.watch.reversed_nets, hand.outcome.net if hand.outcome else {})
        self._change(projection, watch=hand.watch.but(reversed_nets=nets))
        self._change(
            projection, status="playing", outcome=None, booked=None, ended_at=None, ended_event=0
        )
        projection.change(Table, can_unsettle=False)
        amount = -hand.outcome.house_net if hand.outcome else 0
        projection.incident("reversal", phrase("incident-unsettled", hand=self.hand), amount=amount)


def _tally(projection: Projection, hand: PlayedHand, cards: tuple[str, ...], sign: int) -> None:
    tallies.tally_shift(projection, hand, hand.outcome, sign)
    tallies.tally_ratings(projection, hand, hand.outcome, sign)
    tallies.tally_stint(projection, hand.shift_id, hands=sign)
    tallies.tally_shoe(projection, cards, sign)


class HandVoided(HandEvent):
    """A misdeal. Nothing had been booked, so every stake simply goes back."""

    event_kind = "hand-voided"
    reason: str
    cards: tuple[str, ...]

    def apply(self, projection: Projection) -> None:
        self._end(projection, status="void")
        projection.change(Table, can_unsettle=False)
        tallies.tally_shoe(projection, self.cards)
        projection.incident(
            "void", phrase("incident-hand-voided", hand=self.hand), reason=self.reason
        )


class FreezeChanged(HandEvent):
    """A dispute freezes the hand in play; with None it is released."""

    event_kind = "freezing"
    dispute_id: str | None

    def apply(self, projection: Projection) -> None:
        self._change(projection, frozen_by=self.dispute_id)
