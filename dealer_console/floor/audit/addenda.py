"""Noticing that a command has touched a gaming day that was signed off.

It goes by the records that the command changed, so no command has to remember to ask.
"""

from datetime import date

from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.audit.records import DayAddendum, LatestSignOff, SignOff
from dealer_console.floor.cage.records import CageShift
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.incidents import Incident, LooseMoney
from dealer_console.floor.core.records import VENUE, Record
from dealer_console.floor.disputes.records import Debt, Dispute
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.tables.shift_records import Shift

_OF_A_DAY = (
    Dispute,
    Debt,
    Payment,
    Slip,
    PlayedHand,
    Shift,
    CageShift,
    LooseMoney,
    Alert,
    Incident,
)
"""What a day's reports are made from. The earlier ones say best what happened."""


class DayAmended(Event):
    """The command that this event ends has touched a gaming day that was signed off."""

    event_kind = "day-amended"
    day: date
    what: Phrase
    amount: int | None
    reason: str

    def apply(self, projection: Projection) -> None:
        recorded = projection.recorded
        place = {"stream": recorded.stream, "event": recorded.number}
        projection.put(
            DayAddendum.copied_from(self, **place, at=recorded.at, signers=recorded.signers)
        )


def note_addenda(context: CommandContext) -> None:
    """Add one addendum to each signed day that the command, now decided, has touched."""
    latest = context.get(LatestSignOff, VENUE)
    if latest is None:
        return
    changed = [(stream, record) for (_, stream, _), record in context.changed.items()]
    touched: dict[date, tuple[str, Record]] = {}
    for kind in _OF_A_DAY:
        for stream, record in changed:
            for day in _days_of(context, stream, record) if isinstance(record, kind) else ():
                if day <= latest.day:
                    touched.setdefault(day, (stream, record))
    incident = next((one for _, one in changed if isinstance(one, Incident)), None)
    for day, (stream, record) in sorted(touched.items()):
        if context.get(SignOff, VENUE, day.isoformat()):
            told = (incident.what, incident.amount, incident.reason) if incident else _told(record)
            context.emit(stream, DayAmended(day, *told))


def _days_of(context: CommandContext, stream: str, record: Record) -> set[date]:
    """Its own gaming day, and that of the shift that it is about."""
    own = record.index_entry().day
    days = {own} if own else set()
    if isinstance(record, Debt):
        raised = context.repository.find(Dispute, stream=stream, days=(date.min, record.day))
        for dispute in (one for one in raised if one.reference == record.reference):
            days |= _days_of(context, stream, dispute)
    about_shift = isinstance(record, Dispute | PlayedHand) and record.shift_id
    if about_shift and (shift := context.get(Shift, stream, about_shift)):
        days.add(shift.day)
    return days


def _told(record: Record) -> tuple[Phrase, int | None, str]:
    """What happened, its amount and its reason, where the exception list does not say."""
    match record:
        case Dispute(open=False):
            kind = phrase(f"ruling-{record.rulings[-1].verdict.kind}")
            what = phrase("addendum-dispute-ruled", reference=record.reference, ruling=kind)
            return what, None, ""
        case Dispute():
            return phrase("addendum-dispute", reference=record.reference), None, record.claim
        case Debt():
            return phrase("addendum-debt", reference=record.reference), -record.amount, ""
        case Payment():
            return phrase("addendum-payment"), record.amount, ""
        case Slip():
            return phrase("addendum-slip", serial=record.serial), record.total, ""
        case Alert():
            code = "addendum-acknowledged" if record.acknowledged_by else "addendum-alert"
            return phrase(code, what=record.what), None, record.note
    return phrase("addendum-shift"), None, ""
