"""The register of disputes."""

from collections import Counter
from typing import get_args

from dealer_console.engine.money import plain
from dealer_console.floor.disputes.records import Dispute, RulingKind
from dealer_console.reports import cells, lists
from dealer_console.reports.cells import count, lines, manager_signs, money
from dealer_console.reports.days import chosen_days
from dealer_console.reports.document import (
    Block,
    Cell,
    Document,
    Facts,
    Grid,
    Row,
    columns,
)
from dealer_console.reports.figures import instant, span_json
from dealer_console.reports.source import Json, ReportOptions, Source
from dealer_console.service.queries import people_in
from dealer_console.text.parties import party_name
from dealer_console.text.say import dotted, name_of, tr, trc

_USUAL_DAYS = 30


class DisputesReport:
    """The disputes raised in a range of days, with their rulings and what they cost."""

    def __init__(self, source: Source, choice: ReportOptions) -> None:
        self._source, self._days = source, chosen_days(source, choice, _USUAL_DAYS)
        self._disputes = found = source.repository.find(Dispute, days=self._days)
        self._people = people_in(source.repository, found)
        ends = Counter("open" if one.open else one.rulings[-1].verdict.kind for one in found)
        self._counts = {end: ends[end] for end in ("open", *get_args(RulingKind))}
        self._claimed = sum(dispute.claimed for dispute in found)
        self._adjustments = source.adjustments
        self._adjustment = sum(map(self._adjustments.of, found))

    def _player(self, dispute: Dispute) -> str:
        return self._source.label(self._people[dispute.player_id]) if dispute.player_id else ""

    def json(self) -> Json:
        return span_json(self._days) | {
            "disputes": [*map(self._json, self._disputes)],
            "totals": {
                "disputes": len(self._disputes),
                **self._counts,
                "claimed": plain(self._claimed),
                "adjustment": plain(self._adjustment),
            },
        }

    def _json(self, dispute: Dispute) -> Json:
        return {
            "reference": dispute.reference,
            "table": self._source.place(dispute.table_id),
            "gaming_day": dispute.day.isoformat(),
            "at": instant(dispute.at),
            "hand": dispute.hand,
            "seat": dispute.seat,
            "player": self._player(dispute) or None,
            "claim": dispute.claim,
            "claimed": plain(dispute.claimed),
            "adjustment": plain(self._adjustments.of(dispute)),
            "debts_settled": plain(self._adjustments.debts_settled(dispute)),
            "flags": list(dispute.flags),
            "open": dispute.open,
            "notice_to_regulator": dispute.notice_to_regulator,
            "rulings": [
                {
                    "ruling": ruling.verdict.kind,
                    "at": instant(ruling.at),
                    "signers": [*map(self._source.name, ruling.signers)],
                    "amount": plain(ruling.verdict.amount),
                    "adjustment": plain(self._adjustments.of_ruling(dispute, ruling)),
                    "reason": ruling.reason,
                }
                for ruling in dispute.rulings
            ],
        }

    def document(self) -> Document:
        key = [
            (tr("Awaiting a ruling") if end == "open" else name_of("ruling", end), count(number))
            for end, number in self._counts.items()
        ]
        rows = [*map(self._row, self._disputes)]
        rows += (
            [lists.total_row(5, [money(self._claimed), money(self._adjustment)])] if rows else []
        )
        words = (tr("Dispute"), tr("Raised"), trc("one deal", "Hand"), tr("Player"), tr("Ruling"))
        headings = columns(*words, figures=[tr("Claimed"), tr("Adjustment")])
        blocks: list[Block] = [
            Facts(key, large=True),
            Grid("", headings, rows, tr("None.")),
            manager_signs(),
        ]
        return cells.days_document(self._source, "disputes", tr("Disputes"), self._days, blocks)

    def _row(self, dispute: Dispute) -> Row:
        source, link = self._source, lists.dispute_link(dispute)
        game = source.tables[dispute.table_id].game
        rulings = (
            dotted(
                name_of("ruling", ruling.verdict.kind),
                source.names(ruling.signers),
                source.moment(ruling.at),
                ruling.reason,
            )
            for ruling in dispute.rulings
        )
        notice = tr("Marked for notice to the regulator.") if dispute.notice_to_regulator else ""
        settled = self._adjustments.debts_settled(dispute)
        debts = tr("Debts settled at the cage: {amount:signed}", amount=settled) if settled else ""
        return Row(
            [
                Cell(dispute.reference, link),
                source.moment(dispute.at),
                lists.hand_cell(dispute),
                dotted(
                    party_name(game, dispute.seat) if dispute.seat else "", self._player(dispute)
                ),
                lists.dispute_status(dispute),
                money(dispute.claimed, link),
                money(self._adjustments.of(dispute), link),
            ],
            lines(notice, lists.claim_text(dispute), *rulings, debts),
        )
