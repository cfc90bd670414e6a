"""The cage's shifts and counts, and what it draws from the vault."""

from collections.abc import Mapping

from dealer_console.engine.money import MAX_AMOUNT
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.alerts.raising import alert_variance, is_notable, variance_reason
from dealer_console.floor.cage.records import Cage, CageCount, CageShift
from dealer_console.floor.core import checks, ledger
from dealer_console.floor.core.commands import CageCommand, CommandContext
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.ledger import CAGE_CASH, CAGE_CHIPS, Chips, Purpose, Transfer, move
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.people.authority import CASHIER, SUPERVISOR, require


class CageOpened(Event):
    """A cage shift begins on a blind count.

    `difference` is the opener less what the cage should have held since its last closer.
    """

    event_kind = "cage-opened"
    shift_id: str
    cash: int
    chips: Chips
    difference: int

    def apply(self, projection: Projection) -> None:
        recorded = projection.recorded
        opener = CageCount(self.cash, self.chips, True, recorded.at, recorded.signers)
        projection.put(CageShift(self.shift_id, recorded.day, recorded.period, (opener,)))
        projection.put(
            (projection.get(Cage) or Cage()).but(shift_id=self.shift_id, count_stands=False)
        )
        if self.difference:
            projection.incident("variance", phrase("cage-opener-differs"), amount=self.difference)
            projection.loose_money(phrase("cage-opener-differs"), self.difference)


class CageCounted(Event):
    """The cage's closer is counted, or counted again."""

    event_kind = "cage-counted"
    cash: int
    chips: Chips
    blind: bool

    def apply(self, projection: Projection) -> None:
        shift, recorded = (
            projection.the(CageShift, projection.the(Cage).shift_id or ""),
            projection.recorded,
        )
        count = CageCount(self.cash, self.chips, self.blind, recorded.at, recorded.signers)
        projection.put(shift.but(counts=(*shift.counts, count)))
        projection.change(Cage, count_stands=True)
        if not self.blind:
            change = count.total - shift.counts[-1].total
            projection.incident("recount", phrase("incident-recount"), amount=change)


class CageClosed(Event):
    """A cage shift ends on its last count. `notable` is a variance over the threshold."""

    event_kind = "cage-closed"
    reason: str
    notable: bool

    def apply(self, projection: Projection) -> None:
        shift = projection.the(CageShift, projection.the(Cage).shift_id or "")
        shift = shift.but(closed_at=projection.recorded.at, closing_reason=self.reason)
        projection.put(shift)
        projection.change(Cage, shift_id=None, last_shift_id=shift.id, count_stands=False)
        if self.notable:
            what = phrase("incident-closed-variance")
            projection.incident("variance", what, amount=shift.variance, reason=self.reason)


def open_cage(context: CommandContext) -> Cage:
    cage = context.get(Cage, CAGE)
    if cage is None or cage.shift_id is None:
        raise Illegal("cage-closed")
    return cage


class _CageCount(CageCommand):
    cash: int
    chips: Mapping[int, int]

    def _counted(self, context: CommandContext) -> Chips:
        require(context, CASHIER, SUPERVISOR)
        checks.amount(self.cash, least=0)
        return checks.chips(context.venue, self.chips)

    def _transfers(self, cage: Cage, source: str, purpose: Purpose) -> tuple[Transfer, ...]:
        """Bring the journal's cash and chips to what was counted, against `source`."""
        return (
            *move(source, CAGE_CASH, self.cash - cage.cash, purpose),
            *move(source, CAGE_CHIPS, ledger.value_of(self.chips) - cage.chips, purpose),
        )


class OpenCage(_CageCount):
    """Begins a cage shift on a blind count.

    The first opener comes from the vault.
    """

    def decide(self, context: CommandContext) -> None:
        chips, cage = self._counted(context), context.get(Cage, CAGE) or Cage()
        if cage.shift_id:
            raise Illegal("cage-open")
        if cage.last_shift_id:
            transfers = self._transfers(cage, ledger.over_short(CAGE), Purpose.OPENING)
            difference = self.cash + ledger.value_of(chips) - cage.cash - cage.chips
        else:
            transfers, difference = self._transfers(cage, ledger.VAULT, Purpose.ISSUE), 0
        context.emit(
            CAGE, CageOpened(context.providers.new_id(), self.cash, chips, difference), transfers
        )
        alert_variance(context, CAGE, phrase("where-cage"), difference)


class CountCage(_CageCount):
    """Counts the cage's closer; or recounts it, if nothing has moved since."""

    def decide(self, context: CommandContext) -> None:
        chips, cage = self._counted(context), open_cage(context)
        found_before = context.the(CageShift, CAGE, cage.shift_id or "").moved(Purpose.VARIANCE)
        transfers = self._transfers(cage, ledger.over_short(CAGE), Purpose.VARIANCE)
        context.emit(CAGE, CageCounted(self.cash, chips, not cage.count_stands), transfers)
        if not cage.count_stands:
            # An earlier closer that nobody closed on has not been alerted to.
            alert_variance(context, CAGE, phrase("where-cage"), found_before)


class CloseCage(CageCommand):
    """Ends the cage's shift on the closer just counted."""

    reason: str = ""

    def decide(self, context: CommandContext) -> None:
        require(context, CASHIER, SUPERVISOR)
        cage = open_cage(context)
        if not cage.count_stands:
            raise Illegal("closer-missing")
        variance = context.the(CageShift, CAGE, cage.shift_id or "").moved(Purpose.VARIANCE)
        reason = variance_reason(context, variance, self.reason)
        context.emit(CAGE, CageClosed(reason, is_notable(context, variance)))
        alert_variance(context, CAGE, phrase("where-cage"), variance)


class VaultMoved(Event):
    """Cash and chips come from the vault to the cage; or go back, if negative."""

    event_kind = "vault-moved"
    cash: int
    chips: int

    def apply(self, projection: Projection) -> None:
        what = phrase("incident-vault", cash=self.cash, chips=self.chips)
        projection.incident("slip", what, amount=self.cash + self.chips)


class DrawFromVault(CageCommand):
    """Moves cash and chips, by value, from the vault to the cage; or back, if negative."""

    cash: int = 0
    chips: int = 0

    def decide(self, context: CommandContext) -> None:
        require(context, CASHIER, SUPERVISOR)
        open_cage(context)
        checks.amount(self.cash, least=-MAX_AMOUNT)
        checks.in_chips(context.venue, self.chips, least=-MAX_AMOUNT)
        if not self.cash and not self.chips:
            raise Illegal("amount-missing")
        transfers = (
            *move(ledger.VAULT, CAGE_CASH, self.cash, Purpose.ISSUE),
            *move(ledger.VAULT, CAGE_CHIPS, self.chips, Purpose.ISSUE),
        )
        context.emit(CAGE, VaultMoved(self.cash, self.chips), transfers)
