"""The count room. Nothing that a box should hold is shown until it has been counted."""

from collections.abc import Callable
from functools import partial

from dealer_console.floor.cage.count_room import BoxesCounted, CountBoxes, counters_of
from dealer_console.floor.people.authority import SUPERVISOR
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.service.cage import boxes
from dealer_console.service.service import CommandResult
from dealer_console.text import local
from dealer_console.text.say import tr, trc
from dealer_console.ui.background.live_query import LIST_REST, LiveQuery
from dealer_console.ui.background.session import Session
from dealer_console.ui.pit.hand_view import open_hand
from dealer_console.ui.reports.leads import open_leads
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.widgets.basic import Button, Notice, column, page_heading, row
from dealer_console.ui.widgets.cover import OfficePage
from dealer_console.ui.widgets.fields import AmountField, TextField
from dealer_console.ui.widgets.form import enable_with, field_grid, read_field
from dealer_console.ui.widgets.table import DataColumn, DataTable


def _counted(heading: str, figure: Callable[[Shift], int | None]) -> DataColumn[Shift]:
    return DataColumn(
        heading, lambda one: local.money(None if one.provisional else figure(one)), True
    )


class CountRoomPage(OfficePage):
    """Only a supervisor sees the figures of the boxes that have been counted."""

    def __init__(self, session: Session) -> None:
        super().__init__(tr("Count room"))
        self._session, self.notice = session, Notice()
        supervising = session.user is not None and SUPERVISOR.met_by(session.user)
        columns: list[DataColumn[Shift]] = [
            DataColumn(tr("Table"), lambda shift: shift.table_name),
            DataColumn(tr("Shift"), lambda shift: f"{local.day(shift.day)} · {shift.period}"),
            DataColumn(
                tr("Status"),
                lambda shift: (
                    tr("To count") if shift.provisional else trc("state of the boxes", "Counted")
                ),
                tone=lambda shift: "warn" if shift.provisional else "good",
                wide=True,
            ),
        ]
        figures = [
            _counted(tr("Buy-ins"), lambda shift: shift.buy_ins),
            _counted(tr("Drop"), lambda shift: shift.drop),
            _counted(tr("Rake box"), lambda shift: shift.rake_box),
            _counted(tr("Tip box"), lambda shift: shift.tip_box),
            DataColumn(tr("Tray variance"), lambda shift: local.signed(shift.variance), right=True),
        ]
        empty = tr("No boxes to count. A table's boxes appear here when its shift closes.")
        self._list = DataTable(tr("Boxes"), columns + (figures if supervising else []), empty)
        count = Button(tr("Count the boxes"), self._count, "primary")
        recount = Button(tr("Recount"), self._count)
        explain = Button(tr("Explain the variance"), self._explain)
        enable_with(self._list, count, lambda shift: shift.provisional, opens=True)
        enable_with(self._list, recount, lambda shift: not shift.provisional)
        enable_with(self._list, explain, lambda shift: any(c.difference for c in shift.counts[1:]))
        about = tr("Two people who did not deal the shift count its boxes, blind.")
        self.body.setLayout(
            column(
                page_heading(tr("Count room"), about=about),
                self.notice,
                (self._list, 1),
                row(explain, None, recount, count),
            )
        )
        explain.setVisible(supervising)
        self.setFocusProxy(self._list)
        LiveQuery(
            session,
            self.body,
            lambda repository: boxes(repository, session.today),
            self._show,
            rest=LIST_REST,
        )

    def _show(self, shifts: list[Shift]) -> None:
        self._list.show_rows(shifts, key=lambda shift: (shift.id, shift.provisional))
        self._list.keep_one_chosen()

    def _explain(self) -> None:
        shift = self._list.current
        assert shift
        replay = partial(open_hand, self._session, self, shift.table_id)
        open_leads(self._session, self.window(), shift, replay)

    def _count(self) -> None:
        shift = self._list.current
        assert shift
        self.notice.clear()
        title = f"{shift.table_name} · {local.day(shift.day)} · {shift.period}"
        about = tr("Enter what each box holds, and 0 for an empty one.")
        sheet = ActSheet(self._session, title, tr("Sign"), *counters_of(shift), about=about)
        fields = [AmountField(name) for name in (tr("Drop"), tr("Rake box"), tr("Tip box"))]
        sheet.add(field_grid(fields, 3))
        limit = self._session.venue.thresholds.variance
        hint = tr("Needed for a difference above {limit:money}", limit=limit)
        reason = sheet.field(TextField(tr("Reason"), hint=hint))

        def command() -> CountBoxes:
            drop, rake, tips = (read_field(field, field.amount) for field in fields)
            return CountBoxes(shift.table_id, shift.id, drop, rake, tips, reason.text())

        sheet.present(self, command, self._tell_result)

    def _tell_result(self, result: CommandResult) -> None:
        if difference := result.the(BoxesCounted).difference:
            self.notice.say(tr("Variance: {variance:signed}", variance=difference), "warn")
        else:
            self.notice.say(tr("This count agrees with the journal."), "good")
