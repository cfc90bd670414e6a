"""Recording a time in which play went on without the console, from the paper that was kept."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.cage.paper_slips import EnterPaperSlip, PaperSlip
from dealer_console.floor.cage.slip_records import SlipKind
from dealer_console.floor.core.ledger import value_of
from dealer_console.floor.core.tenders import ON_ACCOUNT, TENDERS
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.outages import PaperBuyIn, RecordOutage
from dealer_console.floor.tables.shift_records import Outage
from dealer_console.text import local
from dealer_console.text.parties import party_name
from dealer_console.text.say import dotted, name_of, tr
from dealer_console.ui.dealer.forms import TableSheet
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.widgets.basic import Button, row
from dealer_console.ui.widgets.chips import ChipsEditor
from dealer_console.ui.widgets.fields import AmountField, DigitsField, TextField
from dealer_console.ui.widgets.form import DropDown, enable_with, field_grid, read_field
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.table import DataColumn, DataTable
from dealer_console.ui.widgets.tender import TenderChoice

Paper = PaperBuyIn | PaperSlip


class _TimeField(DigitsField):
    def __init__(self, link: TableLink, name: str) -> None:
        super().__init__(name, limit=4)
        self.setPlaceholderText(tr("2130 for 21:30"))
        self._session = link.session

    def instant(self, latest: datetime | None = None) -> datetime:
        zone, latest = self._session.venue.zone, latest or self._session.service.now()
        return read_field(self, lambda: local.read_past_time(self.text(), zone, latest))


class OutageSheet(Sheet):
    """The form for a gap: its times, and a list of the buy-ins and slips on paper."""

    def __init__(self, link: TableLink) -> None:
        about = tr("Play went on without the console. Enter the times, and what is on paper.")
        super().__init__(tr("Record a gap"), tr("Next"), about=about, width=680)
        self._link = link
        self._began, self._ended = _TimeField(link, tr("From")), _TimeField(link, tr("Until"))
        columns: list[DataColumn[Paper]] = [
            DataColumn(tr("Time"), lambda paper: local.clock(paper.at, link.session.venue.zone)),
            DataColumn(tr("Kind"), self._kind, wide=True),
            DataColumn(tr("Amount"), lambda paper: local.money(_amount(paper)), right=True),
        ]
        self._papers = DataTable(tr("On paper"), columns, tr("No buy-in or slip on paper."))
        self._papers.setMinimumHeight(250)
        self._papers.opened.connect(self.try_submit)
        remove = Button(tr("Remove"), self._remove)
        enable_with(self._papers, remove)
        adders = Button(tr("Add a buy-in"), self._buy_in), Button(tr("Add a slip"), self._slip)
        self.add(field_grid((self._began, self._ended)), self._papers, row(*adders, None, remove))

    def _kind(self, paper: Paper) -> str:
        if isinstance(paper, PaperSlip):
            return name_of("slip-kind", paper.kind)
        return tr("Buy-in: {place}", place=party_name(self._link.table.game, paper.seat))

    def _remove(self) -> None:
        self._papers.show_rows(one for one in self._papers.rows if one is not self._papers.current)

    def _adding(self, sheet: Sheet, read: Callable[[], Paper]) -> None:
        def add() -> None:
            self._papers.show_rows([*self._papers.rows, read()])
            sheet.dismiss()

        sheet.on_submit = add
        sheet.open_over(self._link.screen)

    def _buy_in(self) -> None:
        sheet = Sheet(tr("Add a buy-in"), tr("Add"))
        at = _TimeField(self._link, tr("Time"))
        tender = TenderChoice((one for one in TENDERS if one not in ON_ACCOUNT), at)
        sheet.add(tender)
        sheet.field(at)
        seat = sheet.field(TextField(tr("Seat, or the name of someone standing"), limit=40))
        amount = AmountField(tr("Amount"))
        sheet.add(tender.after(amount))

        def read() -> PaperBuyIn:
            paid = (amount.amount(), tender.tender, tender.reference.text())
            return PaperBuyIn(at.instant(), seat.text(), *paid)

        self._adding(sheet, read)
        at.setFocus()

    def _slip(self) -> None:
        sheet = Sheet(tr("Add a slip"), tr("Add"), width=560)
        self._adding(sheet, _slip_fields(self._link, sheet))

    def submit(self) -> None:
        link, papers, ended = self._link, self._papers.rows, self._ended.instant()
        began = self._began.instant(ended)
        buy_ins = tuple(paper for paper in papers if isinstance(paper, PaperBuyIn))
        slips = tuple(paper for paper in papers if isinstance(paper, PaperSlip))
        span = " – ".join(local.moment(one, link.session.venue.zone) for one in (began, ended))
        about = dotted(span, ": ".join((tr("On paper"), str(len(papers)))))
        sheet = TableSheet(link, tr("Record a gap"), tr("Sign"), about=about, letters=True)
        reason = sheet.reason()
        sheet.supervisor()

        def recorded() -> None:
            self.dismiss()
            waiting = tr("The cage must confirm each paper slip.") if slips else ""
            link.tell(" ".join((tr("The gap is recorded. Count the tray next."), waiting)).strip())

        gap = partial(Outage, began, ended)
        sheet.present(
            lambda: RecordOutage(link.table_id, gap(reason.text()), buy_ins, slips), recorded
        )


def enter_paper_slip(link: TableLink) -> None:
    """One slip that was written by hand while the console went on recording play."""
    sheet = Sheet(tr("Enter a paper slip"), tr("Next"), width=560)
    read = _slip_fields(link, sheet)

    def entered() -> None:
        sheet.dismiss()
        link.tell(tr("The cage must confirm each paper slip."))

    def sign() -> None:
        command = EnterPaperSlip(link.table_id, read())
        about = _in_words(link, command.paper)
        signed = TableSheet(link, tr("Enter a paper slip"), tr("Sign"), about=about)
        signed.supervisor()
        signed.present(lambda: command, entered)

    sheet.on_submit = sign
    sheet.open_over(link.screen)


def _slip_fields(link: TableLink, sheet: Sheet) -> Callable[[], PaperSlip]:
    """Add a paper slip's fields, and return what reads them."""
    staff = {one.id: one.name for one in link.session.staff.values() if one.active}
    kinds: tuple[SlipKind, ...] = ("fill", "credit")
    kind = DropDown(tr("Kind"), {one: name_of("slip-kind", one) for one in kinds})
    at, chips = _TimeField(link, tr("Time")), ChipsEditor(link.session.venue.pieces)
    sender, receiver = DropDown(tr("Sender"), staff), DropDown(tr("Receiver"), staff)
    cashiers = (one for one in staff if Role.CASHIER in link.session.staff[one].roles)
    cashier = next((one for one in cashiers if one != link.table.dealer_id), None)

    def suggest_names() -> None:
        cage, table = (sender, receiver) if kind.value == "fill" else (receiver, sender)
        cage.offer(staff, cashier)
        table.offer(staff, link.table.dealer_id)

    def read() -> PaperSlip:
        paper = PaperSlip(at.instant(), kind.value, chips.counts(), sender.value, receiver.value)
        if not _amount(paper):
            raise Illegal("slip-empty")
        return paper

    suggest_names()
    kind.currentIndexChanged.connect(suggest_names)
    sheet.add(field_grid((at, kind, sender, receiver)), chips)
    return read


def _in_words(link: TableLink, paper: PaperSlip) -> str:
    """What the supervisor signs for, since their form covers the slip's."""
    staff = link.session.staff
    return dotted(
        name_of("slip-kind", paper.kind),
        local.money(_amount(paper)),
        local.moment(paper.at, link.session.venue.zone),
        ": ".join((tr("Sender"), staff[paper.sender_id].name)),
        ": ".join((tr("Receiver"), staff[paper.receiver_id].name)),
    )


def _amount(paper: Paper) -> int:
    return value_of(paper.chips) if isinstance(paper, PaperSlip) else paper.amount
