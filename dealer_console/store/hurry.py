"""While a console is closing, it gives up on a silent server sooner."""

from collections.abc import Iterator
from contextlib import contextmanager

_closing: list[None] = []


@contextmanager
def hurried() -> Iterator[None]:
    """For every thread of the process. A server that still answers is waited for as usual."""
    _closing.append(None)
    try:
        yield
    finally:
        _closing.pop()


def in_a_hurry() -> bool:
    return bool(_closing)
