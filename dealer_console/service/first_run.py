"""Setting a new venue up."""

from dealer_console.floor.core.commands import NOBODY, Actor
from dealer_console.floor.tables.setup import AddTable
from dealer_console.floor.venue.records import Venue
from dealer_console.floor.venue.settings import SetUpVenue
from dealer_console.service import queries
from dealer_console.service.pins import hash_pin, new_recovery_code
from dealer_console.service.service import Service
from dealer_console.service.startup import watch_clock


def set_up(db: str, venue: Venue, manager: str, pin: str, table: AddTable) -> tuple[Service, str]:
    """A new venue with its first manager and table, all or nothing, and its recovery code."""
    pin_hash, (code, code_hash) = hash_pin(pin), new_recovery_code()
    service = Service.open(db, create=True)
    try:
        with service.batch():
            service.execute(SetUpVenue(venue, manager, pin_hash, code_hash), NOBODY)
            service.execute(table, Actor(next(iter(service.query(queries.staff)))))
        watch_clock(service)
    except BaseException:
        service.close()
        raise
    return service, code
