"""Between hands of Red Dog nothing lasts: the house banks and every hand starts afresh."""

from collections.abc import Mapping
from typing import Self

from dealer_console.engine.entries import Words
from dealer_console.engine.game import Hand, Moved, Saved, Sheet, Terms
from dealer_console.engine.phrase import Illegal


class RedDogSeating:
    banker = None

    def move(self, words: Words, terms: Terms, lot: int) -> Moved:
        raise Illegal("red-dog-no-moves")

    def opening(self, terms: Terms) -> tuple[str, ...]:
        return ()

    def require_may_bet(self, who: str) -> None:
        """Any box may."""

    def after(self, hand: Hand, terms: Terms) -> Self:
        return self

    def corrected(self, changes: Mapping[str, int]) -> Self:
        return self

    def for_new_shift(self) -> Self:
        return self

    def sheets(self) -> tuple[Sheet, ...]:
        return ()

    def save(self) -> Saved:
        return {}
