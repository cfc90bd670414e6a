"""The cage desk. It never shows what the cage should hold, so that its closer is blind."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QTabWidget, QWidget

from dealer_console.floor.cage.records import CageShift
from dealer_console.service.cage import CageDesk, cage_desk
from dealer_console.text import local
from dealer_console.text.say import dotted, tr
from dealer_console.ui.background.live_query import LIST_REST, LiveQuery
from dealer_console.ui.background.session import Session
from dealer_console.ui.cage.accounts import AccountsTab
from dealer_console.ui.cage.counter import CounterTab
from dealer_console.ui.cage.counts import (
    close_cage,
    count_cage,
    explain_opener,
    open_cage,
)
from dealer_console.ui.cage.debts import DebtsTab
from dealer_console.ui.cage.markers import MarkersTab
from dealer_console.ui.cage.serving import serve_player
from dealer_console.ui.cage.slips import SlipsTab
from dealer_console.ui.cage.vault import VaultTab, use_vault
from dealer_console.ui.signing.act_button import ActButton
from dealer_console.ui.widgets.basic import Label, Notice, column, row
from dealer_console.ui.widgets.form import tab_body
from dealer_console.ui.widgets.table import DataColumn, DataTable
from dealer_console.ui.widgets.theme import set_role


class CagePage(QWidget):
    """The cashier's page: buttons for the counter and the counts, over a tab for each list."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._state, self.notice = Label(role="muted", wrap=True), Notice()
        self._slips, self._counter = SlipsTab(session), CounterTab(session)
        self._debts, self._shifts = DebtsTab(session), _shift_list(session.venue.zone)
        self._tabs = QTabWidget()
        self._tabs.addTab(self._slips, tr("Slips"))
        self._tabs.addTab(self._counter, tr("Counter"))
        self._tabs.addTab(self._debts, tr("Debts"))
        serve = partial(
            serve_player, session, self, partial(self.notice.say, tone="good"), self._follow
        )
        self._accounts, self._markers = AccountsTab(session, serve), MarkersTab(session)
        self._tabs.addTab(self._accounts, tr("Accounts"))
        self._tabs.addTab(self._markers, tr("Markers"))
        self._tabs.addTab(VaultTab(session), tr("Vault"))
        self._tabs.addTab(tab_body(column(self._shifts)), tr("Closed shifts"))

        self._tabs.currentChanged.connect(self.notice.clear)
        self._sell = ActButton(session, tr("Sell chips"), partial(serve, "buy-in"), "primary")
        self._pay = ActButton(session, tr("Cash out"), partial(serve, "cash-out"), "primary")
        self._open = ActButton(
            session, tr("Count the opener"), partial(open_cage, session, self), "primary"
        )
        self._count = ActButton(session, tr("Count the closer"), partial(count_cage, session, self))
        self._close = ActButton(session, tr("Close the cage"), partial(close_cage, session, self))
        self._vault = ActButton(session, tr("Vault"), partial(use_vault, session, self))
        self._why = ActButton(
            session, tr("Give the reason"), partial(explain_opener, session, self), "primary"
        )
        self._trade = (self._sell, self._pay, self._vault)
        buttons = (*self._trade, self._open, self._why, self._count, self._close)
        heading = row((column(Label(tr("Cage"), "title"), self._state, gap=2), 1), *buttons)
        self.notice.keep_room()
        self.setLayout(column(heading, self.notice, (self._tabs, 1), margin=20))
        for button in buttons:
            button.hide()
        self.setFocusProxy(self._slips.queue)
        LiveQuery(session, self, cage_desk, self._show, rest=LIST_REST)

    def _follow(self, player_id: str | None) -> None:
        self._accounts.follow(player_id)

    def _show(self, desk: CageDesk) -> None:
        shift, counted = desk.shift, desk.cage.count_stands
        if shift is None:
            self._state.setText(tr("The cage is closed. Count its opener first."))
            self.notice.clear()
        else:
            since = local.moment(shift.opened_at, self._session.venue.zone)
            self._state.setText(dotted(tr("Open since {since}", since=since), _waiting(desk)))
        set_role(self._state, "warn" if shift and desk.debts else "muted")
        trading = shift is not None and desk.owed_reason is None
        self._why.setVisible(desk.owed_reason is not None)
        self._open.setVisible(shift is None)
        for button in self._trade:
            button.setVisible(trading)
        self._count.setVisible(trading and not counted)
        self._close.setVisible(shift is not None and counted)
        for tab in (self._slips, self._counter, self._debts, self._accounts, self._markers):
            tab.show_desk(desk)
        self._shifts.show_rows(desk.closed, key=lambda one: one.id)
        owed = f"  ({len(desk.debts)})" if desk.debts else ""
        self._tabs.setTabText(self._tabs.indexOf(self._debts), tr("Debts") + owed)


def _waiting(desk: CageDesk) -> str:
    return tr("Debts waiting at the counter: {debts}", debts=len(desk.debts)) if desk.debts else ""


def _variance(heading: str, figure: Callable[[CageShift], int | None]) -> DataColumn[CageShift]:
    return DataColumn(
        heading,
        lambda one: local.signed(figure(one)),
        right=True,
        tone=lambda one: "bad" if figure(one) else None,
    )


def _shift_list(zone: str) -> DataTable[CageShift]:
    money = local.money
    columns: list[DataColumn[CageShift]] = [
        DataColumn(tr("Opened"), lambda one: local.moment(one.opened_at, zone)),
        DataColumn(tr("Opener"), lambda one: money(one.counts[0].total), right=True),
        DataColumn(tr("Chips sold"), lambda one: money(one.sales), right=True),
        DataColumn(tr("Cashed out"), lambda one: money(one.cash_outs), right=True),
        DataColumn(tr("Closer"), lambda one: money(one.counts[-1].total), right=True),
        _variance(tr("Cash variance"), lambda one: one.cash_variance),
        _variance(tr("Chip variance"), lambda one: one.chip_variance),
        DataColumn(tr("Reason"), lambda one: one.closing_reason, wide=True),
    ]
    return DataTable(tr("Closed shifts"), columns, tr("No cage shift has closed yet."))
