"""What a ruling leaves to be paid or collected at the cage."""

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.cage.shifts import open_cage
from dealer_console.floor.core import ledger
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.ledger import Purpose, move
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.disputes.records import Debt
from dealer_console.floor.people.authority import CASHIER, require


class PaidAtCage(Event):
    """The cage pays `amount` for a ruling; or collects it, if negative."""

    event_kind = "paid-at-cage"
    reference: str
    amount: int

    def apply(self, projection: Projection) -> None:
        projection.loose_money(phrase("ruling-at-cage", reference=self.reference), -self.amount)


class DebtSettled(Event):
    """What a ruling left owed has been paid or collected."""

    event_kind = "debt-settled"
    debt_id: str

    def apply(self, projection: Projection) -> None:
        projection.change(Debt, self.debt_id, settled_at=projection.recorded.at)


class SettleDebt(TableCommand):
    """Pays or collects, in cash at the cage, what a ruling left owed."""

    debt_id: str

    @property
    def streams(self) -> tuple[str, ...]:
        return (CAGE, self.table_id)

    def decide(self, context: CommandContext) -> None:
        require(context, CASHIER)
        open_cage(context)
        debt = context.the(Debt, self.table_id, self.debt_id)
        if debt.settled_at:
            raise Illegal("debt-settled")
        cleared = move(ledger.OWED, ledger.RULINGS, debt.amount, Purpose.DEBT)
        context.emit(self.table_id, DebtSettled(debt.id), cleared)
        paid = move(ledger.CAGE_CASH, ledger.CAGE_PLAYERS, debt.amount, Purpose.RULING)
        context.emit(CAGE, PaidAtCage(debt.reference, debt.amount), paid)
