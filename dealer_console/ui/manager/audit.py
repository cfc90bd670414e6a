"""The gaming days, for an auditor to read and sign off."""

from datetime import timedelta

from PySide6.QtWidgets import QWidget

from dealer_console.floor.audit.sign_off import SignDayOff
from dealer_console.floor.core.checks import MAX_NOTE
from dealer_console.floor.people.authority import AUDITOR
from dealer_console.reports.pack import MorningPack
from dealer_console.reports.source import ReportOptions
from dealer_console.service.audit import AuditedDay, audited_days
from dealer_console.store.reader import Reader
from dealer_console.text import local
from dealer_console.text.say import dotted, say, tr
from dealer_console.ui.background.live_query import LIST_REST, LiveQuery
from dealer_console.ui.background.session import Session
from dealer_console.ui.reports.papers import preview
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.widgets.basic import Button, column, page_heading, row
from dealer_console.ui.widgets.day_picker import DayPicker
from dealer_console.ui.widgets.fields import TextField
from dealer_console.ui.widgets.form import captioned, enable_with, figure_lines
from dealer_console.ui.widgets.table import DataColumn, DataTable
from dealer_console.ui.widgets.theme import Tone

_DAYS_LISTED = 31


class AuditPage(QWidget):
    """The auditor's page: a month of gaming days, each to be read and signed off."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._until = DayPicker(tr("The month up to"), session.today - timedelta(days=1))
        self._until.setFixedWidth(300)
        columns: list[DataColumn[AuditedDay]] = [
            DataColumn(tr("Gaming day"), lambda one: local.day(one.day)),
            DataColumn(tr("The day's result"), lambda one: local.money(one.result), right=True),
            DataColumn(
                tr("Status"),
                lambda one: self._status(one)[0],
                wide=True,
                tone=lambda one: self._status(one)[1],
            ),
            DataColumn(
                tr("Addenda"),
                lambda one: local.number(len(one.addenda)) if one.sign_off else "",
                right=True,
                tone=lambda one: "bad" if one.addenda else None,
            ),
        ]
        self._list = DataTable(tr("Gaming days"), columns, tr("No shift of these days has closed."))
        read, sign = (
            Button(tr("Morning pack"), self._read),
            Button(tr("Sign off"), self._sign, "primary"),
        )
        enable_with(self._list, read, opens=True)
        enable_with(self._list, sign, lambda one: not (one.sign_off or one.unfinished))
        about = tr("Whatever touches a day after its sign-off shows as an addendum.")
        self.setLayout(
            column(
                page_heading(tr("Audit"), about=about),
                row(captioned(self._until), None),
                (self._list, 1),
                row(None, read, sign),
                margin=20,
            )
        )
        self.setFocusProxy(self._list)
        live = LiveQuery(session, self, self._ask, self._show, rest=LIST_REST)
        self._until.changed.connect(live.refresh)

    def _status(self, one: AuditedDay) -> tuple[str, Tone]:
        if signed := one.sign_off:
            when = local.moment(signed.at, self._session.venue.zone)
            return dotted(tr("Signed off"), self._session.name_of(signed.auditor), when), "good"
        if one.unfinished:
            return tr("Not ready: {why}", why=say(one.unfinished)), "warn"
        return tr("To sign off"), "info"

    def _ask(self, repository: Reader) -> list[AuditedDay]:
        return audited_days(repository, self._session.today, self._until.day, _DAYS_LISTED)

    def _show(self, days: list[AuditedDay]) -> None:
        self._list.show_rows(days, key=lambda one: one.day)
        self._list.keep_one_chosen()

    def _read(self) -> None:
        assert self._list.current
        that_day = ReportOptions(self._list.current.day, self._list.current.day)
        viewer = preview(self._session, self.window(), tr("Morning pack"))
        viewer.show_report(lambda source: MorningPack(source, that_day).document())

    def _sign(self) -> None:
        chosen = self._list.current
        assert chosen
        title = tr("Gaming day {day:day}", day=chosen.day)
        sheet = ActSheet(self._session, title, tr("Sign off"), AUDITOR)
        sheet.add(figure_lines({tr("The day's result"): local.money(chosen.result)}))
        note = sheet.field(TextField(tr("Notes"), hint=tr("Optional"), limit=MAX_NOTE))
        sheet.present(self, lambda: SignDayOff(chosen.day, note.text(), chosen.result))
