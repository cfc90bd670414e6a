"""Punto banco's exact odds, by dealing every six values under the drawing rule."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import perm

from dealer_console.engine.cards import packs
from dealer_console.engine.game import GameSheet, Odds
from dealer_console.engine.nines import is_natural, total_of, value_of
from dealer_console.engine.phrase import phrase
from dealer_console.games.punto_banco.rules.coup import banco_draws, punto_draws
from dealer_console.games.punto_banco.rules.pay_table import (
    ENDINGS,
    PAIR_ODDS,
    PuntoPayTable,
    ending_of,
)
from dealer_console.games.punto_banco.rules.spots import PAIRS, SPOTS, spot_name
from dealer_console.games.punto_banco.rules.theory import pair_chance


def count_endings(decks: int) -> tuple[int, ...]:
    """For each of `ENDINGS`, how many orders of a full shoe's top six cards lead to it."""
    full = Counter(map(value_of, packs(decks)))
    totals: Counter[tuple[int, int]] = Counter()
    for punto, banco in product(combinations_with_replacement(range(10), 2), repeat=2):
        left, ways = [full[value] for value in range(10)], len(set(punto)) * len(set(banco))
        for value in (*punto, *banco):
            ways *= left[value]
            left[value] -= 1
        for ended, orders in _draws(total_of(punto), total_of(banco), left):
            totals[ended] += ways * orders
    endings: Counter[str] = Counter()
    for ended, ways in totals.items():
        endings[ending_of(*ended)] += ways
    return tuple(endings[ending] for ending in ENDINGS)


def _draws(punto: int, banco: int, left: list[int]) -> Iterator[tuple[tuple[int, int], int]]:
    """The final totals, each with the orders of the next two cards that give them."""
    size = sum(left)
    if is_natural(max(punto, banco)) or not (punto_draws(punto) or banco_draws(banco, None)):
        yield (punto, banco), perm(size, 2)
        return
    for value, copies in enumerate(left):
        if not punto_draws(punto):
            yield (punto, (banco + value) % 10), copies * (size - 1)
        elif not banco_draws(banco, value):
            yield ((punto + value) % 10, banco), copies * (size - 1)
        else:
            for last, more in enumerate(left):
                yield ((punto + value) % 10, (banco + last) % 10), copies * (more - (last == value))


def odds(decks: int, pays: PuntoPayTable) -> Odds:
    counts = count_endings(decks)
    chances = {end: Fraction(ways, sum(counts)) for end, ways in zip(ENDINGS, counts, strict=True)}
    wins, edges = {}, {}
    for on in SPOTS:
        if on in PAIRS:
            wins[on] = pair_chance(decks)
            edges[on] = 1 - (PAIR_ODDS + 1) * wins[on]
        else:
            wins[on] = sum((p for end, p in chances.items() if end.startswith(on)), Fraction(0))
            edges[on] = -sum((p * pays.multiple(on, e) for e, p in chances.items()), Fraction(0))
    data = {
        "decks": decks,
        "house_edge_percent": {on: edge * 100 for on, edge in edges.items()},
        "house_edge_exact": {on: str(edge) for on, edge in edges.items()},
        "chance": wins,
    }
    headings = tuple(phrase(f"punto-banco-heading-{one}") for one in ("spot", "wins", "edge"))
    rows = tuple(
        (spot_name(on), *(phrase("cell-percent", fraction=str(one[on])) for one in (wins, edges)))
        for on in SPOTS
    )
    sheet = GameSheet(phrase("punto-banco-odds-bets"), headings, rows)
    return Odds(data, (phrase("punto-banco-odds", count=decks),), (sheet,))
