"""Work that must read the server itself, even on a console that has a copy of its table."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

SERVER_ONLY = ContextVar("server_only", default=False)


@contextmanager
def server_only() -> Iterator[None]:
    """Within this, nothing is read from a console's copy, which is too little for a report."""
    token = SERVER_ONLY.set(True)
    try:
        yield
    finally:
        SERVER_ONLY.reset(token)
