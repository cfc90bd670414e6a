from datetime import timedelta

import pytest

from dealer_console.cli import main
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.tables.dealers import SignIn
from dealer_console.floor.tables.payments import Tip
from dealer_console.floor.tables.shifts import OpenShift
from dealer_console.floor.upkeep.clock import ConfirmClock
from dealer_console.service import startup
from dealer_console.service.local_clock import LocalClock
from dealer_console.text.say import say
from tests.casino import OPENER


def start(casino):
    """A console starts. The casino's own time is the computer's clock, and `elapsed` is real."""
    casino.elapsed = 0
    clock = casino.ask(LocalClock, lambda: casino.now, lambda: casino.elapsed)
    casino.service.watch_clock(clock)
    return clock.doubt()


def confirm(casino, who):
    doubt, heads = casino.service.clock_doubt(), casino.ask(lambda repository: repository.heads())
    return ConfirmClock(doubt.shown, heads, doubt.told("Europe/Madrid", "incident-clock")), who


@pytest.mark.parametrize(
    ("minutes", "why"),
    [(-2, "behind"), (0, None), (31 * 1440, None), (31 * 1440 + 1, "ahead")],
)
def test_a_start_is_doubted_before_the_last_event_or_over_a_month_after(casino, minutes, why):
    casino.wait(minutes=minutes)
    assert getattr(start(casino), "why", None) == why


@pytest.mark.parametrize("minutes", [5, -5, 1440, 10 * 525_600])
def test_a_jump_stamps_nothing_and_opens_no_shift_until_the_clock_is_put_right(casino, minutes):
    table, other, began = casino.open_table(), casino.add_table("RD2"), casino.now
    casino.play(table, "bet 1 10;deal 4")
    assert start(casino) is None
    casino.elapsed = 60
    casino.wait(minutes=1 + minutes)
    casino.play(table, "deal J 9")
    assert casino.state(table).played.ended_at == began + timedelta(minutes=1)
    casino.do(SignIn(other), "dealer2")
    assert casino.refused(OpenShift(other, OPENER), "dealer2", "pit_boss") == "clock-doubted"
    casino.wait(minutes=-minutes, seconds=200)
    assert casino.do(OpenShift(other, OPENER), "dealer2", "pit_boss").recorded[0].at == casino.now


def test_a_supervisor_confirms_the_clock_once_even_if_the_journal_ends_in_the_future(casino):
    table, true = casino.open_table(), casino.now
    casino.wait(days=3650)
    casino.do(Tip(table, 1_00))
    casino.now = true
    assert start(casino).why == "behind"
    assert casino.refused(*confirm(casino, "dealer")) == "not-allowed"
    casino.do(*confirm(casino, "inspector"))
    casino.ask(casino.service.local_clock.heed)
    assert casino.service.now() == true
    assert say(casino.find(Incident)[-1].what) == (
        "The clock was confirmed at 24 Oct 2026 22:00, when 21 Oct 2036 22:00 was expected"
    )
    assert start(casino) is None


def test_a_console_watches_a_live_files_clock_and_not_a_practice_floors(casino, tmp_path):
    practice = str(tmp_path / "practice.db")
    assert main(["demo", "--db", practice]) == 0
    with startup.open_venue(casino.db) as live, startup.open_venue(practice) as pretend:
        assert (bool(live.local_clock), bool(pretend.local_clock)) == (True, False)
