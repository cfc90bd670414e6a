"""What a benchmark reports. Each module here has `measure()`, which yields these."""

import re
import time
from statistics import median
from typing import NamedTuple


class Result(NamedTuple):
    """`at_most` or `at_least` is the target: for the ratio, or with no baseline for the figure."""

    what: str
    unit: str
    measured: float
    baseline: float | None = None
    at_most: float | None = None
    at_least: float | None = None

    @property
    def figure(self):
        return self.measured / self.baseline if self.baseline else self.measured

    @property
    def holds(self):
        too_high = self.at_most is not None and self.figure > self.at_most
        return not too_high and (self.at_least is None or self.figure >= self.at_least)


def percentile(values, percent):
    """The smallest value that at least so many percent of them do not exceed."""
    ordered = sorted(values)
    return ordered[-(-len(ordered) * percent // 100) - 1]


def medians(rounds, *measures):
    """Each measure's median, taking them in turn so that a drifting machine affects all alike."""
    return map(
        median, zip(*([measure() for measure in measures] for _ in range(rounds)), strict=True)
    )


def milliseconds(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return 1000 * (time.perf_counter() - began)


def megabytes(status, field):
    """A size from the text of a process's `/proc/PID/status`."""
    return int(re.search(rf"{field}:\s*(\d+)", status)[1]) / 1024
