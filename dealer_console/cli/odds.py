"""`odds`: a game's odds, from the engine's own pay rules."""

import argparse
import json
from collections.abc import Iterator
from fractions import Fraction

from dealer_console.cli import OK
from dealer_console.engine.game import GameSheet
from dealer_console.engine.games import GAME_NAMES, game_named
from dealer_console.text.say import name_of, say

_PLACES = 12


def configure(parser: argparse.ArgumentParser) -> None:
    games = ", ".join(GAME_NAMES)
    parser.add_argument("game", metavar="GAME", type=str.lower, choices=GAME_NAMES, help=games)
    parser.add_argument("--decks", type=int, metavar="N", help="packs in the shoe, 1 to 8")
    parser.add_argument(
        "--rules", default="", metavar="WORDS", help='house rules: "name=value name=value"'
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> int:
    game = game_named(args.game)
    # A game whose shoe is fixed has no such rule, and may still be asked for the shoe that it has.
    agrees = args.decks in (None, game.start(args.rules).decks)
    odds = game.odds(args.rules if agrees else f"decks={args.decks} {args.rules}")
    if args.json:
        print(_json({"game": game.name, **odds.data}))
    else:
        tables = ("\n".join(_table(sheet)) for sheet in odds.sheets)
        print(name_of("game", game.name), "\n".join(map(say, odds.notes)), *tables, sep="\n\n")
    return OK


def _json(value: object) -> str:
    """Like `json.dumps`, which cannot write a number to a fixed number of places."""
    match value:
        case Fraction():
            whole, part = divmod(round(abs(value) * 10**_PLACES), 10**_PLACES)
            return f"{'-' if value < 0 else ''}{whole}.{part:0{_PLACES}}"
        case dict():
            pairs = (f"{json.dumps(str(key))}: {_json(item)}" for key, item in value.items())
            return f"{{{', '.join(pairs)}}}"
        case list() | tuple():
            return f"[{', '.join(map(_json, value))}]"
    return json.dumps(value)


def _table(sheet: GameSheet) -> Iterator[str]:
    rows = [[say(cell) for cell in row] for row in (sheet.headings, *sheet.rows)]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    yield say(sheet.title)
    for name, *figures in rows:
        yield "  ".join(["", name.ljust(first), *map(str.rjust, figures, widths)])
