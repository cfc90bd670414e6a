"""The entries of a hand record, in words: `hit 1 5` is "Seat 1 takes a card: 5"."""

from collections.abc import Iterable

from dealer_console.engine.cards import Card
from dealer_console.engine.irregularities import IRREGULARITIES
from dealer_console.engine.phrase import phrase
from dealer_console.text import local
from dealer_console.text.parties import party_name
from dealer_console.text.say import say, tr
from dealer_console.text.sentences import SENTENCES


def entry_in_words(game: str, entry: str, cards: Iterable[Card]) -> str:
    """An accepted entry as its game words it, in a hand that holds these cards."""
    verb, *rest = entry.lower().split()
    code = f"{'any' if verb in IRREGULARITIES else game}-entry-{verb}"
    if code not in SENTENCES:
        return entry
    who = _who(game, rest.pop(0)) if rest and "{who}" in SENTENCES[code] else ""
    faces = {str(card).lower(): tr("{card:card}", card=card) for card in cards}
    details = " ".join(faces.get(word) or _word(game, word) or _number(word) for word in rest)
    what = say(phrase(code, who=who))
    return tr("{what}: {details}", what=what, details=details) if details else what


def _who(game: str, word: str) -> str:
    return _word(game, word) or party_name(game, word)


def _word(game: str, word: str) -> str:
    """A word that the game has of its own, such as a side of the table."""
    code = f"{game}-word-{word}"
    return say(phrase(code)) if code in SENTENCES else ""


def _number(word: str) -> str:
    return word.replace(".", local.decimal_mark())
