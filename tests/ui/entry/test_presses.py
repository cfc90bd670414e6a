"""The benchmark of presses, for a few hands: both releases' keys make the hands that were dealt."""

import pytest

from tests.benchmarks.full_tables import TABLES
from tests.benchmarks.presses import mean_presses
from tests.benchmarks.typists import ReleasedTypist, Typist
from tests.casino import Casino


@pytest.mark.parametrize("game", TABLES)
def test_todays_keys_are_fewer_and_the_first_releases_still_work(tmp_path, qapp, game):
    means = []
    for kind in (ReleasedTypist, Typist):
        casino = Casino(str(tmp_path / f"{kind.__name__}.db"))
        with casino.service:
            means.append(mean_presses(casino, game, kind, 2))
    assert means[1] < means[0]
