"""The automatic backup at the end of each gaming day."""

import sys
from pathlib import Path

from PySide6.QtCore import QElapsedTimer, QObject, QProcess, QProcessEnvironment, QTimer

from dealer_console.engine.phrase import Refusal
from dealer_console.ui.background.session import Session

_LOOK_MILLISECONDS = 60_000
_RETRY_MILLISECONDS = 3_600_000


class AutoBackup(QObject):
    """Runs `backup --daily` as its own process, so that verifying never slows a dealer's keys."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._since_try = QElapsedTimer()
        self.process = QProcess(self)
        self.process.finished.connect(self._finished)
        self._timer = QTimer(self, interval=_LOOK_MILLISECONDS)
        self._timer.timeout.connect(self.look)
        self._timer.start()

    def look(self) -> None:
        resting = self._since_try.isValid() and not self._since_try.hasExpired(_RETRY_MILLISECONDS)
        running = self.process.state() != QProcess.ProcessState.NotRunning
        if self._session.link_up and not resting and not running:
            self._session.in_background(self, self._due, self._start, self._failed)

    def stop(self) -> None:
        """An unfinished backup is given up, and taken again at the next start."""
        self._timer.stop()
        self.process.finished.disconnect(self._finished)
        self.process.terminate()
        if not self.process.waitForFinished(2_000):
            self.process.kill()
            self.process.waitForFinished()

    def _due(self) -> Path | None:
        from dealer_console.service.upkeep import daily_backup_due

        return daily_backup_due(self._session.service)

    def _start(self, due: Path | None) -> None:
        if due is None:
            return
        self._since_try.start()
        # The address may hold a password, which every user could read in the arguments.
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert(
            "DEALER_CONSOLE_DB", self._session.service.database.location.with_password
        )
        environment.insert("PYTHONIOENCODING", "utf-8")
        self.process.setProcessEnvironment(environment)
        program = [] if getattr(sys, "frozen", False) else ["-m", "dealer_console"]
        self.process.start(sys.executable, [*program, "backup", "--daily"])

    def _finished(self, status: int) -> None:
        if status:
            said = bytes(self.process.readAllStandardError().data()).decode(errors="replace")
            why = said.strip().removeprefix("dealer-console: ")
            self._failed(Refusal("backup-automatic-failed", why=why))

    def _failed(self, refusal: Refusal) -> None:
        self._since_try.start()
        self._session.trouble.emit(refusal)
