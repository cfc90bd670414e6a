"""Everything out of the ordinary: the exception list, slips left open, and the alerts."""

from datetime import date

from dealer_console.engine.money import plain
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.cage.records import CageShift
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.core.incidents import Incident, IncidentKind
from dealer_console.floor.core.records import CAGE, Days
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.reports import cells, lists
from dealer_console.reports.cells import count, grouped, manager_signs
from dealer_console.reports.days import chosen_days
from dealer_console.reports.document import (
    Block,
    Cell,
    Document,
    Facts,
    Grid,
    Link,
    Row,
    Text,
    columns,
)
from dealer_console.reports.figures import amount, instant, span_json
from dealer_console.reports.source import Json, ReportOptions, Source
from dealer_console.service.inbox import alerts_hidden_from
from dealer_console.service.queries import people_in
from dealer_console.store.scan import count_records
from dealer_console.text.language import N_
from dealer_console.text.say import dotted, say, tr

KINDS: dict[IncidentKind, str] = {
    "variance": N_("Variances"),
    "recount": N_("Recounts"),
    "void": N_("Voids"),
    "reversal": N_("Reversals"),
    "wager": N_("Changed wagers"),
    "ruling": N_("Rulings"),
    "slip": N_("Rejected slips and the vault"),
    "reprint": N_("Reprints"),
    "override": N_("Overrides"),
    "shoe": N_("Cards beyond the shoe"),
    "camera": N_("Cards that the camera saw otherwise"),
    "gap": N_("Unrecorded play"),
    "player": N_("Players' records"),
    "offline": N_("Play without the server"),
    "failed-pin": N_("Failed PINs"),
    "settings": N_("Settings and staff"),
}


def _found_later(source: Source, days: Days) -> list[Incident]:
    """The variances of these days' shifts that were counted after the last day had ended."""
    find, counts = source.repository.find, set()
    for shift in find(Shift, days=days):
        instants = [one.at for one in shift.counts] + [one.at for one in shift.box_counts]
        counts |= {(at, shift.table_id) for at in (*instants, shift.closed_at) if at}
    counts |= {(one.closed_at, CAGE) for one in find(CageShift, days=days) if one.closed_at}
    return [
        incident
        for at, stream in sorted(counts)
        if (day := source.venue.gaming_day(at)) > days[1]
        for incident in find(Incident, stream=stream, days=(day, day), between=(at, at))
        if incident.kind == "variance"
    ]


class ExceptionsReport:
    """The exceptions of a range of days by kind, the slips still open, and the alerts.

    On paper it lists at `most` so many alerts, those that are waiting before the others.
    """

    def __init__(self, source: Source, choice: ReportOptions, most: int | None = None) -> None:
        self._source, repository = source, source.repository
        self._days = days = chosen_days(source, choice, usual=1)
        self._incidents = repository.find(Incident, days=days) + _found_later(source, days)
        self._kinds = grouped(self._incidents, lambda incident: incident.kind)
        self._slips = repository.find(Slip, days=(date.min, days[1]), live=True)
        self._most = most
        self._hidden = alerts_hidden_from(repository, source.reader, days)

    def _alerts(self, most: int | None = None) -> list[tuple[Alert, str]]:
        """Each with its player's name."""
        source, days = self._source, self._days
        find = source.repository.find
        found = find(Alert, days=days, limit=most)
        if len(found) == most:
            waiting = find(Alert, days=days, live=True, limit=most)
            found = [*waiting, *(one for one in found if one.acknowledged_by)][:most]
        found = [one for one in found if one not in self._hidden]
        known = people_in(source.repository, found)
        return [(one, source.label(known[one.player_id]) if one.player_id else "") for one in found]

    def json(self) -> Json:
        source = self._source

        def told(one: Incident | Alert) -> Json:
            return {
                "kind": one.kind,
                "gaming_day": one.day.isoformat(),
                "at": instant(one.at),
                "place": source.place(one.stream) or None,
                "code": one.what.code,
                "what": say(one.what),
            }

        return span_json(self._days) | {
            "counts": {kind: len(self._kinds.get(kind, ())) for kind in KINDS},
            "exceptions": [
                told(one)
                | {
                    "about": source.name(one.about) or None,
                    "amount": amount(one.amount),
                    "signers": [*map(source.name, one.signers)],
                    "reason": one.reason,
                    "over_threshold": source.over_threshold(one)
                    if one.kind == "variance"
                    else None,
                }
                for one in self._incidents
            ],
            "open_slips": [
                {
                    "serial": slip.serial,
                    "table": slip.table_name,
                    "kind": slip.kind,
                    "status": slip.status,
                    "amount": plain(slip.total),
                }
                for slip in self._slips
            ],
            "alerts": [
                told(one)
                | {
                    "player": player or None,
                    "acknowledged_by": source.name(one.acknowledged_by) or None,
                    "acknowledged_at": instant(one.acknowledged_at),
                    "note": one.note,
                }
                for one, player in self._alerts()
            ],
        }

    def document(self) -> Document:
        source, kinds = self._source, self._kinds
        raised, waiting = (
            count_records(source.repository, Alert, self._days, live=live) for live in (False, True)
        )
        raised -= len(self._hidden)
        waiting -= sum(one.acknowledged_by is None for one in self._hidden)
        alerts = self._alerts(self._most)
        more = tr(
            "{listed:number} of {raised:number} alerts are listed. The exceptions report has all.",
            listed=len(alerts),
            raised=raised,
        )
        over = sum(map(source.over_threshold, kinds.get("variance", ())))
        key = [
            (tr("Exceptions"), count(len(self._incidents))),
            (tr("Variances over the threshold"), count(over)),
            (tr("Open slips"), count(len(self._slips))),
            (tr("Alerts"), count(raised)),
            (tr("Not acknowledged"), count(waiting)),
        ]
        blocks: list[Block] = [
            Facts(key, large=True),
            Facts([(tr(title), count(len(kinds.get(kind, ())))) for kind, title in KINDS.items()]),
            *(
                lists.incidents_grid(source, tr(title), kinds[kind], places=True)
                for kind, title in KINDS.items()
                if kind in kinds
            ),
            self._slips_grid(),
            self._alerts_grid(alerts),
            *([Text(more, "small")] if len(alerts) < raised else []),
            manager_signs(),
        ]
        return cells.days_document(source, "exceptions", tr("Exceptions"), self._days, blocks)

    def _slips_grid(self) -> Grid:
        rows = [
            Row(
                [
                    str(slip.serial),
                    slip.table_name,
                    self._source.moment(slip.signatures[-1].at),
                    lists.slip_status(slip),
                    self._source.names(slip.signatures[-1].signers),
                    cells.money(slip.total, Link("slips", ((slip.table_id, slip.shift_id),))),
                ]
            )
            for slip in self._slips
        ]
        words = (tr("Slip"), tr("Table"), tr("Time"), tr("Status"), tr("Signed by"))
        return Grid(tr("Open slips"), columns(*words, figures=[tr("Amount")]), rows, tr("None."))

    def _alerts_grid(self, alerts: list[tuple[Alert, str]]) -> Grid:
        source = self._source

        def row(alert: Alert, player: str) -> Row:
            link = lists.hand_link(alert.stream, alert.what)
            if alert.player_id:
                link = lists.player_link(alert.player_id, (alert.day, alert.day))
            seen = dotted(source.name(alert.acknowledged_by), source.moment(alert.acknowledged_at))
            what = Cell(dotted(player, say(alert.what)), link)
            by = seen if alert.acknowledged_by else tr("Not acknowledged")
            return Row([source.moment(alert.at), what, by], alert.note)

        headings = columns(tr("Time"), tr("What happened"), tr("Acknowledged by"))
        return Grid(tr("Alerts"), headings, [row(*one) for one in alerts], tr("None."))
