"""Between hands of Red Dog nothing lasts: the house banks and every hand starts afresh."""

from typing import Self

from dealer_console.engine.entries import Words
from dealer_console.engine.game import ChiplessSeating, Hand, Moved, Saved, Terms
from dealer_console.engine.phrase import Illegal


class RedDogSeating(ChiplessSeating):
    banker = None

    def move(self, words: Words, terms: Terms, lot: int) -> Moved:
        raise Illegal("red-dog-no-moves")

    def opening(self, terms: Terms) -> tuple[str, ...]:
        return ()

    def require_may_bet(self, who: str) -> None:
        """Any box may."""

    def after(self, hand: Hand, terms: Terms) -> Self:
        return self

    def save(self) -> Saved:
        return {}
