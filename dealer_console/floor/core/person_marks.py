"""Marks: hashes by which a card, a name or a document is known again without being kept.

They are stored, so to change one is to change the database format.
"""

from dealer_console.floor.core.names import mark, words_of


def card_mark(card: str) -> str:
    return mark("card", card)


def name_mark(name: str) -> str:
    return mark("name", " ".join(sorted(words_of(name))))


def document_mark(document: str) -> str:
    return mark("document", "".join(words_of(document)))
