"""The theoretical win of a hand of punto banco."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from operator import mul

from dealer_console.engine.cards import RANKS, SUITS
from dealer_console.engine.settlement import Expectation
from dealer_console.games.punto_banco.rules.pay_table import ENDINGS, PAIR_ODDS, PuntoPayTable
from dealer_console.games.punto_banco.rules.spots import PAIRS, PuntoSpot

ENDING_COUNTS = {
    1: (6_548_674_432, 5_954_024_320, 783_208_320, 1_372_227_328),
    2: (487_816_735_232, 442_891_433_984, 58_652_294_144, 103_154_274_240),
    3: (5_837_305_562_496, 5_297_281_262_208, 703_067_932_800, 1_238_768_922_816),
    4: (33_608_344_225_792, 30_492_199_505_920, 4_051_425_361_920, 7_145_601_996_928),
    5: (130_087_780_016_000, 118_010_073_507_200, 15_689_964_041_600, 27_690_387_926_400),
    6: (392_220_492_728_832, 355_773_521_203_200, 47_322_230_031_360, 83_552_962_932_288),
    7: (995_884_732_700_032, 903_284_285_244_544, 120_185_091_083_904, 212_268_385_833_280),
    8: (2_230_518_282_592_256, 2_023_020_261_982_208, 269_232_304_455_680, 475_627_426_473_216),
}
"""`odds.count_endings` by packs: too slow to run at the table."""


def pair_chance(decks: int) -> Fraction:
    copies = len(SUITS) * decks
    return Fraction(copies - 1, copies * len(RANKS) - 1)


def expectation(bets: Mapping[PuntoSpot, int], decks: int, pays: PuntoPayTable) -> Expectation:
    """The theoretical win of these bets.

    The win is exact, rounding included. The variance takes the pairs as independent.
    """
    counts, pair = ENDING_COUNTS[decks], pair_chance(decks)
    deals = sum(counts)
    win: defaultdict[str, Fraction] = defaultdict(Fraction)
    table, on_pairs = [0] * len(ENDINGS), dict.fromkeys(PAIRS, 0)
    for (who, on), bet in bets.items():
        if on in PAIRS:
            win[who] += bet * (1 - (PAIR_ODDS + 1) * pair)
            on_pairs[on] += bet
        else:
            nets = [pays.net(on, bet, ending) for ending in ENDINGS]
            win[who] -= Fraction(sum(map(mul, nets, counts)), deals)
            table = [so_far + net for so_far, net in zip(table, nets, strict=True)]
    mean = Fraction(sum(map(mul, table, counts)), deals)
    square = Fraction(sum(map(mul, (net**2 for net in table), counts)), deals)
    swings = sum(((PAIR_ODDS + 1) * bet) ** 2 for bet in on_pairs.values())
    return Expectation(dict(win), square - mean**2 + swings * pair * (1 - pair))
