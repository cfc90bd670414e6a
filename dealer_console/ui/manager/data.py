"""Data in and out, and looking after the database."""

from PySide6.QtWidgets import QWidget

from dealer_console.floor.people.authority import MANAGER
from dealer_console.text.say import tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.manager.export_panel import ExportPanel
from dealer_console.ui.manager.import_panel import ImportPanel
from dealer_console.ui.manager.job import Job
from dealer_console.ui.manager.upkeep import BackupPanel, VerifyPanel
from dealer_console.ui.widgets.basic import column, page_heading
from dealer_console.ui.widgets.form import boxed, even_grid


class DataPage(QWidget):
    """The page for exports, imports, verifying and backups, which run one at a time."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.job = job = Job(session)
        self._focused: QWidget | None = None
        manages = session.user is None or MANAGER.met_by(session.user)
        parts = (
            (ExportPanel, ImportPanel, VerifyPanel, BackupPanel)
            if manages
            else (ExportPanel, VerifyPanel)
        )
        self._panels = panels = boxed(even_grid((part(session, job) for part in parts), 2, gap=14))
        job.busy.connect(self._hold)
        heading = page_heading(tr("Data"), about=str(session.service.database.location))
        self.setLayout(column(heading, panels, job, None, gap=14, margin=20))

    def _hold(self, busy: bool) -> None:
        """Disabling the panels takes the focus from them, so it is given back afterwards."""
        if busy:
            self._focused = self._panels.focusWidget()
        self._panels.setDisabled(busy)
        if not busy and self._focused and self.isVisible():
            self._focused.setFocus()
