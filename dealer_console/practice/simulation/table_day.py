"""A simulated table's day: two shifts, from the opener to the last closer."""

from datetime import date, timedelta

from dealer_console.floor.tables.dealers import SignIn, SignOut
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.tables.shifts import CloseShift, OpenShift
from dealer_console.practice.simulation.casino import MINUTE, Doing, chips_for
from dealer_console.practice.simulation.dealing import deal_hand
from dealer_console.practice.simulation.guests import come_and_go, leave
from dealer_console.practice.simulation.mishaps import Mishaps
from dealer_console.practice.simulation.simulated_table import SimulatedTable
from dealer_console.practice.simulation.tray import count_tray, move_float, tend_float
from dealer_console.service import queries
from dealer_console.text.say import tr

OPENS, CHANGES, CLOSES = 17, 22, 27
"""Hours from the midnight before."""
_STINT = timedelta(minutes=80)
_MISHAPS_A_SHIFT = 2
_LONGEST_HAND = 60


def table_day(simulated: SimulatedTable, day: date, mishaps: Mishaps) -> Doing:
    casino = simulated.casino
    yield casino.until(day, OPENS) + casino.rng.uniform(0, 20) * MINUTE
    simulated.dealer = casino.on_break.popleft()
    simulated.key(SignIn(simulated.id))
    stray_chip = 5_00 if simulated.table.last_shift_id and casino.chance(0.03) else 0
    simulated.sign(OpenShift(simulated.id, chips_for(simulated.level + stray_chip)))
    simulated.shoe.shuffle()
    yield from _play(simulated, day, CHANGES, mishaps)
    yield casino.until(day, CHANGES)
    yield from _close(simulated, change_shift=True)
    yield from _play(simulated, day, CLOSES, mishaps)
    yield from leave(simulated, list(simulated.guests))
    yield from move_float(simulated, simulated.level - simulated.tray)
    yield from _close(simulated, change_shift=False)
    simulated.key(SignOut(simulated.id))
    casino.on_break.append(simulated.dealer)
    casino.tables_open -= 1


def _play(simulated: SimulatedTable, day: date, until: int, mishaps: Mishaps) -> Doing:
    """Half the day's hands, spread over the time left."""
    casino, rng = simulated.casino, simulated.casino.rng
    hands = max(round(casino.hands_a_day * rng.uniform(0.45, 0.55)), 1)
    unlucky = rng.sample(range(hands), min(_MISHAPS_A_SHIFT, hands))
    simulated.fills_at = simulated.level * rng.randint(35, 70) // 100
    for number in range(hands):
        _relieve_dealer(simulated)
        yield from come_and_go(simulated)
        slot = casino.until(day, until) / (hands - number) * rng.uniform(0.8, 1.2)
        playing = min(max(slot * 0.7, 5), _LONGEST_HAND)
        yield from deal_hand(simulated, playing, one_by_one=number in unlucky)
        if number in unlucky:
            yield from mishaps.strike(simulated)
        yield from tend_float(simulated)
        yield max(slot - playing, 0)


def _relieve_dealer(simulated: SimulatedTable) -> None:
    casino, since = simulated.casino, simulated.table.dealer_since
    if since and casino.clock.now - since > _STINT:
        casino.on_break.append(simulated.dealer)
        simulated.dealer = casino.on_break.popleft()
        simulated.key(SignIn(simulated.id))


def _close(simulated: SimulatedTable, *, change_shift: bool) -> Doing:
    simulated.uncounted.append(simulated.table.shift_id or "")
    yield from count_tray(simulated, "closer")
    shift = simulated.casino.service.query(
        queries.the, Shift, simulated.id, simulated.uncounted[-1]
    )
    reason = (
        tr("Not found on a second look. Passed to surveillance.") if shift.counted_variance else ""
    )
    simulated.sign(CloseShift(simulated.id, reason, change_shift))
