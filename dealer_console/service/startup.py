"""Finding a console's venue when it starts, and its table."""

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.venue.records import Venue
from dealer_console.service import queries
from dealer_console.service.local_clock import LocalClock
from dealer_console.service.service import Service
from dealer_console.store.errors import StoreError
from dealer_console.store.reader import Reader


def open_venue(db: str) -> Service | None:
    """None if no venue has been set up there. Nothing is created."""
    try:
        service = Service.open(db)
    except StoreError as error:
        if error.code in ("store-missing", "store-empty"):
            return None
        raise
    found = None
    try:
        found = service.query(lambda repository: repository.get(Venue, VENUE))
        if found:
            watch_clock(service)
    finally:
        if found is None:
            service.close()
    return service if found else None


def watch_clock(service: Service) -> None:
    """A server has a clock of its own, and a practice floor's time does not matter."""
    with service.reading() as repository:
        if service.database.location.path and not queries.venue(repository).practice:
            service.watch_clock(LocalClock(repository))


def table_named(repository: Reader, name: str) -> str:
    for table in queries.tables(repository):
        if table.name.casefold() == name.strip().casefold():
            if table.retired:
                raise Illegal("table-retired", table=table.name)
            return table.id
    raise Illegal("table-unknown", name=name)


def table_held_by(repository: Reader, console: str) -> str | None:
    """The table that a console was running when it stopped, unless it has been taken over."""
    held = [lease for lease in repository.leases().values() if lease.console == console]
    return max(held, key=lambda lease: lease.beat_at).table_id if held else None
