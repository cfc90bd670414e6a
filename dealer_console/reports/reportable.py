"""A sheet for each player whose cash in a gaming day is reportable."""

from dealer_console.engine.money import plain
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.people.player_records import Payment
from dealer_console.reports import cells, lists
from dealer_console.reports.cash_log import Cash, Logged, cash_log
from dealer_console.reports.cells import grouped
from dealer_console.reports.days import chosen_day
from dealer_console.reports.document import Block, Document, Facts, Section, Signatures, Text
from dealer_console.reports.figures import instant, who_json
from dealer_console.reports.source import Json, ReportOptions, Source
from dealer_console.service.queries import people_in
from dealer_console.text import local
from dealer_console.text.identity import check_text, day_text
from dealer_console.text.say import name_of, tr, trc


class ReportableReport:
    """Each sheet has the player's payments by every tender, and those that were reversed."""

    def __init__(self, source: Source, choice: ReportOptions) -> None:
        self._source, self._day = source, chosen_day(source, choice)
        find, days = source.repository.find, (self._day, self._day)
        named = [one for one in find(Payment, days=days) if one.player_id and one.way]
        known = people_in(source.repository, named)
        self._payments = grouped(named, lambda one: known[one.player_id or ""].player.id)
        cash = Cash([one for one in named if one.tender == "cash" and not one.reversed])
        log = cash_log(source, known, cash, find(Alert, days=days))
        self._reportable = [one for one in log if one.reportable]

    def json(self) -> Json:
        return {
            "gaming_day": self._day.isoformat(),
            "players": [*map(self._json, self._reportable)],
        }

    def _json(self, logged: Logged) -> Json:
        source, details = self._source, logged.person.details
        fields = ("born", "address", "document", "expires", "checked_on")
        return {
            **who_json(logged.person),
            **{name: getattr(details, name) or None for name in fields},
            "checked_by": source.name(details.checked_by) or None,
            **logged.cash.json(),
            "payments": [
                {
                    "at": instant(one.at),
                    "place": source.place(one.stream),
                    "kind": one.kind,
                    "tender": one.tender,
                    "amount": plain(one.amount),
                    "reversed": one.reversed,
                    "by": source.name(one.staff_id),
                }
                for one in self._payments[logged.person.player.id]
            ],
        }

    def document(self) -> Document:
        report, days = tr("Reportable cash"), (self._day, self._day)
        marks = [tr("INTERIM")] if self._day >= self._source.today else []
        sections = [
            Section(
                report,
                self._source.label(one.person),
                cells.span(days),
                self._blocks(one),
                marks,
                True,
            )
            for one in self._reportable
        ]
        nobody = Section(report, report, cells.span(days), [Text(tr("None."))], marks)
        return self._source.document(cells.span_name("reportable", days), sections or [nobody])

    def _blocks(self, logged: Logged) -> list[Block]:
        source, person, details = self._source, logged.person, logged.person.details
        totals = zip(
            (tr("Cash in"), trc("total paid out", "Cash out")), logged.cash.cells(), strict=True
        )
        facts = [
            (tr("Player"), person.numbered),
            (tr("Card number"), details.card or local.UNKNOWN),
            (tr("Date of birth"), day_text(details.born)),
            (tr("Identity document"), details.document or local.UNKNOWN),
            (tr("Document valid until"), day_text(details.expires)),
            (tr("Description"), details.description or local.UNKNOWN),
        ]
        return [
            Facts(list(totals), large=True),
            Facts(facts),
            Facts([(tr("Address"), details.address or local.UNKNOWN)]),
            Text(check_text(details, source.name(details.checked_by), self._day), "warning"),
            lists.payments_grid(source, tr("Every payment"), self._payments[person.player.id]),
            Text(tr("Only cash counts towards the totals at the top."), "small"),
            Signatures([(name_of("role", "cashier"), ""), (name_of("role", "manager"), "")]),
        ]
