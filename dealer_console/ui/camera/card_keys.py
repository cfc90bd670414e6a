"""A card key that confirms or replaces what the camera entered."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from dealer_console.camera.confirming import Confirmations, Highlight, Unconfirmed
from dealer_console.camera.doubts import CardDoubt, Doubts, ranks_of
from dealer_console.camera.follower import HandFollower
from dealer_console.engine.cards import Card, read_card
from dealer_console.engine.game import Hand
from dealer_console.engine.phrase import Refusal
from dealer_console.engine.play import replay
from dealer_console.floor.hands.changes import ChangeHand
from dealer_console.text.entries import cards_in_words
from dealer_console.text.say import say, tr
from dealer_console.ui.camera.marks import place_marks
from dealer_console.ui.camera.side import rank_of
from dealer_console.ui.dealer.countersigning import countersign
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.entry.actions import Done, EnterIntent
from dealer_console.ui.entry.keys import Keys
from dealer_console.ui.felt.pieces import Piece
from dealer_console.ui.felt.view import TableView


def open_hand(view: TableView) -> Hand | None:
    try:
        return view.open_hand()
    except Refusal:
        return None


class CardKeys:
    """The screen offers it each key that begins a phrase, and then what the phrase came to."""

    def __init__(self, link: TableLink, keys: Keys, follower: HandFollower, doubts: Doubts) -> None:
        self._link, self._keys, self._doubts = link, keys, doubts
        self.readings = Confirmations(follower)

    def _hand_with(self, entries: int) -> Hand:
        played = self._link.now.played
        assert played
        return replay(played.game, played.rules, (*played.opening, *played.keyed[:entries]))

    def marks(self, highlight: Highlight, view: TableView) -> Sequence[Piece]:
        place, stored = highlight
        if stored is None:
            return tuple(place_marks(view, place, view.open_hand(), None))
        before, after = self._hand_with(stored.line), self._hand_with(stored.line + 1)
        return tuple(place_marks(view, place, before, after))

    def takes(self, key: str, view: TableView) -> bool:
        """For a place of several cards it opens the game's own prompt, and leaves the key to it."""
        actions = () if self._keys.prompt else self._keys.actions(view)
        rank = next((rank_of(one) for one in actions if key in one.keys), None)
        meant = self.readings.meant_by(rank, open_hand(view)) if rank else None
        if rank is None or meant is None:
            return False
        place, stored = meant
        if place.key:
            then = replace(view, hand=self._hand_with(stored.line)) if stored else view
            self._keys.press(place.key, then)
        elif stored:
            self._answer(stored, place.entry_of([Card(rank)]))
        return bool(stored and not place.key)

    def amended(self, done: Done | None) -> Done | None:
        """None, if the phrase was about a place of several cards that has been read."""
        if isinstance(done, EnterIntent) and len(done.entries) == 1:
            [entry] = done.entries
            if stored := self.readings.rekeyed_by(entry):
                self._answer(stored, entry)
                return None
        return done

    def _answer(self, stored: Unconfirmed, entry: str) -> None:
        link, (place, read) = self._link, stored.reading
        keyed = tuple(map(read_card, entry.removeprefix(place.entry).split()[: place.cards]))
        self.readings.answered(stored)
        if set(keyed) == set(read) or (not place.suits and ranks_of(keyed) == ranks_of(read)):
            link.tell(tr("Confirmed: {place}", place=say(place.label)))
            return
        assert link.now.played
        entries = list(link.now.played.keyed)
        entries[stored.line] = entry
        change = ChangeHand(link.table_id, stored.hand, tuple(entries))

        def done() -> None:
            self._doubts.let_stand([CardDoubt(stored.hand, place, read, keyed)], kept=True)
            new, old = (cards_in_words(one, link.table.terms) for one in (keyed, read))
            names = {"place": say(place.label), "keyed": new, "read": old}
            link.tell(tr("{place}: your {keyed} replaces the camera's {read}.", **names), "warn")

        link.send(change, done, partial(countersign, link, change, done))
