"""How well one colour can be read on another."""

from functools import cache

from PySide6.QtGui import QColor


def contrast(first: str, second: str) -> float:
    """The contrast ratio of two colours, from 1 to 21."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    shade = QColor(colour)
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (shade.redF(), shade.greenF(), shade.blueF())
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


@cache
def ink_on(ground: str) -> str:
    """White if it can be read on a colour that the venue chose, and otherwise black."""
    return "#ffffff" if contrast("#ffffff", ground) >= 4.5 else "#000000"
