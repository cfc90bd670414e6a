"""A simulated table's float: its fills and credits, and its counts."""

from dealer_console.floor.records.slip import SlipKind
from dealer_console.floor.records.table import CountPurpose
from dealer_console.floor.shifts import BeginCount, CountTray
from dealer_console.floor.slips import PrintSlip, ReceiveSlip, RequestSlip, SendSlip, SlipWritten
from dealer_console.floor.tables import CallSupervisor
from dealer_console.practice.simulation.casino import MINUTE, Doing, chips_for
from dealer_console.practice.simulation.post import Post

_ROUND = 100_00


def send_slip(post: Post, kind: SlipKind, cents: int) -> int:
    """Request a slip, print it and set its chips on their way. Returns its serial."""
    casino = post.casino
    requested = casino.do(RequestSlip(post.id, kind, chips_for(cents)), casino.pit_boss)
    serial = requested.the(SlipWritten).slip.serial
    casino.do(PrintSlip(post.id, serial), casino.cashier)
    casino.do(SendSlip(post.id, serial), casino.cashier if kind == "fill" else post.dealer)
    return serial


def move_float(post: Post, cents: int) -> Doing:
    """A fill, or for a negative amount a credit."""
    if cents:
        serial = send_slip(post, "fill" if cents > 0 else "credit", abs(cents))
        yield post.casino.rng.uniform(1, 3) * MINUTE
        receiver = post.dealer if cents > 0 else post.casino.cashier
        post.casino.do(ReceiveSlip(post.id, serial), receiver)


def tend_float(post: Post, selling: int = 0) -> Doing:
    """Bring a float that has drifted far back to about its level, before `selling` chips."""
    left = min(post.table.balance, post.tray) - selling
    if left < post.fills_at:
        post.key(CallSupervisor(post.id, "fill"))
        post.casino.service.sweep()
        yield MINUTE
    elif left < 2 * post.level - post.fills_at:
        return
    yield from move_float(post, (post.level - left) // _ROUND * _ROUND)


def count_tray(post: Post, purpose: CountPurpose) -> Doing:
    post.key(BeginCount(post.id))
    yield 2 * MINUTE
    post.sign(CountTray(post.id, purpose, chips_for(post.tray)))
    post.error = 0
