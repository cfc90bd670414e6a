"""The settings that belong to this computer, and not to the venue."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from dealer_console.engine.phrase import Refusal
from dealer_console.service.preferences import change_preferences
from dealer_console.service.upkeep import backup_folder
from dealer_console.store.location import Location
from dealer_console.text.say import say, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.manager.connect import DatabaseSheet
from dealer_console.ui.widgets.basic import Button, Label, Notice, Panel, column, row
from dealer_console.ui.widgets.files import choose_folder


class ComputerSettings(QWidget):
    """The settings' tab for this computer's database and backup folder.

    These are saved as soon as they are chosen. An address is shown without its password.
    """

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self.notice = session, Notice()
        database = Label(str(session.service.database.location), wrap=True)
        self._folder = Label(str(backup_folder()), wrap=True)
        advice = Label(tr("Best on another disk than the database."), "muted", wrap=True)
        other_database = Button(tr("Another database"), self._ask_database)
        other_folder = Button(tr("Another folder"), self._ask_folder)
        self.setLayout(
            column(
                self.notice,
                Panel(tr("Database"), row((database, 1), other_database)),
                Panel(tr("Backup folder"), row((column(self._folder, advice), 1), other_folder)),
                Panel(tr("Console's name"), Label(session.console)),
            )
        )
        # Everyone knows the practice manager's PIN, and these settings serve the live floor too.
        for button in (other_database, other_folder):
            button.setEnabled(not session.venue.practice)

    def _ask_database(self) -> None:
        sheet = DatabaseSheet(self._session.in_background, self._keep_database, needs_venue=True)
        sheet.open_over(self.window())

    def _keep_database(self, db: str) -> None:
        change_preferences(db=db)
        news = tr("From its next start, this console opens {place}.", place=Location.of(db))
        self.notice.say(news, "good")

    def _ask_folder(self) -> None:
        choose_folder(self, tr("Backup folder"), self._keep_folder)

    def _keep_folder(self, folder: Path) -> None:
        try:
            change_preferences(backup_folder=str(folder))
        except Refusal as refusal:
            self.notice.say(say(refusal.phrase))
        else:
            self._folder.setText(str(folder))
            self.notice.say(tr("Saved."), "good")
