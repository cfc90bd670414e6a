"""How long work tells of its progress."""

from collections.abc import Callable

Progress = Callable[[int, int], object]
"""Told how much is done, of how much."""


def quietly(done: int, total: int) -> None:
    """The `Progress` that nobody watches."""
