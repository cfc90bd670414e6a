"""The rules of blackjack."""

from dealer_console.engine.cards import Card, packs
from dealer_console.engine.game import SHUFFLE_EACH_HAND, Game, Odds, Saved
from dealer_console.engine.house_seating import HouseSeating
from dealer_console.games.blackjack.rules.boxes import BOXES
from dealer_console.games.blackjack.rules.hand import BlackjackHand
from dealer_console.games.blackjack.rules.house import RULES, BlackjackRules
from dealer_console.games.blackjack.rules.odds import odds

_SETTINGS = {SHUFFLE_EACH_HAND: ("no", "yes")}


class Blackjack:
    """Blackjack as a `Game`."""

    name = "blackjack"
    seats = BOXES
    rules = RULES
    settings = _SETTINGS
    shuffles_every_hand = False
    place_code = "blackjack-place"
    keeps_score = False

    def start(self, rules: str) -> BlackjackHand:
        return BlackjackHand.under(rules)

    def shoe(self, rules: str) -> tuple[Card, ...]:
        return packs(self.start(rules).decks)

    def seating(self, saved: Saved | None) -> HouseSeating:
        return HouseSeating()

    def odds(self, rules: str) -> Odds:
        return odds(BlackjackRules.read(rules))


GAME: Game = Blackjack()
