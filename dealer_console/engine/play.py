"""Playing entries into a hand of any game."""

from collections.abc import Iterable

from dealer_console.engine.entries import Words, split_entry
from dealer_console.engine.game import Hand
from dealer_console.engine.games import game_named
from dealer_console.engine.irregularities import DEAD, require_in_shoe
from dealer_console.engine.phrase import Illegal, Unreadable, allowed

MAX_ENTRIES = 5_000
"""In one hand."""

MAX_LINE = 10_000
"""Characters in one line, its comment included."""


def enter(hand: Hand, words: Words) -> Hand:
    """The hand after one more entry."""
    if not words:
        raise Unreadable("entry-empty")
    if hand.settlement is not None:
        raise Illegal("hand-settled")
    after = hand.apply(words)
    if after.burnt:
        require_in_shoe(hand, after)
    return after


def may_be_dead(game: str, hand: Hand) -> list[str]:
    """The seats and names whose hand could be declared dead now."""
    seats = map(str, range(1, game_named(game).seats + 1))
    parties = dict.fromkeys([*seats, *hand.wagered()])
    return [who for who in parties if allowed(enter, hand, (DEAD, who))]


def replay(game: str, rules: str, entries: Iterable[str]) -> Hand:
    """The hand that these entries make."""
    hand = game_named(game).start(rules)
    for entry in entries:
        hand = enter(hand, split_entry(entry))
    return hand
