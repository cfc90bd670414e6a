import re
from pathlib import Path

import pytest

from dealer_console.reports.catalogue import REPORTS
from tests.reports.papers import WEEK, figures

MANUAL = Path(__file__).parents[2] / "docs" / "reports.md"


def keys(value):
    if isinstance(value, dict):
        inner = (one for key, one in value.items() if key != "counts")
        return set(value).union(*map(keys, inner))
    return set().union(*map(keys, value)) if isinstance(value, list) else set()


@pytest.mark.parametrize("name", REPORTS)
def test_every_key_is_in_the_manual(week, name):
    reference = MANUAL.read_text(encoding="utf-8").partition("## JSON")[2]

    assert keys(figures(week, name, WEEK)) <= set(re.findall(r"`(\w+)(?:\[\])?`", reference))
