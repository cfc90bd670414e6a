import pytest

from dealer_console.engine.phrase import Refusal
from dealer_console.engine.rules import (
    CHIP,
    LIMITS,
    SIDE_LIMITS,
    Rule,
    choice,
    read_rules,
    write_rules,
)
from dealer_console.text.say import say

KNOWN = (
    CHIP,
    *LIMITS,
    Rule("decks", "decks", 6),
    Rule("blind", "money", 2_00),
    Rule("rake", "percent", 0),
    Rule("doubles", "switch", 1),
)
WORDY = (CHIP, *SIDE_LIMITS, choice("pays", "3:2", "6:5", "8"), Rule("side", "odds", None))


def test_defaults_and_a_minimum_of_one_chip():
    values = read_rules(KNOWN, "CHIP=2")
    assert values == {"chip": 2_00, "min": 2_00, "decks": 6, "blind": 2_00, "rake": 0, "doubles": 1}


def test_what_is_written_reads_back():
    values = read_rules(KNOWN, "max=7,5 rake=2.25 doubles=no decks=08 min=0.25 chip=0.25")
    assert (values["rake"], values["decks"], values["doubles"]) == (2_25, 8, 0)
    assert read_rules(KNOWN, write_rules(KNOWN, values)) == values


def test_choices_odds_and_the_limits_of_side_bets():
    assert read_rules(WORDY, "chip=2") == {"chip": 2_00, "side_min": 2_00, "pays": "3:2"}
    values = read_rules(WORDY, "PAYS=6:5 side=06/1000/1 side_max=5")
    assert (values["pays"], values["side"]) == ("6:5", (6, 1000, 1))
    assert read_rules(WORDY, write_rules(WORDY, values)) == values


@pytest.mark.parametrize(
    ("line", "code"),
    [
        *((f"pays={word}", "rule-choice") for word in ("2:1", "08", "8.0")),
        *((f"side={word}", "rule-odds") for word in ("0", "1001", "6/", "6//9", "1,000", "2.5")),
        ("side_min=10 side_max=5", "rule-min-above-max"),
        ("side_max=0", "rule-min-above-max"),
        ("side_max=0.75", "rule-bad"),
    ],
)
def test_refused_choices_odds_and_side_limits(line, code):
    with pytest.raises(Refusal, match=code):
        read_rules(WORDY, line)


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("min", "rule-form"),
        ("min = 5", "rule-form"),
        ("min=", "rule-form"),
        ("ante=5", "rule-unknown"),
        ("min=5 MIN=5", "rule-repeated"),
        ("min=5=5", "amount-unreadable"),
        ("max=1,000", "amount-ambiguous"),
        ("chip=0", "rule-zero"),
        ("min=0.25", "rule-bad"),
        ("chip=5", "rule-bad"),
        ("min=10 max=5", "rule-min-above-max"),
        ("max=0", "rule-min-above-max"),
        ("decks=0", "rule-decks"),
        ("decks=9", "rule-decks"),
        ("decks=1.0", "rule-decks"),
        ("rake=100.01", "rule-percent"),
        ("doubles=1", "rule-switch"),
    ],
)
def test_refusals(line, code):
    with pytest.raises(Refusal, match=code) as caught:
        read_rules(KNOWN, line)
    assert say(caught.value.phrase) != code
