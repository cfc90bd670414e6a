"""Importing staff or players: choose a file, look at what it changes, and sign."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Signal

from dealer_console.engine.phrase import Refusal
from dealer_console.files.changes import Change
from dealer_console.files.imports import KINDS, ImportPlan, carry_out, plan_listing, read_import
from dealer_console.files.listing import Fault, Listing
from dealer_console.files.matching import UnmatchedList
from dealer_console.service.pins import authenticate
from dealer_console.text.say import say, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.manager.column_sheet import ColumnSheet
from dealer_console.ui.manager.job import Job
from dealer_console.ui.widgets.basic import Button, Label, Panel, column, row
from dealer_console.ui.widgets.fields import PinField
from dealer_console.ui.widgets.files import choose_file
from dealer_console.ui.widgets.form import DropDown, captioned, required
from dealer_console.ui.widgets.keypad import Keypad
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.table import DataColumn, DataTable

_ENCODINGS = ("UTF-8", "UTF-16LE", "Windows-1250", "Windows-1251", "Windows-1252", "MacRoman")
_WIDTH, _TABLE_HEIGHT = 1_100, 380


class _Chosen(NamedTuple):
    """A file that has been read, with each column's field."""

    title: str
    what: str
    found: UnmatchedList
    fields: list[str]


class ImportPanel(Panel):
    """The Data page's panel that leads from a file to a signed import."""

    def __init__(self, session: Session, job: Job) -> None:
        self._session, self._job = session, job
        encodings: dict[str | None, str] = {None: tr("Automatic")}
        self._encoding = DropDown(tr("Encoding"), encodings | {name: name for name in _ENCODINGS})
        about = tr(
            "From CSV or XLSX. Everybody needs a name, and staff need a role. You can say what "
            "each column holds, and you see what will change before anything does."
        )
        staff = Button(tr("Import staff"), partial(self._ask_which, "staff"))
        players = Button(tr("Import players"), partial(self._ask_which, "players"))
        super().__init__(
            tr("Import"),
            Label(about, "muted", wrap=True),
            row((captioned(self._encoding), 1), None),
            None,
            row(staff, players, None),
        )

    def _ask_which(self, what: str) -> None:
        patterns = "CSV, XLSX (*.csv *.tsv *.txt *.xlsx *.xlsm)"
        choose_file(self, tr("Import"), patterns, partial(self._read, what))

    def _read(self, what: str, path: Path) -> None:
        encoding = self._encoding.value
        self._job.run(
            tr("Reading the file"),
            lambda _: read_import(what, path, encoding),
            lambda read: self._match(_Chosen(path.name, what, *read)),
        )

    def _match(self, chosen: _Chosen) -> None:
        """The user is asked only if the headings do not tell."""
        try:
            listing = chosen.found.listing(chosen.fields, KINDS[chosen.what].required)
        except Refusal as refusal:
            if chosen.found.header:
                self._ask_columns(chosen).refuse(refusal)
            else:
                self._job.notice.say(say(refusal.phrase))
        else:
            self._plan(chosen, listing, chosen.fields)

    def _ask_columns(self, chosen: _Chosen) -> Sheet:
        title, what, found, fields = chosen
        sheet = ColumnSheet(title, KINDS[what], found, fields, partial(self._plan, chosen))
        sheet.open_over(self.window())
        return sheet

    def _plan(self, chosen: _Chosen, listing: Listing, fields: list[str]) -> None:
        service = self._session.service
        self._job.run(
            tr("Reading the file"),
            lambda _: service.query(plan_listing, chosen.what, listing, service.now()),
            partial(self._show, chosen._replace(fields=fields)),
        )

    def _show(self, chosen: _Chosen, plan: ImportPlan) -> None:
        if plan.faults:
            self._job.notice.say(say(plan.summary))
            sheet = _faults_sheet(chosen.title, plan)
        elif plan.changes:
            sheet = signed = _PlanSheet(self._session, chosen.title, plan)
            signed.imported.connect(lambda: self._job.notice.say(say(plan.outcome), "good"))
        else:
            same = [tr("The file changes nothing."), say(plan.summary), *_notices(plan)]
            self._job.notice.say(" ".join(same), "info")
            if all(chosen.fields):
                return
            sheet = Sheet(chosen.title, about=" ".join(same), keypad=False)

        def match_again() -> None:
            self._ask_columns(chosen).cancelled.connect(lambda: self._show(chosen, plan))

        sheet.add_way_out(tr("Match columns"), match_again)
        sheet.open_over(self.window())


def _notices(plan: ImportPlan) -> list[str]:
    return [say(notice) for notice in plan.listing.notices]


def _faults_sheet(title: str, plan: ImportPlan) -> Sheet:
    columns: list[DataColumn[Fault]] = [
        DataColumn(tr("Row"), lambda fault: str(fault.row), right=True),
        DataColumn(tr("Column"), lambda fault: fault.place),
        DataColumn(tr("Error"), lambda fault: say(fault.why), wide=True),
    ]
    table = DataTable(tr("Errors"), columns, "")
    table.setMinimumHeight(_TABLE_HEIGHT)
    table.show_rows(plan.faults)
    sheet = Sheet(title, about=say(plan.summary), keypad=False, width=_WIDTH)
    sheet.add_notice("\n".join(_notices(plan)), "warn")
    sheet.add(table)
    return sheet


class _PlanSheet(Sheet):
    """The manager who is signed in confirms with their PIN, except on a practice floor."""

    imported = Signal()

    def __init__(self, session: Session, title: str, plan: ImportPlan) -> None:
        super().__init__(title, tr("Import"), about=say(plan.summary), keypad=False, width=_WIDTH)
        self._session, self._plan = session, plan
        columns: list[DataColumn[Change]] = [
            DataColumn(tr("Row"), lambda change: str(change.row), right=True),
            DataColumn(
                tr("Import"),
                lambda change: tr("New") if change.new else tr("Changed"),
                tone=lambda change: (
                    "bad" if change.like_barred else "good" if change.new else "warn"
                ),
            ),
            DataColumn(tr("Name"), lambda change: change.name, wide=True),
            DataColumn(tr("Details"), lambda change: change.details, wide=True),
        ]
        table = DataTable(tr("Changes"), columns, "")
        table.setMinimumHeight(_TABLE_HEIGHT)
        # Changes to people on record matter most, and must not be lost among the new ones.
        table.show_rows(
            sorted(
                plan.changes,
                key=lambda change: (not (change.like_barred or change.like_another), change.new),
            )
        )
        self._pin = None if session.venue.practice else PinField(tr("Your PIN"))
        self.add_notice("\n".join(_notices(plan)), "warn")
        signing = [column(captioned(self._pin), Keypad(), None)] if self._pin else []
        self.add(row((table, 1), *signing, gap=24))

    def focus_first(self) -> None:
        (self._pin or self.submit_button).setFocus()

    def submit(self) -> None:
        session, plan, manager = self._session, self._plan, self._session.user
        assert manager is not None
        pin = required(self._pin) if self._pin else None

        def work() -> None:
            if pin is not None:
                authenticate(session.service, manager.badge or str(manager.number), pin)
            carry_out(session.service, plan, session.actor(manager.id))

        self.wait()
        session.in_background(self, work, self._done, self._refused)

    def _done(self, _: None) -> None:
        self.imported.emit()
        self.dismiss()

    def _refused(self, refusal: Refusal) -> None:
        self.refuse(refusal)
        if self._pin:
            self._pin.clear()
            self._pin.setFocus()
