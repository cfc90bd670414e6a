"""What the exports of hands, shifts and disputes hold."""

from collections.abc import Callable, Generator, Iterator
from datetime import date, datetime
from decimal import Decimal

from dealer_console.engine.record import write_record
from dealer_console.files.cells import ReadRows, Value, amount
from dealer_console.floor.core.records import Days, R
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.tables.totals import SHIFT_AMOUNTS
from dealer_console.reports.figures import shift_json
from dealer_console.service import queries
from dealer_console.service.adjustments import Adjustments
from dealer_console.service.progress import Progress
from dealer_console.store import scan
from dealer_console.store.reader import Reader

SHIFT_COLUMNS = (
    *("gaming_day", "period", "table", "game", "opened_at", "closed_at", "minutes", "hands"),
    *(*SHIFT_AMOUNTS, "hold_percent", "provisional", "tip_box", "shift_id", "recording", "play"),
)
DISPUTE_COLUMNS = (
    *("gaming_day", "reference", "at", "table", "hand", "seat", "player", "claim", "flags"),
    *("claimed", "open", "ruling", "ruled_at", "ruled_by", "reason", "adjustment"),
    *("notice_to_regulator", "shift_id"),
)

_FROM_JSON: dict[str, Callable[[str], Value]] = {
    "gaming_day": date.fromisoformat,
    **dict.fromkeys(("opened_at", "closed_at"), datetime.fromisoformat),
    **dict.fromkeys((*SHIFT_AMOUNTS, "hold_percent", "tip_box", "play"), Decimal),
}


def _each(repository: Reader, kind: type[R], days: Days, progress: Progress) -> Iterator[R]:
    total = scan.count_records(repository, kind, days)
    for done, record in enumerate(scan.records(repository, kind, days)):
        progress(done, total)
        yield record


def hands(repository: Reader, days: Days, progress: Progress) -> Generator[str, None, None]:
    """Shift by shift, each hand as its shift's figures count it."""
    for shift in _each(repository, Shift, days, progress):
        table = shift.table_id
        last = shift.last_event or repository.head(table)
        spanned = scan.days_spanned(repository, table, shift.first_event, last)
        found = repository.find(PlayedHand, stream=table, days=spanned, tags=[f"shift:{shift.id}"])
        for hand in sorted(found, key=lambda hand: hand.number):
            if hand.booked:
                where = f"{shift.table_name} hand {hand.number}, {shift.day} {shift.period}"
                comment = f"{where}, shift {shift.id}"
                yield write_record(hand.game, hand.rules, hand.booked.entries, comment)


def shifts(repository: Reader, days: Days, progress: Progress, now: datetime) -> ReadRows:
    for shift in _each(repository, Shift, days, progress):
        figures = shift_json(repository, shift, now)
        typed = {key: read(figures[key]) for key, read in _FROM_JSON.items() if figures[key]}
        yield [typed.get(key, figures[key]) for key in SHIFT_COLUMNS]


def disputes(repository: Reader, days: Days, progress: Progress) -> ReadRows:
    """One row a dispute, with its latest ruling and what it has gained or cost the house."""
    staff, tables = queries.staff(repository), queries.tables_by_id(repository)
    adjustments = Adjustments(repository, days[0])
    for one in _each(repository, Dispute, days, progress):
        ruled: tuple[Value, ...] = (None,) * 4
        if one.rulings:
            last = one.rulings[-1]
            judges = ", ".join(staff[signer].name for signer in last.signers)
            ruled = last.verdict.kind, last.at, judges, last.reason
        yield (
            *(one.day, one.reference, one.at, tables[one.table_id].name, one.hand, one.seat),
            *(_player(repository, one.player_id), one.claim, " ".join(one.flags)),
            *(amount(one.claimed), one.open, *ruled),
            amount(adjustments.of(one)),
            *(one.notice_to_regulator, one.shift_id),
        )


def _player(repository: Reader, player_id: str | None) -> str | None:
    return player_id and queries.people(repository, [player_id])[player_id].label
