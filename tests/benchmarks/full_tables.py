"""Simulated hands at a full table of each game, where a bettor changes the bet in 40% of hands."""

from random import Random
from typing import NamedTuple

from dealer_console.engine.entries import split_entry
from dealer_console.engine.game import Terms
from dealer_console.engine.games import game_named
from dealer_console.engine.money import brief
from dealer_console.engine.play import replay
from dealer_console.practice.players import habits_for, play_hand
from dealer_console.practice.players.habits import Deal
from dealer_console.practice.players.shoe import SimulatedShoe
from dealer_console.practice.training.pace import CHANGING

STANDING = ("a", "b", "c")


class FullTable(NamedTuple):
    """`moves` seat the table, as do the keys `seating`. `spots` are where the bets lie."""

    rules: str
    spots: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    seating: str = ""


TABLES = {
    "red-dog": FullTable("min=5 max=200", tuple("123456")),
    "brag": FullTable(
        "big_blind=2 rake=5 rake_cap=3",
        moves=tuple(f"sit {seat} 100" for seat in range(1, 7)),
        seating=" ".join(f"f{seat} 2 100 enter" for seat in range(1, 7)),
    ),
    "set-i-mig": FullTable("min=2 max=100", tuple("1234567")),
    "baccarat-banque": FullTable(
        "min=10 max=1000 commission=2",
        (
            *(f"{seat} {'right' if seat <= 6 else 'left'}" for seat in range(1, 12)),
            *map(" ".join, zip(STANDING, ("left", "right", "both"), strict=True)),
        ),
        ("bid 12 100000", "award"),
        "f12 enter 100000 enter space",
    ),
}


class Dealt(NamedTuple):
    """A hand: whether the shoe was shuffled for it, the stacks topped up, and its turns of play."""

    shuffled: bool
    top_ups: list[str]
    bets: list[str]
    turns: list
    last: object


def hands(game, count, seed=1):
    """A changed bet is another of the sizes that the simulator's players choose from."""
    table, habits, rng = TABLES[game], habits_for(game), Random(seed)
    terms = Terms(table.rules, {name: one[0] for name, one in game_named(game).settings.items()})
    seating, shoe = game_named(game).seating(None), SimulatedShoe(game, table.rules, rng)
    sizes = [habits.least_bet(table.rules) * size for size in habits.bet_sizes]
    amounts = {spot: rng.choice(sizes) for spot in table.spots}
    for move in table.moves:
        seating = seating.move(split_entry(move), terms, 0).seating
    for _ in range(count):
        stacks = getattr(seating, "players", {})
        top_ups = [f"top-up {seat} 50" for seat, one in stacks.items() if one.stack < 30_00]
        for move in top_ups:
            seating = seating.move(split_entry(move), terms, 0).seating
        for spot, amount in amounts.items():
            if rng.random() < CHANGING:
                amounts[spot] = rng.choice([size for size in sizes if size != amount])
        bets = [f"bet {spot} {brief(amount)}" for spot, amount in amounts.items()]
        shuffled = shoe.ready()
        first = replay(game, table.rules, [*seating.opening(terms), *bets])
        turns = list(play_hand(game, Deal(first, {}, shoe, rng)))
        seating = seating.after(turns[-1].after, terms)
        yield Dealt(shuffled, top_ups, bets, turns, turns[-1].after)
