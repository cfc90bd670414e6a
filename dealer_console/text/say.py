"""Templates become sentences.

A template names its values in braces, with an optional form: `{bet:money}`, `{net:signed}`,
`{bet:chips}`, `{hands:number}`, `{edge:percent}` (of a fraction such as "1/8"), `{day:day}` (of a
date or its ISO text), `{at:moment}` (of a `local.stamp`) and `{card:card}`.
A value that is a `Phrase` is said in its turn.
"""

from collections.abc import Callable, Mapping
from datetime import date
from fractions import Fraction
from functools import cache
from string import Formatter
from typing import Any

from dealer_console.engine.counted import is_counted, own_name
from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.text import local
from dealer_console.text.direction import isolated
from dealer_console.text.language import Plural, language, translations
from dealer_console.text.sentences import SENTENCES

SUIT_SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}


def _percent(fraction: Any) -> str:
    """A whole rate, such as a commission, has no decimals."""
    percent = Fraction(fraction) * 100
    return f"{local.number(percent, 0 if percent.denominator == 1 else 3)}%"


_FORMS: dict[str, Callable[[Any], str]] = {
    "money": local.money,
    "signed": local.signed,
    "chips": local.chips,
    "number": local.number,
    "percent": _percent,
    "day": lambda value: local.day(date.fromisoformat(str(value))),
    "moment": lambda stamp: f"{local.day(date.fromisoformat(stamp[:10]))}{stamp[10:]}",
    "card": lambda card: str(card).translate(str.maketrans(SUIT_SIGNS)),
}


@cache
def _parts(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


def _fill(template: str, values: Mapping[str, object]) -> str:
    filled = ""
    for words, name, form, _ in _parts(template):
        filled += words + _shown(values[name], form) if name else words
    return filled


def _shown(value: object, form: str | None) -> str:
    if isinstance(value, Phrase):
        return say(value)
    return _FORMS[form](value) if form else isolated(str(value))


def tr(template: str, /, **values: object) -> str:
    """Translate a template and fill it in."""
    return _fill(translations(language()).gettext(template), values)


def trc(sense: str, template: str, /, **values: object) -> str:
    """Translate words that English uses in several senses: `trc("verb", "Open")`."""
    return _fill(translations(language()).pgettext(sense, template), values)


def trn(one: str, many: str, /, count: int, **values: object) -> str:
    """Translate the form of a template that suits `count`, and fill it in."""
    template = translations(language()).ngettext(one, many, count)
    return _fill(template, {"count": count, **values})


def say(what: Phrase) -> str:
    """A phrase as a sentence. A code from a later version is shown as it is."""
    template = SENTENCES.get(what.code)
    values: dict[str, Any] = what.values
    if template is None:
        return what.code
    return trn(*template, **values) if isinstance(template, Plural) else tr(template, **values)


def name_of(kind: str, key: str) -> str:
    """The name of a game, a role, a rule and so on: `name_of("game", "red-dog")`."""
    if is_counted(key):
        return own_name(key)
    return say(phrase(f"{kind}-{key.replace('_', '-')}"))


def dotted(*parts: str) -> str:
    """Those parts that are not empty, on one line."""
    return " · ".join(map(isolated, filter(None, parts)))


def spaced(*parts: str) -> str:
    """As `dotted` but further apart, for parts that may be dotted themselves."""
    return "  ·  ".join(map(isolated, filter(None, parts)))


def shortened(words: str, most: int) -> str:
    """At most so many characters, and then an ellipsis if there were more."""
    return words if len(words) <= most else f"{words[:most]}…"
