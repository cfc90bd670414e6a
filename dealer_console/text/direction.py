"""Keeping a name that runs from right to left from reordering the words around it."""

import re

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u2067]")
_OVERRIDES = re.compile("[\u202a-\u202e]")


def without_overrides(text: str) -> str:
    """Text without the marks that override its direction, which older journals may hold."""
    return _OVERRIDES.sub("", text)


def isolated(text: str) -> str:
    """Text marked so that, if it runs right to left, it leaves the words around it in order."""
    if text.isascii():
        return text
    text = without_overrides(text)
    return f"\u2068{text}\u2069" if RIGHT_TO_LEFT.search(text) else text
