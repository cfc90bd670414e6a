"""The entries of a hand record, in words: `hit 1 5` is "Seat 1 takes a card: 5"."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from dealer_console.engine.cards import SPANISH_NUMBERS, Card, read_card
from dealer_console.engine.game import Terms
from dealer_console.engine.irregularities import IRREGULARITIES
from dealer_console.engine.phrase import allowed, phrase
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.text import local
from dealer_console.text.parties import party_name
from dealer_console.text.say import SUIT_SIGNS, say, tr
from dealer_console.text.sentences import SENTENCES


def card_in_words(card: Card, terms: Terms | None) -> str:
    """A card as the pack of a table with these `terms` shows it."""
    spanish = terms is not None and terms.spanish_faces and card.rank in SPANISH_NUMBERS
    rank = str(SPANISH_NUMBERS[card.rank]) if spanish else card.rank_name
    return rank + SUIT_SIGNS.get(card.suit, "")


def cards_in_words(cards: Iterable[Card | None], terms: Terms) -> str:
    """The cards that are face up, as `card_in_words` shows each."""
    return " ".join(card_in_words(card, terms) for card in cards if card)


def entry_in_words(game: str, entry: str, terms: Terms | None = None) -> str:
    """An accepted entry as its game words it. The table's `terms` say what its cards are called."""
    verb, *rest = entry.lower().split()
    code = f"{'any' if verb in IRREGULARITIES else game}-entry-{verb}"
    if code not in SENTENCES:
        return entry
    who = who_in_words(game, rest.pop(0)) if rest and "{who}" in SENTENCES[code] else ""
    details = " ".join(_word(game, word) or _card_or_number(word, terms) for word in rest)
    what = say(phrase(code, who=who))
    return tr("{what}: {details}", what=what, details=details) if details else what


def entries_in_words(game: str, entries: Iterable[str], terms: Terms | None = None) -> str:
    return "; ".join(entry_in_words(game, entry, terms) for entry in entries)


def change_in_words(
    game: str, old: Sequence[str], new: Sequence[str], terms: Terms | None = None
) -> str:
    """What differs between two lists of entries: "Box 1 bets: 10 → Box 1 bets: 25"."""
    told = []
    for how, start, end, first, last in SequenceMatcher(None, old, new, False).get_opcodes():
        was = entries_in_words(game, old[start:end], terms)
        now = entries_in_words(game, new[first:last], terms)
        if how == "replace":
            told.append(f"{was} → {now}")
        elif how == "insert":
            told.append(tr("{entries} (added)", entries=now))
        elif how == "delete":
            told.append(tr("{entries} (removed)", entries=was))
    return "; ".join(told)


def hand_mark(played: PlayedHand) -> str:
    """What lists and sheets show beside a hand in which a wager changed after the first card."""
    return "⚑ " + tr("Wager changed") if played.watch.changed else ""


def game_words(game: str) -> list[str]:
    """The words that a game has of its own."""
    start = f"{game}-word-"
    return [code.removeprefix(start) for code in SENTENCES if code.startswith(start)]


def who_in_words(game: str, word: str) -> str:
    return _word(game, word) or party_name(game, word)


def _word(game: str, word: str) -> str:
    """A word that the game has of its own, such as a side of the table."""
    code = f"{game}-word-{word}"
    return say(phrase(code)) if code in SENTENCES else ""


def _card_or_number(word: str, terms: Terms | None) -> str:
    if not word.isdigit() and allowed(read_card, word):
        return card_in_words(read_card(word), terms)
    return word.replace(".", local.decimal_mark())
