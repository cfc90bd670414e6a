import random
from itertools import count

import pytest

from dealer_console.floor.tables.leads import explain
from dealer_console.text.say import say
from tests.floor.tables.injected import CASES, place_of, trial


@pytest.mark.parametrize(("game", "kind"), CASES)
def test_an_injected_error_is_among_the_leads(casino, game, kind):
    rng = random.Random(f"{game} {kind}")
    cause, found = next(
        filter(None, (trial(casino, game, kind, rng, f"T{n}", 15) for n in count()))
    )
    assert found.variance == cause.tray
    assert place_of(cause, found.leads)


def test_nothing_fits_an_odd_amount(casino):
    table = casino.open_table()
    casino.play(table, "bet 1 10;deal 7 10 8")
    casino.count(table, 3_963_50)
    found = casino.ask(explain, casino.shift(table))
    assert (found.variance, found.leads) == (3_50, [])


def test_only_what_lies_between_the_two_counts_is_a_lead(casino):
    table = casino.open_table()
    casino.play(table, "bet 1 12;deal 7 10 8")
    casino.count(table, 3_952_00)
    casino.play(table, "bet 1 5;bet 2 7;deal 7 10 8")
    casino.count(table, 3_892_00)
    [lead] = casino.ask(explain, casino.shift(table)).leads
    assert (lead.hand, lead.party, lead.dealer_id) == (2, None, casino.ids["dealer"])
    assert say(lead.what) == "at every place alike: paid 5 to 1 in place of 4 to 1"


@pytest.mark.parametrize(
    ("game", "entries", "tray", "what"),
    [
        (
            "punto-banco",
            "bet 2 banco 60;deal k 7 4 5",
            3_940_00,
            "Banco: it was paid 1 to 1 in full",
        ),
        ("blackjack", "bet 2 30;deal a 9 k", 3_964_00, "a blackjack was paid 6:5"),
    ],
)
def test_a_wager_paid_at_the_wrong_rate_is_the_first_lead(casino, game, entries, tray, what):
    table = casino.open_table("T1", game, "")
    casino.play(table, entries)
    casino.count(table, tray)
    lead, *_ = casino.ask(explain, casino.shift(table)).leads
    assert (lead.hand, lead.party, say(lead.what)) == (1, "2", what)
