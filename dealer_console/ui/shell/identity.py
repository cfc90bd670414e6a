"""The name by which a console holds a table."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from zlib import crc32

from PySide6.QtCore import QLockFile, QSysInfo

from dealer_console.engine.phrase import Refusal
from dealer_console.paths import user_folder

_HOST_LENGTH = 60


@contextmanager
def claim_console() -> Iterator[str]:
    """The host's name and the first slot that no running console holds.

    A console that was killed gets its name back, and with it its table. The mark in brackets tells
    apart two users of one computer, each of whom has slots of their own.
    """
    folder = user_folder("data") / "consoles"
    with suppress(OSError):  # The lock reports it.
        folder.mkdir(parents=True, exist_ok=True)
    for slot in count(1):
        lock = QLockFile(str(folder / f"{slot}.lock"))
        lock.setStaleLockTime(0)
        if lock.tryLock(0):
            break
        if lock.error() != QLockFile.LockError.LockFailedError:
            raise Refusal("consoles-unnamed", path=str(folder))
    mark = crc32(bytes(folder.absolute())) & 0xFFFF
    try:
        yield f"{QSysInfo.machineHostName()[:_HOST_LENGTH]} {slot} ({mark:04x})"
    finally:
        lock.unlock()
