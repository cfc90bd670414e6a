"""The theoretical win of a hand that the house banks."""

from collections.abc import Mapping
from fractions import Fraction

from dealer_console.engine.settlement import Expectation

MILLION = 1_000_000

ANALYSES = {
    (1, True): (168_892, 1_371_574, 427_240),
    (2, True): (171_789, 1_366_197, 426_028),
    (3, True): (172_801, 1_364_417, 425_617),
    (4, True): (173_314, 1_363_530, 425_410),
    (5, True): (173_625, 1_362_998, 425_286),
    (6, True): (173_833, 1_362_643, 425_203),
    (7, True): (173_982, 1_362_390, 425_143),
    (8, True): (174_094, 1_362_201, 425_099),
    (1, False): (109_055, 1_181_120, 272_427),
    (2, False): (112_572, 1_178_022, 273_005),
    (3, False): (113_783, 1_176_975, 273_189),
    (4, False): (114_395, 1_176_449, 273_280),
    (5, False): (114_765, 1_176_133, 273_334),
    (6, False): (115_012, 1_175_922, 273_370),
    (7, False): (115_189, 1_175_771, 273_395),
    (8, False): (115_321, 1_175_658, 273_414),
}
"""`odds.analyse` in millionths, by packs and `bank_doubles`: too slow to run at the table."""


def expectation(bets: Mapping[str, int], decks: int, bank_doubles: bool) -> Expectation:
    edge, variance, covariance = ANALYSES[decks, bank_doubles]
    squares = sum(bet**2 for bet in bets.values())
    pairs = sum(bets.values()) ** 2 - squares
    return Expectation(
        {seat: Fraction(edge * bet, MILLION) for seat, bet in bets.items()},
        Fraction(variance * squares + covariance * pairs, MILLION),
    )
