"""The English sentence for every phrase code. Each module here adds its `SENTENCES`."""

from importlib import import_module
from pkgutil import iter_modules

from dealer_console.text.language import Plural

SENTENCES: dict[str, str | Plural] = {
    code: template
    for module in iter_modules(__path__)
    for code, template in import_module(f"{__name__}.{module.name}").SENTENCES.items()
}
