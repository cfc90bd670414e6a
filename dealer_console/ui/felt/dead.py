"""The mark on a place whose hand is dead."""

from dealer_console.text.say import tr
from dealer_console.ui.felt.pieces import DARK, IVORY, Box, Tag


def dead_tag(room: Box) -> Tag:
    """It lies across the middle of the `room` that the bets had."""
    height = min(room.height, 32)
    strip = Box(room.x + 3, room.y + (room.height - height) / 2, room.width - 6, height)
    return Tag(strip, tr("Dead hand"), 17, IVORY, DARK, 6)
