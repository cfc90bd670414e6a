"""Commands as they travel, and the ids and lots that they draw."""

import hashlib
import uuid
from datetime import datetime
from functools import cache
from itertools import count

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.core.commands import Command, Providers
from dealer_console.floor.core.event_kinds import floor_classes
from dealer_console.floor.offline.records import GivenCommand
from dealer_console.store import codec
from dealer_console.store.errors import StoreError


@cache
def offline_commands() -> dict[str, type[Command]]:
    """Every command that works without the server, by the name under which it is kept."""
    return {kind.__name__: kind for kind in floor_classes(Command) if kind.works_offline}


def command_of(given: GivenCommand) -> Command:
    """A refusal if another version of the program wrote it in a form that this cannot read."""
    try:
        return codec.load(offline_commands()[given.kind], given.body)
    except (KeyError, StoreError):
        raise Illegal("held-unreadable") from None


def drawn_from(command_id: str, at: datetime) -> Providers:
    """Ids and lots that follow from a command's own random id.

    So it draws the same wherever it is decided, even if the server had it before the link broke.
    """
    ids, lots = count(), count()

    def draw(purpose: str) -> bytes:
        return hashlib.sha256(f"{command_id}:{purpose}".encode()).digest()[:16]

    return Providers(
        now=lambda: at,
        new_id=lambda: str(uuid.UUID(bytes=draw(f"id:{next(ids)}"), version=4)),
        lot=lambda: int.from_bytes(draw(f"lot:{next(lots)}")),
    )
