"""Who a player is: their age, their document, and who has checked it."""

from datetime import date

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.mutable_state import PlayerDetails
from dealer_console.floor.core.names import words_of
from dealer_console.floor.core.person_marks import card_mark, document_mark, name_mark
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.authority import CASHIER, MANAGER, SUPERVISOR, either, require
from dealer_console.floor.people.retention import years_after
from dealer_console.floor.people.staff_records import Staff

MAX_ADDRESS = 300
CHECKER = either(CASHIER, SUPERVISOR)

_EARLIEST_BIRTH = date(1900, 1, 1)


def under_age(details: PlayerDetails, day: date, least_age: int) -> bool:
    return bool(details.born) and day < years_after(date.fromisoformat(details.born), least_age)


def expired(details: PlayerDetails, day: date) -> bool:
    return bool(details.expires) and date.fromisoformat(details.expires) < day


def identified(details: PlayerDetails, day: date) -> bool:
    return bool(details.checked_by) and not expired(details, day)


def vouched_for(details: PlayerDetails) -> tuple[str, ...]:
    """What a check is of. Changing any of it undoes the check."""
    return details.name, details.born, details.document, details.expires


def marks_of(details: PlayerDetails) -> set[str]:
    """The hashes that identify a player: those kept, and those of their card, name and document."""
    own = (
        details.card and card_mark(details.card),
        words_of(details.name) and name_mark(details.name),
        words_of(details.document) and document_mark(details.document),
    )
    return {*details.marks.split(), *(one for one in own if isinstance(one, str) and one)}


def birth_day(typed: str, today: date) -> str:
    if typed and not _EARLIEST_BIRTH <= date.fromisoformat(iso_day(typed)) <= today:
        raise Illegal("born-impossible")
    return iso_day(typed)


def iso_day(typed: str) -> str:
    try:
        return typed and date.fromisoformat(typed).isoformat()
    except ValueError:
        raise Illegal("day-form") from None


def address(typed: str) -> str:
    lines = checks.text(typed, MAX_ADDRESS).splitlines()
    return ", ".join(" ".join(line.split()) for line in lines if line.strip())


def require_checkable(details: PlayerDetails) -> None:
    if not (details.name and details.born and details.document):
        raise Illegal("identity-incomplete")


def with_check(
    context: CommandContext, old: PlayerDetails, new: PlayerDetails, *, checked: bool
) -> PlayerDetails:
    """The new details, with the check that now stands.

    With `checked` it is the actor's, made now. Only a manager may name someone else as having
    made it, as a list from another system does.
    """
    today = context.today
    if checked:
        require_checkable(new)
        if expired(new, today):
            raise Illegal("document-expired", day=new.expires)
        return new._replace(checked_by=require(context, CHECKER), checked_on=today.isoformat())
    if vouched_for(old) == vouched_for(new) and new.checked_by in ("", old.checked_by):
        return new._replace(checked_by=old.checked_by, checked_on=old.checked_on)
    if new.checked_by:
        require(context, MANAGER)
        require_checkable(new)
        context.the(Staff, VENUE, new.checked_by)
    return new._replace(checked_on="")
