"""What every game offers: a `Hand` for play, a `Seating` for what lasts between hands."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol, Self

from dealer_console.engine.cards import Card
from dealer_console.engine.entries import Option, Words
from dealer_console.engine.phrase import Phrase
from dealer_console.engine.rules import Rule
from dealer_console.engine.settlement import Expectation, Mispay, Settlement

_FIGURE_CELLS = ("cell-money", "cell-number", "cell-percent")

Saved = dict[str, Any]
"""A seating as JSON values. It is stored in the journal, so its keys are part of the format."""


class Holding(NamedTuple):
    """Cards that lie together. None is a card face down."""

    label: Phrase
    cards: tuple[Card | None, ...]


class Scene(NamedTuple):
    """The table in terms that need no knowledge of the game: what to announce, and the cards."""

    call: Phrase
    holdings: tuple[Holding, ...]


class GameSheet(NamedTuple):
    """A game's own rows for a report."""

    title: Phrase
    headings: tuple[Phrase, ...]
    rows: tuple[tuple[Phrase, ...], ...]

    def holds_figures(self, column: int) -> bool:
        return any(row[column].code in _FIGURE_CELLS for row in self.rows)


class Odds(NamedTuple):
    """Exact odds: `data` for programs (JSON values, or `Fraction`s), the rest for people."""

    data: dict[str, Any]
    notes: tuple[Phrase, ...]
    sheets: tuple[GameSheet, ...]


class Hand(Protocol):
    """One hand's immutable state."""

    @property
    def decks(self) -> int: ...

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every card in play that was entered, in order."""

    @property
    def burnt(self) -> tuple[Card, ...]:
        """The cards that were named as burnt or exposed, in order."""

    @property
    def settlement(self) -> Settlement | None: ...

    def apply(self, words: Words) -> "Hand":
        """The hand after an entry, or a `Refusal`. Callers go through `play.enter`."""

    def options(self) -> tuple[Option, ...]:
        """What may be entered next, irregularities apart; nothing once the hand has settled."""

    def describe(self) -> Scene: ...

    def bets(self) -> tuple[str, ...]:
        """The entries that would put this hand's opening bets down again."""

    def wagered(self) -> dict[str, int]:
        """What each party bet, for ratings: its opening bets, or all that it put in a pot."""

    def staked(self) -> dict[str, int]:
        """All that each party has put up so far, raises included: what a void gives back."""

    def mispays(self) -> tuple[Mispay, ...]:
        """The plausible ways to have paid this settled hand wrongly out of the tray."""

    def expectation(self) -> Expectation | None:
        """The theoretical win, where the house banks."""


class Terms(NamedTuple):
    """A table's house rules (the words of a `rules` line) and its `Game.settings`."""

    rules: str
    settings: Mapping[str, str]

    @property
    def spanish_faces(self) -> bool:
        """Whether the table's pack is a Spanish one, whose cards are named by their numbers."""
        return self.settings.get("card_faces") == "spanish"


SHUFFLE_EACH_HAND = "shuffle_each_hand"
"""A table setting, "no" or "yes", of a game that some houses shuffle for every hand."""


class Moved(NamedTuple):
    """A seating after a move, and what happened in words.

    `supervised` moves need a supervisor and a reason. `vacated` names seats that were given up.
    """

    seating: "Seating"
    what: Phrase
    supervised: bool = False
    vacated: tuple[str, ...] = ()


class Seating(Protocol):
    """What lasts between hands: stacks, button, bank, punta. Immutable."""

    @property
    def banker(self) -> str | None:
        """The seat or name behind the party `BANK`, if a player holds the bank."""

    def move(self, words: Words, terms: Terms, lot: int) -> Moved:
        """Sit down, top up, bid, retire… `lot` is a large secure random number."""

    def opening(self, terms: Terms) -> tuple[str, ...]:
        """The entries that begin the next hand, or a `Refusal` if none can begin."""

    def require_may_bet(self, who: str) -> None:
        """A `Refusal` if the table bars this party for a reason that a hand cannot know."""

    def after(self, hand: Hand, terms: Terms) -> "Seating":
        """The seating once a hand begun from `opening` has settled."""

    def corrected(self, changes: Mapping[str, int]) -> "Seating":
        """The seating after a ruling moves chips to or from parties, or a `Refusal`."""

    def paid(self, seat: str, cents: int, terms: Terms) -> Moved | None:
        """The stacks after a seat buys in or, if negative, tips. None where it has no stack."""

    def reseated(self, seat: str, to: str) -> "Seating":
        """The seating once a player has gone to another seat, or a `Refusal`."""

    def rejoined(self, seat: str, before: Saved) -> "Seating":
        """The seating with a leave undone: the seat is as it was `before`, or a `Refusal`."""

    def for_new_shift(self) -> "Seating":
        """The same seating with its `sheets` started afresh, for a change of shift."""

    def sheets(self) -> tuple[GameSheet, ...]: ...

    def save(self) -> Saved: ...


class ChiplessSeating:
    """The part of a `Seating` that is the same wherever no chips stay on the table."""

    __slots__ = ()

    def corrected(self, changes: Mapping[str, int]) -> Self:
        return self

    def paid(self, seat: str, cents: int, terms: Terms) -> None:
        return None

    def reseated(self, seat: str, to: str) -> Self:
        return self

    def rejoined(self, seat: str, before: Saved) -> Self:
        return self

    def for_new_shift(self) -> Self:
        return self

    def sheets(self) -> tuple[GameSheet, ...]:
        return ()


class Game(Protocol):
    """A game's rules: the `GAME` of its folder's `rules` package."""

    @property
    def name(self) -> str: ...

    @property
    def seats(self) -> int: ...

    @property
    def rules(self) -> tuple[Rule, ...]: ...

    @property
    def settings(self) -> Mapping[str, tuple[str, ...]]:
        """Table settings that no hand depends on, each with its choices, the default first."""

    @property
    def shuffles_every_hand(self) -> bool: ...

    @property
    def place_code(self) -> str:
        """The phrase that names a `seat` in this game: a seat, or a box."""

    @property
    def keeps_score(self) -> bool:
        """Whether players follow the results of a whole shoe, and not just the last few."""

    def start(self, rules: str) -> Hand:
        """A new hand under the words of a `rules` line, or a `Refusal` of them."""

    def shoe(self, rules: str) -> tuple[Card, ...]:
        """Every card of a full shoe."""

    def seating(self, saved: Saved | None) -> Seating:
        """A saved seating, or that of an empty table."""

    def odds(self, rules: str) -> Odds:
        """The odds under the words of a `rules` line. They may take a while."""


def fresh_shoe_each_hand(game: Game, settings: Mapping[str, str]) -> bool:
    """Whether every hand starts from a full shoe, by the game's rules or the table's setting."""
    return game.shuffles_every_hand or settings.get(SHUFFLE_EACH_HAND) == "yes"
