"""This computer's own settings. The file can hold a password, so only its owner may read it."""

import json
import os
import tempfile
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from dealer_console.engine.phrase import Refusal
from dealer_console.paths import user_folder
from dealer_console.privacy import keep_private


@dataclass(frozen=True)
class Preferences:
    """The settings of one computer.

    `practising` maps each console that is on the practice floor to the database it left.
    """

    db: str | None = None
    theme: str = "dark"
    practising: dict[str, str] = field(default_factory=dict)
    backup_folder: str | None = None
    players_display: bool = False


@cache
def _adapter() -> TypeAdapter[Preferences]:
    return TypeAdapter(Preferences)


def _path() -> Path:
    return user_folder("config") / "settings.json"


def load_preferences() -> Preferences:
    try:
        saved = _path().read_bytes()
        return _adapter().validate_json(saved, strict=True)
    except FileNotFoundError:
        return Preferences()
    except (OSError, ValidationError):
        raise Refusal("preferences-unreadable", path=str(_path())) from None


def save_preferences(preferences: Preferences) -> None:
    path = _path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        descriptor, partial = tempfile.mkstemp(dir=path.parent)
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            keep_private(Path(partial))
            json.dump(asdict(preferences), file, indent=2)
            file.flush()
            os.fsync(descriptor)
        Path(partial).replace(path)
    except OSError:
        raise Refusal("preferences-unwritable", path=str(path)) from None


def change_preferences(**changes: Any) -> None:
    old = load_preferences()
    if (new := replace(old, **changes)) != old:
        save_preferences(new)


def default_db() -> str:
    """The database that is meant when no `--db` is given."""
    chosen = os.environ.get("DEALER_CONSOLE_DB") or load_preferences().db
    return chosen or str(user_folder("data") / "dealer-console.db")
