"""The chart of a table's float through one shift."""

from datetime import timedelta

from dealer_console.floor.core import ledger
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.reports.document import Chart, Series
from dealer_console.reports.source import Source
from dealer_console.text.say import tr

_TICK_MINUTES = (1, 5, 15, 30, 60, 120, 180, 360, 720, 1440)
_MOST_TICKS = 9


def float_chart(source: Source, shift: Shift) -> Chart:
    path, second = _float_path(source, shift), timedelta(seconds=1)
    end = path[-1][0]
    steps = (minutes * 60 for minutes in _TICK_MINUTES if end <= minutes * 60 * _MOST_TICKS)
    step = next(steps, end // _MOST_TICKS)
    first = -int(shift.opened_at.timestamp()) % min(step, 3600)
    ticks = [(x, source.clock(shift.opened_at + x * second)) for x in range(first, end + 1, step)]
    opener, *later = shift.standing_counts
    counted = [(min(max((one.at - shift.opened_at) // second, 0), end), one.total) for one in later]
    series = [
        Series(tr("Float"), path, "steps"),
        Series(tr("Counts"), [(0, opener.total), *counted], "dots"),
    ]
    return Chart(tr("The float through the shift"), series, ticks)


def _float_path(source: Source, shift: Shift) -> list[tuple[int, int]]:
    """The float by the journal, against seconds since the opener."""
    opener, end = shift.standing_counts[0], shift.elapsed(source.now) // timedelta(seconds=1)
    tray = ledger.tray(shift.table_id)
    path = [(0, opener.total)]
    for at, cents in source.repository.movements(
        shift.table_id, tray, opener.event + 1, shift.last_event
    ):
        before, balance = path[-1]
        seconds = (at - shift.opened_at) // timedelta(seconds=1)
        path.append((min(max(seconds, before), end), balance + cents))
    return [*path, (end, path[-1][1])]
