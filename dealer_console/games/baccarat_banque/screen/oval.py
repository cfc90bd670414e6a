"""Where things lie on the oval table, and what is on it to be drawn."""

from typing import NamedTuple, Self

from dealer_console.engine.bettors import bettor_name
from dealer_console.engine.phrase import allowed
from dealer_console.engine.settlement import BANK, Settlement
from dealer_console.games.baccarat_banque.rules.hand import BanqueHand
from dealer_console.games.baccarat_banque.rules.places import LEFT, RIGHT, SEATS
from dealer_console.games.baccarat_banque.rules.seating import BanqueSeating
from dealer_console.text.say import say
from dealer_console.ui.felt.pieces import WIDTH, Box
from dealer_console.ui.felt.view import TableView

TABLE = Box(0, 0, WIDTH, 460)
STANDING = Box(0, 464, WIDTH, 56)
ZONES = {
    LEFT: Box(200, 138, 194, 184),
    BANK: Box(403, 138, 194, 184),
    RIGHT: Box(606, 138, 194, 184),
}

_RIGHT_SEATS = ((506, 328), (656, 328), (810, 233), (810, 115), (656, 20), (506, 20))
_SEAT_WIDTH, _SEAT_HEIGHT = 142, 112


def seat_frame(seat: int) -> Box:
    """Where a seat is drawn. The numbers run from the dealer's right hand round to the left."""
    x, y = _RIGHT_SEATS[min(seat, SEATS + 1 - seat) - 1]
    left = x if seat <= len(_RIGHT_SEATS) else WIDTH - x - _SEAT_WIDTH
    return Box(left, y, _SEAT_WIDTH, _SEAT_HEIGHT)


class Oval(NamedTuple):
    """What is on the oval table to be drawn.

    `hand` is the one to draw: the last stays until the table turns to the next.
    """

    view: TableView
    hand: BanqueHand
    seating: BanqueSeating

    @classmethod
    def of(cls, view: TableView) -> Self:
        seating, hand = view.seating, view.hand
        assert isinstance(seating, BanqueSeating)
        if not isinstance(hand, BanqueHand) or (hand.settlement and _moved_on(view, hand, seating)):
            hand = view.open_hand() if allowed(view.open_hand) else view.blank_hand()
        assert isinstance(hand, BanqueHand)
        return cls(view, hand, seating if hand.settlement else seating.joined_by(hand))

    @property
    def result(self) -> Settlement | None:
        return self.view.result if self.hand.settlement else None

    @property
    def typed_for(self) -> tuple[str, str]:
        """What is being typed, and for whom or for which hand."""
        what, _, who = self.view.typing.spot.partition(" ")
        return what, who

    def name_of(self, who: str) -> str:
        return self.view.name_at(who) or say(bettor_name(who))


def _moved_on(view: TableView, settled: BanqueHand, seating: BanqueSeating) -> bool:
    """A replay shows a hand with the seating from before it, and a live table from after."""
    tenure = seating.tenure
    new_bank = tenure is not None and tenure.bank not in (settled.stakes.bank, settled.bank_left)
    return bool(view.typing.spot or seating.bids or new_bank)
