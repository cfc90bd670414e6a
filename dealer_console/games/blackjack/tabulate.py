"""Writes `rules/edge_table.py` again, in a few minutes. Run it as a module."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

from dealer_console.engine.rules import MAX_DECKS
from dealer_console.games.blackjack.rules import edge_table
from dealer_console.games.blackjack.rules.best_play import house_edge
from dealer_console.games.blackjack.rules.house import BlackjackRules
from dealer_console.games.blackjack.rules.theory import COLUMNS, UNIT, row_of

_HEADING = '''\
"""The house edge under every set of rules. `tabulate` writes this; `theory` reads it."""

EDGES = {
'''


def _rows() -> Iterator[str]:
    for words in product(
        (f"decks={decks}" for decks in range(1, MAX_DECKS + 1)),
        ("soft_17=stand", "soft_17=hit"),
        ("blackjack_takes=all", "blackjack_takes=original", "hole_card=yes"),
        ("double=any", "double=9-11"),
        ("double_after_split=yes", "double_after_split=no"),
    ):
        rules = BlackjackRules.read(" ".join(words))
        row = (rules._replace(split_hands=most, surrender=kind) for most, kind in COLUMNS)
        edges = " ".join(str(round(house_edge(one) * UNIT)) for one in row)
        yield f'    "{row_of(rules)}": "{edges}",\n'


if __name__ == "__main__":
    Path(edge_table.__file__).write_text(f"{_HEADING}{''.join(_rows())}}}\n", encoding="utf-8")
