"""The vault: its balance, its counts, and what goes in and out."""

from functools import partial

from PySide6.QtWidgets import QWidget

from dealer_console.floor.cage.records import VaultCount
from dealer_console.floor.cage.vault import CountVault, DrawFromVault, StockVault, VaultCounted
from dealer_console.floor.core.ledger import value_of
from dealer_console.floor.people.authority import CASHIER, SUPERVISOR
from dealer_console.floor.tables.reasons import OwedReason
from dealer_console.service.cage import VaultDesk, vault_desk
from dealer_console.service.service import CommandResult
from dealer_console.text import local
from dealer_console.text.position import position_figures
from dealer_console.text.say import tr
from dealer_console.ui.background.live_query import LIST_REST, LiveQuery
from dealer_console.ui.background.session import Session
from dealer_console.ui.cage.counts import count_stock
from dealer_console.ui.signing.act_button import ActButton
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.signing.reasons import ask_reason, reason_owed_for
from dealer_console.ui.widgets.basic import Label, column, row
from dealer_console.ui.widgets.fields import AmountField
from dealer_console.ui.widgets.form import TAB_MARGINS, DropDown, even_grid, field_grid, read_field
from dealer_console.ui.widgets.table import DataColumn, DataTable


def use_vault(session: Session, page: QWidget, *, outside: bool = False) -> None:
    """Move cash and chips between the vault and the cage, or the world `outside`."""
    sheet = ActSheet(session, tr("Vault"), tr("Sign"), CASHIER, SUPERVISOR)
    ways = {1: tr("From the vault to the cage"), -1: tr("From the cage to the vault")}
    if outside:
        ways = {-1: tr("Out of the house, as to the bank"), 1: tr("Into the vault from outside")}
    way = sheet.field(DropDown(tr("Direction"), ways))
    fields = AmountField(tr("Cash")), AmountField(tr("Value of chips"))
    sheet.add(field_grid(fields))
    reason = sheet.reason() if outside else None

    def command() -> DrawFromVault | StockVault:
        cash, chips = (way.value * (read_field(one, one.optional_amount) or 0) for one in fields)
        return StockVault(cash, chips, reason.text()) if reason else DrawFromVault(cash, chips)

    sheet.present(page, command)


class VaultTab(QWidget):
    """The cage's tab of the vault's balances and counts.

    The vault's counts, and the house's position for those who may see it.
    """

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._owed: OwedReason | None = None
        money, signed, zone = local.money, local.signed, session.venue.zone
        columns: list[DataColumn[VaultCount]] = [
            DataColumn(tr("Time"), lambda one: local.moment(one.count.at, zone)),
            DataColumn(
                tr("Signed by"),
                lambda one: ", ".join(map(session.name_of, one.count.signers)),
                wide=True,
            ),
            DataColumn(tr("Cash"), lambda one: money(one.count.cash), right=True),
            DataColumn(tr("Chips"), lambda one: money(value_of(one.count.chips)), right=True),
            DataColumn(tr("Cash variance"), lambda one: signed(one.cash_variance), right=True),
            DataColumn(tr("Chip variance"), lambda one: signed(one.chip_variance), right=True),
        ]
        empty = tr("The vault has no balance until it has been counted once.")
        self._counts = DataTable(tr("Counts of the vault"), columns, empty)
        self._figures = {name: Label(role="heading") for name in position_figures(None)}
        figures = (
            column((Label(name, "caption", wrap=True), 1), one, gap=0)
            for name, one in self._figures.items()
        )
        self._hidden = Label(tr("Only a supervisor who does not run the cage sees these."), "muted")
        count = partial(
            count_stock, session, self, tr("Count the vault"), CountVault, self._counted
        )
        self._count = ActButton(session, tr("Count the vault"), count, "primary")
        self._why = ActButton(
            session, tr("Give the reason"), lambda: self._ask_reason(self._owed), "primary"
        )
        bank = ActButton(
            session, tr("Bank or new chips"), partial(use_vault, session, self, outside=True)
        )
        buttons = row(bank, None, self._why, self._count)
        self.setLayout(column(even_grid(figures, 5), self._hidden, (self._counts, 1), buttons))
        self.setContentsMargins(TAB_MARGINS)
        self._why.hide()
        LiveQuery(session, self, vault_desk, self._show, rest=LIST_REST)

    def _show(self, desk: VaultDesk) -> None:
        position, self._owed = desk.position_for(self._session.user), desk.owed_reason
        for name, cents in position_figures(position).items():
            self._figures[name].setText(local.money(cents))
        self._hidden.setVisible(position is None)
        self._counts.show_rows(desk.counts, key=lambda one: one.event)
        self._why.setVisible(self._owed is not None)
        self._count.setVisible(self._owed is None)

    def _counted(self, result: CommandResult) -> None:
        if owed := reason_owed_for(result):
            self._ask_reason(owed, result.the(VaultCounted).variances or ())

    def _ask_reason(self, owed: OwedReason | None, variances: tuple[int, ...] = ()) -> None:
        if owed:
            figures = zip((tr("Cash"), tr("Chips")), map(local.signed, variances), strict=False)
            ask_reason(self._session, self, owed, dict(figures))
