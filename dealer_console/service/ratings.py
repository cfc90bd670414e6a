"""Players' ratings, which come from the hands themselves."""

from collections import defaultdict
from datetime import date

from dealer_console.floor.core.records import VENUE, Days
from dealer_console.floor.people.player_records import Player, PlayerDay, days_of_player
from dealer_console.floor.people.rating import Rating
from dealer_console.service import queries
from dealer_console.store.reader import Reader


def ratings(repository: Reader, days: Days) -> dict[str, Rating]:
    """Everyone who played or changed money, by the id that stands for them after any merges."""
    rows: defaultdict[str, list[PlayerDay]] = defaultdict(list)
    for row in repository.find(PlayerDay, days=days):
        rows[row.player_id].append(row)
    for player_id in list(rows):
        if kept := queries.the(repository, Player, VENUE, player_id).merged_into:
            rows[kept] += rows.pop(player_id)
    return {player_id: Rating.total(own) for player_id, own in rows.items()}


def daily_ratings(
    repository: Reader, player: Player, days: Days | None = None
) -> dict[date, Rating]:
    """One player's gaming days, the latest first."""
    found = days_of_player(repository, player, days)
    return {day: Rating.total(rows) for day, rows in found.items()}
