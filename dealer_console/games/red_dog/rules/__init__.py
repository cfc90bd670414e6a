"""The rules of Red Dog."""

from collections.abc import Mapping
from types import MappingProxyType

from dealer_console.engine.cards import Card, packs
from dealer_console.engine.game import Game, Odds, Saved
from dealer_console.engine.house_seating import HouseSeating
from dealer_console.engine.rules import CHIP, LIMITS, RECORDING, Rule, read_rules
from dealer_console.engine.wagers import Wagers
from dealer_console.games.red_dog.rules.hand import BOXES, RedDogHand
from dealer_console.games.red_dog.rules.odds import odds

_DECKS = 6


class RedDog:
    """Red Dog as a `Game`."""

    name = "red-dog"
    seats = BOXES
    rules = (CHIP, *LIMITS, Rule("decks", "decks", _DECKS), RECORDING)
    settings: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    shuffles_every_hand = False
    place_code = "red-dog-place"
    keeps_score = False

    def start(self, rules: str) -> RedDogHand:
        values = read_rules(self.rules, rules)
        return RedDogHand(values["decks"], Wagers.under(values))

    def shoe(self, rules: str) -> tuple[Card, ...]:
        return packs(self.start(rules).decks)

    def seating(self, saved: Saved | None) -> HouseSeating:
        return HouseSeating()

    def odds(self, rules: str) -> Odds:
        return odds(self.start(rules).decks)


GAME: Game = RedDog()
