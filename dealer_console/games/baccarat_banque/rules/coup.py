"""The cards of one hand: who has shown, who has drawn, and whose turn it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from dealer_console.engine.cards import Card, turn_up
from dealer_console.engine.nines import count, is_natural
from dealer_console.engine.phrase import Illegal
from dealer_console.engine.settlement import BANK
from dealer_console.games.baccarat_banque.rules.places import PLAYING_ORDER, place_name
from dealer_console.games.baccarat_banque.rules.points import Duty, duty_on


@dataclass(frozen=True, slots=True)
class Coup:
    """The cards of the three hands.

    `thirds` holds each decision made: a card, or None for standing. `natural` is the first hand to
    show one in time, which ends all drawing. `flags` are by the hand that raised them.
    """

    decks: int
    seen: tuple[Card, ...] = ()
    shown: Mapping[str, tuple[Card, Card]] = field(default_factory=dict)
    thirds: Mapping[str, Card | None] = field(default_factory=dict)
    natural: str | None = None
    flags: Mapping[str, str] = field(default_factory=dict)

    @property
    def turn(self) -> str | None:
        """The hand that draws or stands next, while drawing lasts."""
        if self.natural or len(self.thirds) == len(PLAYING_ORDER):
            return None
        return PLAYING_ORDER[len(self.thirds)]

    @property
    def face_down(self) -> tuple[str, ...]:
        return tuple(hand for hand in PLAYING_ORDER if hand not in self.shown)

    @property
    def over(self) -> bool:
        return self.turn is None and not self.face_down

    def decides(self, side: str) -> bool:
        """Whether a side's result against the bank lies in the open."""
        return self.turn is None and side in self.shown and BANK in self.shown

    def cards_of(self, hand: str) -> tuple[Card | None, ...]:
        third = self.thirds.get(hand)
        return (*self.shown.get(hand, (None, None)), *([third] if third else []))

    def total(self, hand: str) -> int:
        """The count of the hand's cards that are face up."""
        return count(card for card in self.cards_of(hand) if card)

    def duty(self, hand: str) -> Duty | None:
        """What the drawing rule asks of a side. The bank is free, and unseen cards are unknown."""
        if hand == BANK or hand not in self.shown:
            return None
        return duty_on(count(self.shown[hand]))

    def _against_rule(self, hand: str, *, draws: bool) -> bool:
        return self.duty(hand) == ("must-stand" if draws else "must-draw")

    def require_may_decide(self, hand: str, *, draws: bool) -> None:
        if self.natural:
            raise Illegal("banque-natural-ends-drawing")
        if self.turn is None:
            raise Illegal("banque-drawing-over")
        if hand != self.turn:
            raise Illegal("banque-out-of-turn", hand=place_name(self.turn))
        if self._against_rule(hand, draws=draws):
            name, total = place_name(hand), self.total(hand)
            if draws:
                raise Illegal("banque-must-stand", hand=name, total=total)
            raise Illegal("banque-must-draw", hand=name, total=total)

    def decide(self, hand: str, third: Card | None) -> Self:
        self.require_may_decide(hand, draws=third is not None)
        seen = turn_up(self.seen, third, self.decks) if third else self.seen
        return replace(self, seen=seen, thirds={**self.thirds, hand: third})

    def show(self, hand: str, first: Card, second: Card) -> Self:
        if hand not in self.face_down:
            raise Illegal("banque-already-shown", hand=place_name(hand))
        seen = turn_up(turn_up(self.seen, first, self.decks), second, self.decks)
        coup = replace(self, seen=seen, shown={**self.shown, hand: (first, second)})
        if is_natural(count((first, second))):
            if self.thirds:
                return replace(coup, flags={**self.flags, hand: "missed-natural"})
            return replace(coup, natural=self.natural or hand)
        if hand in self.thirds and coup._against_rule(hand, draws=self.thirds[hand] is not None):
            return replace(coup, flags={**self.flags, hand: "wrong-draw"})
        return coup
