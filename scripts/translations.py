"""Brings the catalogues in `resources/translations/` into line with the source, and compiles them.

New templates are added untranslated, and those no longer used are dropped. Name languages as
arguments to leave the others alone.
"""

import io
import sys
from functools import cache

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from dealer_console import __version__
from dealer_console.paths import bundled
from dealer_console.text.language import LANGUAGES

_KEYWORDS = {"tr": (1,), "N_": (1,), "trc": ((1, "c"), 2), "trn": (1, 2), "Plural": (1, 2)}
_HEADER = "# Dealer Console in {name}. Model-translated.\n"


@cache
def templates() -> dict[tuple[str | tuple[str, ...], str | None], str]:
    """Every template in the source and its sense, with the first file that uses it."""
    found: dict[tuple[str | tuple[str, ...], str | None], str] = {}
    source = bundled("dealer_console")
    for path, _, template, _, sense in extract_from_dir(source, keywords=_KEYWORDS):
        found.setdefault((template, sense), path)
    return found


def catalogue(code: str) -> Catalog:
    path = bundled("resources", "translations", f"{code}.po")
    if not path.exists():
        return Catalog(locale=code)
    with path.open("rb") as file:
        return read_po(file)


def compiled(code: str) -> bytes:
    """The `.mo` file that the console reads, since parsing a `.po` would delay its launch."""
    file = io.BytesIO()
    write_mo(file, catalogue(code))
    return file.getvalue()


def update(code: str) -> int:
    """Rewrite one catalogue, and return how many templates it lacks."""
    old = catalogue(code)
    new = Catalog(
        locale=code,
        project="Dealer Console",
        version=__version__,
        header_comment=_HEADER.format(name=LANGUAGES[code]),
        msgid_bugs_address="the maintainers",
        last_translator="model-translated",
        language_team=code,
        creation_date=old.creation_date,
        revision_date=old.creation_date,
        fuzzy=False,
    )
    for (template, sense), path in templates().items():
        known = old.get(template, sense)
        said = known.string if known else None
        message = new.add(template, said, locations=[(path, 0)], context=sense)
        message.flags.clear()
    with bundled("resources", "translations", f"{code}.po").open("wb") as file:
        write_po(file, new, width=0, include_lineno=False)
    bundled("resources", "translations", f"{code}.mo").write_bytes(compiled(code))
    return sum(1 for message in new if message.id and not all(forms(message.string)))


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A template or a translation as its plural forms; most have only one."""
    return (text,) if isinstance(text, str) else tuple(text or ("",))


if __name__ == "__main__":
    for language in sys.argv[1:] or sorted(set(LANGUAGES) - {"en"}):
        print(f"{language}: {update(language)} to translate")
