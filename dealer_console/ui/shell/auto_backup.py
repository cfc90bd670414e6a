"""The automatic backup at the end of each gaming day."""

import sys
import uuid
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QDir, QObject, QProcess, QProcessEnvironment, QTimer

from dealer_console.engine.phrase import Refusal
from dealer_console.store.errors import StoreError
from dealer_console.ui.background.session import Session

_LOOK_MILLISECONDS = 60_000
_STOP_MILLISECONDS = 5_000


class AutoBackup(QObject):
    """Claims the day's backup, if it is this computer's to take, and runs `backup --daily`.

    That is a process of its own, so that verifying never slows a dealer's keys. A console that
    belongs to a table is no part of the back office, whoever signs in at it.
    """

    def __init__(self, session: Session, *, at_table: bool = False) -> None:
        super().__init__(session)
        self._session, self._at_table = session, at_table
        self.process = QProcess(self)
        self._stop_file = Path(QDir.tempPath(), f"dealer-console-stop-{uuid.uuid4().hex}")
        self.process.finished.connect(self._finished)
        self._timer = QTimer(self, interval=_LOOK_MILLISECONDS)
        self._timer.timeout.connect(self.look)
        self._timer.start()

    def look(self) -> None:
        running = self.process.state() != QProcess.ProcessState.NotRunning
        if self._session.link_up and not (self._session.alone or running):
            self._session.in_background(self, self._claim, self._start)

    def stop(self) -> None:
        """An unfinished backup is given up, and taken again when its claim has lapsed."""
        self._timer.stop()
        self.process.finished.disconnect(self._finished)
        if self.process.state() == QProcess.ProcessState.NotRunning:
            return
        # Not `terminate`, which on Windows only asks a program's windows to close.
        with suppress(OSError):
            self._stop_file.touch()
        answering = self._session.link_up and not self._session.alone
        if not (answering and self.process.waitForFinished(_STOP_MILLISECONDS)):
            self.process.kill()  # The next backup clears away what this one leaves.
            self.process.waitForFinished()
        self._stop_file.unlink(missing_ok=True)

    def _claim(self) -> bool:
        from dealer_console.service.daily_backup import claim_daily_backup

        session = self._session
        if session.service.clock_doubt():
            return False  # The other process would believe the clock.
        back_office = session.user is not None and not self._at_table
        try:
            return claim_daily_backup(session.service, back_office=back_office)
        except StoreError:
            return False  # The console says so elsewhere, and this is tried again in a minute.

    def _start(self, claimed: bool) -> None:
        if not claimed:
            return
        # The address may hold a password, which every user could read in the arguments.
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert(
            "DEALER_CONSOLE_DB", self._session.service.database.location.with_password
        )
        environment.insert("PYTHONIOENCODING", "utf-8")
        self.process.setProcessEnvironment(environment)
        program = [] if getattr(sys, "frozen", False) else ["-m", "dealer_console"]
        command = ["backup", "--daily", "--stop-file", str(self._stop_file)]
        self.process.start(sys.executable, [*program, *command])

    def _finished(self, status: int) -> None:
        if status:
            said = bytes(self.process.readAllStandardError().data()).decode(errors="replace")
            why = said.strip().removeprefix("dealer-console: ")
            self._session.trouble.emit(Refusal("backup-automatic-failed", why=why))
