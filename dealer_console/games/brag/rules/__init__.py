"""The rules of Three Card Brag."""

from collections.abc import Mapping
from types import MappingProxyType

from dealer_console.engine.cards import Card, packs
from dealer_console.engine.game import Game, Odds, Saved
from dealer_console.games.brag.rules.hand import BragHand
from dealer_console.games.brag.rules.odds import odds
from dealer_console.games.brag.rules.seating import BragSeating
from dealer_console.games.brag.rules.seats import SEATS
from dealer_console.games.brag.rules.stakes import RULES, read_stakes


class Brag:
    """Three Card Brag as a `Game`."""

    name = "brag"
    seats = SEATS
    rules = RULES
    settings: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    shuffles_every_hand = True
    place_code = "party-seat"
    keeps_score = False

    def start(self, rules: str) -> BragHand:
        return BragHand.under(read_stakes(rules))

    def shoe(self, rules: str) -> tuple[Card, ...]:
        return packs(1)

    def seating(self, saved: Saved | None) -> BragSeating:
        return BragSeating.load(saved) if saved else BragSeating()

    def odds(self, rules: str) -> Odds:
        read_stakes(rules)
        return odds()


GAME: Game = Brag()
