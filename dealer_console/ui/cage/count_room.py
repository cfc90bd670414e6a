"""The count room. Nothing that a box should hold is shown until it has been counted."""

from collections.abc import Callable
from functools import partial

from dealer_console.floor.cage.count_room import BoxesCounted, CountBoxes, CountTeam, count_team
from dealer_console.floor.core.tenders import TENDERS, Tender
from dealer_console.floor.people.authority import AUDITOR, SUPERVISOR, either
from dealer_console.floor.tables.reasons import OwedReason
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.service.cage import Boxes, boxes
from dealer_console.service.service import CommandResult
from dealer_console.text import local
from dealer_console.text.say import dotted, name_of, tr, trc
from dealer_console.ui.background.live_query import LIST_REST, LiveQuery
from dealer_console.ui.background.session import Session
from dealer_console.ui.pit.hand_view import open_hand
from dealer_console.ui.reports.leads import open_leads
from dealer_console.ui.signing.act_button import ActButton
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.signing.reasons import ask_reason, reason_owed_for
from dealer_console.ui.widgets.basic import Button, Label, Notice, column, page_heading, row
from dealer_console.ui.widgets.cash import CashField
from dealer_console.ui.widgets.cover import OfficePage
from dealer_console.ui.widgets.fields import AmountField
from dealer_console.ui.widgets.form import enable_with, field_grid, read_field
from dealer_console.ui.widgets.table import DataColumn, DataTable
from dealer_console.ui.widgets.theme import Tone


def _counted(heading: str, figure: Callable[[Shift], int | None]) -> DataColumn[Boxes]:
    return DataColumn(
        heading, lambda one: local.money(None if one.shift.provisional else figure(one.shift)), True
    )


def _status(boxes: Boxes) -> tuple[str, Tone]:
    if boxes.owed_reason:
        return tr("Needs a reason"), "bad"
    if boxes.shift.provisional:
        return tr("To count"), "warn"
    return trc("state of the boxes", "Counted"), "good"


class CountRoomPage(OfficePage):
    """The page that lists closed shifts' boxes, to be counted.

    Only a supervisor or an auditor sees the figures of the boxes that have been counted.
    """

    def __init__(self, session: Session) -> None:
        super().__init__(tr("Count room"))
        self._session, self.notice = session, Notice()
        supervising = session.user is not None and either(SUPERVISOR, AUDITOR).met_by(session.user)
        columns: list[DataColumn[Boxes]] = [
            DataColumn(tr("Table"), lambda one: one.shift.table_name),
            DataColumn(tr("Shift"), lambda one: dotted(local.day(one.shift.day), one.shift.period)),
            DataColumn(
                tr("Status"),
                lambda one: _status(one)[0],
                tone=lambda one: _status(one)[1],
                wide=True,
            ),
        ]
        figures = [
            _counted(tr("Buy-ins"), lambda shift: shift.buy_ins),
            _counted(tr("Drop"), lambda shift: shift.drop),
            _counted(tr("Rake box"), lambda shift: shift.rake_box),
            _counted(tr("Tip box"), lambda shift: shift.tip_box),
            DataColumn(tr("Tray variance"), lambda one: local.signed(one.shift.variance), True),
        ]
        empty = tr("No boxes to count. A table's boxes appear here when its shift closes.")
        self._list = DataTable(tr("Boxes"), columns + (figures if supervising else []), empty)
        count = ActButton(session, tr("Count the boxes"), self._count, "primary")
        recount, reason = (
            ActButton(session, tr("Recount"), self._count),
            ActButton(session, tr("Give the reason"), self._reason),
        )
        explain = Button(tr("Explain the variance"), self._explain)
        enable_with(self._list, count, lambda one: one.shift.provisional, opens=True)
        enable_with(self._list, recount, lambda one: not (one.shift.provisional or one.owed_reason))
        enable_with(self._list, reason, lambda one: bool(one.owed_reason), opens=True)
        enable_with(
            self._list, explain, lambda one: any(c.difference for c in one.shift.counts[1:])
        )
        about = tr("Two people who had no part in the shift count its boxes, blind.")
        self.body.setLayout(
            column(
                page_heading(tr("Count room"), about=about),
                (self._list, 1),
                self.notice,
                row(explain, None, reason, recount, count),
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

    def _show(self, listed: list[Boxes]) -> None:
        self._list.show_rows(listed, key=lambda one: (one.shift.id, _status(one)))
        self._list.keep_one_chosen()

    @property
    def _chosen(self) -> Boxes:
        assert self._list.current
        return self._list.current

    def _explain(self) -> None:
        shift = self._chosen.shift
        replay = partial(open_hand, self._session, self, shift.table_id)
        open_leads(self._session, self.window(), shift, replay)

    def _reason(self) -> None:
        assert self._chosen.owed_reason
        self._ask_reason(self._chosen.owed_reason, {})

    def _ask_reason(self, owed: OwedReason, figures: dict[str, str]) -> None:
        advice = tr("If it was mistyped, say so here, and then press Recount with a manager.")
        ask_reason(self._session, self, owed, figures, advice)

    def _count(self) -> None:
        shift = self._chosen.shift
        self.notice.clear()
        self._session.ask(self, partial(count_team, shift=shift), partial(self._count_by, shift))

    def _count_by(self, shift: Shift, team: CountTeam) -> None:
        title = dotted(shift.table_name, local.day(shift.day), shift.period)
        about = tr("Enter what each box holds, and 0 for an empty one.")
        sheet = ActSheet(self._session, title, tr("Sign"), *team.needs, about=about, width=600)
        cash = CashField(tr("Cash in the drop box"), self._session.venue.notes_and_coins)
        boxes = [AmountField(name) for name in (tr("Rake box"), tr("Tip box"))]
        papers: dict[Tender, AmountField] = {
            one: AmountField(name_of("tender", one)) for one in TENDERS if one != "cash"
        }
        heading = Label(tr("Paper in the drop box, if there is any"), "muted")
        sheet.add(cash.with_button(), field_grid(boxes), heading, field_grid(papers.values(), 3))

        def command() -> CountBoxes:
            notes, rake, tips = (read_field(field, field.amount) for field in (cash, *boxes))
            paper = {key: read_field(one, one.optional_amount) or 0 for key, one in papers.items()}
            drop = notes + sum(paper.values())
            return CountBoxes(shift.table_id, shift.id, drop, rake, tips, "", paper, cash.notes)

        sheet.present(self, command, self._tell_result)

    def _tell_result(self, result: CommandResult) -> None:
        if difference := result.the(BoxesCounted).difference:
            self.notice.say(tr("Variance: {variance:signed}", variance=difference), "warn")
        else:
            self.notice.say(tr("This count agrees with the journal."), "good")
        if owed := reason_owed_for(result):
            self._ask_reason(owed, {tr("Variance"): local.signed(difference)})
