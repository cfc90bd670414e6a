"""Keeping a name that runs from right to left from reordering the words around it."""

import re

RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u2067]")
_OVERRIDES = re.compile("[\u202a-\u202e]")


def isolated(text: str) -> str:
    """Fit to stand among other words. Overrides, which older journals may hold, are dropped."""
    if text.isascii():
        return text
    text = _OVERRIDES.sub("", text)
    return f"\u2068{text}\u2069" if RIGHT_TO_LEFT.search(text) else text
