"""The markers that are still owed: printing one, and writing one off."""

from PySide6.QtWidgets import QWidget

from dealer_console.floor.credit.commands import WriteOffMarker
from dealer_console.floor.credit.records import Marker
from dealer_console.floor.people.authority import MANAGER
from dealer_console.service.cage import CageDesk
from dealer_console.text import local
from dealer_console.text.say import dotted, name_of, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.reports.papers import open_marker
from dealer_console.ui.signing.act_button import ActButton
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.widgets.basic import Button, column, row
from dealer_console.ui.widgets.form import TAB_MARGINS, enable_with
from dealer_console.ui.widgets.table import DataColumn, DataTable


class MarkersTab(QWidget):
    """The cage's tab of open markers."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._desk: CageDesk | None = None
        columns: list[DataColumn[Marker]] = [
            DataColumn(tr("No."), lambda one: str(one.serial), right=True),
            DataColumn(tr("Time"), lambda one: local.moment(one.at, session.venue.zone)),
            DataColumn(tr("Place"), self._place),
            DataColumn(tr("Player"), self._player, wide=True),
            DataColumn(tr("Amount"), lambda one: local.money(one.amount), right=True),
            DataColumn(tr("Owed"), lambda one: local.money(one.owed), right=True),
        ]
        self._list = DataTable(tr("Markers"), columns, tr("No marker is open."))
        buttons = (
            Button(tr("Print"), self._print),
            ActButton(session, tr("Write off"), self._write_off, "danger"),
        )
        for button in buttons:
            enable_with(self._list, button)
        self.setLayout(column((self._list, 1), row(buttons[0], None, buttons[1])))
        self.setContentsMargins(TAB_MARGINS)

    def show_desk(self, desk: CageDesk) -> None:
        self._desk = desk
        self._list.show_rows(desk.markers, key=lambda marker: marker.serial)

    def _player(self, marker: Marker) -> str:
        assert self._desk
        return self._desk.people[marker.player_id].label

    def _place(self, marker: Marker) -> str:
        assert self._desk
        table = self._desk.tables.get(marker.place)
        return table.name if table else name_of("place", "cage")

    def _print(self) -> None:
        assert self._list.current
        open_marker(self._session, self.window(), self._list.current.serial, self._session.actor())

    def _write_off(self) -> None:
        marker = self._list.current
        assert marker
        title = dotted(tr("Marker {serial}", serial=marker.serial), self._player(marker))
        about = tr(
            "The house gives up {owed:money}, and the player's limit falls to nothing. "
            "This cannot be undone.",
            owed=marker.owed,
        )
        sheet = ActSheet(self._session, title, tr("Write off"), MANAGER, about=about)
        assert self._desk
        for person, standing in self._desk.accounts:
            if marker.player_id in person.player.ids and standing.held:
                held = tr(
                    "This player has {held:money} in front money, which could repay it.",
                    held=standing.held,
                )
                sheet.add_notice(held, "warn")
        reason = sheet.reason()
        sheet.present(self, lambda: WriteOffMarker(marker.serial, reason.text()))
