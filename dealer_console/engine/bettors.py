"""Who may bet at a table where people stand behind the seats."""

from unicodedata import normalize

from dealer_console.engine.entries import read_seat
from dealer_console.engine.phrase import Phrase, Unreadable, phrase
from dealer_console.engine.settlement import BANK, HOUSE


def read_bettor(word: str, seats: int) -> str:
    """A seat number without leading zeros, or the name of someone standing."""
    if word.isdigit():
        return str(read_seat(word, seats))
    if not word[0].isalpha() or word in (BANK, HOUSE):
        raise Unreadable("bettor-unreadable", word=word, seats=seats)
    return normalize("NFC", word)


def bettor_order(who: str) -> tuple[bool, int, str]:
    """A sort key: seats by number, then those standing by name."""
    return not who.isdigit(), int(who) if who.isdigit() else 0, who


def bettor_name(who: str) -> Phrase:
    if who.isdigit():
        return phrase("party-seat", seat=who)
    return phrase("cell-text", text=who.capitalize())
