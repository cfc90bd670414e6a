"""Baccarat Banque: one banker against two sides, each as near to nine as it can get."""

from collections.abc import Mapping
from types import MappingProxyType

from dealer_console.engine.baccarat_banque.hand import RULES, BanqueHand
from dealer_console.engine.baccarat_banque.odds import odds
from dealer_console.engine.baccarat_banque.places import SEATS
from dealer_console.engine.baccarat_banque.seating import BanqueSeating
from dealer_console.engine.cards import Card, packs
from dealer_console.engine.game import Game, Odds, Saved


class BaccaratBanque:
    name = "baccarat-banque"
    seats = SEATS
    rules = RULES
    settings: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    shuffles_every_hand = False

    def start(self, rules: str) -> BanqueHand:
        return BanqueHand.under(rules)

    def shoe(self, rules: str) -> tuple[Card, ...]:
        return packs(self.start(rules).decks)

    def seating(self, saved: Saved | None) -> BanqueSeating:
        return BanqueSeating.load(saved) if saved else BanqueSeating()

    def odds(self, decks: int | None) -> Odds:
        return odds(decks or self.start("").decks)


GAME: Game = BaccaratBanque()
