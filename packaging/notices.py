"""The third-party notices of a bundle, from the packages that PyInstaller put in it."""

from importlib.metadata import distribution, packages_distributions
from pathlib import Path

from piplicenses_lib import FromArg, get_package_info, select_license_by_source

_TEXTS = Path(__file__).with_name("licenses")
# Qt's packages carry no licence files, and neither do Python's own libraries.
_WHOLE_TEXTS = {
    "GNU Lesser General Public License": _TEXTS / "LGPL-3",
    "GNU General Public License": _TEXTS / "GPL-3",
    "Apache License": _TEXTS / "Apache-2.0",
    "Python": _TEXTS / "Python",
    "DejaVu fonts": Path(__file__).parents[1] / "resources/fonts/LICENSE.txt",
}


def notices(modules: list[str]) -> str:
    """A list of the packages that hold these modules, and then every licence in full."""
    holders = packages_distributions()
    names = {name for module in modules for name in holders.get(module.split(".")[0], ())}
    listing, texts = [], {title: _read(path) for title, path in _WHOLE_TEXTS.items()}
    for name in sorted(names - {"dealer-console"}, key=str.lower):
        package = get_package_info(distribution(name), normalize_name=False)
        kinds = select_license_by_source(
            FromArg.MIXED, package.license_classifiers, package.license
        )
        # Some packages declare a licence by giving its whole text.
        kind = ", ".join(sorted(kinds)).splitlines()[0]
        listing.append(f"{package.name_version}: {kind}\n    {package.homepage}")
        files = (*package.license_texts, *package.notice_texts, *package.other_texts)
        if files:
            texts[package.name_version] = "\n\n".join(dict.fromkeys(files))
    sections = (f"{'=' * 80}\n{title}\n\n{text}" for title, text in texts.items())
    return "\n\n".join([_read(_TEXTS / "preface.txt").strip(), "\n".join(listing), *sections])


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
