"""The language being spoken, and its translations.

The language belongs to the thread or task that set it, so a report can be written in the venue's
language while the screen speaks the dealer's.
"""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import NamedTuple

from dealer_console.paths import bundled

LANGUAGES = {"en": "English", "ru": "Русский", "es": "Español", "ca": "Català", "it": "Italiano"}

_language: ContextVar[str] = ContextVar("language", default="en")


class Plural(NamedTuple):
    """A template whose form depends on its value `count`."""

    one: str
    many: str


def N_(template: str) -> str:
    """Mark a template for translation where it is written; `tr` translates it when it is shown."""
    return template


def language() -> str:
    return _language.get()


def set_language(code: str) -> None:
    _language.set(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def translations(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    with bundled("resources", "translations", f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)
