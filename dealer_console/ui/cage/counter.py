"""The cage's counter: the open shift's payments, their receipts and their reversal."""

from PySide6.QtWidgets import QWidget

from dealer_console.floor.cage.counter import ReverseCagePayment
from dealer_console.floor.people.authority import SUPERVISOR
from dealer_console.floor.people.player_records import Payment
from dealer_console.service.cage import CageDesk
from dealer_console.service.queries import Person
from dealer_console.text import local
from dealer_console.text.say import dotted, name_of, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.reports.papers import open_receipt
from dealer_console.ui.signing.act_button import ActButton
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.widgets.basic import Button, column, row
from dealer_console.ui.widgets.form import TAB_MARGINS, enable_with
from dealer_console.ui.widgets.table import DataColumn, DataTable


class CounterTab(QWidget):
    """The cage's tab of the open shift's payments."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._people: dict[str, Person] = {}
        zone = session.venue.zone
        columns: list[DataColumn[Payment]] = [
            DataColumn(tr("Time"), lambda one: local.clock(one.at, zone, seconds=True)),
            DataColumn(tr("Kind"), lambda one: name_of("payment", one.kind)),
            DataColumn(
                tr("Tender"), lambda one: dotted(name_of("tender", one.tender), one.reference)
            ),
            DataColumn(tr("Player"), self._player, wide=True),
            DataColumn(tr("Cashier"), lambda one: session.name_of(one.staff_id)),
            DataColumn(tr("Tickets"), lambda one: str(one.tickets or ""), right=True),
            DataColumn(tr("Amount"), lambda one: local.money(one.amount), right=True),
            DataColumn(
                "", lambda one: tr("Reversed") if one.reversed else "", tone=lambda _: "bad"
            ),
        ]
        empty = tr("No chips have been sold or cashed in this shift.")
        self._list = DataTable(tr("Counter"), columns, empty)
        reverse = ActButton(session, tr("Reverse"), self._reverse, "danger")
        enable_with(self._list, reverse, lambda payment: not payment.reversed)
        receipt = Button(tr("Receipt"), self._receipt)
        enable_with(self._list, receipt, opens=True)
        self.setLayout(column((self._list, 1), row(receipt, None, reverse)))
        self.setContentsMargins(TAB_MARGINS)

    def show_desk(self, desk: CageDesk) -> None:
        self._people = desk.people
        self._list.show_rows(desk.payments, key=lambda payment: payment.number)

    def _receipt(self) -> None:
        assert self._list.current
        open_receipt(self._session, self.window(), self._list.current.number)

    def _player(self, payment: Payment) -> str:
        person = self._people.get(payment.player_id or "")
        return person.label if person else local.UNKNOWN

    def _reverse(self) -> None:
        payment = self._list.current
        assert payment
        title = dotted(name_of("payment", payment.kind), local.money(payment.amount))
        about = tr("For an entry that was keyed and never happened. Both stay in the journal.")
        sheet = ActSheet(self._session, title, tr("Reverse"), SUPERVISOR, about=about)
        reason = sheet.reason()
        sheet.present(self, lambda: ReverseCagePayment(payment.number, reason.text()))
