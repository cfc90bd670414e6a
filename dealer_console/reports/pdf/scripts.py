"""A line of text as it is drawn: in the order of the page, each part in a font that has it.

The libraries for other scripts are imported only when a text needs them.
"""

import re
from collections.abc import Container
from functools import cache, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple

from reportlab.pdfbase.pdfmetrics import getFont, registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont

from dealer_console.floor.core.names import visible
from dealer_console.paths import bundled
from dealer_console.text.direction import RIGHT_TO_LEFT, without_overrides

if TYPE_CHECKING:
    from dealer_console.reports.pdf.system_fonts import SystemFont

PLAIN, BOLD, MONO = "DejaVuSans", "DejaVuSans-Bold", "DejaVuSansMono"
for _font in (PLAIN, BOLD, MONO):
    registerFont(TTFont(_font, str(bundled("resources", "fonts", f"{_font}.ttf"))))

_NEEDS_SHAPING = re.compile("[\u0700-\u074f\u0900-\u0dff\u0f00-\u109f\u1780-\u18af]")
"""Indic and like scripts, which would be misspelt if drawn letter by letter."""
_NOT_DRAWN = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")


class FontRun(NamedTuple):
    """Letters that share a font, which is a bundled one's name or one of the system's."""

    text: str
    font: "str | SystemFont"

    @property
    def ems(self) -> float:
        if isinstance(self.font, str):
            return float(stringWidth(self.text, self.font, 1))
        return self.font.ems(self.text)

    @property
    def font_name(self) -> str:
        return self.font if isinstance(self.font, str) else self.font.excerpt(self.text)


@lru_cache(maxsize=20_000)
def runs(text: str, font: str) -> tuple[FontRun, ...]:
    """A line's parts by font, from left to right. A letter that no font has becomes `?`."""
    if text.isascii():
        return (FontRun(text, font),)
    parts = groupby(_as_drawn(text), lambda letter: _font_for(letter, font))
    return tuple(
        FontRun("".join(letter if own else "?" for letter in letters), own or font)
        for own, letters in parts
    )


def printable(text: str) -> bool:
    return text.isascii() or all(_font_for(letter, PLAIN) for letter in _as_drawn(text))


def _as_drawn(text: str) -> str:
    if RIGHT_TO_LEFT.search(text):
        from arabic_reshaper import reshape
        from bidi import get_display

        text = get_display(reshape(without_overrides(text)), base_dir="L")
    return _NOT_DRAWN.sub("", visible(text))


@cache
def _letters(font: str) -> Container[int]:
    registered: Any = getFont(font)
    return frozenset(registered.face.charToGlyph)


def _font_for(letter: str, font: str) -> "str | SystemFont | None":
    for bundled_font in (font, PLAIN):
        if letter.isascii() or ord(letter) in _letters(bundled_font):
            return bundled_font
    from dealer_console.reports.pdf.system_fonts import font_with

    return None if _NEEDS_SHAPING.match(letter) else font_with(letter)
