"""The computer's own fonts, for the scripts that the bundled ones lack.

ReportLab embeds only TrueType outlines, and the usual Chinese and Japanese fonts have others. So
the few glyphs of a name are copied into a small TrueType font of their own.
"""

import hashlib
import io
import logging
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont as FontFile
from reportlab import rl_config
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

logging.getLogger("fontTools").setLevel(logging.ERROR)  # It remarks on fonts' harmless flaws.

_SUFFIXES = (".ttf", ".ttc", ".otf", ".otc")
_LESS_PLAIN = ("bold", "black", "heavy", "light", "thin", "italic", "oblique", "serif", "mono")
_NOT_TO_EMBED = 0x0002


class SystemFont:
    """One font file of this computer, from which letters can be copied."""

    def __init__(self, path: Path) -> None:
        self._file = FontFile(path, fontNumber=0, lazy=True)
        self._names: dict[int, str] = self._file.getBestCmap()
        self._em: int = self._file["head"].unitsPerEm
        self._glyphs: Any = self._file.getGlyphSet()
        self.embeddable = self._file["OS/2"].fsType & 0x000F != _NOT_TO_EMBED

    def has(self, letter: str) -> bool:
        return ord(letter) in self._names

    def ems(self, text: str) -> float:
        return float(sum(self._glyphs[self._names[ord(one)]].width for one in text) / self._em)

    def excerpt(self, text: str) -> str:
        """The name of a font, known to ReportLab, that has just these letters."""
        return _registered(self, "".join(sorted(set(text))))

    def truetype(self, letters: str, name: str) -> bytes:
        glyphs, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (0, 0)}
        numbered = {ord(letter): f"g{n}" for n, letter in enumerate(letters)}
        for code, own in numbered.items():
            source, pen = self._glyphs[self._names[code]], TTGlyphPen(None)
            outline = DecomposingRecordingPen(self._glyphs)
            source.draw(outline)
            outline.replay(Cu2QuPen(pen, max_err=1))
            glyphs[own] = glyph = pen.glyph()
            metrics[own] = source.width, min((x for x, _ in glyph.coordinates), default=0)
        builder, data = FontBuilder(self._em), io.BytesIO()
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap(numbered)
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics(metrics)
        builder.setupHorizontalHeader(ascent=self._em, descent=-self._em // 4)
        builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
        builder.setupOS2(fsType=0, sTypoAscender=self._em, sTypoDescender=-self._em // 4)
        builder.setupPost()
        builder.save(data)
        return data.getvalue()


@cache
def _registered(font: SystemFont, letters: str) -> str:
    name = "Excerpt" + hashlib.sha256(letters.encode()).hexdigest()[:16]
    registerFont(TTFont(name, io.BytesIO(font.truetype(letters, name))))
    return name


@cache
def _files() -> list[Path]:
    """Plain ones first, and then the largest, which have the most scripts."""
    found = {
        path
        for folder in rl_config.TTFSearchPath
        for path in Path(folder).rglob("*")
        if path.suffix.lower() in _SUFFIXES and path.is_file()
        # That one has a box for every letter.
        if "lastresort" not in path.name.lower()
    }

    def order(path: Path) -> tuple[bool, int, Path]:
        return any(word in path.name.lower() for word in _LESS_PLAIN), -path.stat().st_size, path

    return sorted(found, key=order)


@cache
def _opened(path: Path) -> SystemFont | None:
    with suppress(Exception):  # What a damaged or a bitmap font raises depends on its flaw.
        return SystemFont(path)
    return None


def _fonts() -> Iterator[SystemFont]:
    return (font for font in map(_opened, _files()) if font and font.embeddable)


@cache
def font_with(letter: str) -> SystemFont | None:
    return next((font for font in _fonts() if font.has(letter)), None)
