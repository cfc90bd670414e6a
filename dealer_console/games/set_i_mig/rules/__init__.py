"""The rules of Set i mig."""

from dealer_console.engine.cards import Card, packs
from dealer_console.engine.game import Game, Odds, Saved
from dealer_console.engine.rules import CHIP, LIMITS, Rule, read_rules
from dealer_console.engine.wagers import Wagers
from dealer_console.games.set_i_mig.rules.hand import SEATS, SetIMigHand
from dealer_console.games.set_i_mig.rules.odds import odds
from dealer_console.games.set_i_mig.rules.pack import RANKS
from dealer_console.games.set_i_mig.rules.seating import SETTINGS, SetIMigSeating

_DECKS = 1


class SetIMig:
    """Set i mig as a `Game`."""

    name = "set-i-mig"
    seats = SEATS
    rules = (CHIP, *LIMITS, Rule("decks", "decks", _DECKS), Rule("bank_doubles", "switch", 1))
    settings = SETTINGS
    shuffles_every_hand = False
    place_code = "party-seat"
    keeps_score = False

    def start(self, rules: str) -> SetIMigHand:
        values = read_rules(self.rules, rules)
        return SetIMigHand(values["decks"], bool(values["bank_doubles"]), Wagers.under(values))

    def shoe(self, rules: str) -> tuple[Card, ...]:
        return packs(self.start(rules).decks, RANKS)

    def seating(self, saved: Saved | None) -> SetIMigSeating:
        return SetIMigSeating(saved["banker"] if saved else None)

    def odds(self, rules: str) -> Odds:
        values = read_rules(self.rules, rules)
        return odds(values["decks"], bool(values["bank_doubles"]))


GAME: Game = SetIMig()
