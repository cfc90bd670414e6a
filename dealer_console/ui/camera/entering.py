"""Entering what the camera reads, and saying what it waits for when it cannot."""

from collections.abc import Sequence

from dealer_console.camera.confirming import Highlight
from dealer_console.camera.doubts import Doubts
from dealer_console.camera.early import BETTING_SECONDS, EarlyCards
from dealer_console.camera.follower import HandFollower
from dealer_console.engine.game import Hand
from dealer_console.text.entries import cards_in_words
from dealer_console.text.say import say, tr
from dealer_console.ui.camera.card_keys import CardKeys, open_hand
from dealer_console.ui.camera.side import CameraWords, DealersSide, rank_of
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.entry.actions import EnterIntent
from dealer_console.ui.felt.pieces import Piece
from dealer_console.ui.felt.view import TableView


class CardEntering:
    """It enters nothing while the dealer is busy."""

    def __init__(
        self, link: TableLink, side: DealersSide, follower: HandFollower, doubts: Doubts
    ) -> None:
        self._link, self._side, self._follower = link, side, follower
        self.card_keys = CardKeys(link, side.keys, follower, doubts)
        self._early = EarlyCards(follower)
        self._marked: tuple[object, Sequence[Piece]] = None, ()

    def follow(self) -> None:
        link, side = self._link, self._side
        if not link.pending:
            self.card_keys.readings.follow(link.now.played)
        if link.ready:
            self._early.follow(open_hand(side.view()), link.now.version, keying=side.busy())

    def enter(self) -> bool:
        """Whether there was a reading to send."""
        may = self._link.ready and not self._side.busy() and not self._early.waiting
        hand = open_hand(self._side.view()) if may else None
        reading = self._follower.take_reading(hand) if hand else None
        if reading:
            self._link.tell("")
            self.card_keys.readings.sent(reading)
            entry = reading.place.entry_of(reading.cards)
            self._side.carry_out(EnterIntent((entry,), camera=True))
        return bool(reading)

    def words(self, view: TableView) -> CameraWords:
        if not self._link.ready:
            return CameraWords()
        hand = open_hand(view)
        if waits := self._waits_for(hand):
            return CameraWords("", waits, "warn", urgent=self._early.waiting)
        highlight = self.card_keys.readings.highlight(hand)
        if highlight is None:
            return CameraWords("", self._out_of_turn(hand))
        words, (place, stored) = CameraWords(marks=self._marks(highlight, view)), highlight
        if stored is None:
            label = say(place.label)
            if self._follower.is_used(place):
                notice = tr("{place}: key it, or lift it and lay it again.", place=label)
            else:
                notice = tr("{place}: the camera is unsure. Key it.", place=label)
            return words._replace(notice=notice, tone="warn", urgent=True)
        keys, read = self._side.keys, cards_in_words(stored.reading.cards, view.terms)
        if keys.prompt or not any(map(rank_of, keys.actions(view))):
            notice = tr("The camera read {cards}.", cards=read)
            return CameraWords("", notice, marks=words.marks if keys.prompt else ())
        notice = tr("The camera read {cards}. A card key confirms or replaces it.", cards=read)
        return words._replace(notice=notice, wants_card=True)

    def _out_of_turn(self, hand: Hand | None) -> str:
        """It is no warning, since punto banco is often dealt to each hand in turn."""
        if not (places := hand and self._follower.out_of_turn(hand)):
            return ""
        other, due = (say(place.label) for place in places)
        return tr("A card lies in “{other}”. The camera waits for “{due}”.", other=other, due=due)

    def _waits_for(self, hand: Hand | None) -> str:
        early = self._early
        if early.missed:
            cards = cards_in_words(early.missed, self._link.table.terms)
            return tr("Cleared away, and never entered: {cards}. Key that hand.", cards=cards)
        if early.waiting and early.need_bets:
            return tr("The camera sees cards. Key the bets, and it will enter them.")
        if early.waiting:
            after = BETTING_SECONDS
            return tr("The camera enters the cards {seconds} s after the last bet.", seconds=after)
        blocked = hand and self._follower.blocked(hand)
        return tr("Clear the last hand's cards away.") if blocked else ""

    def _marks(self, highlight: Highlight, view: TableView) -> Sequence[Piece]:
        """They take two drawings of the felt, so they are kept."""
        wanted = highlight, self._link.now.version
        if wanted != self._marked[0]:
            self._marked = wanted, self.card_keys.marks(highlight, view)
        return () if view.typing.spot else self._marked[1]
