"""Giving a console its own file, with its server or without.

The outbox is imported only here and only then, since a console on a SQLite file has none.
"""

from typing import TYPE_CHECKING

from dealer_console.floor.core.records import VENUE
from dealer_console.service import startup
from dealer_console.service.service import Service
from dealer_console.store.database import Database
from dealer_console.store.errors import Unavailable
from dealer_console.store.location import Location

if TYPE_CHECKING:
    from dealer_console.service.offline.service import OutboxService


def with_outbox(server: Service, console: str) -> "OutboxService":
    from dealer_console.service.offline.local_file import LocalFile
    from dealer_console.service.offline.service import OutboxService

    if isinstance(server, OutboxService):
        return server
    first = server.query(lambda repository: repository.event_hash(VENUE, 1))
    return OutboxService(server, console, LocalFile.for_venue(console, first or ""))


def open_or_resume(db: str, console: str) -> Service | None:
    """As `open_venue`. But if the server is away, a console that ran a table goes on alone."""
    try:
        return startup.open_venue(db)
    except Unavailable:
        from dealer_console.service.offline.local_file import LocalFile
        from dealer_console.service.offline.service import OutboxService

        location = Location.of(db)
        file = LocalFile.last_used(console, str(location))
        if file is None:
            raise
    service = OutboxService(Service(Database(location, location.engine())), console, file)
    service.resume()
    return service
