"""The cage sheet: each of a day's cage shifts, with cash and chips apart."""

from collections.abc import Mapping
from dataclasses import fields
from typing import NamedTuple

from dealer_console.engine.money import plain
from dealer_console.floor.cage.records import CageShift, Position, VaultCount
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.core.ledger import largest_first, value_of
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.core.tenders import TENDERS, Tender
from dealer_console.reports import cells
from dealer_console.reports.cage_lines import CageHolding, cage_grid, holdings
from dealer_console.reports.cage_transactions import Transaction, transactions, transactions_grid
from dealer_console.reports.cells import money
from dealer_console.reports.days import chosen_day
from dealer_console.reports.document import (
    Beside,
    Block,
    Document,
    Facts,
    Grid,
    Row,
    Section,
    Signatures,
    Text,
    columns,
)
from dealer_console.reports.figures import amount, instant
from dealer_console.reports.lists import pieces_grid, total_row
from dealer_console.reports.source import Json, ReportOptions, Source
from dealer_console.text import local
from dealer_console.text.position import position_figures
from dealer_console.text.say import dotted, name_of, tr, trc


class _Sheet(NamedTuple):
    """One cage shift's sheet.

    `before` moved while the cage was closed. A `hidden` sheet is read by its own cashier.
    """

    shift: CageShift
    before: list[Transaction]
    during: list[Transaction]
    hidden: bool

    @property
    def tenders(self) -> dict[Tender, tuple[int, int]]:
        """What was taken and what was paid by each tender but cash, less any reversals."""

        def total(tender: Tender, way: str) -> int:
            own = (one for one in self.during if one.payment and one.payment.tender == tender)
            return abs(sum(one.other for one in own if one.payment and one.payment.way == way))

        return {one: (total(one, "in"), total(one, "out")) for one in TENDERS if one != "cash"}


class CageReport:
    """A sheet for each cage shift of a day, and then that day's counts of the vault."""

    def __init__(self, source: Source, choice: ReportOptions) -> None:
        self._source, self._day = source, chosen_day(source, choice)
        days = self._day, self._day
        shifts = source.repository.find(CageShift, days=days)
        self._sheets = [self._sheet(one) for one in sorted(shifts, key=lambda one: one.first_event)]
        self._vault_counts = source.repository.find(VaultCount, days=days)

    def _sheet(self, shift: CageShift) -> _Sheet:
        source = self._source
        if source.reader in shift.blind_to:
            return _Sheet(shift, [], [], hidden=True)
        before = transactions(source, shift.since_event, shift.first_event - 1)
        return _Sheet(
            shift, before, transactions(source, shift.first_event, shift.last_event), False
        )

    def _reason(self, count_event: int) -> str:
        """The reason for a count's difference, which is given later and kept with its exception."""
        listed = self._source.repository.get(Incident, CAGE, Incident.key_for(count_event, 0))
        return listed.reason if listed else ""

    def json(self) -> Json:
        vault_counts = [
            {
                "at": instant(one.count.at),
                "cash": plain(one.count.cash),
                "chips": plain(value_of(one.count.chips)),
                "cash_variance": amount(one.cash_variance),
                "chip_variance": amount(one.chip_variance),
                "reason": self._reason(one.event),
            }
            for one in self._vault_counts
        ]
        shifts = [*map(self._shift_json, self._sheets)]
        return {"gaming_day": self._day.isoformat(), "shifts": shifts, "vault_counts": vault_counts}

    def _shift_json(self, sheet: _Sheet) -> Json:
        source, shift = self._source, sheet.shift
        (cash, chips), first = holdings(shift), shift.counts[0]
        last = shift.counts[-1] if shift.closed_at else first.but(notes={}, chips={})
        return {
            "shift_id": shift.id,
            "period": shift.period,
            "opened_at": instant(shift.opened_at),
            "closed_at": instant(shift.closed_at),
            "cashiers": [source.name(one) for one in shift.cashiers],
            "reason": shift.closing_reason,
            "opening_reason": self._reason(shift.first_event),
            "cash": _holding_json(cash, shift.cash_difference, first.notes, last.notes),
            "chips": _holding_json(chips, shift.chip_difference, first.chips, last.chips),
            "tenders": [
                {"tender": tender, "taken": plain(taken), "paid": plain(paid)}
                for tender, (taken, paid) in sheet.tenders.items()
            ],
            **{
                one.name: amount(getattr(shift.position, one.name, None))
                for one in fields(Position)
            },
            "before_opening": [one.json(source) for one in sheet.before],
            "transactions": [one.json(source) for one in sheet.during],
        }

    def document(self) -> Document:
        report, span = tr("Cage sheet"), cells.span((self._day, self._day))
        sections = [
            Section(
                report,
                report,
                dotted(span, sheet.shift.period),
                self._blocks(sheet),
                [] if sheet.shift.closed_at else [tr("INTERIM")],
            )
            for sheet in self._sheets
        ] or [Section(report, report, span, [Text(tr("The cage was not opened."))])]
        sections[-1] = sections[-1]._replace(blocks=[*sections[-1].blocks, self._vault_grid()])
        signatures = Signatures([(tr("Cashier"), ""), (tr("Supervisor"), "")])
        if self._sheets:
            sections = [one._replace(blocks=[*one.blocks, signatures]) for one in sections]
        return self._source.document(cells.span_name("cage", (self._day, self._day)), sections)

    def _blocks(self, sheet: _Sheet) -> list[Block]:
        source, shift = self._source, sheet.shift
        first, last = shift.counts[0], shift.counts[-1] if shift.closed_at else None
        facts = [
            (tr("Opened"), source.moment(shift.opened_at)),
            (trc("closed at", "Closed"), source.moment(shift.closed_at)),
            (tr("Cashier"), source.names(shift.cashiers) or local.UNKNOWN),
        ]
        differences = {"cash": shift.cash_difference, "chips": shift.chip_difference}
        differs = tr(
            "The opener differs from the last closer: cash {cash:signed}, chips {chips:signed}",
            **differences,
        )
        differs = cells.lines(differs, self._reason(shift.first_event))
        position = [
            Row([name, money(cents)]) for name, cents in position_figures(shift.position).items()
        ]
        notes = pieces_grid(
            tr("Notes and coins"), tr("Note or coin"), first.notes, last.notes if last else None
        )
        chips = pieces_grid(tr("Chips"), tr("Chip"), first.chips, last.chips if last else None)
        by_note = first.notes and (last is None or last.notes)
        return [
            Facts(facts),
            *([Text(differs, "warning")] if any(differences.values()) else []),
            cage_grid(source, shift),
            Beside(
                [_tenders_grid(sheet)],
                [Grid(tr("At the close"), columns("", figures=[tr("Amount")]), position)],
            ),
            Beside(
                [chips], [notes if by_note else Text(tr("The cash was counted by value."), "small")]
            ),
            transactions_grid(source, tr("While the cage was closed"), sheet.before, total=True),
            transactions_grid(source, tr("Transactions"), sheet.during, total=last is not None),
        ]

    def _vault_grid(self) -> Grid:
        source = self._source
        rows = [
            Row(
                [
                    source.clock(one.count.at),
                    source.names(one.count.signers),
                    *map(money, (one.count.cash, value_of(one.count.chips))),
                    *map(money, (one.cash_variance, one.chip_variance)),
                ],
                self._reason(one.event),
            )
            for one in self._vault_counts
        ]
        figures = [tr("Cash"), tr("Chips"), tr("Cash variance"), tr("Chip variance")]
        headings = columns(tr("Time"), tr("Signed by"), figures=figures)
        return Grid(tr("Counts of the vault"), headings, rows)


def _tenders_grid(sheet: _Sheet) -> Grid:
    used = {tender: both for tender, both in sheet.tenders.items() if any(both)}
    rows = [Row([name_of("tender", tender), *map(money, both)]) for tender, both in used.items()]
    if rows:
        rows.append(total_row(1, [money(sum(side)) for side in zip(*used.values(), strict=True)]))
    headings = columns(tr("Tender"), figures=[tr("Taken in"), tr("Paid out")])
    return Grid(tr("Other tenders"), headings, rows, local.UNKNOWN if sheet.hidden else tr("None."))


def _holding_json(
    holding: CageHolding, difference: int, opener: Mapping[int, int], closer: Mapping[int, int]
) -> Json:
    def counted(pieces: Mapping[int, int]) -> list[Json]:
        return [
            {"value": plain(abs(piece)), "plaque": piece < 0, "count": pieces[piece]}
            for piece in largest_first(pieces)
        ]

    return {
        "opener": plain(holding.opener),
        "lines": [
            {"kind": why.value, "amount": plain(cents)} for why, cents in holding.lines.items()
        ],
        **{
            name: amount(getattr(holding, name))
            for name in ("expected_closer", "closer", "variance")
        },
        "opening_difference": plain(difference),
        "opener_count": counted(opener),
        "closer_count": counted(closer),
    }
