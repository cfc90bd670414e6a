"""What a ruling leaves to be paid or collected at the cage."""

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.alerts import cash_watch
from dealer_console.floor.alerts.overdrawn import watch_overdrawn
from dealer_console.floor.cage.cashiers import require_cashier
from dealer_console.floor.core import ledger
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.ledger import Purpose, move
from dealer_console.floor.core.records import CAGE, VENUE
from dealer_console.floor.disputes.records import Debt
from dealer_console.floor.people import payers
from dealer_console.floor.people.authority import CASHIER, Need, other_than
from dealer_console.floor.people.player_records import Payment, PaymentKind
from dealer_console.floor.people.players import player_now
from dealer_console.floor.tables.tallies import tally_payment


class PaidAtCage(Event):
    """The cage pays `amount` for a ruling; or collects it, if negative."""

    event_kind = "paid-at-cage"
    reference: str
    amount: int
    player_id: str | None = None
    shift_id: str | None = None
    """The cage's, if this is a payment at its counter."""

    def apply(self, projection: Projection) -> None:
        projection.loose_money(phrase("ruling-at-cage", reference=self.reference), -self.amount)
        if self.shift_id:
            recorded = projection.recorded
            kind: PaymentKind = "debt-paid" if self.amount > 0 else "debt-collected"
            when = (recorded.at, recorded.day, recorded.actor, self.shift_id)
            payment = Payment(CAGE, recorded.number, kind, abs(self.amount), *when)
            payment = payment.but(player_id=self.player_id, reference=self.reference)
            projection.put(payment)
            tally_payment(projection, payment)


class DebtSettled(Event):
    """What a ruling left owed has been paid or collected."""

    event_kind = "debt-settled"
    debt_id: str

    def apply(self, projection: Projection) -> None:
        projection.change(Debt, self.debt_id, settled_at=projection.recorded.at)


class SettleDebt(TableCommand):
    """Pays or collects, in cash at the cage, what a ruling left owed. Whoever ruled cannot.

    It counts towards the player's cash for the day. `player_id` names someone the ruling did not.
    """

    debt_id: str
    player_id: str | None = None

    @property
    def streams(self) -> tuple[str, ...]:
        return (CAGE, self.table_id, VENUE)

    def decide(self, context: CommandContext) -> None:
        debt = context.the(Debt, self.table_id, self.debt_id)
        shift = require_cashier(context, payer_of(debt))
        if debt.settled_at:
            raise Illegal("debt-settled")
        player_id = debt.player_id or self.player_id
        player = player_now(context, player_id) if player_id else None
        payers.require_known(context, player, abs(debt.amount))
        cleared = move(ledger.OWED, ledger.RULINGS, debt.amount, Purpose.DEBT)
        context.emit(self.table_id, DebtSettled(debt.id), cleared)
        paid = move(ledger.CAGE_CASH, ledger.CAGE_PLAYERS, debt.amount, Purpose.RULING)
        context.emit(
            CAGE,
            PaidAtCage(debt.reference, debt.amount, player.id if player else None, shift.id),
            paid,
        )
        watch_overdrawn(context, CAGE)
        if player:
            cash_watch.watch_cash(context, player, context.today)


def payer_of(debt: Debt) -> Need:
    return other_than(CASHIER, debt.ruled_by)
