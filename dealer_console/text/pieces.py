"""A chip or a plaque, in words."""

from dealer_console.text import local
from dealer_console.text.say import tr


def piece_name(piece: int) -> str:
    return tr("plaque {value:chips}", value=-piece) if piece < 0 else local.chips(piece)
