"""Where the program's own files are, and where each system keeps a user's."""

import os
from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).parent


def bundled(*parts: str) -> Path:
    """A file under `resources/`, `db/` or `docs/games/`, in a checkout or an installed copy."""
    packed = _PACKAGE / "_bundled"
    return (packed if packed.is_dir() else _PACKAGE.parent).joinpath(*parts)


def user_folder(kind: Literal["data", "config", "log"]) -> Path:
    """The user's folder of that kind, which may not exist yet.

    `DEALER_CONSOLE_HOME` gathers all three in one place.
    """
    if home := os.environ.get("DEALER_CONSOLE_HOME"):
        return Path(home, kind)
    from platformdirs import PlatformDirs  # Not at the top: `settle` never needs it.

    folders = PlatformDirs("dealer-console", appauthor=False)
    return {
        "data": folders.user_data_path,
        "config": folders.user_config_path,
        "log": folders.user_log_path,
    }[kind]
