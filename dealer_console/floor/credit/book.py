"""The entries that a payment makes in a player's account, and their reversal.

The cage's lock covers every account, so two tables cannot both take the last of a limit.
"""

from collections.abc import Iterable

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.cage.records import Cage
from dealer_console.floor.core import checks, ledger
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.events import RecordedEvent
from dealer_console.floor.core.ledger import Purpose, Transfer, move
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.core.tenders import Tender, holder_at_cage
from dealer_console.floor.credit.events import AccountMoved
from dealer_console.floor.credit.records import (
    AccountEntry,
    EntryKind,
    Marker,
    open_markers,
    standing_of,
)
from dealer_console.floor.people.player_records import PAID_IN, Payment, PaymentKind, Player
from dealer_console.floor.people.players import player_now

_BY_KIND: dict[PaymentKind, EntryKind] = {
    "repayment": "repayment",
    "deposit": "deposit",
    "return": "return",
}
_BY_TENDER: dict[tuple[Tender, bool], EntryKind] = {
    ("marker", True): "marker",
    ("marker", False): "repayment",
    ("front_money", True): "draw",
    ("front_money", False): "deposit",
}
"""By the tender, and whether the player pays with it or is paid with it."""


def entries_for(
    context: CommandContext, player: Player, kind: PaymentKind, tender: Tender, amount: int
) -> list[AccountMoved]:
    """What a payment does to the player's account; or a refusal, if the account cannot bear it."""
    kinds = (_BY_TENDER.get((tender, kind in PAID_IN)), _BY_KIND.get(kind))
    return [_entry(context, player, one, amount) for one in kinds if one]


def _entry(context: CommandContext, player: Player, kind: EntryKind, amount: int) -> AccountMoved:
    standing, markers = standing_of(context.repository, player), {}
    if kind == "marker":
        if amount > standing.credit_left:
            raise Illegal("credit-exceeded", left=standing.credit_left, limit=standing.limit)
        markers[(context.get(Cage, CAGE) or Cage()).markers + 1] = amount
    elif kind == "repayment":
        if amount > standing.owed:
            raise Illegal("repayment-too-large", owed=standing.owed)
        left = amount
        for marker in open_markers(context.repository, player):
            if part := min(left, marker.owed):
                markers[marker.serial], left = -part, left - part
    elif kind in ("draw", "return") and amount > standing.held:
        raise Illegal("front-money-short", held=standing.held)
    return AccountMoved(player.id, kind, amount, markers)


def book_entries(
    context: CommandContext, entries: Iterable[AccountMoved], paid: RecordedEvent
) -> None:
    """Emit the account entries of the payment that has just been emitted."""
    for entry in entries:
        _emit(context, entry.but(place=paid.stream, payment=paid.number))


def reverse_entries(context: CommandContext, payment: Payment, reason: str) -> None:
    """Undo a payment's entries, unless a later one has built on them."""
    days, tags = (payment.day, payment.day), [f"payment:{payment.stream}:{payment.number}"]
    for entry in context.repository.find(AccountEntry, stream=CAGE, days=days, tags=tags):
        undone = {serial: -cents for serial, cents in entry.markers.items()}
        for serial, cents in undone.items():
            if context.the(Marker, CAGE, str(serial)).owed + cents < 0:
                raise Illegal("marker-part-settled", serial=serial)
        held = standing_of(context.repository, player_now(context, entry.player_id)).held
        if entry.held > held:
            raise Illegal("front-money-short", held=held)
        reversal = {"amount": -entry.amount, "markers": undone, "reason": checks.reason(reason)}
        _emit(context, AccountMoved.copied_from(entry, **reversal))


def _emit(context: CommandContext, entry: AccountMoved) -> None:
    """At the cage the payment itself moves the account. A table's only fills its drop box."""
    transfers: tuple[Transfer, ...] = ()
    if entry.place != CAGE:
        tender: Tender = "marker" if entry.kind == "marker" else "front_money"
        transfers = move(ledger.paper(tender), holder_at_cage(tender), entry.amount, Purpose.BUY_IN)
    context.emit(CAGE, entry, transfers)
