"""What a shift's report says of held play that its figures leave out."""

from collections.abc import Sequence
from datetime import date

from dealer_console.floor.offline.after_close import variance_explained
from dealer_console.floor.offline.held import named
from dealer_console.floor.offline.records import HeldItem
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.reports.cells import grouped, money
from dealer_console.reports.days import DAY
from dealer_console.reports.document import Grid, Row, Text, columns
from dealer_console.reports.figures import amount, instant
from dealer_console.reports.source import Json, Source
from dealer_console.text.say import say, tr

HeldByShift = dict[str | None, list[HeldItem]]


def held_by_shift(source: Source, shifts: Sequence[Shift]) -> HeldByShift:
    days = min(shift.day for shift in shifts) - DAY, date.max
    return grouped(source.repository.find(HeldItem, days=days), lambda one: one.play.shift_id)


def held_warnings(shifts: Sequence[Shift], held: HeldByShift) -> list[Text]:
    items = [(shift.table_name, item) for shift in shifts for item in held.get(shift.id, ())]
    waiting = {name for name, item in items if item.play.bookable and not item.decided_by}
    late = {name for name, item in items if item.late}
    warnings = [
        tr(
            "{tables}: held play waits for a supervisor, and is not in these figures.",
            tables=", ".join(sorted(waiting)),
        )
        if waiting
        else "",
        tr(
            "{tables}: held play was booked after the close. See the table's addendum.",
            tables=", ".join(sorted(late)),
        )
        if late
        else "",
    ]
    return [Text(warning, "warning") for warning in warnings if warning]


def late_json(source: Source, shift: Shift, held: Sequence[HeldItem]) -> list[Json]:
    return [
        {
            "kind": item.play.paid.kind if item.play.paid else "hand",
            "hand": item.late.hand,
            "at": instant(item.play.at),
            "amount": amount(item.play.amount),
            "explains": amount(variance_explained(shift, item.play)),
            "booked_at": instant(item.late.at),
            "signers": [*map(source.name, item.late.signers)],
        }
        for item in held
        if item.late
    ]


def late_grid(source: Source, shift: Shift, held: Sequence[HeldItem]) -> Grid:
    rows = [
        Row(
            [
                say(named(item.play, item.late.hand)),
                source.moment(item.play.at),
                source.moment(item.late.at),
                source.names(item.late.signers),
                money(item.play.amount),
                money(variance_explained(shift, item.play)),
            ]
        )
        for item in held
        if item.late
    ]
    words = (tr("Entry"), tr("Time"), tr("Booked"), tr("Signed by"))
    title = tr("Addendum: held play booked after the close, which leaves the figures as they were")
    return Grid(title, columns(*words, figures=[tr("Amount"), tr("Variance explained")]), rows)
