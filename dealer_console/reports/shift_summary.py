"""Several shifts side by side, with their totals."""

from collections.abc import Sequence

from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.tables.totals import Totals
from dealer_console.reports import cells
from dealer_console.reports.cells import money, shifts_link
from dealer_console.reports.document import (
    Block,
    Cell,
    Grid,
    Link,
    Row,
    Text,
    columns,
)
from dealer_console.reports.held_play import held_by_shift, held_warnings
from dealer_console.reports.lists import total_row
from dealer_console.reports.shift_sheet import why_hidden
from dealer_console.reports.source import Source
from dealer_console.text import local
from dealer_console.text.say import dotted, tr


def summary(source: Source, shifts: Sequence[Shift]) -> list[Block]:
    """A line for each shift. The open ones stand apart, since they have no result to add."""
    totals, still_open = Totals.of(shifts), [shift for shift in shifts if not shift.closed_at]
    if not shifts:
        return [Text(tr("No table was opened."))]
    days, periods = ({getattr(shift, name) for shift in shifts} for name in ("day", "period"))

    def label(shift: Shift) -> Cell:
        day = local.day(shift.day) if len(days) > 1 else ""
        period = shift.period if len(periods) > 1 else ""
        return Cell(dotted(shift.table_name, day, period), shifts_link([shift]))

    rows = [Row([label(s), *_results(Totals.of([s]), shifts_link([s]))]) for s in totals.shifts]
    everything = shifts_link(totals.shifts)
    if rows:
        rows.append(total_row(1, _results(totals, everything)))
    start = [tr("Hands"), tr("Opener"), tr("Fills"), tr("Credits")]
    ends = [tr("Closer"), tr("Drop"), tr("Rake box"), tr("Win"), tr("Hold"), tr("Variance")]
    so_far = [tr("Buy-ins"), tr("Float now"), tr("Win so far")]
    open_rows = [_open_row(source, label(shift), shift) for shift in still_open]
    return [
        *(cells.key_figures(totals, everything) if rows else []),
        *held_warnings(shifts, held_by_shift(source, shifts)),
        Grid(tr("Closed shifts"), columns(tr("Table"), figures=start + ends), rows),
        *cells.provisional_note(totals.provisional),
        *cells.hold_note(totals),
        *cells.recording_note(shifts),
        Grid(tr("Still open"), columns(tr("Table"), figures=start + so_far), open_rows),
    ]


def _results(totals: Totals, link: Link | None) -> list[Cell]:
    chips = (totals.opener, totals.fills, totals.credits, totals.closer)
    boxes = (totals.drop, totals.rake_box, totals.win)
    return [
        cells.hands(totals.shifts, link),
        *(money(cents, link) for cents in chips),
        *(money(cents, link, totals.provisional) for cents in boxes),
        cells.hold(totals, link) if totals.all_held else Cell(local.UNKNOWN),
        money(totals.variance, link),
    ]


def _open_row(source: Source, label: Cell, shift: Shift) -> Row:
    tray = shift.float_now
    amounts = (shift.opener, shift.fills, shift.credits, shift.buy_ins, tray, shift.win_so_far)
    hidden = source.concealed(shift)
    figures = [money(None if hidden else cents, label.link) for cents in amounts]
    return Row([label, cells.hands([shift], label.link), *figures], why_hidden() if hidden else "")
