"""What every payment goes through, at a table or at the cage: its checks, and what follows it."""

from datetime import date

from dealer_console.engine.phrase import Illegal, Phrase, phrase
from dealer_console.floor.alerts import cash_watch
from dealer_console.floor.alerts.structuring import watch_structuring
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.events import RecordedEvent
from dealer_console.floor.core.tenders import ON_ACCOUNT, TENDERS, Tender, checked_reference
from dealer_console.floor.credit.book import book_entries, entries_for, reverse_entries
from dealer_console.floor.credit.events import AccountMoved
from dealer_console.floor.people.admission import require_admitted
from dealer_console.floor.people.authority import (
    require_approval,
    require_countersignature,
)
from dealer_console.floor.people.player_records import Payment, Player
from dealer_console.floor.people.players import player_now
from dealer_console.floor.tables.payment_events import Paid


def require_known(
    context: CommandContext, player: Player | None, total: int, tickets: int = 0
) -> None:
    """Refuse tickets, and cash that reaches the logging amount, without a player's record."""
    limit = context.venue.thresholds.cash_logged
    if player is None and total >= limit:
        raise Illegal("player-needed", limit=limit)
    if player is None and tickets:
        raise Illegal("tickets-player-needed")


def _require_known_for_tender(
    context: CommandContext, player: Player | None, tender: Tender, total: int
) -> None:
    """Of the tenders that are not cash, only a card may be a stranger's, and only up to a limit."""
    if player is None and tender != "cash":
        if tender != "card":
            raise Illegal(
                "tender-player-needed", tender=phrase(f"tender-{tender}".replace("_", "-"))
            )
        if total >= (limit := context.venue.thresholds.other_tenders_logged):
            raise Illegal("player-needed", limit=limit)


def _require_may_buy(
    context: CommandContext, player: Player | None, amount: int, reason: str
) -> None:
    """Selling chips to a barred player needs a supervisor and a reason."""
    if player and player.barred:
        require_approval(context, phrase("approve-barred-sale"), amount, reason)


def _require_tickets_earned(
    context: CommandContext, player: Player | None, day: date, amount: int, tickets: int
) -> None:
    """Tickets may not pass what the player's buy-ins of the day, with this one, have earned."""
    if player is None or tickets == 0:
        return
    rows = cash_watch.player_days(context, player, day)
    earned = (amount + sum(row.bought for row in rows)) // context.venue.thresholds.ticket_per
    most = max(earned - sum(row.tickets for row in rows), 0)
    if type(tickets) is not int or not 0 <= tickets <= most:
        raise Illegal("tickets-too-many", most=most)


def checked_payment(
    context: CommandContext, paid: Paid, player: Player | None, total: int, reason: str | None
) -> tuple[Paid, list[AccountMoved]]:
    """A payment with its reference, and its entries in the player's account; or a refusal.

    `total` is what the payer has paid by this tender today, if they are unnamed. `reason` is for a
    barred player, and None if the payment has happened whoever made it.
    """
    if paid.tender not in TENDERS:
        raise Illegal("tender-unsuitable")
    if paid.tender in ON_ACCOUNT:
        context.require_server()
    reference = checked_reference(paid.tender, checks.line(paid.reference))
    if reason is not None:
        require_admitted(context, player, paid.kind, paid.amount if player else total, reason)
    _require_known_for_tender(context, player, paid.tender, total)
    require_known(context, player, total * (paid.tender == "cash"), paid.tickets)
    _require_tickets_earned(context, player, paid.day, paid.amount, paid.tickets)
    entries = entries_for(context, player, paid.kind, paid.tender, paid.amount) if player else []
    if reason is not None and paid.kind in ("buy-in", "deposit"):
        _require_may_buy(context, player, paid.amount, reason)
    for entry in entries:
        if entry.kind == "marker":
            require_countersignature(context, phrase("approve-marker"))
            [reference] = map(str, entry.markers)
    return paid.but(reference=reference), entries


def reversible(
    context: CommandContext, stream: str, number: int, open_shift_id: str | None
) -> Payment:
    """A payment of the open shift that still stands, or a refusal."""
    payment = context.the(Payment, stream, str(number))
    if payment.reversed:
        raise Illegal("payment-reversed")
    if payment.shift_id != open_shift_id:
        raise Illegal("payment-shift-closed")
    return payment


def follow_payment(
    context: CommandContext,
    paid: RecordedEvent,
    entries: list[AccountMoved],
    place: Phrase | str,
) -> None:
    """Enter a payment that was just emitted in its player's account, and raise its alerts."""
    book_entries(context, entries, paid)
    payment = context.the(Payment, paid.stream, str(paid.number))
    watch_structuring(context, payment)
    if payment.player_id:
        player = player_now(context, payment.player_id)
        if payment.kind == "buy-in":
            cash_watch.watch_purchase(context, player, place)
        cash_watch.watch_cash(context, player, payment.day)


def follow_reversal(context: CommandContext, payment: Payment, reason: str) -> None:
    """Undo its account entries. A buy-in that never happened may have hidden minimal play."""
    reverse_entries(context, payment, reason)
    if payment.player_id:
        cash_watch.watch_cash(context, player_now(context, payment.player_id), payment.day)
