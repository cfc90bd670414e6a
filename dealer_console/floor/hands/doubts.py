"""The mark on a hand whose cards stand as they were keyed, though the camera saw others."""

from dealer_console.engine.cards import read_card
from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.records import Record
from dealer_console.floor.hands.records import PlayedHand


class DoubtedHand(Record):
    """The numbers of a hand's `CardsDoubted` events, which may come long after it has ended."""

    record_kind = "doubted-hand"
    hand: int
    events: tuple[int, ...] = ()

    @property
    def key(self) -> str:
        return str(self.hand)


class CardsDoubted(Event):
    """The camera was sure of a card in a `place` where another was `entered`, and still stands.

    The dealer `kept` it when asked, or else played on. The hand itself does not change.
    """

    event_kind = "cards-doubted"
    hand: int
    place: Phrase
    seen: str
    entered: str
    kept: bool

    @property
    def what(self) -> Phrase:
        code = "incident-doubt-kept" if self.kept else "incident-doubt-ignored"
        return phrase(code, hand=self.hand, place=self.place, seen=self.seen, entered=self.entered)

    def apply(self, projection: Projection) -> None:
        known = projection.get(DoubtedHand, str(self.hand)) or DoubtedHand(self.hand)
        projection.put(known.but(events=(*known.events, projection.recorded.number)))
        projection.incident("camera", self.what)


class MarkDoubt(TableCommand):
    """Puts a disagreement with the camera on the exception list, under the name of its dealer.

    The console itself gives it, and needs no authority: the dealer may have signed out by then.
    """

    works_offline = True
    hand: int
    place: Phrase
    seen: str
    entered: str
    kept: bool

    def decide(self, context: CommandContext) -> None:
        context.the(PlayedHand, self.table_id, str(self.hand))
        seen, entered = (str(read_card(card)) for card in (self.seen, self.entered))
        context.emit(self.table_id, CardsDoubted(self.hand, self.place, seen, entered, self.kept))
