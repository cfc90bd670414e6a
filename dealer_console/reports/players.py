"""Players' ratings, and the cash log of each gaming day."""

from datetime import date

from dealer_console.engine.money import plain
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.people.rating import EstimatedRating, Rating
from dealer_console.reports import cells, lists
from dealer_console.reports.cash_log import Cash, cash_log
from dealer_console.reports.cells import count, grouped, money
from dealer_console.reports.days import chosen_days
from dealer_console.reports.document import (
    Block,
    Cell,
    Document,
    Grid,
    Link,
    Row,
    Section,
    Text,
    columns,
)
from dealer_console.reports.figures import MINUTE, amount, instant, span_json, who_json
from dealer_console.reports.source import Json, ReportOptions, Source
from dealer_console.service.queries import people
from dealer_console.service.ratings import ratings
from dealer_console.text import local
from dealer_console.text.say import tr, trc

_USUAL_DAYS = 7


class PlayersReport:
    """The ratings of everyone who played in a range of days, and each day's cash log."""

    def __init__(self, source: Source, choice: ReportOptions) -> None:
        self._source, repository = source, source.repository
        self._days = days = chosen_days(source, choice, _USUAL_DAYS)
        self._people = people(repository)
        rated = [
            (self._people[key], own) for key, own in ratings(repository, days).items() if any(own)
        ]
        self._rated = sorted(rated, key=lambda pair: (-pair[1].wagered, pair[0].player.number))
        self._total = Rating.total(own for _, own in rated)
        cash = (
            p
            for p in repository.find(Payment, days=days)
            if p.way and p.tender == "cash" and not p.reversed
        )
        self._cash = {day: Cash(own) for day, own in grouped(cash, lambda p: p.day).items()}
        alerts = grouped(repository.find(Alert, days=days), lambda alert: alert.day)
        self._logs = {
            day: cash_log(source, self._people, own, alerts.get(day, ()))
            for day, own in self._cash.items()
        }

    def json(self) -> Json:
        def payments(cash: Cash) -> list[Json]:
            place = self._source.place
            return [
                {
                    "at": instant(p.at),
                    "place": place(p.stream),
                    "kind": p.kind,
                    "amount": plain(p.amount),
                }
                for p in cash.payments
            ]

        return span_json(self._days) | {
            "players": [who_json(person) | _rating_json(own) for person, own in self._rated],
            "totals": _rating_json(self._total),
            "cash_log": [
                {
                    "gaming_day": day.isoformat(),
                    **cash.json(),
                    "players": [
                        who_json(one.person)
                        | one.cash.json()
                        | {"reportable": one.reportable, "payments": payments(one.cash)}
                        for one in self._logs[day]
                    ],
                }
                for day, cash in self._cash.items()
            ],
        }

    def document(self) -> Document:
        report, subtitle = tr("Players"), cells.span(self._days)
        about = tr("The theoretical win covers house-banked hands only.")
        rated: list[Block] = [self._ratings_grid(), Text(about if self._rated else "", "small")]
        rated += self._estimates()
        logs = [block for day in self._cash for block in self._log_blocks(day)]
        sections = [
            Section(report, tr("Ratings"), subtitle, rated),
            Section(report, tr("Cash log"), subtitle, logs or [Text(tr("None."))]),
        ]
        return self._source.document(cells.span_name("players", self._days), sections)

    def _ratings_grid(self) -> Grid:
        def figures(own: Rating, link: Link | None) -> list[Cell]:
            amounts = (own.average_bet, own.net, own.theoretical_win, own.cash_in, own.cash_out)
            played = [cells.hours(own.time_played, link), count(own.hands, link)]
            return [*played, *(money(cents, link) for cents in amounts), count(own.tickets, link)]

        rows = [
            Row(
                [
                    self._source.label_with_card(person),
                    *figures(own, lists.player_link(person.player.id, self._days)),
                ]
            )
            for person, own in self._rated
        ]
        rows += [lists.total_row(1, figures(self._total, None))] if rows else []
        headings = [tr("Hours"), tr("Hands"), tr("Average bet"), tr("Player's win")]
        headings += [
            tr("House's theoretical win"),
            tr("Cash in"),
            trc("total paid out", "Cash out"),
            tr("Tickets"),
        ]
        return Grid("", columns(tr("Player"), figures=headings), rows, tr("None."))

    def _estimates(self) -> list[Block]:
        def row(label: str, own: EstimatedRating, *, total: bool = False) -> Row:
            amounts = (own.average_bet, own.wagered, own.theoretical_win)
            return Row(
                [label, cells.hours(own.time_played), *map(local.roughly, amounts)], total=total
            )

        if (everybody := self._total.estimated) is None:
            return []
        rows = [
            row(self._source.label_with_card(person), estimated)
            for person, own in sorted(self._rated, key=lambda pair: -pair[1].estimated_wagered)
            if (estimated := own.estimated)
        ]
        rows.append(row(tr("Total"), everybody, total=True))
        figures = [tr("Hours"), tr("Average bet"), tr("Wagered"), tr("House's theoretical win")]
        about = tr("Supervisors judged these by eye. They are no part of the exact ratings.")
        grid = Grid(tr("Estimated ratings"), columns(tr("Player"), figures=figures), rows)
        return [grid, Text(about, "small")]

    def _log_blocks(self, day: date) -> list[Block]:
        log, everybody = self._logs[day], self._cash[day]
        rows = [
            Row(
                [
                    self._source.label_with_card(one.person),
                    tr("Reportable") if one.reportable else tr("Logged"),
                    *one.cash.cells(lists.player_link(one.person.player.id, (day, day))),
                ]
            )
            for one in log
        ]
        logged = {payment for one in log for payment in one.cash.payments}
        others = Cash([payment for payment in everybody.payments if payment not in logged])
        rows.append(Row([tr("Everybody else"), "", *others.cells()]))
        rows.append(lists.total_row(2, everybody.cells()))
        headings = columns(
            tr("Player"), tr("Status"), figures=[tr("Cash in"), trc("total paid out", "Cash out")]
        )
        listed = [payment for one in log for payment in one.cash.payments]
        return [
            Grid(local.day(day), headings, rows),
            lists.payments_grid(self._source, "", listed)._replace(empty=""),
        ]


def _rating_json(own: Rating) -> Json:
    return {
        "minutes": own.time_played // MINUTE,
        "hands": own.hands,
        "wagered": plain(own.wagered),
        "average_bet": amount(own.average_bet),
        "player_net": plain(own.net),
        "theoretical_win": plain(own.theoretical_win),
        "cash_in": plain(own.cash_in),
        "cash_out": plain(own.cash_out),
        "tickets": own.tickets,
        "estimated": _estimated_json(own.estimated) if own.estimated else None,
    }


def _estimated_json(own: EstimatedRating) -> Json:
    return {
        "minutes": own.time_played // MINUTE,
        "wagered": plain(own.wagered),
        "average_bet": plain(own.average_bet),
        "theoretical_win": plain(own.theoretical_win),
    }
