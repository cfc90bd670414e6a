"""The entries that every game takes until its hand settles: `burn` and `dead`.

A game keeps a field `burnt`, and answers `burn` with `burnt_with`. `play.enter` holds those cards
against the shoe. A banked game answers `dead` with `Wagers.returned`.
"""

from collections.abc import Callable, Iterable

from dealer_console.engine.cards import Card, read_card, turn_up
from dealer_console.engine.entries import Words, arguments, split_entry
from dealer_console.engine.game import Hand

BURN, DEAD = "burn", "dead"
IRREGULARITIES = (BURN, DEAD)

DEAD_HAND = "dead-hand"
"""The flag of a hand in which some player's hand was declared dead."""


def burnt_with(
    hand: Hand, words: Words, read: Callable[[str], Card] = read_card
) -> tuple[Card, ...]:
    """A hand's `burnt` after a `burn` entry. `read` knows the game's pack."""
    if len(words) == 1:
        return hand.burnt
    return (*hand.burnt, read(*arguments(words, "burn CARD")))


def dead_word(words: Words) -> str:
    """Whom a `dead` entry names, as it was written."""
    return arguments(words, "dead WHO")[0]


def dead_in(entries: Iterable[str]) -> list[str]:
    """Those whom these accepted entries declare dead."""
    return [words[1] for words in map(split_entry, entries) if words[0] == DEAD]


def cards_out(hand: Hand) -> tuple[Card, ...]:
    """Every card known to have left the shoe in a hand."""
    return (*hand.burnt, *hand.cards)


def new_cards(before: Hand, after: Hand) -> tuple[Card, ...]:
    """The cards that left the shoe between two states of one hand."""
    return (*after.burnt[len(before.burnt) :], *after.cards[len(before.cards) :])


def require_in_shoe(before: Hand, after: Hand) -> None:
    """Refuse a card that the shoe cannot hold once the burnt cards are counted too."""
    seen = cards_out(before)
    for card in new_cards(before, after):
        seen = turn_up(seen, card, after.decks)
