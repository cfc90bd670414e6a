"""What a payment asks of its player: a name, a supervisor if barred, and tickets earned."""

from datetime import date

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.alerts.cash_watch import player_days
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.tenders import Tender
from dealer_console.floor.people.authority import require_approval
from dealer_console.floor.people.player_records import Player


def require_known(
    context: CommandContext, player: Player | None, total: int, tickets: int = 0
) -> None:
    """Cash that reaches the logging amount, and tickets, need a named or described player."""
    limit = context.venue.thresholds.cash_logged
    if player is None and total >= limit:
        raise Illegal("player-needed", limit=limit)
    if player is None and tickets:
        raise Illegal("tickets-player-needed")


def require_known_for_tender(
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


def require_may_buy(
    context: CommandContext, player: Player | None, amount: int, reason: str
) -> None:
    """Selling chips to a barred player needs a supervisor and a reason."""
    if player and player.barred:
        require_approval(context, phrase("approve-barred-sale"), amount, reason)


def require_tickets_earned(
    context: CommandContext, player: Player | None, day: date, amount: int, tickets: int
) -> None:
    """Tickets may not pass what the player's buy-ins of the day, with this one, have earned."""
    if player is None or tickets == 0:
        return
    rows = player_days(context, player, day)
    earned = (amount + sum(row.bought for row in rows)) // context.venue.thresholds.ticket_per
    most = max(earned - sum(row.tickets for row in rows), 0)
    if type(tickets) is not int or not 0 <= tickets <= most:
        raise Illegal("tickets-too-many", most=most)
