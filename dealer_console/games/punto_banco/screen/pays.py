"""How the felt and the display mark each hand, and word what banco pays."""

from dealer_console.games.punto_banco.rules.pay_table import PuntoPayTable
from dealer_console.games.punto_banco.rules.spots import BANCO, PAIRS, PUNTO, TIE, spot_name
from dealer_console.text import local
from dealer_console.text.say import say, tr

COLOURS = {PUNTO: "#2f6fd6", BANCO: "#d2362f", TIE: "#1f9d55"}


def initial(on: str) -> str:
    """`P` or `B`, twice over for a pair, and `=` for the tie."""
    if on in PAIRS:
        return 2 * initial(PAIRS[on])
    return "=" if on == TIE else say(spot_name(on))[0]


def banco_terms(pays: PuntoPayTable) -> str:
    """How a win on banco falls short of 1 to 1, if it does."""
    if pays.half_on_six:
        return tr("half on a 6")
    return tr("less {rate}%", rate=local.chips(pays.commission)) if pays.commission else ""
