"""Stopping a long command cleanly: it unwinds, which removes its partial file."""

import _thread
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_LOOK_SECONDS = 0.1


@contextmanager
def stoppable(stop_file: Path | None = None) -> Iterator[None]:
    """Let SIGTERM stop the work inside, or the making of `stop_file`: Windows has no signal."""
    ended = threading.Event()

    def watch(path: Path) -> None:
        while not path.exists():
            if ended.wait(_LOOK_SECONDS):
                return
        _thread.interrupt_main(signal.SIGTERM)

    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        if stop_file:
            threading.Thread(target=watch, args=[stop_file], daemon=True).start()
        yield
    finally:
        ended.set()
        signal.signal(signal.SIGTERM, before)
