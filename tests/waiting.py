"""Waiting for another thread or process, outside a window."""

import time


def until(condition, seconds=60):
    """The condition's first true value."""
    end = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.05)
    return value
