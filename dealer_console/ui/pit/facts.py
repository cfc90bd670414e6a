"""A table's summary in words, the same for its tile and its own screen."""

from datetime import datetime
from typing import NamedTuple

from dealer_console.service.counted import by_the_hour, estimate_due
from dealer_console.service.pit import TableSummary
from dealer_console.text import local
from dealer_console.text.say import name_of, say, tr
from dealer_console.text.terms import stakes
from dealer_console.ui.background.session import Session
from dealer_console.ui.widgets.theme import Tone

TICK = 1_000
"""Milliseconds. A heartbeat that stops changes nothing in the journal, so screens also poll."""


class TableFacts(NamedTuple):
    """What the pit shows of a table, as text.

    `status` is what the dealer is calling, unless there is something with a `tone` to say.
    """

    name: str
    game: str
    """The game's name with its `limits`."""
    limits: str
    dealer: str
    status: str
    tone: Tone | None
    tray: str
    win: str
    drop: str
    players: str
    pace: str
    disputes: int
    alerts: int
    calling: bool
    resting: bool

    @property
    def figures(self) -> list[tuple[str, str]]:
        return [
            (tr("Float"), self.tray),
            (tr("Win"), self.win),
            (tr("Drop"), self.drop),
            (tr("Players"), self.players),
            (tr("Hands an hour"), self.pace),
        ]

    @property
    def in_words(self) -> str:
        counts = [(tr("Disputes"), str(self.disputes)), (tr("Alerts"), str(self.alerts))]
        figures = (f"{caption}: {figure}" for caption, figure in self.figures + counts)
        return "\n".join([self.game, self.dealer, self.status, *figures])


def facts_of(session: Session, glance: TableSummary, now: datetime) -> TableFacts:
    table, pace = glance.table, glance.hands_an_hour(now)
    dealer, own = tr("No dealer"), glance.dealt_by(session.actor().staff_id)
    if table.dealer_since:
        dealer = f"{session.name_of(table.dealer_id)} · {local.duration(now - table.dealer_since)}"
    limits = stakes(table.game, table.rules)
    return TableFacts(
        table.name,
        f"{name_of('game', table.game)} · {limits}",
        limits,
        dealer,
        *_status(session, glance, now),
        *((local.UNKNOWN, local.UNKNOWN, local.UNKNOWN) if own else _amounts(glance)),
        str(glance.players) if glance.shift else local.UNKNOWN,
        local.UNKNOWN if pace is None else str(pace),
        glance.open_disputes,
        0 if own else glance.alerts,
        calling=bool(table.calls),
        resting=glance.shift is None or glance.quiet(now),
    )


def _amounts(glance: TableSummary) -> tuple[str, str, str]:
    """The float, the win and the drop. The first two are estimates if the table has one."""
    drop = local.money(glance.drop)
    if glance.estimate and glance.shift:
        tray = local.roughly(glance.shift.likely_float)
        return tray, local.roughly(glance.estimate.win, signed=True), drop
    return local.money(glance.tray), local.signed(glance.win), drop


def _status(session: Session, glance: TableSummary, now: datetime) -> tuple[str, Tone | None]:
    if glance.frozen_by:
        return "❄ " + tr("Frozen"), "bad"
    if glance.quiet(now):
        if glance.heard_at is None:
            return "◌ " + tr("No console"), "warn"
        since = local.clock(glance.heard_at, session.venue.zone)
        return "◌ " + tr("Out of touch since {time}", time=since), "warn"
    if glance.table.counting:
        return tr("Counting"), "info"
    if glance.shift is None:
        return tr("Closed"), None
    if glance.table.recording == "counts":
        return _counted_status(session, glance, now)
    return say(glance.hand.describe().call) if glance.hand else name_of("call", "place-bets"), None


def _counted_status(
    session: Session, glance: TableSummary, now: datetime
) -> tuple[str, Tone | None]:
    assert glance.shift
    if estimate_due(glance.shift, now):
        return "◷ " + tr("Estimate due"), "warn"
    if glance.estimate is None or glance.dealt_by(session.actor().staff_id):
        return name_of("recording", "counts"), None
    estimate, won = by_the_hour(glance.shift)[-1]
    time = local.clock(estimate.at, session.venue.zone)
    return tr("Estimate at {time}: {won:signed} since the last", time=time, won=won), None
