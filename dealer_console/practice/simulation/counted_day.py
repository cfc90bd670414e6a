"""A simulated day at a table that is only counted, and that the pit runs."""

from datetime import date

from dealer_console.floor.cage.counter import ServePlayer
from dealer_console.floor.tables.dealers import PutDealerOn, SignOut
from dealer_console.floor.tables.estimates import EstimateTray, RatePlayer
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.tables.shifts import CloseShift, OpenShift
from dealer_console.practice.simulation.casino import MINUTE, Doing, Guest, chips_for
from dealer_console.practice.simulation.simulated_table import SimulatedTable
from dealer_console.practice.simulation.table_day import CHANGES, CLOSES, OPENS
from dealer_console.practice.simulation.tray import count_tray, move_float
from dealer_console.service.dealing import latest_shift

_HUNDRED = 100_00
_SPINS = 35
_PAYS = 2
"""The players back a dozen of a wheel with 37 pockets."""


def counted_day(simulated: SimulatedTable, day: date) -> Doing:
    casino = simulated.casino
    yield casino.until(day, OPENS) + casino.rng.uniform(0, 20) * MINUTE
    _next_dealer(simulated)
    simulated.sign(OpenShift(simulated.id, chips_for(simulated.level)))
    for until in (CHANGES, CLOSES):
        while casino.until(day, until) > 45 * MINUTE:
            yield from _hour(simulated)
        yield casino.until(day, until)
        if until == CLOSES:
            yield from move_float(simulated, simulated.level - simulated.tray)
        simulated.uncounted.append(simulated.table.shift_id or "")
        yield from count_tray(simulated, "closer")
        simulated.sign(CloseShift(simulated.id, change_shift=until == CHANGES))
    casino.do(SignOut(simulated.id), casino.inspector)
    casino.on_break.append(simulated.dealer)
    simulated.dealer = ""
    casino.tables_open -= 1


def _next_dealer(simulated: SimulatedTable) -> None:
    casino = simulated.casino
    if simulated.dealer:
        casino.on_break.append(simulated.dealer)
    simulated.dealer = casino.on_break.popleft()
    casino.do(PutDealerOn(simulated.id, simulated.dealer), casino.inspector)


def _hour(simulated: SimulatedTable) -> Doing:
    """A few players come, play and go. Then the pit looks at the tray."""
    casino, rng, pit = simulated.casino, simulated.casino.rng, simulated.casino.inspector
    guests, cards = {}, {}
    for seat in rng.sample(simulated.seats, rng.randint(2, 4)):
        bet = rng.choice((5_00, 5_00, 10_00))
        guest = guests[seat] = Guest(casino.member() if casino.chance(0.5) else None, bet=bet)
        guest.chips = bet * rng.choice((10, 20, 30))
        if guest.player_id:
            casino.do(SeatPlayer(simulated.id, seat, guest.player_id), pit)
            cards[seat] = len(_shift(simulated).ratings)
            casino.do(RatePlayer(simulated.id, guest.player_id, bet), pit)
        casino.do(BuyIn(simulated.id, seat, guest.chips), pit)
    yield 50 * MINUTE
    for _ in range(_SPINS):
        for guest in (guest for guest in guests.values() if guest.chips >= guest.bet):
            won = guest.bet * (_PAYS if rng.randrange(37) < 12 else -1)
            guest.chips, simulated.error = guest.chips + won, simulated.error - won
    for seat, guest in guests.items():
        if guest.player_id:
            ended = RatePlayer(simulated.id, guest.player_id, guest.bet, "ended", None, cards[seat])
            casino.do(ended, pit)
            casino.gone_for_today.append(guest.player_id)
        casino.do(SeatPlayer(simulated.id, seat, None), pit)
        casino.describe_if_logged(guest, guest.chips)
        if guest.chips:
            casino.do(ServePlayer("cash-out", guest.chips, guest.player_id), casino.cashier)
    if simulated.tray < simulated.level * 2 // 3:
        yield from move_float(simulated, (simulated.level - simulated.tray) // _HUNDRED * _HUNDRED)
    casino.do(EstimateTray(simulated.id, round(simulated.tray, -4)), pit)
    _next_dealer(simulated)
    yield 8 * MINUTE


def _shift(simulated: SimulatedTable) -> Shift:
    return simulated.casino.service.query(latest_shift, simulated.id)
