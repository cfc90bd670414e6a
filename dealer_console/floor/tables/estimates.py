"""A supervisor's estimates of a tray and of players, at a table whose bets are not recorded."""

from datetime import timedelta

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.people.authority import SUPERVISOR, require
from dealer_console.floor.people.players import player_now
from dealer_console.floor.tables.estimate_records import Estimate, RatingCard, RatingState
from dealer_console.floor.tables.guards import open_shift
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.tables.tallies import add_to_player, current_shift

_SECOND, _MINUTE = timedelta(seconds=1), timedelta(minutes=1)


class TrayEstimated(Event):
    """A supervisor's guess at what the tray holds. It moves no money."""

    event_kind = "tray-estimated"
    tray: int

    def apply(self, projection: Projection) -> None:
        shift = current_shift(projection)
        estimate = Estimate(projection.recorded.at, self.tray, shift.win_with(self.tray))
        projection.put(shift.with_estimate(estimate))


class Rated(Event):
    """The open shift's rating card at `place` is begun, or written anew.

    It is `restated` if that changes what had been booked for an ended one.
    """

    event_kind = "rated"
    place: int
    card: RatingCard
    restated: bool = False

    def apply(self, projection: Projection) -> None:
        shift = current_shift(projection)
        cards, after = shift.ratings, self.place + 1
        projection.put(shift.but(ratings=(*cards[: self.place], self.card, *cards[after:])))
        for sign, card in (*((-1, old) for old in cards[self.place : after]), (1, self.card)):
            add_to_player(
                projection,
                card.player_id,
                shift.day,
                sign,
                unseen=1,
                estimated_seconds=card.seconds,
                estimated_stakes=card.average_bet * card.seconds,
                estimated_wagered=card.wagered,
                estimated_theoretical=card.theoretical,
            )
        if self.restated:
            change = self.card.wagered - cards[self.place].wagered
            projection.incident("reversal", phrase("incident-rating-restated"), amount=change)


def _estimated_shift(context: CommandContext, table_id: str) -> tuple[Table, Shift]:
    require(context, SUPERVISOR)
    table = context.table(table_id)
    shift = open_shift(context, table)
    if table.recording == "bets":
        raise Illegal("estimate-needless", table=table.name)
    return table, shift


class EstimateTray(TableCommand):
    """Notes roughly what a tray holds. Within a few minutes, another stands in its place."""

    tray: int

    def decide(self, context: CommandContext) -> None:
        table, _ = _estimated_shift(context, self.table_id)
        context.emit(table.id, TrayEstimated(checks.amount(self.tray, least=0)))


class RatePlayer(TableCommand):
    """Begins a player's rating card; or changes, pauses, resumes or ends the one at `place`.

    The average bet is that of the whole sitting. `minutes`, if given, are all its playing time so
    far, in place of what the clock says.
    """

    player_id: str
    average_bet: int
    state: RatingState = "playing"
    minutes: int | None = None
    place: int | None = None

    def decide(self, context: CommandContext) -> None:
        table, shift = _estimated_shift(context, self.table_id)
        player, now = player_now(context, self.player_id), context.now
        own = {n: card for n, card in enumerate(shift.ratings) if card.player_id in player.ids}
        running = [n for n, card in own.items() if card.state != "ended" and n != self.place]
        if running and self.state != "ended":
            raise Illegal("rating-running")
        if self.place is None:
            if table.pace is None or table.edge is None:
                raise Illegal("rating-needs-pace", table=table.name)
            old = RatingCard(player.id, 0, "paused", 0, now, table.pace, table.edge)
        elif self.place in own:
            old = own[self.place]
        else:
            raise Illegal("stale")
        seconds, most = old.time_played(now) // _SECOND, shift.elapsed(now) // _MINUTE + 1
        if self.minutes is not None:
            if type(self.minutes) is not int or not 0 <= self.minutes <= most:
                raise Illegal("rating-too-long", most=most)
            seconds = self.minutes * 60
        bet = checks.amount(self.average_bet)
        card = old.but(average_bet=bet, state=self.state, seconds=seconds, at=now)
        restated = old.state == "ended" and card.wagered != old.wagered
        place = len(shift.ratings) if self.place is None else self.place
        context.emit(table.id, Rated(place, card, restated))


def end_ratings(context: CommandContext, table_id: str) -> list[RatingCard]:
    """End the open shift's cards, and return those that had not ended, as they stood."""
    cards, now = open_shift(context, context.table(table_id)).ratings, context.now
    running = {place: card for place, card in enumerate(cards) if card.state != "ended"}
    for place, card in running.items():
        ended = card.but(state="ended", seconds=card.time_played(now) // _SECOND, at=now)
        context.emit(table_id, Rated(place, ended))
    return list(running.values())


def carry_ratings(context: CommandContext, table_id: str, cards: list[RatingCard]) -> None:
    """Players who play on into a new shift each begin a card in it."""
    for place, card in enumerate(cards):
        context.emit(table_id, Rated(place, card.but(seconds=0, at=context.now)))
