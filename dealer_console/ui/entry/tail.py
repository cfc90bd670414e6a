"""The rest of a phrase whose start was refused."""

from dataclasses import dataclass

QUICK_KEYS = frozenset("dhuwlec*")
"""Each ends a bet in place of its digits; see `betting`."""

_SPOT_KEYS = frozenset(("left", "right", "up", "down", "+"))
_SEAT_KEYS = frozenset(f"f{number}" for number in range(1, 13))


def names_a_seat(key: str) -> bool:
    return key in _SEAT_KEYS or key.startswith(("seat:", "who:"))


@dataclass(slots=True)
class Tail:
    """It follows the keys as the phrase would have, to find where the phrase ends.

    `length` counts the digits so far. One that is `chained` runs through further bets, to Enter.
    """

    length: int = 0
    chained: bool = False
    entered: bool = False
    over: bool = False

    @property
    def blocks(self) -> bool:
        """Whether it now takes even the keys that could be no part of it."""
        return self.chained or self.length > 0

    @property
    def has_swallowed(self) -> bool:
        return self.blocks or self.entered

    def takes(self, key: str) -> bool:
        """Whether the key is swallowed. Either way the tail may be `over` afterwards."""
        if key.isdigit() or (key == "." and self.length):
            self.length += 1
        elif key in ("backspace", "-") and self.length:
            self.length -= 1
        elif key == "enter":
            # Enter may come between a seat and its amount.
            self.over, self.entered = self.blocks or self.entered, True
        elif key in ("escape", "/", "backspace"):
            self.over = True
        elif self.chained:
            self.length = 0
        elif names_a_seat(key) or (key == "+" and self.length):
            self.over = True
            return False
        elif not self.length and key not in _SPOT_KEYS:
            self.over = True
            return key in QUICK_KEYS
        return True
