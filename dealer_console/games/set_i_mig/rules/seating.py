"""Between hands of Set i mig one thing lasts: who holds the bank."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Self

from dealer_console.engine.entries import Words
from dealer_console.engine.game import SHUFFLE_EACH_HAND, ChiplessSeating, Hand, Moved, Saved, Terms
from dealer_console.engine.phrase import Illegal, Phrase, Unreadable, phrase
from dealer_console.engine.settlement import HOUSE
from dealer_console.games.set_i_mig.rules.hand import SetIMigHand, read_banker
from dealer_console.games.set_i_mig.rules.pack import SET_I_MIG

SETTINGS: Mapping[str, tuple[str, ...]] = MappingProxyType(
    {
        "pass_bank": ("no", "yes"),
        "card_faces": ("french", "spanish"),
        SHUFFLE_EACH_HAND: ("no", "yes"),
    }
)


def holds_the_bank(banker: str) -> Phrase:
    if banker == HOUSE:
        return phrase("set-i-mig-house-banks")
    return phrase("set-i-mig-seat-banks", seat=banker)


@dataclass(frozen=True, slots=True)
class SetIMigSeating(ChiplessSeating):
    """Who holds the bank between hands: a seat number, or None for the house."""

    banker: str | None = None

    def move(self, words: Words, terms: Terms, lot: int) -> Moved:
        if not words:
            raise Unreadable("entry-empty")
        if words[0] != "banker":
            raise Unreadable("entry-unknown", word=words[0], known="banker")
        banker = read_banker(words)
        if banker == (self.banker or HOUSE):
            raise Illegal("set-i-mig-banker-same")
        return Moved(SetIMigSeating(None if banker == HOUSE else banker), holds_the_bank(banker))

    def opening(self, terms: Terms) -> tuple[str, ...]:
        return (f"banker {self.banker or HOUSE}",)

    def require_may_bet(self, who: str) -> None:
        """A hand names its banker, and refuses that bet itself."""

    def after(self, hand: Hand, terms: Terms) -> Self:
        assert isinstance(hand, SetIMigHand) and hand.settlement
        if terms.settings.get("pass_bank") == "yes":
            for played, line in zip(hand.table.hands, hand.settlement.payouts, strict=True):
                if played.total == SET_I_MIG and line.net > 0:
                    return replace(self, banker=line.party)
        return self

    def reseated(self, seat: str, to: str) -> Self:
        if to == self.banker:
            raise Illegal("seat-not-free", seat=to)
        return replace(self, banker=to) if seat == self.banker else self

    def save(self) -> Saved:
        return {"banker": self.banker}
