"""Names as people mean them, whatever the accents, the case and the order of the words."""

import re
import unicodedata

_JOINERS = "\u200c\u200d"
_UNSEEN = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f\u3164"
    "\ufeff\uffa0\ufff9-\ufffb\U000e0000-\U000e007f]"
)
_IDLE_JOINERS = re.compile(f"(?<![^\0-\u058f])[{_JOINERS}]+|[{_JOINERS}]+(?![^\0-\u058f])")
_APOSTROPHES = re.compile("['‘’‛ʼʻʹ′`´·]")
_UNACCENTED = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "ħ": "h", "æ": "ae", "œ": "oe", "þ": "th"}
)
_WORD = re.compile(r"[^\W_]+")
_UNSPACED = "[0-9\u0e00-\u11ff\u3040-\u9fff\U00020000-\U0003ffff]"
"""Digits, and the scripts whose names have no blanks between their parts. Slow to compile."""


def visible(text: str) -> str:
    """Without direction controls and zero-width characters.

    Joiners stay inside the words of scripts, such as Persian, that are spelt with them.
    """
    return text if text.isascii() else _IDLE_JOINERS.sub("", _UNSEEN.sub("", text))


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("'", visible(text))).casefold()
    kept = (one for one in letters if unicodedata.category(one) not in ("Mn", "Mc", "Cf"))
    return "".join(kept).translate(_UNACCENTED)


def words_of(text: str) -> list[str]:
    """`O’Neil, Núria` is `oneil` and `nuria`."""
    return _WORD.findall(_APOSTROPHES.sub("", _plain(text)))


def search_terms(text: str) -> list[str]:
    """What a typed word must begin, to find this text. Its own words come first.

    `O'Neil` is also found by `neil`, and a number or a Chinese name from any of its characters.
    """
    words = words_of(text)
    tails = (word[found.start() :] for word in words for found in re.finditer(_UNSPACED, word))
    return list(dict.fromkeys([*words, *_WORD.findall(_plain(text)), *tails]))
