"""The forms for a buy-in that a few keys cannot say, and for reversing a buy-in or a tip."""

from functools import partial

from dealer_console.floor.core.tenders import TENDERS
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.floor.tables.payments import BuyIn, ReversePayment
from dealer_console.floor.tables.seats import MoveSeating
from dealer_console.service.dealing import standing_payments
from dealer_console.service.service import CommandResult
from dealer_console.text import local
from dealer_console.text.parties import party_name
from dealer_console.text.say import dotted, name_of, spaced, tr
from dealer_console.ui.dealer.forms import TableSheet
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.reports.papers import print_new_marker
from dealer_console.ui.widgets.basic import Label
from dealer_console.ui.widgets.fields import AmountField, DigitsField, TextField
from dealer_console.ui.widgets.form import captioned
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.table import DataColumn, DataTable
from dealer_console.ui.widgets.tender import TenderChoice


def buy_in(link: TableLink) -> None:
    sheet = TableSheet(link, tr("Buy-in"), tr("Post"), dealer=True, letters=True)
    seat = TextField(tr("Seat, or the name of someone standing"), limit=40)
    tender = TenderChoice(TENDERS, seat)
    amount, tickets = AmountField(tr("Amount")), DigitsField(tr("Tickets"))
    tickets.setPlaceholderText(tr("For the lottery, if any"))
    sheet.add(tender, captioned(seat), tender.after(amount), captioned(tickets))

    def command() -> BuyIn:
        sale = BuyIn(link.table_id, seat.text(), amount.amount(), tickets.optional_number() or 0)
        return sale.but(tender=tender.tender, reference=tender.reference.text())

    sheet.sends(command, partial(_posted, link))
    sheet.open_over(link.screen)
    seat.setFocus()


def ask_tender(link: TableLink, move: MoveSeating) -> None:
    """For a game's move that buys chips by something other than cash."""
    about = dotted(party_name(link.table.game, move.seat), local.money(move.cash))
    sheet = TableSheet(link, tr("Buy-in"), tr("Post"), about=about, dealer=True, letters=True)
    tender = TenderChoice((one for one in TENDERS if one != "cash"), sheet.submit_button)
    sheet.add(tender, tender.reference_box)
    sheet.sends(
        lambda: move.but(tender=tender.tender, reference=tender.reference.text()),
        partial(_posted, link),
    )
    sheet.open_over(link.screen)
    tender.reference.setFocus()


def _posted(link: TableLink, result: CommandResult) -> None:
    paper = "" if result.the(Paid).tender == "cash" else tr("Its paper goes into the drop box.")
    link.refresh(partial(link.tell, " ".join((tr("The buy-in is posted."), paper)).strip()))
    print_new_marker(link.session, link.screen, result, link.dealer)


def reverse_payment(link: TableLink) -> None:
    if not link.lacks_server():
        link.ask(partial(standing_payments, table=link.table), partial(_choose, link))


def _kind(payment: Payment) -> str:
    tender = "" if payment.tender == "cash" else name_of("tender", payment.tender)
    return dotted(name_of("payment", payment.kind), tender)


def _choose(link: TableLink, payments: list[Payment]) -> None:
    zone, game = link.session.venue.zone, link.table.game
    columns: list[DataColumn[Payment]] = [
        DataColumn(tr("Time"), lambda paid: local.clock(paid.at, zone, seconds=True)),
        DataColumn(tr("Kind"), _kind),
        DataColumn(tr("Player"), lambda paid: party_name(game, paid.seat or ""), wide=True),
        DataColumn(tr("Amount"), lambda paid: local.money(paid.amount), right=True),
    ]
    title = tr("Reverse a buy-in or tip")
    table = DataTable(title, columns, tr("This shift has no buy-in or tip."))
    table.setMinimumHeight(380)
    table.show_rows(payments)
    table.selectRow(0)
    sheet = Sheet(title, tr("Choose") if payments else "", keypad=False, width=640)
    sheet.add(table)

    def chosen() -> None:
        if payment := table.current:
            sheet.dismiss()
            cells = (column.text(payment) for column in columns)
            _sign_reversal(link, payment, title, spaced(*cells))

    sheet.on_submit = chosen
    table.opened.connect(sheet.try_submit)
    sheet.open_over(link.screen)


def _sign_reversal(link: TableLink, payment: Payment, title: str, described: str) -> None:
    sheet = TableSheet(link, title, tr("Sign"), letters=True)
    sheet.add(Label(described, "heading", wrap=True))
    reason = sheet.reason()
    sheet.supervisor()
    sheet.present(
        lambda: ReversePayment(link.table_id, payment.number, reason.text()),
        partial(link.tell, tr("{amount:money} is reversed.", amount=payment.amount)),
    )
