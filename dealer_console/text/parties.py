"""The parties to a hand, in words."""

from collections.abc import Mapping

from dealer_console.engine.bettors import bettor_order
from dealer_console.engine.games import game_named
from dealer_console.engine.phrase import phrase
from dealer_console.engine.settlement import BANK, HOUSE
from dealer_console.text import local
from dealer_console.text.say import name_of, say, tr


def party_name(game: str, party: str) -> str:
    """`Box 4`, `Seat 2`, `Bank`, `House`, or a standing bettor's name."""
    if party in (BANK, HOUSE):
        return name_of("party", party)
    if not party.isdigit():
        return party.capitalize()
    return say(phrase(game_named(game).place_code, seat=party))


def amounts_by_party(game: str, amounts: Mapping[str, int]) -> str:
    """`Box 1: 20 · Box 4: 5`, never broken within a party."""
    parties = sorted(amounts, key=bettor_order)
    return " · ".join(
        f"{party_name(game, one)}: {local.chips(amounts[one])}".replace(" ", "\N{NO-BREAK SPACE}")
        for one in parties
    )


def stakes_back(game: str, staked: Mapping[str, int]) -> str:
    if not staked:
        return tr("No chips change hands.")
    return tr("Give back to {amounts}", amounts=amounts_by_party(game, staked))
