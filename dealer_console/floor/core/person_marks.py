"""Marks: hashes by which a card, a name or a document is known again without being kept.

They are stored, so to change one is to change the database format.
"""

import hashlib

from dealer_console.floor.core.names import words_of


def _mark(kind: str, text: str) -> str:
    return "#" + hashlib.sha256(f"{kind}:{text}".encode()).hexdigest()[:32]


def card_mark(card: str) -> str:
    return _mark("card", card)


def name_mark(name: str) -> str:
    return _mark("name", " ".join(sorted(words_of(name))))


def document_mark(document: str) -> str:
    return _mark("document", "".join(words_of(document)))
