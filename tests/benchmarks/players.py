"""Finding a player, among ten times as many."""

import tempfile
from itertools import product
from pathlib import Path
from random import Random

from dealer_console.floor.people.players import AddPlayer
from dealer_console.service import queries
from tests.benchmarks.result import Result, medians, milliseconds
from tests.casino import Casino

GIVEN = ("Anna", "Núria", "Tom", "Пётр", "Eva", "Pau", "Laia", "Dario", "Vera", "Ivo")
SYLLABLES = [one + other for one, other in product("bcdfglmnprstv", "aeiou")]
SEARCHES = {"a whole name": "sola nuria", "a card": "000017", "one letter": "a", "nothing": ""}
LISTED = 50


def venue(db, players):
    casino, rng = Casino(str(db)), Random(1)
    with casino.service.batch():
        casino.add_player("Núria Solà")
        for number in range(1, players):
            name = f"{rng.choice(GIVEN)} {''.join(rng.choices(SYLLABLES, k=3)).title()}"
            casino.do(AddPlayer(name, f"{number:06}", told_from=()))
    return casino


def measure():
    with tempfile.TemporaryDirectory() as folder:
        casinos = [venue(Path(folder, f"{size}.db"), size) for size in (20_000, 2_000)]
        for what, typed in SEARCHES.items():
            search = (queries.search_players, typed, LISTED)
            times = medians(50, *(lambda c=c, s=search: milliseconds(c.ask, *s) for c in casinos))
            yield Result(f"Search for {what}, 20,000 players against 2,000", "ms", *times, 1.5)
        for casino in casinos:
            casino.service.close()
