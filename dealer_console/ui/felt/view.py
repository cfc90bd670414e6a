"""All that a felt is drawn from, and that a game's keys act on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from dealer_console.engine.cards import Card
from dealer_console.engine.entries import Option, split_entry
from dealer_console.engine.game import Hand, Seating, Terms
from dealer_console.engine.games import game_named
from dealer_console.engine.phrase import Refusal
from dealer_console.engine.play import enter
from dealer_console.engine.settlement import Settlement


@dataclass(frozen=True, slots=True)
class Typing:
    """An entry that the dealer has begun. `spot` is the game's own name for where it will go."""

    spot: str = ""
    text: str = ""
    cards: tuple[Card, ...] = ()


@dataclass(frozen=True)
class TableView:
    """`hand` is the one in play or, until the next starts, the one that has just settled.

    `chips` maps cents to colours, and `names` seat numbers to players. `last_bets` would put the
    last settled hand's bets down again. A `concealed` view gives away no result (for training).
    `earlier_bets` are those of the recent hands, newest first, and `gone` the seats whose players
    have left since `last_bets`. A `rewound` hand stands as a take-back left it.
    """

    game: str
    hand: Hand | None
    seating: Seating
    terms: Terms
    chips: Mapping[int, str]
    names: Mapping[str, str] = field(default_factory=dict)
    typing: Typing = field(default_factory=Typing)
    last_bets: tuple[str, ...] = ()
    concealed: bool = False
    earlier_bets: tuple[tuple[str, ...], ...] = ()
    gone: frozenset[str] = frozenset()
    rewound: bool = False

    @property
    def in_play(self) -> bool:
        return self.hand is not None and self.hand.settlement is None

    @property
    def result(self) -> Settlement | None:
        """The settlement, if there is one and it may be shown."""
        return self.hand.settlement if self.hand and not self.concealed else None

    def name_at(self, seat: int | str) -> str:
        return self.names.get(str(seat), "")

    def blank_hand(self) -> Hand:
        """A hand under the table's rules, with nothing entered."""
        return game_named(self.game).start(self.terms.rules)

    def open_hand(self) -> Hand:
        """The hand that the next entry goes into, or a `Refusal` if none can begin."""
        if self.hand is not None and self.in_play:
            return self.hand
        hand = self.blank_hand()
        for entry in self.seating.opening(self.terms):
            hand = enter(hand, split_entry(entry))
        return hand

    def hand_to_draw(self) -> Hand:
        """A new bet belongs to the next hand, so the last one leaves the felt as it is typed."""
        return self.hand if self.hand and not self.typing.spot else self.open_hand()

    @cached_property
    def options(self) -> dict[tuple[str, ...], Option]:
        """What the engine would accept in `open_hand`, by its words."""
        try:
            return {option.words: option for option in self.open_hand().options()}
        except Refusal:
            return {}
