"""The lists of alerts and disputes that wait for a supervisor."""

from datetime import timedelta
from typing import NamedTuple

from dealer_console.floor.alerts.raising import tray_count_event
from dealer_console.floor.alerts.records import BLIND_KINDS, Alert
from dealer_console.floor.cage.records import CageShift
from dealer_console.floor.core.records import CAGE, Days
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.service import queries
from dealer_console.store.reader import Reader

MOST_LISTED = 200
_LONGEST_SHIFT = timedelta(days=7)


class ListNames(NamedTuple):
    """Names for the records of a list: `tables` and `players` by id."""

    tables: dict[str, Table]
    players: dict[str, str]


def _listed(repository: Reader, records: list[Alert] | list[Dispute]) -> ListNames:
    players = {key: one.label for key, one in queries.people_in(repository, records).items()}
    return ListNames(queries.tables_by_id(repository), players)


def alerts(
    repository: Reader, *, history: bool, reader: str | None = None
) -> tuple[list[Alert], ListNames]:
    """The latest unacknowledged alerts, or with `history` of any kind, newest first."""
    found = repository.find(Alert, live=not history, newest_first=True, limit=MOST_LISTED)
    shown = [one for one in found if reader not in _blind_to(repository, one)]
    return shown, _listed(repository, shown)


def alerts_hidden_from(repository: Reader, reader: str | None, days: Days) -> list[Alert]:
    """The alerts of these days that would tell `reader` a figure which they have yet to count."""
    worked = {one.table_id for one in repository.find(Shift, live=True) if reader in one.dealers}
    worked |= {CAGE for one in repository.find(CageShift, live=True) if reader in one.cashiers}
    found = (one for stream in worked for one in repository.find(Alert, stream=stream, days=days))
    return [one for one in found if reader in _blind_to(repository, one)]


def _blind_to(repository: Reader, alert: Alert) -> tuple[str, ...]:
    """Who has yet to count the figure that an alert would tell them about."""
    if alert.kind not in BLIND_KINDS:
        return ()
    if alert.stream == CAGE:
        run = repository.get(CageShift, CAGE, alert.shift_id or "")
        return run.blind_to if run else ()
    dealt = repository.get(Shift, alert.stream, alert.shift_id or "")
    return dealt.blind_to if dealt else ()


def counted_shift(repository: Reader, alert: Alert) -> Shift | None:
    """The table's shift whose tray count raised a variance's alert, if that is what did."""
    event = tray_count_event(alert)
    if event is None:
        return None
    for shift in repository.find(
        Shift, stream=alert.stream, days=(alert.day - _LONGEST_SHIFT, alert.day)
    ):
        if shift.first_event <= event <= (shift.last_event or event):
            return shift
    return None


def disputes(repository: Reader, *, history: bool) -> tuple[list[Dispute], ListNames]:
    """The oldest open disputes, oldest first; or with `history` the latest of any kind."""
    found = repository.find(Dispute, live=not history, newest_first=history, limit=MOST_LISTED)
    return found, _listed(repository, found)
