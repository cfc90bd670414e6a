"""The names by which the journal knows a computer and its consoles."""

from pathlib import Path
from zlib import crc32

from dealer_console.paths import user_folder

_HOST_LENGTH = 60


def consoles_folder() -> Path:
    """Where this user's running consoles keep their locks."""
    return user_folder("data") / "consoles"


def marked_name(host: str, slot: int | None = None) -> str:
    """`till (3fa9)`, or `till 1 (3fa9)` for a console. The mark tells a computer's users apart."""
    mark = crc32(bytes(consoles_folder().absolute())) & 0xFFFF
    console = "" if slot is None else f" {slot}"
    return f"{host[:_HOST_LENGTH]}{console} ({mark:04x})"
