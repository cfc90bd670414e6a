"""The ageing report: what players owed on markers at the end of a gaming day, and since when."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from datetime import date

from dealer_console.engine.money import plain
from dealer_console.floor.core.names import words_of
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.credit.records import AccountEntry, Marker
from dealer_console.reports import cells
from dealer_console.reports.cells import count, money
from dealer_console.reports.days import DAY, chosen_or_today
from dealer_console.reports.document import Document, Grid, Row, columns
from dealer_console.reports.figures import instant, who_json
from dealer_console.reports.lists import total_row
from dealer_console.reports.source import Json, ReportOptions, Source
from dealer_console.reports.statement import History, histories
from dealer_console.text import local
from dealer_console.text.say import tr

_BANDS = {"days_0_30": "0–30", "days_31_60": "31–60", "days_61_90": "61–90", "days_over_90": "> 90"}
_LAST_DAYS = (30, 60, 90)


def _owed_on(source: Source, day: date) -> list[Marker]:
    """The markers as they stood then: today's, with every later entry undone."""
    repository = source.repository
    owed = Counter({str(one.serial): one.owed for one in repository.find(Marker, live=True)})
    for entry in repository.find(AccountEntry, days=(day + DAY, date.max)):
        owed.subtract({str(serial): cents for serial, cents in entry.markers.items()})
    markers = repository.get_each(Marker, CAGE, [*+owed])
    return [markers[key].but(owed=owed[key]) for key in sorted(markers, key=int)]


class AgeingReport:
    """Every account with a balance, the oldest debt first, and every marker still owed."""

    def __init__(self, source: Source, choice: ReportOptions) -> None:
        self._source = source
        self._day = chosen_or_today(source, choice)
        self._markers = _owed_on(source, self._day)
        next_day = self._day + DAY, self._day + DAY
        self._holders = [one for one in histories(source, next_day) if any(one.opening)]
        self._people = {key: one.person for one in self._holders for key in one.person.player.ids}
        self._holders.sort(key=self._longest_owed_first)

    def _longest_owed_first(self, holder: History) -> tuple[date, list[str]]:
        """Those who owe nothing come last, and equals by name."""
        days = (one.day for one in self._markers if one.player_id in holder.person.player.ids)
        return min(days, default=date.max), words_of(holder.person.label)

    def _age(self, marker: Marker) -> int:
        return (self._day - marker.day).days

    def _figures(self, holders: Iterable[History]) -> list[int]:
        """What is owed in each band and in all, and the front money."""
        bands, holders = [0] * len(_BANDS), list(holders)
        ids = {key for one in holders for key in one.person.player.ids}
        for marker in self._markers:
            if marker.player_id in ids:
                bands[bisect_left(_LAST_DAYS, self._age(marker))] += marker.owed
        return [*bands, sum(bands), sum(one.opening.held for one in holders)]

    def json(self) -> Json:
        def figures(holders: Iterable[History]) -> Json:
            keys = (*_BANDS, "owed", "front_money")
            return dict(zip(keys, map(plain, self._figures(holders)), strict=True))

        return {
            "gaming_day": self._day.isoformat(),
            "players": [who_json(one.person) | figures([one]) for one in self._holders],
            "totals": figures(self._holders),
            "markers": [
                who_json(self._people[one.player_id])
                | {
                    "serial": one.serial,
                    "at": instant(one.at),
                    "place": self._source.place(one.place),
                }
                | {"days": self._age(one), "amount": plain(one.amount), "owed": plain(one.owed)}
                for one in self._markers
            ],
        }

    def document(self) -> Document:
        source, title, days = self._source, tr("Credit ageing"), (self._day, self._day)
        rows = [
            Row([source.label(one.person), *map(money, self._figures([one]))])
            for one in self._holders
        ]
        rows += [total_row(1, [*map(money, self._figures(self._holders))])] if rows else []
        headings = columns(tr("Player"), figures=[*_BANDS.values(), tr("Owed"), tr("Front money")])
        nobody = tr("No player has credit or front money.")
        blocks = [
            Grid(tr("Owed, by days since the marker"), headings, rows, nobody),
            self._markers_grid(),
        ]
        return cells.days_document(source, "ageing", title, days, blocks)

    def _markers_grid(self) -> Grid:
        source, markers = self._source, self._markers
        rows = [
            Row(
                [
                    str(one.serial),
                    local.day(one.day),
                    source.place(one.place),
                    source.label(self._people[one.player_id]),
                    count(self._age(one)),
                    money(one.amount),
                    money(one.owed),
                ]
            )
            for one in markers
        ]
        sums = sum(one.amount for one in markers), sum(one.owed for one in markers)
        rows += [total_row(5, [*map(money, sums)])] if rows else []
        words = (tr("No."), tr("Gaming day"), tr("Place"), tr("Player"))
        figures = [tr("Days"), tr("Amount"), tr("Owed")]
        return Grid(tr("Markers"), columns(*words, figures=figures), rows)
