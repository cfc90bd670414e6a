"""The rules of Baccarat Banque."""

from collections.abc import Mapping
from types import MappingProxyType

from dealer_console.engine.cards import Card, packs
from dealer_console.engine.game import Game, Odds, Saved
from dealer_console.games.baccarat_banque.rules.hand import RULES, BanqueHand
from dealer_console.games.baccarat_banque.rules.odds import odds
from dealer_console.games.baccarat_banque.rules.places import SEATS
from dealer_console.games.baccarat_banque.rules.seating import BanqueSeating


class BaccaratBanque:
    """Baccarat Banque as a `Game`."""

    name = "baccarat-banque"
    seats = SEATS
    rules = RULES
    settings: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    shuffles_every_hand = False
    place_code = "party-seat"
    keeps_score = False

    def start(self, rules: str) -> BanqueHand:
        return BanqueHand.under(rules)

    def shoe(self, rules: str) -> tuple[Card, ...]:
        return packs(self.start(rules).decks)

    def seating(self, saved: Saved | None) -> BanqueSeating:
        return BanqueSeating.load(saved) if saved else BanqueSeating()

    def odds(self, rules: str) -> Odds:
        return odds(self.start(rules).decks)


GAME: Game = BaccaratBanque()
