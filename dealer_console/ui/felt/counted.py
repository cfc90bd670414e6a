"""The felt of a game that is only counted: its name and its limits."""

from collections.abc import Iterator

from dealer_console.text.say import name_of
from dealer_console.text.terms import stakes
from dealer_console.ui.felt.pieces import GOLD, HEIGHT, PALE, WIDTH, Baize, Box, FeltText, Piece
from dealer_console.ui.felt.view import TableView


def counted_cloth(view: TableView) -> Iterator[Piece]:
    def line(below_centre: int, height: int) -> Box:
        return Box.around(WIDTH / 2, HEIGHT / 2 + below_centre, WIDTH - 200, height)

    yield Baize()
    yield FeltText(line(-70, 90), name_of("game", view.game).upper(), 72, GOLD, bold=True)
    yield FeltText(line(20, 56), stakes(view.game, view.terms.rules), 44, GOLD)
    yield FeltText(line(85, 44), name_of("recording", "counts"), 32, PALE)
