"""A player's statement: their markers and front money, entry by entry."""

from datetime import date, timedelta
from itertools import accumulate
from typing import NamedTuple

from dealer_console.engine.money import plain
from dealer_console.engine.phrase import Illegal
from dealer_console.floor.core.records import Days
from dealer_console.floor.credit.records import Account, AccountEntry, standing_of
from dealer_console.floor.people.player_records import Payment
from dealer_console.reports import cells
from dealer_console.reports.cells import money
from dealer_console.reports.days import chosen_days
from dealer_console.reports.document import (
    Block,
    Document,
    Facts,
    Grid,
    Row,
    Section,
    Text,
    columns,
)
from dealer_console.reports.figures import instant, span_json, who_json
from dealer_console.reports.lists import tender_text, total_row
from dealer_console.reports.source import Json, ReportOptions, Source
from dealer_console.service.queries import Person, people
from dealer_console.text.say import dotted, name_of, tr

_USUAL_DAYS = 30


class Balances(NamedTuple):
    """What a player owes on markers, and what the house holds for them."""

    owed: int
    held: int

    def after(self, entry: AccountEntry) -> "Balances":
        return Balances(self.owed + entry.owed, self.held + entry.held)

    def json(self) -> Json:
        return {"owed": plain(self.owed), "front_money": plain(self.held)}


class History(NamedTuple):
    """A player's account over some days. `limit` is today's."""

    person: Person
    limit: int
    opening: Balances
    entries: list[AccountEntry]

    @property
    def balances(self) -> list[Balances]:
        """The opening ones, and those after each entry."""
        return list(accumulate(self.entries, Balances.after, initial=self.opening))


def histories(source: Source, days: Days) -> list[History]:
    """The history of everyone who has had an account, worked back from today's balances."""
    repository = source.repository
    holders = people(repository, [one.player_id for one in repository.find(Account)])
    since = sorted(
        repository.find(AccountEntry, days=(days[0], date.max)), key=lambda one: one.number
    )
    entries = cells.grouped(since, lambda entry: holders[entry.player_id].player.id)
    found = []
    for person in {one.player.id: one for one in holders.values()}.values():
        now, own = standing_of(repository, person.player), entries.get(person.player.id, [])
        opening = Balances(now.owed - sum(e.owed for e in own), now.held - sum(e.held for e in own))
        found.append(History(person, now.limit, opening, [e for e in own if e.day <= days[1]]))
    return sorted(found, key=lambda history: history.person.player.number)


class StatementReport:
    """One player's, or that of everyone with a balance or an entry in those days."""

    def __init__(self, source: Source, choice: ReportOptions) -> None:
        self._source = source
        days = chosen_days(source, choice, _USUAL_DAYS)
        latest = source.repository.find(AccountEntry, newest_first=True, limit=1)
        open_ended = latest and not (choice.until or choice.last)
        self._days = days[0], max(days[1], latest[0].day) if open_ended else days[1]
        found = histories(source, self._days)
        if choice.player is None:
            self._histories = [one for one in found if one.entries or any(one.opening)]
        else:
            self._histories = [one for one in found if one.person.player.number == choice.player]
            if not self._histories:
                raise Illegal("account-missing", number=choice.player)

    def json(self) -> Json:
        return span_json(self._days) | {"players": [*map(self._history_json, self._histories)]}

    def _history_json(self, history: History) -> Json:
        def entry_json(entry: AccountEntry) -> Json:
            payment = self._payment(entry)
            return {
                "at": instant(entry.at),
                "gaming_day": entry.day.isoformat(),
                "place": self._source.place(entry.place),
                "kind": entry.kind,
                "amount": plain(entry.amount),
                "tender": payment.tender if payment else None,
                "serials": [*entry.markers],
                "reason": entry.reason,
            }

        opening, *running = balances = history.balances
        lines = zip(history.entries, running, strict=True)
        return who_json(history.person) | {
            "limit": plain(history.limit),
            "opening": opening.json(),
            "entries": [entry_json(entry) | after.json() for entry, after in lines],
            "closing": balances[-1].json(),
        }

    def _payment(self, entry: AccountEntry) -> Payment | None:
        return self._source.repository.get(Payment, entry.place, str(entry.payment))

    def document(self) -> Document:
        report = tr("Statement") if len(self._histories) == 1 else tr("Statements")
        span = cells.span(self._days)
        sections = [
            Section(report, self._source.label(one.person), span, self._blocks(one))
            for one in self._histories
        ] or [Section(report, report, span, [Text(tr("No player has credit or front money."))])]
        return self._source.document(cells.span_name("statement", self._days), sections)

    def _blocks(self, history: History) -> list[Block]:
        closing = history.balances[-1]
        key = [
            (tr("Owed on markers"), money(closing.owed)),
            (tr("Front money held"), money(closing.held)),
            (tr("Credit limit today"), money(history.limit)),
        ]
        rows = [
            Row([tr("Brought forward"), "", "", *map(money, history.opening)]),
            *map(self._row, history.entries),
            total_row(3, [*map(money, closing)]),
        ]
        words = (tr("Time"), tr("Place"), tr("Kind"))
        headings = columns(*words, figures=[tr("Markers"), tr("Front money")])
        return [Facts(key, large=True), Grid("", headings, rows)]

    def _row(self, entry: AccountEntry) -> Row:
        payment = self._payment(entry)
        paid_with = payment and payment.tender != "marker" and entry.kind != "draw"
        what = dotted(
            name_of("account", entry.kind),
            ", ".join(tr("No. {number}", number=serial) for serial in entry.markers),
            tr("Chips") if payment and payment.kind == "cash-out" else "",
            tender_text(payment) if payment and paid_with and payment.kind != "cash-out" else "",
            tr("Reversed") if entry.amount < 0 else "",
        )
        place = self._source.place(entry.place)
        amounts = (money(cents) if cents else "" for cents in (entry.owed, entry.held))
        return Row([self._source.moment(entry.at), place, what, *amounts], entry.reason)


def statement_for(source: Source, number: int) -> Document:
    """A player's last year."""
    choice = ReportOptions(source.today - timedelta(days=365), source.today, player=number)
    return StatementReport(source, choice).document()
