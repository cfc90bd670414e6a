"""What rulings left owed to or by players."""

from functools import partial

from PySide6.QtWidgets import QWidget

from dealer_console.floor.disputes.debts import SettleDebt, payer_of
from dealer_console.floor.disputes.records import Debt
from dealer_console.service.cage import CageDesk
from dealer_console.service.queries import Person
from dealer_console.text import local
from dealer_console.text.parties import party_name
from dealer_console.text.say import dotted, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.players.picker import pick_player
from dealer_console.ui.signing.act_button import ActButton
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.widgets.basic import Label, column, row
from dealer_console.ui.widgets.form import TAB_MARGINS, enable_with
from dealer_console.ui.widgets.table import DataColumn, DataTable


def _to_do(debt: Debt) -> str:
    if debt.amount > 0:
        return tr("Pay {amount:money} in cash.", amount=debt.amount)
    return tr("Collect {amount:money} in cash.", amount=-debt.amount)


class DebtsTab(QWidget):
    """The cage's tab of debts that rulings left, each settled in cash."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._desk: CageDesk | None = None
        columns: list[DataColumn[Debt]] = [
            DataColumn(tr("Ruled"), lambda debt: local.moment(debt.at, session.venue.zone)),
            DataColumn(tr("Dispute"), lambda debt: debt.reference),
            DataColumn(tr("Player"), self._player, wide=True),
            DataColumn(tr("To settle"), _to_do, right=True),
        ]
        empty = tr("Nothing is owed to or by any player.")
        self._list = DataTable(tr("Debts"), columns, empty)
        settle = ActButton(session, tr("Settle"), self._settle, "primary")
        enable_with(self._list, settle, opens=True)
        self.setLayout(column((self._list, 1), row(None, settle)))
        self.setContentsMargins(TAB_MARGINS)

    def show_desk(self, desk: CageDesk) -> None:
        self._desk = desk
        self._list.show_rows(desk.debts, key=lambda debt: debt.id)

    def _player(self, debt: Debt) -> str:
        assert self._desk
        if person := self._desk.people.get(debt.player_id or ""):
            return person.label
        table = self._desk.tables.get(debt.table_id)
        return dotted(table.name, party_name(table.game, debt.party)) if table else debt.party

    def _settle(self) -> None:
        debt = self._list.current
        assert debt
        session = self._session
        if debt.player_id or abs(debt.amount) < session.venue.thresholds.cash_logged:
            self._hand_over(debt)
        else:
            pick_player(session, self.window(), session.actor(), partial(self._hand_over, debt))

    def _hand_over(self, debt: Debt, person: Person | None = None) -> None:
        title, player_id = (
            (person.label, person.player.id) if person else (self._player(debt), None)
        )
        sheet = ActSheet(self._session, title, tr("Settle"), payer_of(debt), about=debt.reference)
        sheet.add(Label(_to_do(debt), "figure", wrap=True))
        sheet.present(self, lambda: SettleDebt(debt.table_id, debt.id, player_id))
