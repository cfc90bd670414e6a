"""The name by which a console holds a table."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count

from PySide6.QtCore import QLockFile, QSysInfo

from dealer_console.engine.phrase import Refusal
from dealer_console.service.computer_name import consoles_folder, marked_name


@contextmanager
def claim_console() -> Iterator[str]:
    """The host's name and the first slot that no running console holds.

    A console that was killed gets its name back, and with it its table. Each user of a computer
    has slots of their own.
    """
    folder = consoles_folder()
    with suppress(OSError):  # The lock reports it.
        folder.mkdir(parents=True, exist_ok=True)
    for slot in count(1):
        lock = QLockFile(str(folder / f"{slot}.lock"))
        lock.setStaleLockTime(0)
        if lock.tryLock(0):
            break
        if lock.error() != QLockFile.LockError.LockFailedError:
            raise Refusal("consoles-unnamed", path=str(folder))
    try:
        yield marked_name(QSysInfo.machineHostName(), slot)
    finally:
        lock.unlock()
