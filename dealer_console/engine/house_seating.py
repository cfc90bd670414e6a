"""Where the house always banks, nothing lasts between hands."""

from typing import Self

from dealer_console.engine.entries import Words
from dealer_console.engine.game import ChiplessSeating, Hand, Moved, Saved, Terms
from dealer_console.engine.phrase import Illegal


class HouseSeating(ChiplessSeating):
    """The seating of a game in which every hand starts afresh."""

    banker = None

    def move(self, words: Words, terms: Terms, lot: int) -> Moved:
        raise Illegal("seating-no-moves")

    def opening(self, terms: Terms) -> tuple[str, ...]:
        return ()

    def require_may_bet(self, who: str) -> None:
        """Anyone may."""

    def after(self, hand: Hand, terms: Terms) -> Self:
        return self

    def save(self) -> Saved:
        return {}
