"""The rules of punto banco."""

from collections.abc import Mapping
from types import MappingProxyType

from dealer_console.engine.cards import Card, packs
from dealer_console.engine.game import Game, Odds, Saved
from dealer_console.engine.house_seating import HouseSeating
from dealer_console.games.punto_banco.rules.hand import RULES, PuntoBancoHand
from dealer_console.games.punto_banco.rules.odds import odds
from dealer_console.games.punto_banco.rules.spots import SEATS


class PuntoBanco:
    """Punto banco as a `Game`."""

    name = "punto-banco"
    seats = SEATS
    rules = RULES
    settings: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    shuffles_every_hand = False
    place_code = "party-seat"
    keeps_score = True

    def start(self, rules: str) -> PuntoBancoHand:
        return PuntoBancoHand.under(rules)

    def shoe(self, rules: str) -> tuple[Card, ...]:
        return packs(self.start(rules).decks)

    def seating(self, saved: Saved | None) -> HouseSeating:
        return HouseSeating()

    def odds(self, rules: str) -> Odds:
        hand = self.start(rules)
        return odds(hand.decks, hand.pays)


GAME: Game = PuntoBanco()
