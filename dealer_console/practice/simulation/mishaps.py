"""What goes wrong at a simulated table. Each comes up once before any comes up again."""

from collections.abc import Callable
from random import Random

from dealer_console.engine.games import game_named
from dealer_console.floor.desk import NOBODY
from dealer_console.floor.payments import Paid, ReversePayment, Tip
from dealer_console.floor.play import VoidHand
from dealer_console.floor.slips import PrintSlip, ReceiveSlip, RejectSlip, VoidSlip
from dealer_console.floor.staff import ForgetFailures, RefusePin
from dealer_console.practice.simulation import disputes
from dealer_console.practice.simulation.casino import MINUTE, Doing
from dealer_console.practice.simulation.dealing import key_entries, next_hand
from dealer_console.practice.simulation.guests import come_and_go
from dealer_console.practice.simulation.post import Post
from dealer_console.practice.simulation.tray import count_tray, move_float, send_slip
from dealer_console.text.say import tr

Mishap = Callable[[Post], Doing | None]
"""It follows a settled hand, and is None if it cannot happen at this table now."""

_SMALL_FILL = 500_00


def _mispay_unseen(post: Post) -> Doing | None:
    mispay = disputes.some_mispay(post)
    if mispay is None:
        return None
    post.error += mispay.tray
    guest = post.guests[mispay.party]
    guest.chips = max(guest.chips - mispay.tray, 0)
    return iter(())


def _shuffle_not_keyed(post: Post) -> Doing | None:
    """Only with a single pack does the console notice soon."""
    if game_named(post.game).shuffles_every_hand or post.last_hand[-1].after.decks > 1:
        return None
    post.shoe.shuffle()
    return iter(())


def _careless_player(post: Post) -> Doing | None:
    if post.careless or not post.habits.can_be_flagged:
        return None
    post.careless = True
    return iter(())


def _misdeal(post: Post) -> Doing:
    yield from come_and_go(post)
    turns = next_hand(post)
    if len(turns) > 1:
        key_entries(post, tuple(turn.entry for turn in turns[: len(turns) // 2]))
        yield MINUTE
        post.casino.do(VoidHand(post.id, tr("A card fell off the table.")), post.casino.inspector)


def _tip_keyed_wrongly(post: Post) -> Doing:
    payment = post.key(Tip(post.id, 50_00)).place_of(Paid).number
    yield MINUTE
    post.casino.do(ReversePayment(post.id, payment, tr("Keyed by mistake.")), post.casino.inspector)


def _slip_held_up(post: Post) -> Doing:
    serial = send_slip(post, "fill", _SMALL_FILL)
    yield 17 * MINUTE
    post.casino.service.sweep()
    post.casino.do(PrintSlip(post.id, serial), post.casino.cashier)
    post.key(ReceiveSlip(post.id, serial))


def _slip_rejected(post: Post) -> Doing:
    casino, serial = post.casino, send_slip(post, "fill", _SMALL_FILL)
    yield 2 * MINUTE
    post.key(RejectSlip(post.id, serial, tr("The chips do not match the slip.")))
    yield MINUTE
    casino.do(
        VoidSlip(post.id, serial, tr("Taken back to the cage.")), casino.cashier, casino.pit_boss
    )


def _fill_too_large(post: Post) -> Doing:
    yield from move_float(post, post.level)
    post.casino.service.sweep()


def _spot_count(post: Post) -> Doing:
    """The inspector gets the PIN wrong once."""
    for command in (RefusePin, ForgetFailures):
        post.casino.service.execute(command(post.casino.inspector), NOBODY)
    return count_tray(post, "spot")


_MISHAPS: tuple[Mishap, ...] = (
    disputes.groundless_claim,
    disputes.misread_card,
    disputes.exposed_card,
    disputes.mispay_seen,
    disputes.late_bet,
    _mispay_unseen,
    _mispay_unseen,
    _shuffle_not_keyed,
    _careless_player,
    _misdeal,
    _tip_keyed_wrongly,
    _slip_held_up,
    _slip_rejected,
    _fill_too_large,
    _spot_count,
)


class Mishaps:
    """A shuffled pile for the whole casino. One that cannot happen waits for another table."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._pile: list[Mishap] = []

    def strike(self, post: Post) -> Doing:
        while True:
            for index, mishap in enumerate(self._pile):
                if (doing := mishap(post)) is not None:
                    del self._pile[index]
                    return doing
            fresh = [mishap for mishap in _MISHAPS if mishap not in self._pile]
            self._pile += self._rng.sample(fresh, len(fresh))
