"""Players come to a simulated table, buy chips, run out, and go to the cage."""

from dealer_console.floor.cage_counter import ServePlayer
from dealer_console.floor.payments import BuyIn
from dealer_console.floor.seats import MoveSeating, SeatPlayer
from dealer_console.practice.house import VENUE
from dealer_console.practice.simulation.casino import Doing, Guest
from dealer_console.practice.simulation.post import Post
from dealer_console.practice.simulation.tray import tend_float

_BUY_INS_IN_BETS = (10, 20, 20, 25, 40, 50)
_NOTE = 10_00


def come_and_go(post: Post) -> Doing:
    """Everything that players do between two hands, until the next can be dealt."""
    casino, (fewest, most) = post.casino, post.habits.crowd
    if not post.crowd or casino.chance(0.04):
        post.crowd = casino.rng.randint(fewest, most)
    leaving = []
    for seat, guest in post.guests.items():
        short = guest.chips <= guest.bet * post.habits.reserve
        if guest.hands_left <= 0 or (short and casino.chance(0.5)):
            leaving.append(seat)
        elif short:
            yield from _buy(post, seat, guest.bet * casino.rng.choice(_BUY_INS_IN_BETS))
    yield from leave(post, leaving)
    while len(post.guests) < post.crowd or (casino.at_the_door and len(post.guests) < most):
        yield from _arrive(post)
    yield from _make_moves(post)


def _arrive(post: Post) -> Doing:
    casino, rng = post.casino, post.casino.rng
    if casino.at_the_door:
        guest = casino.at_the_door.popleft()
    else:
        guest = Guest(casino.member() if casino.chance(0.6) else None)
    seat = rng.choice([seat for seat in post.seats if seat not in post.guests])
    post.guests[seat] = guest
    guest.bet = post.habits.least_bet(post.rules) * rng.choice(post.habits.bet_sizes)
    guest.bet *= guest.boldness
    guest.hands_left = guest.hands_left or rng.randint(15, 120)
    if guest.player_id:
        post.key(SeatPlayer(post.id, seat, guest.player_id))
    if not guest.chips:
        yield from _buy(post, seat, guest.bet * rng.choice(_BUY_INS_IN_BETS))


def _buy(post: Post, seat: str, cents: int) -> Doing:
    casino, guest, cents = post.casino, post.guests[seat], cents + -cents % _NOTE
    guest.chips, guest.bought = guest.chips + cents, guest.bought + cents
    if guest.player_id is None and guest.bought >= VENUE.thresholds.cash_logged:
        guest.player_id = casino.described_stranger()
        post.key(SeatPlayer(post.id, seat, guest.player_id))
    tickets = cents // VENUE.thresholds.ticket_per if guest.player_id else 0
    if cents > post.level // 4 or casino.chance(0.2):
        casino.do(ServePlayer("buy-in", cents, guest.player_id, tickets), casino.cashier)
    else:
        yield from tend_float(post, selling=cents)
        post.key(BuyIn(post.id, seat, cents, tickets))
    yield 15


def _make_moves(post: Post) -> Doing:
    while True:
        chips = {seat: guest.chips for seat, guest in post.guests.items()}
        move = post.habits.next_move(post.table.seating, post.rules, chips, post.casino.rng)
        if move is None:
            return
        if move.needs > chips.get(move.seat, 0):
            yield from _buy(post, move.seat, move.needs - chips[move.seat])
        post.key(MoveSeating(post.id, move.words))
        yield 5


def leave(post: Post, seats: list[str]) -> Doing:
    if not seats:
        return
    casino, gone = post.casino, [post.guests.pop(seat) for seat in seats]
    yield from _make_moves(post)
    for seat in seats:
        if seat in post.table.players or seat in post.table.unclaimed:
            post.key(SeatPlayer(post.id, seat, None))
    for guest in gone:
        if guest.player_id is None and guest.chips >= VENUE.thresholds.cash_logged:
            guest.player_id = casino.described_stranger()
        if guest.chips:
            casino.do(ServePlayer("cash-out", guest.chips, guest.player_id), casino.cashier)
        if guest.player_id and guest.player_id not in casino.barred:
            casino.gone_for_today.append(guest.player_id)
