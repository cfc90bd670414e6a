"""Who runs the cage's open shift."""

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.cage.records import Cage, CageShift
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.people.authority import CASHIER, Need, require, signers
from dealer_console.floor.tables.reasons import require_explained


def current_cage_shift(projection: Projection) -> CageShift:
    """The cage's open shift, for an event that is being applied."""
    return projection.the(CageShift, projection.the(Cage).shift_id or "")


class CashierJoined(Event):
    """Someone acts as a cashier for the first time in the open shift."""

    event_kind = "cashier-joined"
    staff_id: str

    def apply(self, projection: Projection) -> None:
        shift = current_cage_shift(projection)
        projection.put(shift.but(cashiers=(*shift.cashiers, self.staff_id)))


def join_shift(context: CommandContext) -> None:
    """Note which signer acts as the cashier. Of two who could, the senior is the supervisor."""
    cage, known = context.get(Cage, CAGE), context.workers(CAGE)
    cashier = min(
        signers(context), key=lambda one: (one.id not in known, not CASHIER.met_by(one), one.rank)
    )
    if cage and cage.shift_id and cashier.id not in known:
        context.emit(CAGE, CashierJoined(cashier.id))


def require_cashier(
    context: CommandContext, need: Need = CASHIER, second: Need | None = None
) -> CageShift:
    """The open shift, if its opener is explained and a cashier is acting, who then runs it too."""
    require(context, need, second)
    cage = context.get(Cage, CAGE)
    if cage is None or cage.shift_id is None:
        raise Illegal("cage-closed")
    require_explained(context, CAGE, "opener", cage.shift_id)
    join_shift(context)
    return context.the(CageShift, CAGE, cage.shift_id)
