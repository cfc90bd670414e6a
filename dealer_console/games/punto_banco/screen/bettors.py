"""Those who bet at punto banco: the nine seats, and those standing behind them."""

from collections.abc import Iterator

from dealer_console.engine.bettors import bettor_name
from dealer_console.engine.settlement import Payout
from dealer_console.games.punto_banco.rules.hand import PuntoBancoHand
from dealer_console.games.punto_banco.rules.spots import (
    BANCO,
    PAIRS,
    PUNTO,
    SEATS,
    SPOTS,
    TIE,
    PuntoSpot,
    spot_name,
)
from dealer_console.games.punto_banco.screen.pays import COLOURS, initial
from dealer_console.text import local
from dealer_console.text.say import say, tr
from dealer_console.ui.felt.dead import dead_tag
from dealer_console.ui.felt.pieces import (
    FAINT,
    GOLD,
    PALE,
    WELL,
    WIDTH,
    Box,
    FeltText,
    Halo,
    Piece,
    Plate,
    PrintedSpot,
    Tag,
    Wager,
    player_name,
    seat_place,
    typed_tag,
)
from dealer_console.ui.felt.standing import standing_cells
from dealer_console.ui.felt.view import TableView

_STANDING = Box(24, 318, WIDTH - 48, 50)
_PLATES, _LEAST_PLATE = 112, 49
_PLACES = {PUNTO: (-26, 66, 50), BANCO: (26, 66, 50), TIE: (0, 151, 42)} | {
    pair: (-27 if hand == PUNTO else 27, 116, 42) for pair, hand in PAIRS.items()
}
"""Each spot's centre, from the top middle of its seat, and its size."""


def _frame(seat: int) -> Box:
    offset = seat - (SEATS + 1) / 2
    return Box(WIDTH / 2 + offset * 108 - 53, 16 + 0.6 * offset**2, 106, 176)


def _spot(seat: int, on: str) -> Box:
    frame, (across, down, size) = _frame(seat), _PLACES[on]
    return Box.around(frame.x + frame.width / 2 + across, frame.y + down, size)


def printed() -> Iterator[Piece]:
    for seat in range(1, SEATS + 1):
        yield from seat_place(_frame(seat), seat, 14)
        for on in SPOTS:
            fill = "#70" + COLOURS[PAIRS.get(on, on)][1:]
            yield PrintedSpot(_spot(seat, on), initial(on), fill=fill, size=16)
    yield PrintedSpot(_STANDING, radius=12, fill=WELL, line=FAINT, key="who:standing")


def bettors(view: TableView, hand: PuntoBancoHand) -> Iterator[Piece]:
    for seat in range(1, SEATS + 1):
        yield from _seat(view, hand, seat)
    yield from _standing(view, hand)


def _typed_for(view: TableView) -> str:
    return view.typing.spot.removeprefix("bet ").partition(" ")[0]


def _bets(hand: PuntoBancoHand, who: str) -> dict[str, int]:
    bets = hand.wagers.bets
    return {on: bets[PuntoSpot(who, on)] for on in SPOTS if PuntoSpot(who, on) in bets}


def _dead(hand: PuntoBancoHand) -> list[str]:
    return [spot.who for spot in hand.wagers.dead]


def _payouts(view: TableView, hand: PuntoBancoHand, who: str) -> list[Payout]:
    lines = view.result.payouts if view.result and hand.settlement else ()
    return [line for line in lines if line.party == who]


def _plate(view: TableView, box: Box, line: Payout, name: str) -> Plate:
    verb = tr("Pay") if line.net > 0 else tr("Take") if line.net < 0 else tr("Push")
    return Plate.of(box, line.net, view.chips, f"{name} {verb}")


def _seat(view: TableView, hand: PuntoBancoHand, seat: int) -> Iterator[Piece]:
    who, frame = str(seat), _frame(seat)
    below = frame.y + frame.height + 3
    if name := view.name_at(seat):
        yield player_name(Box(frame.x + 38, frame.y + 5, frame.width - 40, 32), name, size=13)
    for on, bet in _bets(hand, who).items():
        yield Wager.of(_spot(seat, on), bet, view.chips, f"bet {who} {on}")
    if who in _dead(hand):
        yield dead_tag(frame)
    if _typed_for(view) == who:
        yield Halo(frame, 14)
        yield typed_tag(Box(frame.x, below, frame.width, 48), view.typing.text)
    # Each wager is paid by itself. Many plates grow upwards, over the chips.
    lines = _payouts(view, hand, who)
    for number, line in enumerate(lines):
        height = max(_PLATES / len(lines), _LEAST_PLATE)
        top = below + _PLATES - height * (len(lines) - number)
        yield _plate(view, Box(frame.x, top, frame.width, height - 2), line, initial(line.wager))


def _standing(view: TableView, hand: PuntoBancoHand) -> Iterator[Piece]:
    everyone = dict.fromkeys([*hand.wagered(), *_dead(hand), _typed_for(view)])
    names = [who for who in everyone if who[:1].isalpha()]
    if not names and not hand.wagers.cards_only:
        yield FeltText(_STANDING, tr("Nobody standing has a bet"), 14, PALE)
    for who, cell in standing_cells(_STANDING, names, 2):
        yield from _stander(view, hand, who, cell)


def _stander(view: TableView, hand: PuntoBancoHand, who: str, cell: Box) -> Iterator[Piece]:
    x, y, width, height = cell
    bets, rest = _bets(hand, who), Box(x + width * 0.28, y, width * 0.72, height)
    yield Tag(cell, "", fill="#263b33", radius=9)
    yield player_name(Box(x + 6, y, width * 0.28 - 8, height), say(bettor_name(who)), size=16)
    lines = {line.wager: line for line in _payouts(view, hand, who)}
    for number, (on, bet) in enumerate(bets.items()):
        part = rest.width / len(bets)
        box = Box(rest.x + part * number, y, part - 2, height)
        name = say(spot_name(on)) if part > 130 else initial(on)
        if on in lines:
            yield _plate(view, box, lines[on], initial(on))
        else:
            words = f"{name} {local.chips(bet)}"
            yield FeltText(box, words, 18, GOLD, bold=True, stands_for=f"bet {who} {on}")
    if who in _dead(hand):
        yield dead_tag(rest)
    if _typed_for(view) == who:
        yield typed_tag(rest, view.typing.text)
        yield Halo(cell, 9)
