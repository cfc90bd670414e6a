"""Watching one player's cash over all tables and the cage in a gaming day."""

from collections.abc import Iterable
from datetime import date

from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.floor.alerts.raising import AlertRaised, alert
from dealer_console.floor.alerts.records import Alert, AlertKind
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.player_records import Player, PlayerDay
from dealer_console.floor.tables.records import Table
from dealer_console.floor.venue.payloads import Thresholds


def player_days(context: CommandContext, player: Player, day: date) -> list[PlayerDay]:
    """A player's totals for a day: one for each table and the cage, and for each merged record."""
    keys = (PlayerDay.key_for(player_id, day) for player_id in player.ids)
    return [row for key in keys for row in context.across_streams(PlayerDay, key)]


def _levels_reached(limits: Thresholds, total: int) -> set[AlertKind]:
    levels: dict[AlertKind, int] = {
        "cash-logged": limits.cash_logged,
        "cash-reportable": limits.least_reportable,
    }
    return {kind for kind, least in levels.items() if total >= least}


def cash_log_levels(limits: Thresholds, total: int, alerts: Iterable[Alert]) -> set[AlertKind]:
    """The levels of the cash log that a player's total for a day reaches.

    Their `alerts` of that day count too, so that raising a threshold later unlogs nobody.
    """
    return _levels_reached(limits, total) | {
        one.kind
        for one in alerts
        if isinstance(alerted := one.what.values.get("total"), int) and total >= alerted
    }


def watch_cash(context: CommandContext, player: Player, day: date) -> None:
    """Raise what the player's totals for the day now call for."""
    limits, rows = context.venue.thresholds, player_days(context, player, day)
    cash_in, cash_out = sum(row.cash_in for row in rows), sum(row.cash_out for row in rows)
    wagered, tickets = sum(row.wagered for row in rows), sum(row.tickets for row in rows)

    def raise_once(kind: AlertKind, what: Phrase) -> None:
        keys = [f"{what.code}:{day}:{player_id}" for player_id in player.ids]
        if not any(context.get(Alert, VENUE, key) for key in keys):
            alert(context, VENUE, AlertRaised(keys[0], kind, what, player.id, day))

    for way, total in (("in", cash_in), ("out", cash_out)):
        reached = _levels_reached(limits, total)
        if total and "cash-logged" in reached:
            raise_once("cash-logged", phrase(f"alert-cash-{way}-logged", total=total))
        if total and "cash-reportable" in reached:
            raise_once("cash-reportable", phrase(f"alert-cash-{way}-reportable", total=total))
        other = sum(getattr(row, f"other_{way}") for row in rows)
        if other and other >= limits.other_tenders_logged:
            raise_once("other-tenders", phrase(f"alert-other-{way}", total=other))
    bought, cashed = sum(row.bought for row in rows), sum(row.cashed for row in rows)
    if (
        cashed * 100 >= bought * limits.minimal_cashed_percent
        and wagered * 100 < bought * limits.minimal_wagered_percent
        and not _played_unseen(context, player, rows)
    ):
        figures = {"cash_in": bought, "cash_out": cashed, "wagered": wagered}
        raise_once("minimal-play", phrase("alert-minimal-play", tickets=tickets, **figures))


def _played_unseen(context: CommandContext, player: Player, rows: Iterable[PlayerDay]) -> bool:
    """Whether they have played, or now sit, where bets are not recorded."""
    tables = (table for table in context.repository.find(Table) if table.recording != "bets")
    seated = {player_id for table in tables for player_id in table.players.values()}
    return any(row.unseen for row in rows) or not seated.isdisjoint(player.ids)


def watch_barred(context: CommandContext, player: Player, what: Phrase, *about: str) -> None:
    """Alert to the act just emitted, if its player is barred."""
    if player.kept_out(context.today):
        key = f"barred:{context.recorded[-1].stream}:{context.recorded[-1].number}"
        alert(context, VENUE, AlertRaised(key, "barred", what, player.id, about=about))


def watch_seats(context: CommandContext, player: Player) -> None:
    """Alert to each table at which a player who has just been barred is sitting."""
    if player.kept_out(context.today):
        for table in context.repository.find(Table):
            if not set(table.players.values()).isdisjoint(player.ids):
                watch_barred(context, player, phrase("alert-barred-seated", place=table.name))


def watch_purchase(context: CommandContext, player: Player, place: Phrase | str) -> None:
    """Alert to a sale just made to a barred player. The seller cannot acknowledge that."""
    what = phrase("alert-barred-bought", place=place)
    watch_barred(context, player, what, context.actor.staff_id or "")
