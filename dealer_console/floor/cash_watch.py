"""Watching one player's cash over all tables and the cage in a gaming day."""

from datetime import date

from dealer_console.engine.phrase import Illegal, Phrase, phrase
from dealer_console.floor.alerts import AlertRaised, alert
from dealer_console.floor.books import VENUE
from dealer_console.floor.desk import Desk
from dealer_console.floor.records.notices import Alert, AlertKind
from dealer_console.floor.records.player import Player, PlayerDay
from dealer_console.floor.records.table import Table


def _days(desk: Desk, player: Player, day: date) -> list[PlayerDay]:
    keys = (PlayerDay.key_for(player_id, day) for player_id in player.ids)
    return [row for key in keys for row in desk.across_streams(PlayerDay, key)]


def watch_cash(desk: Desk, player: Player, day: date) -> None:
    """Raise what the player's totals for the day now call for."""
    limits, rows = desk.venue.thresholds, _days(desk, player, day)
    cash_in, cash_out = sum(row.cash_in for row in rows), sum(row.cash_out for row in rows)
    wagered, tickets = sum(row.wagered for row in rows), sum(row.tickets for row in rows)

    def raise_once(kind: AlertKind, what: Phrase) -> None:
        keys = [f"{what.code}:{day}:{player_id}" for player_id in player.ids]
        if not any(desk.get(Alert, VENUE, key) for key in keys):
            alert(desk, VENUE, AlertRaised(keys[0], kind, what, player.id, day))

    reportable = limits.cash_reportable + (0 if limits.reportable_inclusive else 1)
    for way, total in (("in", cash_in), ("out", cash_out)):
        if total and total >= limits.cash_logged:
            raise_once("cash-logged", phrase(f"alert-cash-{way}-logged", total=total))
        if total and total >= reportable:
            raise_once("cash-reportable", phrase(f"alert-cash-{way}-reportable", total=total))
    if (
        cash_out * 100 >= cash_in * limits.minimal_cashed_percent
        and wagered * 100 < cash_in * limits.minimal_wagered_percent
    ):
        figures = {"cash_in": cash_in, "cash_out": cash_out, "wagered": wagered}
        raise_once("minimal-play", phrase("alert-minimal-play", tickets=tickets, **figures))


def watch_barred(desk: Desk, player: Player, what: Phrase) -> None:
    """Alert to the act just emitted, if its player is barred."""
    if player.barred:
        key = f"barred:{desk.posted[-1].stream}:{desk.posted[-1].number}"
        alert(desk, VENUE, AlertRaised(key, "barred", what, player.id))


def watch_seats(desk: Desk, player: Player) -> None:
    """Alert to each table at which a player who has just been barred is sitting."""
    if player.barred:
        for table in desk.books.find(Table):
            if not set(table.players.values()).isdisjoint(player.ids):
                watch_barred(desk, player, phrase("alert-barred-seated", place=table.name))


def require_known(desk: Desk, player: Player | None, total: int, tickets: int = 0) -> None:
    """Cash that reaches the logging amount, and tickets, need a named or described player."""
    limit = desk.venue.thresholds.cash_logged
    if player is None and total >= limit:
        raise Illegal("player-needed", limit=limit)
    if player is None and tickets:
        raise Illegal("tickets-player-needed")


def require_tickets_earned(
    desk: Desk, player: Player | None, day: date, amount: int, tickets: int
) -> None:
    if player is None or tickets == 0:
        return
    rows = _days(desk, player, day)
    earned = (amount + sum(row.cash_in for row in rows)) // desk.venue.thresholds.ticket_per
    most = max(earned - sum(row.tickets for row in rows), 0)
    if type(tickets) is not int or not 0 <= tickets <= most:
        raise Illegal("tickets-too-many", most=most)
