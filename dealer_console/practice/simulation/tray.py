"""A simulated table's float: its fills and credits, and its counts."""

from dealer_console.floor.cage.slip_events import SlipWritten
from dealer_console.floor.cage.slip_records import SlipKind
from dealer_console.floor.cage.slips import PrintSlip, ReceiveSlip, RequestSlip, SendSlip
from dealer_console.floor.tables.calls import CallSupervisor
from dealer_console.floor.tables.records import CountPurpose
from dealer_console.floor.tables.shifts import BeginCount, CountTray
from dealer_console.practice.simulation.casino import MINUTE, Doing, chips_for
from dealer_console.practice.simulation.simulated_table import SimulatedTable

_ROUND = 100_00


def send_slip(simulated: SimulatedTable, kind: SlipKind, cents: int) -> int:
    """Request a slip, print it and set its chips on their way. Returns its serial."""
    casino = simulated.casino
    requested = casino.do(RequestSlip(simulated.id, kind, chips_for(cents)), casino.inspector)
    serial = requested.the(SlipWritten).slip.serial
    casino.do(PrintSlip(simulated.id, serial), casino.cashier)
    sender = casino.cashier if kind == "fill" else simulated.dealer
    casino.do(SendSlip(simulated.id, serial), sender, casino.runner)
    return serial


def move_float(simulated: SimulatedTable, cents: int) -> Doing:
    """A fill, or for a negative amount a credit."""
    if cents:
        serial = send_slip(simulated, "fill" if cents > 0 else "credit", abs(cents))
        yield simulated.casino.rng.uniform(1, 3) * MINUTE
        receiver = simulated.dealer if cents > 0 else simulated.casino.cashier
        simulated.casino.do(ReceiveSlip(simulated.id, serial), receiver)


def tend_float(simulated: SimulatedTable, selling: int = 0) -> Doing:
    """Bring a float that has drifted far back to about its level, before `selling` chips."""
    left = min(simulated.table.balance, simulated.tray) - selling
    if left < simulated.fills_at:
        simulated.key(CallSupervisor(simulated.id, "fill"))
        simulated.casino.service.sweep()
        yield MINUTE
    elif left < 2 * simulated.level - simulated.fills_at:
        return
    yield from move_float(simulated, (simulated.level - left) // _ROUND * _ROUND)


def count_tray(simulated: SimulatedTable, purpose: CountPurpose) -> Doing:
    simulated.key(BeginCount(simulated.id))
    yield 2 * MINUTE
    simulated.sign(CountTray(simulated.id, purpose, chips_for(simulated.tray)))
    simulated.error = 0
