"""Players' accounts at the cage: their credit limits, debts and front money."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from dealer_console.floor.credit.commands import SetCreditLimit
from dealer_console.floor.credit.records import Standing
from dealer_console.floor.people.authority import MANAGER
from dealer_console.floor.people.player_records import CounterKind
from dealer_console.service.cage import CageDesk
from dealer_console.service.queries import Person
from dealer_console.text import local
from dealer_console.text.say import tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.players.picker import pick_player
from dealer_console.ui.reports.papers import open_statement
from dealer_console.ui.signing.act_button import ActButton
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.widgets.basic import Button, column, row
from dealer_console.ui.widgets.fields import AmountField
from dealer_console.ui.widgets.form import TAB_MARGINS, enable_with
from dealer_console.ui.widgets.table import DataColumn, DataTable

Holder = tuple[Person, Standing]
Serve = Callable[[CounterKind, Person | None], object]


class AccountsTab(QWidget):
    """The cage's tab of players who have credit or front money.

    `serve` opens the counter's form, asking who it is for unless it is told.
    """

    def __init__(self, session: Session, serve: Serve) -> None:
        super().__init__()
        self._session = session
        columns: list[DataColumn[Holder]] = [
            DataColumn(tr("Player"), lambda one: one[0].label, wide=True),
            DataColumn(tr("Credit limit"), lambda one: local.money(one[1].limit), right=True),
            DataColumn(tr("Owed"), lambda one: local.money(one[1].owed), right=True),
            DataColumn(tr("Credit left"), lambda one: local.money(one[1].credit_left), right=True),
            DataColumn(tr("Front money"), lambda one: local.money(one[1].held), right=True),
        ]
        self._list = DataTable(tr("Accounts"), columns, tr("No player has credit or front money."))
        repay = ActButton(session, tr("Repayment"), lambda: serve("repayment", self._person))
        give_back = ActButton(
            session, tr("Return a deposit"), lambda: serve("return", self._person)
        )
        enable_with(self._list, repay, lambda one: one[1].owed > 0)
        enable_with(self._list, give_back, lambda one: one[1].held > 0)
        buttons = row(
            ActButton(session, tr("Credit limit"), partial(self._pick, self._set_limit)),
            Button(tr("Statement"), partial(self._pick, self._statement)),
            None,
            repay,
            give_back,
            ActButton(session, tr("Take a deposit"), partial(serve, "deposit", None)),
        )
        self._list.opened.connect(lambda: self._statement(self._person))
        self.setLayout(column((self._list, 1), buttons))
        self.setContentsMargins(TAB_MARGINS)

    def show_desk(self, desk: CageDesk) -> None:
        self._list.show_rows(desk.accounts, key=lambda one: one[0].player.id)

    def follow(self, player_id: str | None) -> None:
        """Choose the player who was just dealt with, so that the next button means them."""
        self._list.choose_when_listed(lambda one: one[0].player.id == player_id)

    @property
    def _person(self) -> Person:
        assert self._list.current
        return self._list.current[0]

    def _pick(self, then: Callable[[Person], object]) -> None:
        """The chosen player is offered first, and any other can be looked for."""
        chosen = self._list.current
        first = (chosen[0].label, partial(then, chosen[0])) if chosen else None
        pick_player(self._session, self.window(), None, then, nobody=first)

    def _statement(self, person: Person) -> None:
        open_statement(self._session, self.window(), person.player.number)

    def _set_limit(self, person: Person) -> None:
        about = tr("The most that they may owe on markers, over the whole venue.")
        sheet = ActSheet(self._session, person.label, tr("Save"), MANAGER, about=about, keypad=True)
        limits = {holder.player.id: standing.limit for holder, standing in self._list.rows}
        limit = sheet.field(AmountField(tr("Credit limit"), limits.get(person.player.id)))
        sheet.present(
            self,
            lambda: SetCreditLimit(person.player.id, limit.amount()),
            lambda _: self.follow(person.player.id),
        )
