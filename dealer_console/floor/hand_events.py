"""What happens to a hand at the table."""

from datetime import timedelta

from dealer_console.engine.game import Saved
from dealer_console.engine.phrase import phrase
from dealer_console.floor import tallies
from dealer_console.floor.events import Event, Page
from dealer_console.floor.records.hand import Outcome, PlayedHand
from dealer_console.floor.records.shift import Shift
from dealer_console.floor.records.table import Table

_LONGEST_PAUSE = timedelta(minutes=5)
"""A pause between hands counts as playing time up to this; a longer one is a break."""

_LONGEST_HAND = timedelta(minutes=30)


class HandEvent(Event):
    hand: int

    def _hand(self, page: Page) -> PlayedHand:
        return page.the(PlayedHand, str(self.hand))

    def _change(self, page: Page, **changes: object) -> PlayedHand:
        hand = self._hand(page).but(version=page.posted.number, **changes)
        page.put(hand)
        return hand

    def _end(self, page: Page, **changes: object) -> PlayedHand:
        at, number = page.posted.at, page.posted.number
        return self._change(page, ended_at=at, ended_event=number, frozen_by=None, **changes)


class HandBegun(HandEvent):
    event_kind = "hand-begun"
    rules: str
    opening: tuple[str, ...]

    def apply(self, page: Page) -> None:
        table, posted = page.the(Table), page.posted
        shift = page.the(Shift, table.shift_id or "")
        page.put(table.but(hand_number=self.hand, can_unsettle=False, standing_count=None))
        page.put(
            PlayedHand(
                table_id=table.id,
                number=self.hand,
                shift_id=shift.id,
                day=posted.day,
                game=table.game,
                rules=self.rules,
                settings=table.settings,
                saved_seating=table.saved_seating,
                opening=self.opening,
                dealers=posted.signers,
                began_at=posted.at,
                first_event=posted.number,
                version=posted.number,
                players=table.players,
            )
        )


class Entered(HandEvent):
    event_kind = "entered"
    entries: tuple[str, ...]

    def apply(self, page: Page) -> None:
        hand = self._hand(page)
        dealers = tuple(dict.fromkeys((*hand.dealers, *page.posted.signers)))
        self._change(page, steps=(*hand.steps, self.entries), dealers=dealers)


class TakenBack(HandEvent):
    """The last step is taken back. If that leaves nothing to play, the hand is `withdrawn`."""

    event_kind = "taken-back"
    entries: tuple[str, ...]
    withdrawn: bool

    def apply(self, page: Page) -> None:
        hand = self._change(page, steps=self._hand(page).steps[:-1])
        if self.withdrawn:
            self._end(page, status="withdrawn")
        tallies.tally_stint(page, hand.shift_id, take_backs=1)


class HandSettled(HandEvent):
    """`cards` are those to count against the shoe, and `seating` is that of the next hand."""

    event_kind = "hand-settled"
    outcome: Outcome
    players: dict[str, str]
    cards: tuple[str, ...]
    seating: Saved

    def apply(self, page: Page) -> None:
        began = self._hand(page).began_at
        before = page.get(PlayedHand, str(self.hand - 1))
        if before and before.ended_at and began - before.ended_at <= _LONGEST_PAUSE:
            began = min(began, before.ended_at)
        elapsed = min(max(page.posted.at - began, timedelta(0)), _LONGEST_HAND)
        hand = self._end(
            page,
            status="settled",
            outcome=self.outcome,
            booked=self.outcome,
            players=self.players,
            seconds=elapsed // timedelta(seconds=1),
        )
        page.change(Table, can_unsettle=True)
        _tally(page, hand, self.cards, 1)
        tallies.keep_seating(page, self.seating)


class Unsettled(HandEvent):
    """The last hand's settlement is reversed, because its last step is being taken back."""

    event_kind = "unsettled"
    cards: tuple[str, ...]

    def apply(self, page: Page) -> None:
        hand = self._hand(page)
        _tally(page, hand, self.cards, -1)
        tallies.keep_seating(page, hand.saved_seating)
        self._change(
            page, status="playing", outcome=None, booked=None, ended_at=None, ended_event=0
        )
        page.change(Table, can_unsettle=False)
        amount = -hand.outcome.house_net if hand.outcome else 0
        page.incident("reversal", phrase("incident-unsettled", hand=self.hand), amount=amount)


def _tally(page: Page, hand: PlayedHand, cards: tuple[str, ...], sign: int) -> None:
    tallies.tally_shift(page, hand, hand.outcome, sign)
    tallies.tally_ratings(page, hand, hand.outcome, sign)
    tallies.tally_stint(page, hand.shift_id, hands=sign)
    tallies.tally_shoe(page, cards, sign)


class HandVoided(HandEvent):
    """A misdeal. Nothing had been booked, so every stake simply goes back."""

    event_kind = "hand-voided"
    reason: str
    cards: tuple[str, ...]

    def apply(self, page: Page) -> None:
        self._end(page, status="void")
        tallies.tally_shoe(page, self.cards)
        page.incident("void", phrase("incident-hand-voided", hand=self.hand), reason=self.reason)


class Freezing(HandEvent):
    """A dispute freezes the hand in play; with None it is released."""

    event_kind = "freezing"
    dispute_id: str | None

    def apply(self, page: Page) -> None:
        self._change(page, frozen_by=self.dispute_id)
