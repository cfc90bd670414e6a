"""The tables, with their limits and house rules."""

from PySide6.QtWidgets import QWidget

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.people.authority import MANAGER
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.setup import AddTable, ChangeTable, TableSetup
from dealer_console.service import queries
from dealer_console.text import local
from dealer_console.text.say import name_of, tr, trc
from dealer_console.text.terms import stakes
from dealer_console.ui.background.live_query import LIST_REST, LiveQuery
from dealer_console.ui.background.session import Session
from dealer_console.ui.manager.table_form import TableForm
from dealer_console.ui.signing.act_button import ActButton
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.widgets.basic import Button, column, page_heading, row
from dealer_console.ui.widgets.form import enable_with
from dealer_console.ui.widgets.table import DataColumn, DataTable


def _status(table: Table) -> str:
    return tr("Retired") if table.retired else tr("Open") if table.shift_id else tr("Closed")


class TablesPage(QWidget):
    """The page on which a manager adds, changes and retires tables."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        columns: list[DataColumn[Table]] = [
            DataColumn(tr("Table"), lambda one: one.name, wide=True),
            DataColumn(tr("Game"), lambda one: name_of("game", one.game), wide=True),
            DataColumn(tr("Limits"), lambda one: stakes(one.game, one.rules), wide=True),
            DataColumn(
                tr("Float's set level"), lambda one: local.money(one.float_level), right=True
            ),
            DataColumn(tr("Recording"), lambda one: name_of("recording", one.recording)),
            DataColumn(tr("Status"), _status, tone=lambda one: "good" if one.shift_id else None),
        ]
        empty = tr("No tables yet. A manager adds them under Tables.")
        self._list = DataTable(tr("Tables"), columns, empty)
        edit = Button(tr("Edit"), self._edit)
        back = ActButton(session, tr("Bring back"), self._toggle_retired)
        retire = ActButton(
            session, trc("take a table out of use", "Retire"), self._toggle_retired, "danger"
        )
        enable_with(self._list, edit, opens=True)
        enable_with(self._list, back, lambda one: one.retired)
        enable_with(self._list, retire, lambda one: not one.retired)
        about = tr("A change of limits or house rules starts with the next hand.")
        add = ActButton(session, tr("New table"), self._add, "primary")
        self.setLayout(
            column(
                page_heading(tr("Tables"), add, about=about),
                (self._list, 1),
                row(edit, None, back, retire),
                margin=20,
            )
        )
        self.setFocusProxy(self._list)
        LiveQuery(session, self, queries.tables, self._show, rest=LIST_REST)

    def _show(self, tables: list[Table]) -> None:
        self._list.show_rows(sorted(tables, key=lambda one: one.retired), key=lambda one: one.id)
        self._list.keep_one_chosen()

    def _form(self, title: str, action: str, table: Table | None) -> tuple[ActSheet, TableForm]:
        sheet = ActSheet(self._session, title, action, MANAGER, width=1060)
        form = TableForm(
            table, [one.name for one in self._list.rows if one is not table], columns=4
        )
        sheet.add(form)
        return sheet, form

    def _add(self) -> None:
        sheet, form = self._form(tr("New table"), tr("Add"), None)
        before = {one.id for one in self._list.rows}
        sheet.present(
            self,
            lambda: AddTable(form.game, form.setup(self._session.venue)),
            lambda _: self._list.choose_when_listed(lambda one: one.id not in before),
        )

    def _edit(self) -> None:
        table = self._list.current
        assert table
        sheet, form = self._form(table.name, tr("Save"), table)
        sheet.present(
            self, lambda: self._change(table, form.setup(self._session.venue), table.retired)
        )

    def _change(self, seen: Table, setup: TableSetup, retired: bool) -> ChangeTable:
        """An old form would put back, unseen, what another console has just changed."""
        now = next(one for one in self._list.rows if one.id == seen.id)
        if (TableSetup.of(now), now.retired) != (TableSetup.of(seen), seen.retired):
            raise Refusal("stale")
        return ChangeTable(seen.id, setup, retired)

    def _toggle_retired(self) -> None:
        table = self._list.current
        assert table
        about = tr("A retired table cannot be opened. Its history stays in the reports.")
        action = tr("Bring back") if table.retired else trc("take a table out of use", "Retire")
        sheet = ActSheet(self._session, table.name, action, MANAGER, about=about)
        sheet.present(self, lambda: self._change(table, TableSetup.of(table), not table.retired))
