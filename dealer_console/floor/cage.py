"""The cage's shifts and counts, and what it draws from the vault."""

from collections.abc import Mapping

from dealer_console.engine.money import MAX_AMOUNT
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor import checks, ledger
from dealer_console.floor.alerts import alert_variance, is_notable, variance_reason
from dealer_console.floor.authority import CASHIER, SUPERVISOR, require
from dealer_console.floor.books import CAGE
from dealer_console.floor.desk import CageCommand, Desk
from dealer_console.floor.events import Event, Page
from dealer_console.floor.ledger import CAGE_CASH, CAGE_CHIPS, Chips, Purpose, Transfer, move
from dealer_console.floor.records.cage import Cage, CageCount, CageShift


class CageOpened(Event):
    """`difference` is the opener less what the cage should have held since its last closer."""

    event_kind = "cage-opened"
    shift_id: str
    cash: int
    chips: Chips
    difference: int

    def apply(self, page: Page) -> None:
        posted = page.posted
        opener = CageCount(self.cash, self.chips, True, posted.at, posted.signers)
        page.put(CageShift(self.shift_id, posted.day, posted.period, (opener,)))
        page.put((page.get(Cage) or Cage()).but(shift_id=self.shift_id, count_stands=False))
        if self.difference:
            page.incident("variance", phrase("cage-opener-differs"), amount=self.difference)
            page.loose_money(phrase("cage-opener-differs"), self.difference)


class CageCounted(Event):
    event_kind = "cage-counted"
    cash: int
    chips: Chips
    blind: bool

    def apply(self, page: Page) -> None:
        shift, posted = page.the(CageShift, page.the(Cage).shift_id or ""), page.posted
        count = CageCount(self.cash, self.chips, self.blind, posted.at, posted.signers)
        page.put(shift.but(counts=(*shift.counts, count)))
        page.change(Cage, count_stands=True)
        if not self.blind:
            change = count.total - shift.counts[-1].total
            page.incident("recount", phrase("incident-recount"), amount=change)


class CageClosed(Event):
    event_kind = "cage-closed"
    reason: str
    notable: bool

    def apply(self, page: Page) -> None:
        shift = page.the(CageShift, page.the(Cage).shift_id or "")
        shift = shift.but(closed_at=page.posted.at, closing_reason=self.reason)
        page.put(shift)
        page.change(Cage, shift_id=None, last_shift_id=shift.id, count_stands=False)
        if self.notable:
            what = phrase("incident-closed-variance")
            page.incident("variance", what, amount=shift.variance, reason=self.reason)


def open_cage(desk: Desk) -> Cage:
    cage = desk.get(Cage, CAGE)
    if cage is None or cage.shift_id is None:
        raise Illegal("cage-closed")
    return cage


class _CageCount(CageCommand):
    cash: int
    chips: Mapping[int, int]

    def _counted(self, desk: Desk) -> Chips:
        require(desk, CASHIER, SUPERVISOR)
        checks.amount(self.cash, least=0)
        return checks.chips(desk.venue, self.chips)

    def _transfers(self, cage: Cage, source: str, purpose: Purpose) -> tuple[Transfer, ...]:
        return (
            *move(source, CAGE_CASH, self.cash - cage.cash, purpose),
            *move(source, CAGE_CHIPS, ledger.value_of(self.chips) - cage.chips, purpose),
        )


class OpenCage(_CageCount):
    """The first opener comes from the vault."""

    def decide(self, desk: Desk) -> None:
        chips, cage = self._counted(desk), desk.get(Cage, CAGE) or Cage()
        if cage.shift_id:
            raise Illegal("cage-open")
        if cage.last_shift_id:
            transfers = self._transfers(cage, ledger.over_short(CAGE), Purpose.OPENING)
            difference = self.cash + ledger.value_of(chips) - cage.cash - cage.chips
        else:
            transfers, difference = self._transfers(cage, ledger.VAULT, Purpose.ISSUE), 0
        desk.emit(CAGE, CageOpened(desk.sources.new_id(), self.cash, chips, difference), transfers)
        alert_variance(desk, CAGE, phrase("where-cage"), difference)


class CountCage(_CageCount):
    """The closer; or a recount, if nothing has moved since the last."""

    def decide(self, desk: Desk) -> None:
        chips, cage = self._counted(desk), open_cage(desk)
        found_before = desk.the(CageShift, CAGE, cage.shift_id or "").moved(Purpose.VARIANCE)
        transfers = self._transfers(cage, ledger.over_short(CAGE), Purpose.VARIANCE)
        desk.emit(CAGE, CageCounted(self.cash, chips, not cage.count_stands), transfers)
        if not cage.count_stands:
            # An earlier closer that nobody closed on has not been alerted to.
            alert_variance(desk, CAGE, phrase("where-cage"), found_before)


class CloseCage(CageCommand):
    reason: str = ""

    def decide(self, desk: Desk) -> None:
        require(desk, CASHIER, SUPERVISOR)
        cage = open_cage(desk)
        if not cage.count_stands:
            raise Illegal("closer-missing")
        variance = desk.the(CageShift, CAGE, cage.shift_id or "").moved(Purpose.VARIANCE)
        reason = variance_reason(desk, variance, self.reason)
        desk.emit(CAGE, CageClosed(reason, is_notable(desk, variance)))
        alert_variance(desk, CAGE, phrase("where-cage"), variance)


class VaultMoved(Event):
    event_kind = "vault-moved"
    cash: int
    chips: int

    def apply(self, page: Page) -> None:
        what = phrase("incident-vault", cash=self.cash, chips=self.chips)
        page.incident("slip", what, amount=self.cash + self.chips)


class DrawFromVault(CageCommand):
    """Cash and chips, by value, come from the vault; or go to it, if negative."""

    cash: int = 0
    chips: int = 0

    def decide(self, desk: Desk) -> None:
        require(desk, CASHIER, SUPERVISOR)
        open_cage(desk)
        checks.amount(self.cash, least=-MAX_AMOUNT)
        checks.in_chips(desk.venue, self.chips, least=-MAX_AMOUNT)
        if not self.cash and not self.chips:
            raise Illegal("amount-missing")
        transfers = (
            *move(ledger.VAULT, CAGE_CASH, self.cash, Purpose.ISSUE),
            *move(ledger.VAULT, CAGE_CHIPS, self.chips, Purpose.ISSUE),
        )
        desk.emit(CAGE, VaultMoved(self.cash, self.chips), transfers)
