"""What a supervisor judges by eye where bets are not recorded: the tray, and players' play."""

from datetime import datetime, timedelta
from typing import Literal

from dealer_console.floor.core.frozen import Frozen

RatingState = Literal["playing", "paused", "ended"]

_HOUR = 3_600


class Estimate(Frozen):
    """The tray at a moment, and the shift's win so far if it held that. No figure rests on it.

    One that is `counted` comes from a spot count.
    """

    at: datetime
    tray: int
    win: int
    counted: bool = False


class RatingCard(Frozen):
    """One player's sitting. `seconds` were played up to `at`, and more since if still playing.

    `pace` and `edge` are the table's when the card was begun.
    """

    player_id: str
    average_bet: int
    state: RatingState
    seconds: int
    at: datetime
    pace: int
    edge: int

    def time_played(self, now: datetime) -> timedelta:
        running = max(now - self.at, timedelta(0)) if self.state == "playing" else timedelta(0)
        return timedelta(seconds=self.seconds) + running

    @property
    def wagered(self) -> int:
        """The average bet, at the table's pace, over `seconds`."""
        return self.average_bet * self.pace * self.seconds // _HOUR

    @property
    def theoretical(self) -> int:
        """The house's expected win from that, in thousandths of a cent."""
        return self.wagered * self.edge // 10
