"""The parties to a hand, in words."""

from dealer_console.engine.phrase import phrase
from dealer_console.engine.settlement import BANK, HOUSE
from dealer_console.text.say import name_of, say
from dealer_console.text.sentences import SENTENCES


def party_name(game: str, party: str) -> str:
    """`Box 4`, `Seat 2`, `Bank`, `House`, or a standing bettor's name."""
    if party in (BANK, HOUSE):
        return name_of("party", party)
    if not party.isdigit():
        return party.capitalize()
    own_word = f"{game}-place"
    return say(phrase(own_word if own_word in SENTENCES else "party-seat", seat=party))
