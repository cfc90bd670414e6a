"""Hands as a dealer hears them called, for practice in keying them."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from dealer_console.engine.cards import read_card
from dealer_console.engine.entries import split_entry
from dealer_console.engine.game import Hand, Seating, Terms
from dealer_console.engine.games import game_named
from dealer_console.engine.phrase import allowed
from dealer_console.engine.play import replay
from dealer_console.practice.players import habits_for, play_hand, ready_to_deal
from dealer_console.practice.players.habits import Deal
from dealer_console.practice.players.shoe import SimulatedShoe
from dealer_console.practice.training.questions import course_for

PACE_MILLISECONDS = 2_000
"""What a dealer has for one entry."""
CHANGING = 0.4
"""The share of hands in which a player changes their bet."""

_MOST_PLAYERS = 6
_STACK_IN_BETS = 40


class TableCall(NamedTuple):
    """One entry, or with `same_bets` all of the last hand's bets."""

    entries: tuple[str, ...]
    same_bets: bool = False


class CalledHand(NamedTuple):
    """A hand with its calls.

    `first` is the hand as its seating opens it, and `last` as it settles.
    """

    seating: Seating
    first: Hand
    last: Hand
    last_bets: tuple[str, ...]
    calls: tuple[TableCall, ...]


def called_hands(game: str, terms: Terms, rng: Random) -> Iterator[CalledHand]:
    """One table's hands, without end."""
    habits, shoe = habits_for(game), SimulatedShoe(game, terms.rules, rng)
    least, seats = habits.least_bet(terms.rules), game_named(game).seats
    crowd = sorted(rng.sample(range(1, seats + 1), min(habits.crowd[1], _MOST_PLAYERS)))
    chips = {str(seat): least * _STACK_IN_BETS for seat in crowd}
    seating, wishes = game_named(game).seating(None), dict[str, int]()
    last_bets: tuple[str, ...] = ()
    while True:
        seating = ready_to_deal(game, seating, terms, chips, rng)
        for seat in chips:
            if seat not in wishes or rng.random() < CHANGING:
                wishes[seat] = least * rng.choice(habits.bet_sizes)
        shoe.ready()
        opening = seating.opening(terms)
        first = replay(game, terms.rules, opening)
        bets = {seat: wish for seat, wish in wishes.items() if seat != seating.banker}
        turns = list(play_hand(game, Deal(first, bets, shoe, rng)))
        last = turns[-1].after
        betting = [TableCall((bet,)) for bet in last.bets()]
        if set(last_bets) & set(last.bets()) and _all_bet_again(last_bets, last):
            changes = bet_changes(last_bets, last.bets())
            if allowed(replay, game, terms.rules, (*opening, *last_bets, *changes)):
                betting = [TableCall(last_bets, True), *(TableCall((bet,)) for bet in changes)]
        closing = [TableCall(("close",))] if betting else []
        placed = {"close", *(bet.lower() for bet in last.bets())}
        play = [TableCall((turn.entry,)) for turn in turns if turn.entry not in placed]
        yield CalledHand(seating, first, last, last_bets, (*betting, *closing, *play))
        seating, last_bets = seating.after(last, terms), last.bets()


def _all_bet_again(last_bets: Sequence[str], hand: Hand) -> bool:
    return all(split_entry(bet)[1] in hand.wagered() for bet in last_bets)


def bet_changes(before: Sequence[str], after: Sequence[str]) -> list[str]:
    """The entries that turn one set of bets into another, removals first."""
    kept = {bet.rpartition(" ")[0] for bet in after}
    spots = (bet.rpartition(" ")[0] for bet in before)
    removals = [f"{spot} 0" for spot in spots if spot not in kept]
    return removals + [bet for bet in after if bet not in before]


def calls_met(game: str, calls: Sequence[TableCall], keyed: Sequence[str]) -> int:
    """How many calls, from the first, the keyed entries are: one key may make several. Or 0."""
    given = [_essence(game, entry) for entry in keyed]
    wanted: list[tuple[str, ...]] = []
    for count, call in enumerate(calls, start=1):
        wanted += (_essence(game, entry) for entry in call.entries)
        if len(wanted) >= len(given):
            return count if sorted(wanted) == sorted(given) else 0
    return 0


def _essence(game: str, entry: str) -> tuple[str, ...]:
    """An entry's words, without the suits, which no key gives."""
    words = course_for(game).as_keyed(split_entry(entry))
    return tuple(read_card(w).rank_name if allowed(read_card, w) else w for w in words)
