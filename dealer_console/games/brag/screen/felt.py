"""The Brag felt as the dealer sees it: six seats in a horseshoe, and the pots within."""

from collections.abc import Iterator

from dealer_console.games.brag.rules.hand import BragHand, Stage
from dealer_console.games.brag.rules.ranking import HandKind
from dealer_console.games.brag.rules.seating import BragSeating
from dealer_console.games.brag.rules.seats import SEATS
from dealer_console.games.brag.rules.stakes import BragStakes, read_stakes
from dealer_console.games.brag.screen import pots, seats
from dealer_console.text.say import name_of, tr
from dealer_console.ui.felt.pieces import GOLD, PALE, Baize, Box, FeltText, Piece, seat_place
from dealer_console.ui.felt.view import TableView


def cloth(view: TableView) -> Iterator[Piece]:
    yield Baize(radius=38)
    for seat in range(1, SEATS + 1):
        yield from seat_place(seats.frame_of(seat), seat)
    order = " › ".join(name_of("brag-kind", kind.key) for kind in sorted(HandKind, reverse=True))
    yield FeltText(Box(262, 484, 476, 20), order, 14, GOLD)


def pieces(view: TableView) -> Iterator[Piece]:
    hand = view.hand if isinstance(view.hand, BragHand) else None
    if hand is None or _is_cleared(view, hand):
        yield from _title(read_stakes(view.terms.rules))
        yield from seats.between_hands(view)
    else:
        yield from _title(hand.stakes) if hand.stage is Stage.SEATING else pots.pieces(view, hand)
        yield from seats.in_hand(view, hand)
    yield from seats.being_keyed(view.typing)


def _is_cleared(view: TableView, hand: BragHand) -> bool:
    """A move belongs to the next hand, so the last one leaves the felt as it is keyed."""
    assert isinstance(view.seating, BragSeating)
    return bool(hand.settlement and view.typing.spot) or view.seating.has_moved_on_from(hand)


def _title(stakes: BragStakes) -> Iterator[Piece]:
    yield FeltText(Box(270, 296, 460, 48), name_of("game", "brag").upper(), 36, GOLD, bold=True)
    lines = [
        tr("Blinds {small:chips} and {big:chips}", small=stakes.small_blind, big=stakes.big_blind),
        tr(
            "Sit down with {least:chips} to {most:chips}",
            least=stakes.least_buy_in,
            most=stakes.most_buy_in,
        ),
        tr("A blind player calls at half price"),
    ]
    for index, line in enumerate(lines):
        yield FeltText(Box(270, 352 + 28 * index, 460, 26), line, 18, PALE)
