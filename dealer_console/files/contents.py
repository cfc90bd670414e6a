"""What the exports of hands, shifts and disputes hold."""

from collections.abc import Callable, Generator, Iterator
from datetime import date, datetime
from decimal import Decimal

from dealer_console.engine.record import write_record
from dealer_console.files.cells import ReadRows, Value, amount
from dealer_console.floor.books import Days, R
from dealer_console.floor.records.dispute import Dispute
from dealer_console.floor.records.hand import PlayedHand
from dealer_console.floor.records.shift import Shift
from dealer_console.reports.figures import SHIFT_AMOUNTS, shift_json
from dealer_console.service import queries
from dealer_console.service.progress import Progress
from dealer_console.store import scan
from dealer_console.store.reader import Reader

SHIFT_COLUMNS = (
    *("gaming_day", "period", "table", "game", "opened_at", "closed_at", "minutes", "hands"),
    *(*SHIFT_AMOUNTS, "hold_percent", "provisional", "tip_box", "shift_id"),
)
DISPUTE_COLUMNS = (
    *("gaming_day", "reference", "at", "table", "hand", "seat", "player", "claim", "flags"),
    *("claimed", "open", "ruling", "ruled_at", "ruled_by", "reason", "adjustment"),
    *("notice_to_regulator", "shift_id"),
)

_FROM_JSON: dict[str, Callable[[str], Value]] = {
    "gaming_day": date.fromisoformat,
    **dict.fromkeys(("opened_at", "closed_at"), datetime.fromisoformat),
    **dict.fromkeys((*SHIFT_AMOUNTS, "hold_percent", "tip_box"), Decimal),
}


def _each(books: Reader, kind: type[R], days: Days, progress: Progress) -> Iterator[R]:
    total = scan.count_records(books, kind, days)
    for done, record in enumerate(scan.records(books, kind, days)):
        progress(done, total)
        yield record


def hands(books: Reader, days: Days, progress: Progress) -> Generator[str, None, None]:
    """Shift by shift, each hand as its shift's figures count it."""
    for shift in _each(books, Shift, days, progress):
        table = shift.table_id
        last = shift.last_event or books.head(table)
        spanned = scan.days_spanned(books, table, shift.first_event, last)
        found = books.find(PlayedHand, stream=table, days=spanned, tags=[f"shift:{shift.id}"])
        for hand in sorted(found, key=lambda hand: hand.number):
            if hand.booked:
                where = f"{shift.table_name} hand {hand.number}, {shift.day} {shift.period}"
                comment = f"{where}, shift {shift.id}"
                yield write_record(hand.game, hand.rules, hand.booked.entries, comment)


def shifts(books: Reader, days: Days, progress: Progress, now: datetime) -> ReadRows:
    for shift in _each(books, Shift, days, progress):
        figures = shift_json(books, shift, now)
        typed = {key: read(figures[key]) for key, read in _FROM_JSON.items() if figures[key]}
        yield [typed.get(key, figures[key]) for key in SHIFT_COLUMNS]


def disputes(books: Reader, days: Days, progress: Progress) -> ReadRows:
    """One row a dispute, with its latest ruling and what all its rulings adjusted."""
    staff, tables = queries.staff(books), {one.id: one.name for one in queries.tables(books)}
    for one in _each(books, Dispute, days, progress):
        ruled: tuple[Value, ...] = (None,) * 4
        if one.rulings:
            last = one.rulings[-1]
            judges = ", ".join(staff[signer].name for signer in last.signers)
            ruled = last.verdict.kind, last.at, judges, last.reason
        yield (
            *(one.day, one.reference, one.at, tables[one.table_id], one.hand, one.seat),
            *(_player(books, one.player_id), one.claim, " ".join(one.flags)),
            *(amount(one.claimed), one.open, *ruled),
            amount(sum(ruling.verdict.adjustment for ruling in one.rulings)),
            *(one.notice_to_regulator, one.shift_id),
        )


def _player(books: Reader, player_id: str | None) -> str | None:
    return player_id and queries.people(books, [player_id])[player_id].label
