"""How long the details of a player on the cash log must be kept."""

from datetime import date

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.alerts.cash_watch import cash_log_levels
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.credit.records import standing_of
from dealer_console.floor.people.player_records import Player, days_of_player


def years_after(day: date, years: int) -> date:
    """The same date so many years on. 29 February becomes 1 March in a year without one."""
    first = day.replace(year=min(day.year + years, date.max.year), day=1)
    return first + (day - day.replace(day=1))


def require_erasable(context: CommandContext, player: Player) -> None:
    standing = standing_of(context.repository, player)
    if standing.owed or standing.held:
        raise Illegal("player-has-account", owed=standing.owed, held=standing.held)
    years = context.venue.thresholds.retention_years
    logged = _last_logged(context, player) if years else None
    if logged and context.today <= (until := years_after(logged, years)):
        raise Illegal("player-retained", logged=str(logged), until=str(until))


def _last_logged(context: CommandContext, player: Player) -> date | None:
    for day, rows in days_of_player(context.repository, player).items():
        if most := max(sum(row.cash_in for row in rows), sum(row.cash_out for row in rows)):
            alerts = context.repository.find(Alert, stream=VENUE, days=(day, day))
            own = (one for one in alerts if one.player_id in player.ids)
            if cash_log_levels(context.venue.thresholds, most, own):
                return day
    return None
