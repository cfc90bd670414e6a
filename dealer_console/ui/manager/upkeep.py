"""Verifying the journal, rebuilding its summaries, and backing it up."""

from functools import partial
from pathlib import Path

from dealer_console.engine.phrase import Phrase
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.authority import MANAGER
from dealer_console.floor.upkeep.backups import Backups, NameBackupComputer
from dealer_console.output import made_folder
from dealer_console.service import upkeep
from dealer_console.service.daily_backup import backups, this_computer
from dealer_console.service.findings import Findings
from dealer_console.service.progress import Progress
from dealer_console.text.say import say, tr
from dealer_console.ui.background.live_query import LiveQuery
from dealer_console.ui.background.session import Session
from dealer_console.ui.manager.job import Job
from dealer_console.ui.widgets.basic import Button, Label, Panel, row
from dealer_console.ui.widgets.fields import TextField
from dealer_console.ui.widgets.files import choose_new_file
from dealer_console.ui.widgets.form import captioned
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.table import DataColumn, DataTable


class VerifyPanel(Panel):
    """The Data page's panel for verifying the journal and rebuilding its summaries."""

    def __init__(self, session: Session, job: Job) -> None:
        self._database, self._job = session.service.database, job
        self._hash = TextField(
            tr("Hash from a printed shift report"), hint=tr("Optional"), limit=200
        )
        about = tr("Checks every hash, balance and slip number, and settles every hand again.")
        manages = session.user is None or MANAGER.met_by(session.user)
        rebuild = [Button(tr("Rebuild"), self._ask_rebuild)] if manages else []
        super().__init__(
            tr("Verify"),
            Label(about, "muted", wrap=True),
            captioned(self._hash),
            None,
            row(Button(tr("Verify"), self._verify), *rebuild, None),
        )

    def _verify(self) -> None:
        hashes = [typed] if (typed := self._hash.text().strip()) else []
        self._job.run(tr("Verifying"), partial(upkeep.verify, self._database, hashes), self._show)

    def _show(self, found: Findings) -> None:
        if found.fault_count:
            self._job.notice.say(tr("Faults found: {count:number}", count=found.fault_count))
        else:
            sound = tr(
                "The journal is sound. Events: {events:number}. Hands: {hands:number}.",
                events=found.events,
                hands=found.hands,
            )
            self._job.notice.say(sound, "good")
        lines = [(True, what) for what in found.faults] + [(False, what) for what in found.notices]
        if lines:
            self._list(lines)

    def _list(self, lines: list[tuple[bool, Phrase]]) -> None:
        columns: list[DataColumn[tuple[bool, Phrase]]] = [
            DataColumn(
                tr("Kind"),
                lambda line: tr("Fault") if line[0] else tr("Notice"),
                tone=lambda line: "bad" if line[0] else "info",
            ),
            DataColumn(tr("Finding"), lambda line: say(line[1]), wide=True),
        ]
        table = DataTable(tr("Findings"), columns, "")
        table.setMinimumHeight(420)
        sheet = Sheet(tr("Findings"), about=self._job.notice.message, keypad=False, width=1040)
        sheet.add(table)
        sheet.open_over(self.window())
        table.show_rows(lines)

    def _ask_rebuild(self) -> None:
        about = tr(
            "Computes every summary again from the journal, which is not changed. "
            "All tables wait until it is done."
        )
        sheet = Sheet(tr("Rebuild"), tr("Rebuild"), about=about, keypad=False)

        def rebuild() -> None:
            sheet.dismiss()
            self._job.run(
                tr("Rebuilding"),
                partial(upkeep.rebuild, self._database),
                lambda _: self._job.notice.say(tr("The summaries have been rebuilt."), "good"),
            )

        sheet.on_submit = rebuild
        sheet.open_over(self.window())


class BackupPanel(Panel):
    """The Data page's panel for taking a backup, with the state of the daily one."""

    def __init__(self, session: Session, job: Job) -> None:
        self._session, self._job = session, job
        about = tr(
            "Play goes on meanwhile, and the copy is verified. A live venue is also backed up "
            "by itself at the end of each gaming day."
        )
        now = Button(tr("Back up now"), self._to_folder)
        elsewhere = Button(tr("Save a copy"), self._ask_where)
        self.daily, self.here = Label(wrap=True), Button(tr("Back up daily here"), self._name_here)
        self.here.hide()
        super().__init__(
            tr("Backup"),
            Label(about, "muted", wrap=True),
            row((self.daily, 1), self.here),
            None,
            row(now, elsewhere, None),
        )
        if not session.venue.practice:
            LiveQuery(session, self, backups, self._show_daily, [VENUE])

    def _show_daily(self, state: Backups) -> None:
        last = tr("No daily backup has been taken yet.")
        if state.last_day:
            last = tr(
                "Last daily backup: {day:day}, on {by}.", day=state.last_day, by=state.last_by
            )
        on_server = self._session.service.database.location.path is None
        if on_server and state.named:
            last += " " + tr("{computer} takes them.", computer=state.named)
        self.daily.setText(last)
        self.here.setVisible(on_server and state.named != this_computer())

    def _name_here(self) -> None:
        self._session.execute(self, NameBackupComputer(this_computer()), self._session.actor())

    def _name(self) -> Path:
        kind = "practice" if self._session.venue.practice else "backup"
        return Path(f"{kind}-{self._session.service.now():%Y-%m-%d-%H%M%SZ}.db")

    def _to_folder(self) -> None:
        self._back_up(self._name())

    def _ask_where(self) -> None:
        choose_new_file(self, tr("Backup"), self._name(), self._back_up)

    def _back_up(self, path: Path) -> None:
        """A bare name goes in the backup folder."""
        database = self._session.service.database

        def work(progress: Progress) -> Path:
            whole = path if path.is_absolute() else made_folder(upkeep.backup_folder()) / path
            upkeep.back_up(database, whole, progress)
            return whole

        self._job.run(tr("Backing up"), work, self._written)

    def _written(self, path: Path) -> None:
        self._job.notice.say(tr("Backed up to {path}, and verified.", path=path), "good")
