"""A board as pieces, on a canvas of the screen's own shape whose shorter side is `SIDE`."""

from collections.abc import Iterator
from math import ceil

from dealer_console.text.say import name_of, tr, trc
from dealer_console.text.terms import stakes
from dealer_console.ui.display.board import Board, Held, layout_for
from dealer_console.ui.display.parts import laid_out
from dealer_console.ui.felt.cards import CARD_SHAPE
from dealer_console.ui.felt.pieces import (
    DARK,
    GOLD,
    IVORY,
    PALE,
    PLATES,
    SHADE,
    Baize,
    Box,
    FeltText,
    Piece,
    Tag,
)

SIDE = 900
GROUND, _PANEL, _RAISED = "#07130e", "#10281d", "#173727"
_GAP, _HEADING, _CALL, _RECENT = 20, 84, 104, 190
_RECENT_WIDTH, _SCORE = 240, 320
_LARGEST_CARD = 300


def draw(board: Board, width: float, height: float) -> Iterator[Piece]:
    left, wide, top = _GAP, width - 2 * _GAP, _GAP / 2
    if board.practice:
        band = tr("Practice floor: nothing here is real money")
        yield Tag(Box(0, 0, width, 40), band, 24, GOLD, DARK, 0)
        top += 36
    yield from _heading(board, Box(left, top, wide, _HEADING))
    top += _HEADING + _GAP / 2
    score = layout_for(board.game).score
    foot = _SCORE if score else _RECENT
    recent = Box(left, height - _GAP - foot, wide, foot)
    tall = recent.y - _GAP - top
    if width >= height:
        beside = max(wide * 0.29, 340)
        stage = Box(left, top, wide - beside - _GAP, tall)
        pays = Box(left + wide - beside, top, beside, tall)
    else:
        stage = Box(left, top, wide, tall * 0.6)
        pays = Box(left, top + stage.height + _GAP, wide, tall - stage.height - _GAP)
    yield from _stage(board, stage)
    yield from _pay_table(board, pays)
    yield from score(board, recent) if score else _recent(board, recent)


def _heading(board: Board, box: Box) -> Iterator[Piece]:
    half = box._replace(width=box.width / 2 - _GAP)
    yield FeltText(half, name_of("game", board.game).upper(), 64, GOLD, bold=True, side="left")
    limits = stakes(board.game, board.terms.rules)
    yield FeltText(half._replace(x=box.x + box.width / 2 + _GAP), limits, 56, IVORY, True, "right")


def _stage(board: Board, box: Box) -> Iterator[Piece]:
    yield Baize(box, 40)
    inner = _within(box, 30)
    hand = board.hand
    hands = list(layout_for(board.game).held(hand)) if hand and hand.describe().holdings else []
    if not hands:
        yield FeltText(inner, board.call, 84, bold=True, wrap=True)
        return
    cards = inner._replace(height=inner.height - _CALL)
    for held, cell in zip(hands, _cells(cards, len(hands)), strict=True):
        yield from _held(board, held, cell)
    call = Box(inner.x, cards.y + cards.height + 6, inner.width, _CALL - 6)
    yield Tag(call, "", fill=SHADE, radius=18)
    yield FeltText(
        _within(call, 14, 2),
        board.call,
        58,
        GOLD if hand and hand.settlement else IVORY,
        True,
        wrap=True,
    )


def _cells(box: Box, count: int) -> Iterator[Box]:
    """In as many rows as makes two or three cards largest, each row centred."""

    def card_height(rows: int) -> float:
        return min(box.height / rows * 0.56, box.width / ceil(count / rows) / 3 / CARD_SHAPE)

    across = ceil(count / max(range(1, count + 1), key=card_height))
    width, height = box.width / across, box.height / ceil(count / across)
    for index in range(count):
        row, place = divmod(index, across)
        indent = (across - min(across, count - row * across)) * width / 2
        yield _within(
            Box(box.x + indent + place * width, box.y + row * height, width, height), 6, 4
        )


def _held(board: Board, held: Held, cell: Box) -> Iterator[Piece]:
    if not held.label:
        tall = min(cell.height - _GAP, _LARGEST_CARD)
        yield from laid_out(board, _within(cell, 0, (cell.height - tall) / 2), held.cards)
        return
    line = min(cell.height * 0.2, 64)
    yield Tag(cell, "", fill="#30000000", radius=14)
    label = _within(cell._replace(height=line), 8, 0)
    yield FeltText(label, held.label, round(line * 0.7), GOLD, bold=True)
    room = _within(cell, 12, line * 1.14)
    # Two cards are no larger than three, so that a hand keeps its size as it draws.
    tall = min(room.height, room.width / 3 / CARD_SHAPE * 1.1)
    yield from laid_out(board, _within(room, 0, (room.height - tall) / 2), held.cards)
    if held.note:
        fill, ink = PLATES[held.verdict] if held.verdict else (SHADE, IVORY)
        note = Box(cell.x, cell.y + cell.height - line, cell.width, line)
        yield Tag(note, held.note, round(line * 0.74), fill, ink, 14)


def _pay_table(board: Board, box: Box) -> Iterator[Piece]:
    yield Tag(box, "", fill=_PANEL, radius=24)
    lines, inner = list(layout_for(board.game).pay_table(board)), _within(box, 12)
    height = inner.height / len(lines)
    for index, line in enumerate(lines):
        row = _within(Box(inner.x, inner.y + index * height, inner.width, height), 0, 3)
        yield Tag(row, "", fill=GOLD if line.lit else _RAISED, radius=14)
        words = _within(row, 16, 2)
        what = words._replace(width=words.width * 0.58)
        pays = Box(what.x + words.width * 0.6, words.y, words.width * 0.4, words.height)
        yield FeltText(what, line.what, 30, DARK if line.lit else IVORY, side="left", wrap=True)
        yield FeltText(pays, line.pays, 36, DARK if line.lit else GOLD, bold=True, side="right")


def _recent(board: Board, box: Box) -> Iterator[Piece]:
    if not board.recent:
        yield Tag(box, "", fill=_PANEL, radius=18)
        yield FeltText(_within(box, _GAP), tr("Hands appear here as they are settled."), 30, PALE)
    places = max(int(box.width // _RECENT_WIDTH), 1)
    step = (box.width + _GAP / 2) / places
    for index in range(places if board.recent else 0):
        tile = Box(box.x + index * step, box.y, step - _GAP / 2, box.height)
        yield Tag(tile, "", fill=_PANEL, radius=18)
        if index < len(board.recent):
            number, scene = board.recent[index]
            yield FeltText(
                Box(tile.x, tile.y + 4, tile.width, 28),
                tr("Hand {number}", number=number),
                20,
                PALE,
            )
            body = Box(tile.x + 10, tile.y + 36, tile.width - 20, tile.height - 44)
            if scene:
                yield from layout_for(board.game).in_brief(board, scene, body)
            else:
                yield FeltText(body, trc("a voided hand", "Void"), 28)


def _within(box: Box, across: float, down: float | None = None) -> Box:
    down = across if down is None else down
    return Box(box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down)
