"""Who may be served: of age, not self-excluded, and from a set amount identified."""

from datetime import date

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.alerts.cash_watch import player_days
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.authority import require_approval
from dealer_console.floor.people.identity import expired, identified, under_age
from dealer_console.floor.people.player_details import details_of
from dealer_console.floor.people.player_records import Player

IDENTITY_WANTED = ("identity-needed", "identity-expired")
"""The refusals that checking the player's document puts right."""

_FOR_PLAY = ("buy-in", "deposit")
_PAID_OUT = ("cash-out", "return")


def require_admitted(
    context: CommandContext, player: Player | None, kind: str, total: int, reason: str
) -> None:
    """Refuse a payment with someone who may not be served.

    `total` is the payment; for someone unnamed, with what else they are known to have paid.
    A player's own money is always paid out, but to someone under age only with a supervisor.
    """
    limits, day = context.venue.thresholds, context.today
    if kind not in (*_FOR_PLAY, *_PAID_OUT):
        return
    if player is None:
        if 0 < limits.identity_from <= total:
            raise Illegal("player-needed", limit=limits.identity_from)
        return
    if kind in _FOR_PLAY and (exclusion := player.excluded(day)):
        if exclusion.ends:
            raise Illegal("player-excluded-until", day=str(exclusion.ends))
        raise Illegal("player-excluded")
    if _passed_at_its_console(context, player):
        return
    details = details_of(context, player.id)
    if kind in _FOR_PLAY:
        require_of_age(context, player)
    elif under_age(details, day, limits.least_age):
        require_approval(context, phrase("approve-under-age"), total, reason)
    if 0 < limits.identity_from <= total + _so_far(context, player, kind, day):
        if details.checked_by and expired(details, day):
            raise Illegal("identity-expired", day=details.expires)
        if not identified(details, day):
            raise Illegal("identity-needed", limit=limits.identity_from)


def require_of_age(context: CommandContext, player: Player) -> None:
    least, day = context.venue.thresholds.least_age, context.today
    young = under_age(details_of(context, player.id), day, least)
    if young and not _passed_at_its_console(context, player):
        raise Illegal("player-under-age", age=least)


def _passed_at_its_console(context: CommandContext, player: Player) -> bool:
    """What a console without its server has already accepted is booked, and alerted to."""
    return context.offline and (Player.record_kind, VENUE, player.id) in context.assumed


def _so_far(context: CommandContext, player: Player, kind: str, day: date) -> int:
    """The chips that they have bought, or else cashed, in the gaming day."""
    rows = player_days(context, player, day)
    return sum(row.bought if kind in _FOR_PLAY else row.cashed for row in rows)
