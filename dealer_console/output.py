"""Writing a file whole or not at all."""

import errno
import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from dealer_console.engine.phrase import Refusal

_CODES = {
    errno.ENOENT: "write-no-folder",
    errno.ENOTDIR: "write-no-folder",
    errno.EISDIR: "write-is-folder",
    errno.ENOSPC: "write-full",
    errno.EDQUOT: "write-full",
    errno.EFBIG: "write-full",
    errno.EACCES: "write-denied",
    errno.EPERM: "write-denied",
    errno.EROFS: "write-denied",
}


@contextmanager
def whole_file(path: Path, *, backup: bool = False) -> Iterator[Path]:
    """An empty file beside `path` to write, which takes its place only if all goes well."""
    partial = path.parent / f".{secrets.token_hex(8)}.part"
    try:
        if path.exists() and not path.is_file():
            raise Refusal("write-is-folder", path=str(path))
        if _holds_data(path, backup):
            raise Refusal("write-over-database", path=str(path))
        partial.touch(exist_ok=False)
        yield partial
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise _refusal(path, error) from error
    finally:
        with suppress(OSError):
            partial.unlink()


def log_of(database: Path) -> Path:
    """Where SQLite keeps a file's write-ahead log: beside the file itself, not a link to it."""
    return Path(f"{os.path.realpath(database)}-wal")


def _holds_data(path: Path, backup: bool) -> bool:
    """Whether it is a SQLite database or belongs to one. A backup may replace only a backup."""
    owner = re.sub("-(wal|shm|journal)$", "", path.name)
    if owner not in (path.name, "") and _holds_data(path.with_name(owner), backup=False):
        return True
    # One that is open has its log beside it, and must not be opened here: closing any handle on
    # it would drop this process's locks.
    if not path.is_file() or log_of(path).exists():
        return path.is_file()
    with path.open("rb") as file:
        header = file.read(20)
    has_log = header[18:] == b"\2\2"
    return header.startswith(b"SQLite format 3\0") and (has_log or not backup)


def made_folder(path: Path) -> Path:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _refusal(path, error) from error
    return path


def _refusal(path: Path, error: OSError) -> Refusal:
    code = _CODES.get(error.errno or 0, "write-failed")
    return Refusal(code, path=str(path), why=error.strerror or "")
