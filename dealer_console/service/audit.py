"""The gaming days as an auditor sees them."""

from datetime import date, timedelta
from typing import NamedTuple

from dealer_console.engine.phrase import Phrase
from dealer_console.floor.audit.records import DayAddendum, SignOff
from dealer_console.floor.audit.sign_off import DayBooks
from dealer_console.floor.core.records import VENUE
from dealer_console.store.reader import Reader


class AuditedDay(NamedTuple):
    """A gaming day and its sign-off. `unfinished` says why it cannot be signed off yet."""

    day: date
    result: int
    unfinished: Phrase | None
    sign_off: SignOff | None
    addenda: list[DayAddendum]


def signed_off(repository: Reader, day: date) -> tuple[SignOff | None, list[DayAddendum]]:
    sign_off = repository.get(SignOff, VENUE, day.isoformat())
    return sign_off, repository.find(DayAddendum, days=(day, day)) if sign_off else []


def audited_days(repository: Reader, today: date, until: date, count: int) -> list[AuditedDay]:
    """The gaming days that had any business among the last `count`, the latest first."""
    found = []
    for day in (until - timedelta(days=back) for back in range(count)):
        books = DayBooks.read(repository, day)
        if books.shifts or books.cage or books.loose:
            state = signed_off(repository, day)
            found.append(AuditedDay(day, books.result, books.unfinished(today), *state))
    return found
