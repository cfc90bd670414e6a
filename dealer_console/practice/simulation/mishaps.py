"""What goes wrong at a simulated table. Each comes up once before any comes up again."""

from collections.abc import Callable
from random import Random

from dealer_console.engine.games import game_named
from dealer_console.floor.cage.slips import PrintSlip, ReceiveSlip, RejectSlip, VoidSlip
from dealer_console.floor.core.commands import NOBODY
from dealer_console.floor.hands.play import VoidHand
from dealer_console.floor.people.credentials import ForgetFailures, RefusePin
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.floor.tables.payments import ReversePayment, Tip
from dealer_console.practice.simulation import disputes
from dealer_console.practice.simulation.casino import MINUTE, Doing
from dealer_console.practice.simulation.dealing import key_entries, next_hand
from dealer_console.practice.simulation.guests import come_and_go
from dealer_console.practice.simulation.simulated_table import SimulatedTable
from dealer_console.practice.simulation.tray import count_tray, move_float, send_slip
from dealer_console.text.say import tr

Mishap = Callable[[SimulatedTable], Doing | None]
"""It follows a settled hand, and is None if it cannot happen at this table now."""

_SMALL_FILL = 500_00


def _mispay_unseen(simulated: SimulatedTable) -> Doing | None:
    mispay = disputes.some_mispay(simulated)
    if mispay is None:
        return None
    simulated.error += mispay.tray
    guest = simulated.guests[mispay.party]
    guest.chips = max(guest.chips - mispay.tray, 0)
    return iter(())


def _shuffle_not_keyed(simulated: SimulatedTable) -> Doing | None:
    """Only with a single pack does the console notice soon."""
    if game_named(simulated.game).shuffles_every_hand or simulated.last_hand[-1].after.decks > 1:
        return None
    simulated.shoe.shuffle()
    return iter(())


def _careless_player(simulated: SimulatedTable) -> Doing | None:
    if simulated.careless or not simulated.habits.can_be_flagged:
        return None
    simulated.careless = True
    return iter(())


def _misdeal(simulated: SimulatedTable) -> Doing:
    yield from come_and_go(simulated)
    turns = next_hand(simulated)
    if len(turns) > 1:
        key_entries(simulated, tuple(turn.entry for turn in turns[: len(turns) // 2]))
        yield MINUTE
        simulated.casino.do(
            VoidHand(simulated.id, tr("A card fell off the table.")), simulated.casino.inspector
        )


def _tip_keyed_wrongly(simulated: SimulatedTable) -> Doing:
    payment = simulated.key(Tip(simulated.id, 50_00)).place_of(Paid).number
    yield MINUTE
    simulated.casino.do(
        ReversePayment(simulated.id, payment, tr("Keyed by mistake.")), simulated.casino.inspector
    )


def _slip_held_up(simulated: SimulatedTable) -> Doing:
    serial = send_slip(simulated, "fill", _SMALL_FILL)
    yield 17 * MINUTE
    simulated.casino.service.sweep()
    simulated.casino.do(PrintSlip(simulated.id, serial), simulated.casino.cashier)
    simulated.key(ReceiveSlip(simulated.id, serial))


def _slip_rejected(simulated: SimulatedTable) -> Doing:
    casino, serial = simulated.casino, send_slip(simulated, "fill", _SMALL_FILL)
    yield 2 * MINUTE
    simulated.key(RejectSlip(simulated.id, serial, tr("The chips do not match the slip.")))
    yield MINUTE
    casino.do(
        VoidSlip(simulated.id, serial, tr("Taken back to the cage.")),
        casino.cashier,
        casino.inspector,
    )


def _fill_too_large(simulated: SimulatedTable) -> Doing:
    yield from move_float(simulated, simulated.level)
    simulated.casino.service.sweep()


def _spot_count(simulated: SimulatedTable) -> Doing:
    """The inspector gets the PIN wrong once."""
    for command in (RefusePin, ForgetFailures):
        simulated.casino.service.execute(command(simulated.casino.inspector), NOBODY)
    return count_tray(simulated, "spot")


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

    def strike(self, simulated: SimulatedTable) -> Doing:
        while True:
            for index, mishap in enumerate(self._pile):
                if (doing := mishap(simulated)) is not None:
                    del self._pile[index]
                    return doing
            fresh = [mishap for mishap in _MISHAPS if mishap not in self._pile]
            self._pile += self._rng.sample(fresh, len(fresh))
