"""The cells and notes that several reports share."""

from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta
from fractions import Fraction
from typing import TypeVar

from dealer_console.floor.core.records import Days
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.tables.totals import Totals
from dealer_console.reports.document import (
    Block,
    Cell,
    Document,
    Facts,
    Link,
    LinkKind,
    Section,
    Signatures,
    Text,
)
from dealer_console.reports.figures import percent
from dealer_console.reports.source import Source
from dealer_console.text import local
from dealer_console.text.say import name_of, tr

T = TypeVar("T")
K = TypeVar("K")

PROVISIONAL = "*"


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    """Items by their key. The groups come in the order of their first members."""
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def periods_of(shifts: Iterable[Shift]) -> list[str]:
    """The shifts' periods, in the order in which they began."""
    ordered = sorted(shifts, key=lambda shift: shift.opened_at)
    return list(dict.fromkeys(shift.period for shift in ordered))


def shifts_link(shifts: Sequence[Shift], kind: LinkKind = "shifts") -> Link | None:
    return Link(kind, tuple((shift.table_id, shift.id) for shift in shifts)) if shifts else None


def money(cents: int | None, link: Link | None = None, provisional: bool = False) -> Cell:
    return Cell(local.money(cents), link, PROVISIONAL if provisional else "")


def count(number: int | None, link: Link | None = None) -> Cell:
    return Cell(local.UNKNOWN) if number is None else Cell(local.number(number), link)


def hands(shifts: Sequence[Shift], link: Link | None) -> Cell:
    """The number of hands entered, which is unknown if the tables were only counted."""
    known = not shifts or any(shift.has_hands for shift in shifts)
    return count(sum(shift.hands for shift in shifts) if known else None, link)


def rate(value: Fraction | None, link: Link | None = None) -> Cell:
    return Cell(local.UNKNOWN if value is None else local.number(value, 1), link)


def hold(totals: Totals, link: Link | None = None) -> Cell:
    value = percent(totals.hold)
    if value is None:
        return Cell(local.UNKNOWN)
    return Cell(f"{local.number(value, 1)}%", link, PROVISIONAL if totals.provisional else "")


def hold_headings() -> list[str]:
    return [tr("Win for hold"), tr("Drop for hold"), tr("Hold")]


def hold_cells(totals: Totals, link: Link | None) -> list[Cell]:
    """The hold, after the win and the drop that it was made from."""
    if totals.hold is None:
        return [Cell(local.UNKNOWN)] * 3
    own = (money(cents, link, totals.provisional) for cents in (totals.held_win, totals.held_drop))
    return [*own, hold(totals, link)]


def key_figures(totals: Totals, link: Link | None) -> list[Facts]:
    """The large figures that head a report.

    A hold that leaves some shifts out stands apart, with its own win and drop.
    """
    apart = totals.hold is not None and not totals.all_held
    pairs = [
        (tr("Win"), money(totals.win, link, totals.provisional)),
        (tr("Drop"), money(totals.drop, link, totals.provisional)),
        *([] if apart else [(tr("Hold"), hold(totals, link))]),
        (tr("Variance"), money(totals.variance, link)),
        (tr("Hands"), hands(totals.shifts, link)),
    ]
    held = list(zip(hold_headings(), hold_cells(totals, link), strict=True))
    return [Facts(pairs, large=True), *([Facts(held, large=True)] if apart else [])]


def provisional_note(provisional: bool) -> list[Text]:
    note = tr("Provisional: what was recorded stands in for boxes that are not counted yet.")
    return [Text(f"{PROVISIONAL} {note}", "small")] if provisional else []


def recording_note(shifts: Iterable[Shift]) -> list[Text]:
    note = tr(
        "Where bets are not recorded, what a count finds is play. A variance covers only the "
        "time in which every bet was recorded."
    )
    return [Text(note, "small")] if any(shift.recording != "bets" for shift in shifts) else []


def hold_note(totals: Totals) -> list[Text]:
    """Why a combined hold has a win and a drop of its own."""
    note = tr("A hold covers only the shifts with a drop and no player-banked hand.")
    return [Text(note, "small")] if any(shift.hold is None for shift in totals.shifts) else []


def interim_marks(shifts: Iterable[Shift]) -> list[str]:
    return [tr("INTERIM")] if any(shift.closed_at is None for shift in shifts) else []


def span(days: Days) -> str:
    first, last = days
    if first == last:
        return tr("Gaming day {day:day}", day=first)
    return tr("Gaming days {first:day} to {last:day}", first=first, last=last)


def span_name(report: str, days: Days) -> str:
    """`trend-2026-10-01-2026-10-24`."""
    return "-".join([report, *dict.fromkeys(day.isoformat() for day in days)])


def lines(*parts: str) -> str:
    return "\n".join(part for part in parts if part)


def hours(elapsed: timedelta, link: Link | None = None) -> Cell:
    return Cell(local.duration(elapsed), link)


def open_note(shifts: Iterable[Shift]) -> list[Text]:
    note = tr("Shifts that are still open are left out.")
    return [Text(note, "small")] if interim_marks(shifts) else []


def manager_signs() -> Signatures:
    return Signatures([(name_of("role", "manager"), "")])


def days_document(
    source: Source,
    name: str,
    title: str,
    days: Days,
    blocks: Sequence[Block],
    marks: Sequence[str] = (),
) -> Document:
    """A report of one section, on some gaming days."""
    section = Section(title, title, span(days), blocks, marks)
    return source.document(span_name(name, days), [section])
