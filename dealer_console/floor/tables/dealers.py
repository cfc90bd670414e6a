"""Who runs a table: its dealer and its console."""

from dealer_console.engine.counted import is_counted
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.mutable_state import Lease
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.authority import (
    SUPERVISOR,
    dealer_or_supervisor,
    holder_of,
    require,
    require_lease,
)
from dealer_console.floor.people.staff_records import Role, Staff
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_records import Shift, Stint


class DealerChanged(Event):
    """The table has another dealer, or none."""

    event_kind = "dealer-changed"
    dealer_id: str | None

    def apply(self, projection: Projection) -> None:
        table, at = projection.the(Table), projection.recorded.at
        projection.put(
            table.but(dealer_id=self.dealer_id, dealer_since=at if self.dealer_id else None)
        )
        if table.shift_id:
            stints = end_stints(projection.the(Shift, table.shift_id), projection)
            new = (Stint(self.dealer_id, at),) if self.dealer_id else ()
            projection.change(Shift, table.shift_id, stints=stints + new)


def end_stints(shift: Shift, projection: Projection) -> tuple[Stint, ...]:
    return tuple(
        stint if stint.ended else stint.but(ended=projection.recorded.at) for stint in shift.stints
    )


class TakenOver(Event):
    """Another console takes the table from the one that ran it."""

    event_kind = "taken-over"
    console: str

    def apply(self, projection: Projection) -> None:
        projection.incident("override", phrase("incident-taken-over", console=self.console))


class SignIn(TableCommand):
    """The actor becomes the table's dealer, in place of any other."""

    works_offline = True

    def decide(self, context: CommandContext) -> None:
        table = context.table(self.table_id)
        require_lease(context, table)
        dealer = require(context, holder_of(Role.DEALER))
        if dealer != table.dealer_id:
            context.emit(table.id, DealerChanged(dealer))


class PutDealerOn(TableCommand):
    """A supervisor names the dealer of a table that has no console to sign in at."""

    dealer_id: str

    def decide(self, context: CommandContext) -> None:
        require(context, SUPERVISOR)
        table, dealer = context.table(self.table_id), context.the(Staff, VENUE, self.dealer_id)
        require_lease(context, table)
        if table.shift_id and table.recording != "counts":
            raise Illegal("dealer-signs-in", table=table.name)
        if not dealer.active:
            raise Illegal("staff-inactive", name=dealer.name)
        if not dealer.may_act_as(Role.DEALER):
            raise Illegal("not-a-dealer", name=dealer.name)
        if dealer.id != table.dealer_id:
            context.emit(table.id, DealerChanged(dealer.id))


class SignOut(TableCommand):
    """Takes the dealer off the table."""

    works_offline = True

    def decide(self, context: CommandContext) -> None:
        table = context.table(self.table_id)
        require(context, dealer_or_supervisor(table))
        if table.dealer_id:
            context.emit(table.id, DealerChanged(None))


class TakeTable(TableCommand):
    """The actor's console runs the table. That needs nobody if it is free, else a supervisor."""

    def decide(self, context: CommandContext) -> None:
        table, console = context.table(self.table_id), checks.name(context.actor.console or "")
        if is_counted(table.game):
            raise Illegal("run-from-pit", table=table.name)
        holder = context.repository.lease_holder(table.id)
        if holder not in (None, console):
            if context.actor.staff_id is None:
                raise Illegal("lease-held", table=table.name, console=str(holder))
            require(context, SUPERVISOR)
            context.emit(table.id, TakenOver(console))
        context.mutable_state.append(Lease(table.id, console, context.now))
