"""Players come to a simulated table, buy chips, run out, and go to the cage."""

from dealer_console.engine.phrase import allowed
from dealer_console.floor.cage.counter import ServePlayer
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.seats import MoveSeating, SeatPlayer
from dealer_console.practice.house import VENUE
from dealer_console.practice.simulation.casino import Doing, Guest
from dealer_console.practice.simulation.credit import cash_out, sell
from dealer_console.practice.simulation.simulated_table import SimulatedTable
from dealer_console.practice.simulation.tray import tend_float
from dealer_console.text.say import tr

_BUY_INS_IN_BETS = (10, 20, 20, 25, 40, 50)
_NOTE = 10_00


def come_and_go(simulated: SimulatedTable) -> Doing:
    """Everything that players do between two hands, until the next can be dealt."""
    casino, (fewest, most) = simulated.casino, simulated.habits.crowd
    if not simulated.crowd or casino.chance(0.04):
        simulated.crowd = casino.rng.randint(fewest, most)
    leaving = []
    for seat, guest in simulated.guests.items():
        short = guest.chips <= guest.bet * simulated.habits.reserve
        if guest.hands_left <= 0 or (short and casino.chance(0.5)):
            leaving.append(seat)
        elif short:
            yield from _buy(simulated, seat, guest.bet * casino.rng.choice(_BUY_INS_IN_BETS))
    yield from leave(simulated, leaving)
    while len(simulated.guests) < simulated.crowd or (
        casino.at_the_door and len(simulated.guests) < most
    ):
        yield from _arrive(simulated)
    yield from _make_moves(simulated)


def _arrive(simulated: SimulatedTable) -> Doing:
    casino, rng = simulated.casino, simulated.casino.rng
    if casino.at_the_door:
        guest = casino.at_the_door.popleft()
    else:
        guest = Guest(casino.member() if casino.chance(0.6) else None)
    seat = rng.choice([seat for seat in simulated.seats if seat not in simulated.guests])
    simulated.guests[seat] = guest
    guest.bet = simulated.habits.least_bet(simulated.rules) * rng.choice(simulated.habits.bet_sizes)
    guest.bet *= guest.boldness
    guest.hands_left = guest.hands_left or rng.randint(15, 120)
    if guest.player_id:
        simulated.key(SeatPlayer(simulated.id, seat, guest.player_id))
    if not guest.chips:
        yield from _buy(simulated, seat, guest.bet * rng.choice(_BUY_INS_IN_BETS))


def _buy(simulated: SimulatedTable, seat: str, cents: int) -> Doing:
    casino, guest, cents = simulated.casino, simulated.guests[seat], cents + -cents % _NOTE
    guest.chips, guest.bought = guest.chips + cents, guest.bought + cents
    if casino.describe_if_logged(guest, guest.bought):
        simulated.key(SeatPlayer(simulated.id, seat, guest.player_id))
    tickets = cents // VENUE.thresholds.ticket_per if guest.player_id else 0
    barred = guest.player_id in casino.barred
    reason, approver = (tr("Allowed for tonight."), casino.inspector) if barred else ("", None)
    table = simulated.table
    fits = allowed(table.seating.paid, seat, cents, table.terms)
    if cents > simulated.level // 4 or casino.chance(0.2) or not fits:
        sale = ServePlayer("buy-in", cents, guest.player_id, tickets, reason)
        sell(casino, sale, guest.player_id, casino.cashier, approver)
    else:
        yield from tend_float(simulated, selling=cents)
        at_table = BuyIn(simulated.id, seat, cents, tickets, reason)
        sell(casino, at_table, guest.player_id, simulated.dealer, approver)
    yield 15


def _make_moves(simulated: SimulatedTable) -> Doing:
    while True:
        chips = {seat: guest.chips for seat, guest in simulated.guests.items()}
        move = simulated.habits.next_move(
            simulated.table.seating, simulated.rules, chips, simulated.casino.rng
        )
        if move is None:
            return
        if move.needs > chips.get(move.seat, 0):
            yield from _buy(simulated, move.seat, move.needs - chips[move.seat])
        else:
            simulated.key(MoveSeating(simulated.id, move.words))
        yield 5


def leave(simulated: SimulatedTable, seats: list[str]) -> Doing:
    if not seats:
        return
    casino, gone = simulated.casino, [simulated.guests.pop(seat) for seat in seats]
    yield from _make_moves(simulated)
    for seat in seats:
        if seat in simulated.table.players or seat in simulated.table.unclaimed:
            simulated.key(SeatPlayer(simulated.id, seat, None))
    for guest in gone:
        casino.describe_if_logged(guest, guest.chips)
        if guest.chips:
            cash_out(casino, guest.chips, guest.player_id)
        if guest.player_id and guest.player_id not in casino.barred:
            casino.gone_for_today.append(guest.player_id)
