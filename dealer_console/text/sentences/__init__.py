"""The English sentence for every phrase code. Each module here adds its own, as each game does."""

from importlib import import_module
from pkgutil import iter_modules

from dealer_console.engine.games import GAME_NAMES, game_part
from dealer_console.text.language import Plural

MODULES = (
    *(import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)),
    *(game_part(game, "sentences") for game in GAME_NAMES),
)
SENTENCES: dict[str, str | Plural] = {
    code: template for module in MODULES for code, template in module.SENTENCES.items()
}
