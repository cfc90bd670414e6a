"""Exporting hands, shifts, the ledger or disputes."""

from datetime import timedelta
from functools import partial
from pathlib import Path

from dealer_console.files.exports import SUFFIXES, export
from dealer_console.floor.core.records import Days
from dealer_console.text.say import tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.manager.job import Job
from dealer_console.ui.widgets.basic import Button, Panel, row
from dealer_console.ui.widgets.day_picker import DayPicker
from dealer_console.ui.widgets.files import choose_new_file
from dealer_console.ui.widgets.form import DropDown, Tick, field_grid


class ExportPanel(Panel):
    """The Data page's panel for choosing an export and its file."""

    def __init__(self, session: Session, job: Job) -> None:
        self._service, self._job = session.service, job
        contents = {
            "shifts": tr("Shifts"),
            "ledger": tr("Ledger"),
            "disputes": tr("Disputes"),
            "hands": tr("Hands"),
        }
        self._what = DropDown(tr("What to export"), contents)
        self._suffix: DropDown[str] = DropDown(tr("Format"), {})
        today = session.today
        self._since = DayPicker(tr("From"), today - timedelta(days=7))
        self._until = DayPicker(tr("To"), today)
        self._all_days = Tick(tr("All days"), ticked=True)
        super().__init__(
            tr("Export"),
            field_grid([self._what, self._suffix, self._since, self._until]),
            None,
            row(Button(tr("Export"), self._ask_where), None, self._all_days),
        )
        self._what.currentIndexChanged.connect(self._offer_forms)
        self._all_days.toggled.connect(self._offer_days)
        self._offer_forms()
        self._offer_days()

    def _offer_forms(self) -> None:
        names = {".xlsx": "Excel (XLSX)", ".csv": "CSV", ".txt": tr("Hand record")}
        before = self._suffix.value if self._suffix.count() else None
        possible = SUFFIXES[self._what.value]
        self._suffix.offer({key: name for key, name in names.items() if key in possible}, before)

    def _offer_days(self) -> None:
        for picker in (self._since, self._until):
            picker.setDisabled(self._all_days.isChecked())

    def _days(self) -> Days | None:
        if self._all_days.isChecked():
            return None
        first, last = sorted((self._since.day, self._until.day))
        return first, last

    def _ask_where(self) -> None:
        name = "-".join((self._what.value, *map(str, dict.fromkeys(self._days() or ()))))
        choose_new_file(self, tr("Export"), Path(name + self._suffix.value), self._export)

    def _export(self, path: Path) -> None:
        what = self._what.value

        def written(count: int) -> None:
            said = (
                tr("Exported to {path}. Hands: {count:number}.", path=path, count=count)
                if what == "hands"
                else tr("Exported to {path}. Rows: {count:number}.", path=path, count=count)
            )
            self._job.notice.say(said, "good" if count else "warn")

        since, until = self._days() or (None, None)
        self._job.run(
            tr("Exporting"), partial(export, self._service, what, path, since, until), written
        )
