"""Which shift or slip a line of the exception list belongs to, told by the event that caused it."""

from dealer_console.floor.cage.count_room import BoxesCounted
from dealer_console.floor.cage.slip_events import SlipPrinted, SlipSigned
from dealer_console.floor.core.events import Event
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.core.repository import Repository
from dealer_console.floor.people.authority import RuleWaived
from dealer_console.floor.tables.shift_records import Shift


def cause_of(repository: Repository, incident: Incident) -> Event:
    [recorded] = repository.events(incident.stream, incident.event, incident.event)
    return recorded.event


def concerns(repository: Repository, incident: Incident, shift: Shift) -> bool:
    """Whether an incident at a shift's table is that shift's.

    Boxes are counted after the close, when the table may be in its next shift.
    """
    during = shift.first_event <= incident.event <= (shift.last_event or incident.event)
    signed_with = incident.at in (shift.opened_at, *(count.at for count in shift.box_counts))
    if (during or signed_with) and incident.kind in ("variance", "recount", "override"):
        match cause_of(repository, incident):
            case BoxesCounted(shift_id=counted):
                return counted == shift.id
            case RuleWaived():
                return True
    return during


def slip_of(repository: Repository, incident: Incident) -> int | None:
    """The serial of the slip that an incident at the cage is about, if any."""
    event = cause_of(repository, incident)
    return event.serial if isinstance(event, SlipSigned | SlipPrinted) else None
