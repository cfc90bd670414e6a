"""A fill or a credit, in words."""

from dealer_console.floor.cage.slip_records import Slip
from dealer_console.text.say import dotted, name_of


def slip_title(slip: Slip) -> str:
    """`Fill 12`."""
    return f"{name_of('slip-kind', slip.kind)} {slip.serial}"


def slip_state(slip: Slip) -> str:
    """`Fill 12 · Requested`."""
    return dotted(slip_title(slip), name_of("slip-status", slip.status))
