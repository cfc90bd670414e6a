"""What the cage desk and the count room look at."""

from datetime import date, timedelta
from typing import NamedTuple

from dealer_console.floor.cage.position import position
from dealer_console.floor.cage.records import Cage, CageShift, Position, VaultCount
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.credit.records import Account, Marker, Standing, standing_of
from dealer_console.floor.disputes.records import Debt
from dealer_console.floor.people.authority import SUPERVISOR
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.people.staff_records import Staff
from dealer_console.floor.tables.reasons import Counted, OwedReason
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.service import queries
from dealer_console.store.reader import Reader

_RECENT_SLIPS = 100
_RECENT_SHIFTS = 60
_RECOUNT_DAYS = timedelta(days=7)


class CageDesk(NamedTuple):
    """All that the cashier's page shows."""

    cage: Cage
    shift: CageShift | None
    """The open one."""
    closed: list[CageShift]
    slips: list[Slip]
    """Those still open, oldest first; then the latest of the rest."""
    payments: list[Payment]
    """The open shift's, newest first."""
    debts: list[Debt]
    people: dict[str, queries.Person]
    """The players whom the payments, debts and accounts name."""
    tables: dict[str, Table]
    owed_reason: OwedReason | None
    accounts: list[tuple[queries.Person, Standing]]
    markers: list[Marker]
    """Those still owed, oldest first."""


def cage_desk(repository: Reader) -> CageDesk:
    cage = repository.get(Cage, CAGE) or Cage()
    shift = repository.get(CageShift, CAGE, cage.shift_id) if cage.shift_id else None
    shifts = repository.find(CageShift, newest_first=True, limit=_RECENT_SHIFTS)
    recent = repository.find(Slip, newest_first=True, limit=_RECENT_SLIPS)
    slips = repository.find(Slip, live=True) + [slip for slip in recent if not slip.open]
    payments = _payments(repository, shift) if shift else []
    debts = repository.find(Debt, live=True)
    holders, markers = repository.find(Account, live=True), repository.find(Marker, live=True)
    people = queries.people_in(repository, [*payments, *debts, *holders, *markers])
    kept = {people[one.player_id].player.id: people[one.player_id] for one in holders}
    accounts = [(person, standing_of(repository, person.player)) for person in kept.values()]
    accounts = sorted((one for one in accounts if any(one[1])), key=lambda one: one[0].label)
    tables = queries.tables_by_id(repository) if debts or markers else {}
    closed = [one for one in shifts if one.closed_at]
    return CageDesk(
        cage,
        shift,
        closed,
        slips,
        payments,
        debts,
        people,
        tables,
        owed_reason(repository, CAGE),
        accounts,
        markers,
    )


def owed_reason(repository: Reader, stream: str, counted: Counted = "opener") -> OwedReason | None:
    """The count of a table or the cage, by default the opener, that waits for its reason."""
    waiting = repository.find(OwedReason, stream=stream, live=True)
    return next((one for one in waiting if one.counted == counted), None)


def _payments(repository: Reader, shift: CageShift) -> list[Payment]:
    # From the day before, in case the clock or the start of the gaming day has been moved.
    days = shift.day - timedelta(days=1), date.max
    tags = [f"shift:{shift.id}"]
    return repository.find(Payment, stream=CAGE, days=days, tags=tags, newest_first=True)


class VaultDesk(NamedTuple):
    """The house's position, and the vault's latest counts, newest first."""

    position: Position
    counts: list[VaultCount]
    owed_reason: OwedReason | None
    cashiers: tuple[str, ...]
    """Those of the open shift, to whom the position would give their closer away."""

    def position_for(self, reader: Staff | None) -> Position | None:
        """The counts are blind, so it is only for a supervisor who does not run the cage."""
        shown = reader and SUPERVISOR.met_by(reader) and reader.id not in self.cashiers
        return self.position if shown else None


def vault_desk(repository: Reader) -> VaultDesk:
    counts = repository.find(VaultCount, newest_first=True, limit=_RECENT_SHIFTS)
    cashiers = tuple(
        one for shift in repository.find(CageShift, live=True) for one in shift.blind_to
    )
    return VaultDesk(position(repository), counts, owed_reason(repository, CAGE, "vault"), cashiers)


class Boxes(NamedTuple):
    """A closed shift in the count room, and the reason that its count is waiting for, if any."""

    shift: Shift
    owed_reason: OwedReason | None = None


def boxes(repository: Reader, today: date) -> list[Boxes]:
    """The shifts whose boxes await a reason or a count, oldest first; then the week's counted."""
    owed = {
        one.shift_id: Boxes(queries.the(repository, Shift, one.stream, one.shift_id), one)
        for one in repository.find(OwedReason, live=True)
        if one.counted == "boxes"
    }
    waiting = [shift for shift in repository.find(Shift, live=True) if shift.closed_at]
    recent = repository.find(Shift, days=(today - _RECOUNT_DAYS, today), newest_first=True)
    counted = [shift for shift in recent if not shift.provisional and shift.id not in owed]
    return [*owed.values(), *map(Boxes, waiting + counted)]
