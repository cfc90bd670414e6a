"""The vault: what it holds, its counts, and what passes to the cage and the bank."""

from collections.abc import Mapping
from dataclasses import field

from dealer_console.engine.money import MAX_AMOUNT
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.alerts.overdrawn import watch_overdrawn
from dealer_console.floor.alerts.raising import AlertRaised, alert, is_notable
from dealer_console.floor.cage.cashiers import require_cashier
from dealer_console.floor.cage.position import position, vault_book
from dealer_console.floor.cage.records import CageCount, VaultCount
from dealer_console.floor.cage.variances import alert_variances, list_variances
from dealer_console.floor.core import checks, ledger
from dealer_console.floor.core.commands import CageCommand, CommandContext
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.ledger import VAULT, Chips, Notes, Purpose, Transfer, move
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.people.authority import CASHIER, SUPERVISOR, require
from dealer_console.floor.tables.reasons import ReasonOwed, require_explained

_DRAWER = ledger.CAGE_CASH, ledger.CAGE_CHIPS
_OUTSIDE = ledger.OUTSIDE_CASH, ledger.OUTSIDE_CHIPS
_OVER_SHORT = ledger.over_short("vault:cash"), ledger.over_short("vault:chips")


def _into_vault(
    sources: tuple[str, str], cash: int, chips: int, why: Purpose
) -> tuple[Transfer, ...]:
    """Moves cash from the first account into the vault, and chips from the second."""
    return move(sources[0], VAULT, cash, why) + move(sources[1], VAULT, chips, why)


class VaultMoved(Event):
    """Cash and chips come from the vault to the cage; or go back, if negative."""

    event_kind = "vault-moved"
    cash: int
    chips: int

    def apply(self, projection: Projection) -> None:
        what = phrase("incident-vault", cash=self.cash, chips=self.chips)
        projection.incident("slip", what, amount=self.cash + self.chips)


class VaultBanked(Event):
    """Cash and chips come into the vault from outside the house; or leave it, if negative."""

    event_kind = "vault-banked"
    cash: int
    chips: int
    reason: str

    def apply(self, projection: Projection) -> None:
        what = phrase("incident-vault-banked", cash=self.cash, chips=self.chips)
        projection.incident("slip", what, amount=self.cash + self.chips, reason=self.reason)


class _VaultMove(CageCommand):
    cash: int = 0
    chips: int = 0

    def _check(self, context: CommandContext) -> None:
        checks.amount(self.cash, least=-MAX_AMOUNT)
        checks.in_chips(context.venue, self.chips, least=-MAX_AMOUNT)
        if not self.cash and not self.chips:
            raise Illegal("amount-missing")

    def _watch_vault(self, context: CommandContext, cash: int, chips: int) -> None:
        """Alert if these, just added to the vault, took out more than it was known to hold."""
        before = position(context.repository)
        for held, added in ((before.vault_cash, cash), (before.vault_chips, chips)):
            if held is not None and added < 0 and held + added < 0:
                what = phrase("alert-overdrawn", where=phrase("where-vault"))
                key = f"vault-overdrawn:{context.repository.head(CAGE)}"
                alert(context, CAGE, AlertRaised(key, "overdrawn", what))


class DrawFromVault(_VaultMove):
    """Moves cash and chips, by value, from the vault to the cage; or back, if negative."""

    def decide(self, context: CommandContext) -> None:
        require_cashier(context, second=SUPERVISOR)
        self._check(context)
        transfers = _into_vault(_DRAWER, -self.cash, -self.chips, Purpose.ISSUE)
        context.emit(CAGE, VaultMoved(self.cash, self.chips), transfers)
        watch_overdrawn(context, CAGE)
        self._watch_vault(context, -self.cash, -self.chips)


class StockVault(_VaultMove):
    """Brings cash from the bank, or new chips, into the vault; or takes them out, if negative."""

    reason: str = ""

    def decide(self, context: CommandContext) -> None:
        require(context, CASHIER, SUPERVISOR)
        self._check(context)
        transfers = _into_vault(_OUTSIDE, self.cash, self.chips, Purpose.BANKING)
        context.emit(
            CAGE, VaultBanked(self.cash, self.chips, checks.reason(self.reason)), transfers
        )
        self._watch_vault(context, self.cash, self.chips)


class VaultCounted(Event):
    """The vault is counted. `variances` are of cash and of chips, and None for its first count."""

    event_kind = "vault-counted"
    cash: int
    notes: Notes
    chips: Chips
    variances: tuple[int, int] | None

    def apply(self, projection: Projection) -> None:
        recorded = projection.recorded
        count = CageCount(self.cash, self.chips, True, recorded.at, recorded.signers, self.notes)
        variances = self.variances or (None, None)
        projection.put(VaultCount(recorded.number, count, recorded.day, *variances))
        if self.variances:
            list_variances(projection, phrase("vault-differs"), self.variances)
            projection.loose_money(phrase("vault-differs"), sum(self.variances))


class StockCount(CageCommand):
    """A count of cash, by note and coin or only by value, and of chips."""

    cash: int
    chips: Mapping[int, int]
    notes: Mapping[int, int] = field(default_factory=dict)

    def _counted(self, context: CommandContext) -> tuple[Notes, Chips]:
        notes = checks.notes(context.venue, self.notes, checks.found(context.venue, self.cash))
        return notes, checks.chips(context.venue, self.chips)


class CountVault(StockCount):
    """Counts the vault, blind. The first count gives it its balance."""

    def decide(self, context: CommandContext) -> None:
        require(context, CASHIER, SUPERVISOR)
        require_explained(context, CAGE, "vault", "")
        (notes, chips), book = self._counted(context), vault_book(context.repository)
        found = self.cash - book.cash, ledger.value_of(chips) - book.chips
        if not context.repository.find(VaultCount, limit=1):
            stocked = _into_vault(_OUTSIDE, *found, Purpose.BANKING)
            context.emit(CAGE, VaultCounted(self.cash, notes, chips, None), stocked)
            return
        transfers = _into_vault(_OVER_SHORT, *found, Purpose.VARIANCE)
        count = context.emit(CAGE, VaultCounted(self.cash, notes, chips, found), transfers)
        alert_variances(context, phrase("where-vault"), found)
        if is_notable(context, max(found, key=abs)):
            context.emit(CAGE, ReasonOwed("vault", "", count.number))
