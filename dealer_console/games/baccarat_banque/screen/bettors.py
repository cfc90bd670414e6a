"""Those who bet at Banque: the twelve seats, and those standing behind the table."""

from collections.abc import Iterator

from dealer_console.games.baccarat_banque.rules.payouts import result_of
from dealer_console.games.baccarat_banque.rules.places import (
    BOTH,
    LEFT,
    RIGHT,
    SEATS,
    SIDES,
    BanqueSpot,
    place_name,
)
from dealer_console.games.baccarat_banque.screen.oval import STANDING, Oval, seat_frame
from dealer_console.text import local
from dealer_console.text.say import name_of, say, tr
from dealer_console.ui.felt.dead import dead_tag
from dealer_console.ui.felt.pieces import (
    DARK,
    GOLD,
    IVORY,
    PALE,
    SHADE,
    Box,
    ChipsToCut,
    FeltText,
    Halo,
    Piece,
    Tag,
    Wager,
    player_name,
    typed_tag,
)
from dealer_console.ui.felt.plates import plates
from dealer_console.ui.felt.standing import ONE_ROW, standing_cells

_ARROWS = {LEFT: "◀", BOTH: "◀▶", RIGHT: "▶"}


def bettors(oval: Oval) -> Iterator[Piece]:
    for seat in range(1, SEATS + 1):
        yield from _seat(oval, seat)
    yield from _standing(oval)


def _bets(oval: Oval, who: str) -> dict[str, int]:
    bets = oval.hand.stakes.wagers.bets
    return {side: bets[BanqueSpot(who, side)] for side in _ARROWS if BanqueSpot(who, side) in bets}


def _nets(oval: Oval, who: str) -> list[int]:
    """What a bettor wins or loses on each side."""
    stakes, coup = oval.hand.stakes, oval.hand.coup
    return [stakes.on(side, who) * result_of(coup, side) for side in SIDES]


def _in_brief(bets: dict[str, int]) -> str:
    return "  ".join(f"{_ARROWS[side]}{local.chips(bet)}" for side, bet in bets.items())


def _seat(oval: Oval, seat: int) -> Iterator[Piece]:
    who, frame, seating = str(seat), seat_frame(seat), oval.seating
    x, y, width, _ = frame
    bets, body = _bets(oval, who), Box(x + 1, y + 27, width - 2, 84)
    occupied = seat in seating.occupied
    if occupied:
        yield Tag(frame, "", fill="#55000000", radius=14)
    yield Tag(Box(x + 4, y + 3, 28, 22), who, 15, *((IVORY, DARK) if occupied else (SHADE, PALE)))
    crowded = oval.result and len(bets) > 1
    punta = not crowded and seat in map(seating.punta, SIDES)
    if punta:
        yield Tag(Box(x + width - 50, y + 4, 46, 20), tr("Punta"), 11, GOLD, DARK)
    heading = Box(x + 36, y + 1, width - (88 if punta else 40), 26)
    if oval.result and bets:
        yield FeltText(heading, _in_brief(bets), 13, side="left", wrap=True)
        yield from plates(body, _nets(oval, who), oval.view.chips)
        yield Piece(frame, stands_for=who)
    else:
        yield player_name(heading, oval.view.name_at(seat), size=13)
        yield from _chips(oval, who, body, bets)
        if who in oval.hand.stakes.dead:
            yield dead_tag(body)
        if who == seating.banker:
            banker = Box.around(x + width / 2, y + 66, width - 30, 34)
            yield Tag(banker, name_of("banque-heading", "banker"), 17, GOLD, DARK, 8)
    yield from _typing(oval, who, frame, Box(x + 6, y + 42, width - 12, 52))


def _chips(oval: Oval, who: str, body: Box, bets: dict[str, int]) -> Iterator[Piece]:
    width = body.width / max(len(bets), 1)
    for place, (side, bet) in enumerate(bets.items()):
        centre = body.x + width * (place + 0.5)
        chips = Box.around(centre, body.y + 32, min(width + 2, 66))
        yield Wager.of(chips, bet, oval.view.chips, f"bet {who} {side}")
        caption = _ARROWS[side] if len(bets) > 2 else f"{_ARROWS[side]} {say(place_name(side))}"
        yield FeltText(Box.around(centre, body.y + 73, width - 4, 17), caption, 13, GOLD, bold=True)


def _standing(oval: Oval) -> Iterator[Piece]:
    what, typed_for = oval.typed_for
    typing = [typed_for] if what != "show" else []
    everyone = dict.fromkeys([*oval.hand.wagered(), *sorted(oval.hand.stakes.dead), *typing])
    names = [who for who in everyone if who and not who.isdigit()]
    if not names and not oval.hand.stakes.wagers.cards_only:
        yield FeltText(STANDING, tr("Nobody standing has a bet"), 14, PALE)
    for who, cell in standing_cells(STANDING, names, ONE_ROW):
        yield from _stander(oval, who, cell, tall=len(names) <= ONE_ROW)


def _stander(oval: Oval, who: str, cell: Box, *, tall: bool) -> Iterator[Piece]:
    x, y, width, height = cell
    name, bets, part = oval.name_of(who), _in_brief(_bets(oval, who)), width * 0.42
    right = Box(x + width - part, y, part, height)
    dead = who in oval.hand.stakes.dead
    paid = oval.result and not dead
    results = list(plates(right, _nets(oval, who), oval.view.chips)) if paid else []
    plate = results[-1] if results else None
    first = Box(x + 8, y + 1, width - part - 10, (height / 2 if tall else height) - 2)
    second = first._replace(y=y + height / 2) if tall else right
    yield Tag(cell, "", fill="#263b33", radius=9, stands_for=who)
    if tall and plate and plate.chips:
        yield FeltText(first, f"{name}  {bets}", 15, side="left")
        yield ChipsToCut(second, plate.chips)
    else:
        yield player_name(first, name, size=15)
        yield FeltText(second, bets if tall or not plate else "", 17, GOLD, bold=True, side="left")
    yield from [dead_tag(right)] if dead else results
    yield from _typing(oval, who, cell, right)


def _typing(oval: Oval, who: str, frame: Box, field: Box) -> Iterator[Piece]:
    what, typed_for = oval.typed_for
    if typed_for == who and what in ("bet", "bid"):
        yield typed_tag(field, oval.view.typing.text)
    if typed_for == who and what != "show":
        yield Halo(frame, min(frame.height / 8, 14))
