"""The bars and self-exclusions in a list of players. A list only ever adds them."""

from datetime import date
from typing import NamedTuple, Self

from dealer_console.engine.phrase import Illegal, Refusal
from dealer_console.files.changes import Difference, differences
from dealer_console.files.grid import folded
from dealer_console.files.listing import Entry
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext, VenueCommand
from dealer_console.floor.people.exclusion import ExcludePlayer, require_days
from dealer_console.floor.people.player_events import PlayerAdded
from dealer_console.floor.people.player_records import Player
from dealer_console.floor.people.players import AddPlayer, BarPlayer, DescribePlayer, player_now
from dealer_console.text.say import tr

_YES = ("yes", "y", "true", "1", "x", "да", "истина", "si", "s", "verdadero", "cert", "vero")
_NO = ("no", "n", "false", "0", "нет", "ложь", "falso", "fals")


def _yes(cell: str) -> bool:
    if cell.strip("-–— ") and folded(cell) not in (*_YES, *_NO):
        raise Illegal("cell-yes-or-no", word=checks.line(cell))
    return folded(cell) in _YES


class ListedBars(NamedTuple):
    """What one row asks for. `starts` is None if the row does not say."""

    barred: bool
    excluded: bool
    starts: date | None
    ends: date | None
    reason: str

    @classmethod
    def read(cls, entry: Entry) -> Self:
        starts, ends = entry.day("excluded_from"), entry.day("excluded_until")
        try:
            require_days(starts or date.min, ends)
        except Refusal as refusal:
            entry.refuse("excluded_until", refusal.phrase)
        excluded = entry.read("excluded", _yes, False) or bool(starts or ends)
        reason = entry.read("bar_reason", checks.text, "")
        return cls(entry.read("barred", _yes, False), excluded, starts, ends, reason)

    def lacking_in(self, player: Player | None) -> Self:
        """Without what is on record already."""
        if player is None:
            return self
        known = any(
            one.ends == self.ends and self.starts in (None, one.starts) for one in player.exclusions
        )
        return self._replace(barred=self.barred > player.barred, excluded=self.excluded > known)

    def differences(self) -> tuple[Difference, ...]:
        days = [str(day or "") for day in (self.starts, self.ends)] if self.excluded else ["", ""]
        return differences(
            barred=("", tr("yes") if self.barred else ""),
            excluded=("", tr("yes") if self.excluded and not any(days) else ""),
            excluded_from=("", days[0]),
            excluded_until=("", days[1]),
            bar_reason=("", self.reason if self.barred or self.excluded else ""),
        )


class ListAndBar(VenueCommand):
    """Adds or describes a player, if need be, and then bars them."""

    first: AddPlayer | DescribePlayer | None
    player_id: str | None
    bars: ListedBars

    def decide(self, context: CommandContext) -> None:
        before, bars = len(context.recorded), self.bars
        if self.first:
            self.first.decide(context)
        events = (one.event for one in context.recorded[before:])
        player_id = self.player_id or next(
            e.player_id for e in events if isinstance(e, PlayerAdded)
        )
        reason = bars.reason or tr("From an imported list.")
        if bars.barred and not player_now(context, player_id).barred:
            BarPlayer(player_id, reason=reason).decide(context)
        if bars.excluded:
            today = context.today
            starts = bars.starts or min(today, bars.ends or today)
            ExcludePlayer(player_id, starts, bars.ends, reason).decide(context)
