"""`simulate`: fill a new practice database with a seeded casino."""

import argparse
from collections.abc import Callable

from dealer_console.cli import OK
from dealer_console.cli.common import add_db, progress
from dealer_console.engine.entries import read_number
from dealer_console.engine.games import GAME_NAMES

_CHOICES = (*GAME_NAMES, "counted")


def _up_to(most: int) -> Callable[[str], int]:
    def read(word: str) -> int:
        number = read_number(word, 1, most)
        if number is None:
            raise argparse.ArgumentTypeError(f"must be a whole number from 1 to {most}")
        return number

    return read


def _games(words: str) -> tuple[str, ...]:
    games = tuple(word.strip() for word in words.lower().split(","))
    for game in games:
        if game not in _CHOICES:
            known = ", ".join(_CHOICES)
            raise argparse.ArgumentTypeError(f"“{game}” is not a game. Choose from {known}")
    return games


def configure(parser: argparse.ArgumentParser) -> None:
    add_db(parser, required=True)
    for name, kind, default, what in (
        ("--tables", _up_to(200), 4, "tables, of the games in turn"),
        ("--days", _up_to(3660), 7, "gaming days"),
        ("--hands", _up_to(1000), 400, "hands at each table in a day, roughly"),
        ("--seed", int, 1, "the same seed gives the same journal"),
    ):
        parser.add_argument(
            name, type=kind, default=default, metavar="N", help=f"{what} (default: {default})"
        )
    parser.add_argument(
        "--games",
        type=_games,
        metavar="A,B,…",
        help=f"the games to deal in turn, from {', '.join(_CHOICES)} (default: the first four)",
    )
    parser.epilog = "A database that already has data is refused, and left as it is."


def run(args: argparse.Namespace) -> int:
    from dealer_console.practice.crew import ROULETTE, USUAL_GAMES, roster
    from dealer_console.practice.house import sign_in_list
    from dealer_console.practice.simulation import FIRST_DAY, simulate

    with progress("Simulating") as show:
        hands = simulate(
            args.db,
            tables=args.tables,
            days=args.days,
            seed=args.seed,
            hands_a_day=args.hands,
            games=[ROULETTE if one == "counted" else one for one in args.games or USUAL_GAMES],
            progress=show,
        )
    print(f"Played {hands} hands, from {FIRST_DAY} on. Open the console on them and sign in:")
    print(sign_in_list(roster(1)))
    return OK
