"""How often each kind of hand is dealt, by ranking every three cards of a pack."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

from dealer_console.engine.cards import packs
from dealer_console.engine.game import GameSheet, Odds
from dealer_console.engine.phrase import phrase
from dealer_console.games.brag.rules.ranking import HandKind, strength_of


def odds() -> Odds:
    dealt = Counter(map(strength_of, combinations(packs(1), 3)))
    counts = Counter(strength.kind for strength in dealt.elements())
    kinds = sorted(HandKind, reverse=True)
    data = {
        "hands": dealt.total(),
        "classes": [kind.key for kind in kinds],
        "counts": [counts[kind] for kind in kinds],
        "strengths": len(dealt),
    }
    headings = (
        phrase("brag-heading-hand"),
        phrase("brag-heading-best"),
        phrase("brag-heading-ways"),
        phrase("brag-heading-chance"),
    )
    rows = tuple(
        (
            phrase(f"brag-kind-{kind.key}"),
            phrase("cell-text", text=max(one for one in dealt if one.kind == kind).spelling),
            phrase("cell-number", number=counts[kind]),
            phrase("cell-percent", fraction=str(Fraction(counts[kind], dealt.total()))),
        )
        for kind in kinds
    )
    note = phrase("brag-strengths", hands=dealt.total(), strengths=len(dealt))
    return Odds(data, (note,), (GameSheet(phrase("brag-hands"), headings, rows),))
