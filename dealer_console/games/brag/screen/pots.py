"""The middle of the Brag felt: how the round stands, and each pot with its claimants."""

from collections.abc import Iterator

from dealer_console.games.brag.rules.hand import BragHand, Stage
from dealer_console.games.brag.rules.payouts import Award, pot_name
from dealer_console.games.brag.rules.pots import Pot, build_pots, pots_so_far, uncalled
from dealer_console.text import local
from dealer_console.text.say import say, tr
from dealer_console.ui.felt.pieces import DARK, GOLD, IVORY, PALE, SHADE, Box, FeltText, Piece, Tag
from dealer_console.ui.felt.view import TableView

_LEFT, _TOP, _WIDTH, _HEIGHT = 266, 302, 468, 180


def pieces(view: TableView, hand: BragHand) -> Iterator[Piece]:
    if hand.stage is not Stage.SHOWDOWN:
        pots, notes = pots_so_far(hand.betting), _round(hand)
    elif view.concealed:
        pots, notes = build_pots(hand.betting), []
    else:
        pots, notes = hand.showdown.pots, _taken_out(hand)
    width = (_WIDTH + 8) / max(len(notes), 2)
    left = _LEFT + (_WIDTH + 8 - width * len(notes)) / 2
    for index, note in enumerate(notes):
        yield Tag(Box(left + index * width, 267, width - 8, 30), note, 17, SHADE, GOLD)

    step = min(_HEIGHT / max(len(pots), 1), 120)
    for index, pot in enumerate(pots):
        row = Box(_LEFT, _TOP + (_HEIGHT - step * len(pots)) / 2 + index * step, _WIDTH, step - 4)
        yield Tag(row, "", fill="#66082b1d", radius=12)
        if view.result:
            yield from _pushed(row, hand.showdown.awards[index])
        else:
            yield from _claimed(row, say(pot_name(index, len(pots))), pot)


def _round(hand: BragHand) -> list[str]:
    if hand.stage is Stage.DRAW:
        return [tr("The draw")]
    bet, left = hand.betting.bet.fixed, hand.betting.raises_left
    return [
        tr("First round: bets of {bet:chips}", bet=bet)
        if hand.stage is Stage.FIRST_ROUND
        else tr("Second round: bets of {bet:chips}", bet=bet),
        tr("No cap on raises") if left is None else tr("Raises left: {count}", count=left),
    ]


def _taken_out(hand: BragHand) -> list[str]:
    """What the dealer takes from the middle before any pot is pushed."""
    notes = [
        tr("Return {amount:chips} to seat {seat}", amount=amount, seat=seat)
        for seat, amount in uncalled(hand.betting).items()
    ]
    rake = hand.showdown.rake
    return [*notes, tr("Rake {amount:chips}", amount=rake)] if rake else notes


def _claimed(row: Box, name: str, pot: Pot) -> Iterator[Piece]:
    x, y, width, height = row
    yield FeltText(Box(x + 14, y, 130, height), name, 19, PALE, side="left")
    size = round(min(height * 0.7, 48))
    yield FeltText(Box(x + 148, y, 128, height), local.money(pot.amount), size, IVORY, bold=True)
    disc = min(height - 6, 26)
    for place, seat in enumerate(sorted(pot.claimants, reverse=True)):
        box = Box.around(x + width - 24 - 29 * place, y + height / 2, disc)
        yield Tag(box, str(seat), round(disc * 0.65), PALE, DARK)


def _pushed(row: Box, award: Award) -> Iterator[Piece]:
    x, y, width, height = row
    # Among five pots there is room only for the shares. The hands' names are on the seats.
    explained = height >= 40
    upper = min(height * 0.56, 56) if explained else height - 2
    # Several shares may need two lines, which must not break inside one.
    space = "\u00a0" if len(award.shares) > 1 else " "
    shares = "   ".join(
        tr("{amount:chips} to seat {seat}", amount=amount, seat=seat).replace(" ", space)
        for seat, amount in award.shares.items()
    )
    name, why = say(award.pot), say(award.why)
    yield FeltText(Box(x + 14, y + 1, 100, upper), name, 17, PALE, side="left")
    size = round(min(upper * 0.8, 32))
    place = Box(x + 118, y + 1, width - 132, upper)
    yield FeltText(place, shares, size, GOLD, bold=True, side="right", wrap=True)
    if explained:
        lower = Box(x + 14, y + upper, width - 28, height - upper - 1)
        yield FeltText(lower, why, 18, side="left", wrap=True)
