"""Explaining a variance: one error in 60 hands, 1,000 times, over every game and kind in turn."""

import random
import tempfile
from itertools import count, cycle, islice
from pathlib import Path
from statistics import median

from tests.benchmarks.result import Result
from tests.casino import Casino
from tests.floor.tables.injected import CASES, place_of, trial

TRIALS = 1_000


def measure():
    rng, places, lengths, exact = random.Random(1), [], [], 0
    for game, kind in islice(cycle(CASES), TRIALS):
        with tempfile.TemporaryDirectory() as folder:
            casino = Casino(str(Path(folder, "casino.db")))
            tries = (trial(casino, game, kind, rng, f"T{n}") for n in count())
            cause, found = next(filter(None, tries))
            casino.service.close()
        places.append(place_of(cause, found.leads))
        lengths.append(len(found.leads))
        exact += all(lead.amount == cause.tray for lead in found.leads)
    listed = [place for place in places if place]
    yield Result("every lead equals the variance", "%", 100 * exact / TRIALS, at_least=100)
    yield Result("the true cause is among the leads", "%", 100 * len(listed) / TRIALS, at_least=100)
    yield Result(
        "the true cause is in the first three", "%", 100 * sum(p <= 3 for p in listed) / TRIALS
    )
    yield Result("median length of the list", "leads", median(lengths))
