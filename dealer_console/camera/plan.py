"""Where a game's cards lie, and what a card that lies there would enter. It needs no OpenCV."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from dealer_console.engine.cards import Card
from dealer_console.engine.game import Hand
from dealer_console.engine.games import game_part
from dealer_console.engine.phrase import Phrase


class CameraPlace(NamedTuple):
    """A place for so many cards side by side or, with 0, for a pile of any number.

    `entry` is the words that come before its cards in an entry; with none, the camera only checks.
    That entry may need `suits`. If it has several cards, `key` opens the game's own prompt for it.
    """

    name: str
    label: Phrase
    cards: int = 1
    entry: str = ""
    suits: bool = False
    key: str = ""

    def entry_of(self, cards: Iterable[Card]) -> str:
        return " ".join((self.entry, *map(str, cards)))


def _any_order(hand: Hand, place: str) -> bool:
    return True


class CameraPlan(NamedTuple):
    """A game's card places, as they usually lie from left to right: the `PLAN` of its `camera`.

    `held` gives the cards that a hand has in each place. Where places share an entry's words,
    `is_next` says which of them takes the next card.
    """

    places: tuple[CameraPlace, ...]
    held: Callable[[Hand], Mapping[str, Sequence[Card | None]]]
    is_next: Callable[[Hand, str], bool] = _any_order

    @property
    def enters(self) -> bool:
        return any(place.entry for place in self.places)

    def entered(self, hand: Hand) -> dict[str, tuple[Card, ...]]:
        """The cards that are face up, in the places that have any."""
        held = self.held(hand).items()
        return {name: up for name, cards in held if (up := tuple(filter(None, cards)))}

    def due(self, hand: Hand) -> list[CameraPlace]:
        """The places whose cards the engine would accept now, those for one card first."""
        offered = {" ".join(option.words) for option in hand.options() if option.cards}
        due = (one for one in self.places if one.entry in offered and self.is_next(hand, one.name))
        return sorted(due, key=lambda place: place.cards)


def plan_for(game: str) -> CameraPlan:
    plan: CameraPlan = game_part(game, "camera").PLAN
    return plan
