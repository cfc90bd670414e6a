"""The tables whose bets are not recorded, as the pit runs them."""

from datetime import datetime, timedelta
from typing import NamedTuple

from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.tables.estimate_records import Estimate
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.service import queries
from dealer_console.store.reader import Reader

_ESTIMATE_EVERY = timedelta(hours=1)


class CountedTable(NamedTuple):
    """A table with its open shift and slips. `names` are of those seated or rated, by id."""

    table: Table
    shift: Shift | None
    slips: list[Slip]
    names: dict[str, str]


def counted_tables(repository: Reader) -> tuple[list[CountedTable], list[Table]]:
    """The tables in use that do not record bets, and the closed ones that do."""
    tables = [table for table in queries.tables(repository) if not table.retired]
    slips, found = repository.find(Slip, live=True), []
    for table in (table for table in tables if table.recording != "bets"):
        shift = repository.get(Shift, table.id, table.shift_id or "")
        players = {
            *table.players.values(),
            *(c.player_id for c in (shift.ratings if shift else ())),
        }
        names = queries.names_of(repository, {player: player for player in players})
        found.append(
            CountedTable(table, shift, [s for s in slips if s.table_id == table.id], names)
        )
    return found, [table for table in tables if table.recording == "bets" and not table.shift_id]


def estimate_due(shift: Shift, now: datetime) -> bool:
    last = shift.estimate or shift.counts[-1]
    return shift.float_now is None and now - last.at >= _ESTIMATE_EVERY


def by_the_hour(shift: Shift) -> list[tuple[Estimate, int]]:
    """Each estimate, with what the table won since the one before."""
    before = (0, *(estimate.win for estimate in shift.estimates))
    return [(one, one.win - was) for one, was in zip(shift.estimates, before, strict=False)]
