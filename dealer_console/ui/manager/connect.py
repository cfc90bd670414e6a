"""Choosing this computer's database: a PostgreSQL server, or a file."""

from collections.abc import Callable
from urllib.parse import quote

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLineEdit

from dealer_console.engine.phrase import Refusal
from dealer_console.service.startup import open_venue
from dealer_console.store.location import Location
from dealer_console.text.say import tr
from dealer_console.ui.background.worker import Failed
from dealer_console.ui.widgets.basic import Label
from dealer_console.ui.widgets.fields import DigitsField, TextField
from dealer_console.ui.widgets.form import captioned, field_grid, required
from dealer_console.ui.widgets.sheet import Sheet

Submit = Callable[[QObject, Callable[[], str], Callable[[str], object], Failed], None]
"""Runs work off the window's thread, as `Worker.submit` does."""


class DatabaseSheet(Sheet):
    """The form for choosing a server or a file.

    `chosen` is given the database once it has answered, and with `needs_venue` holds one.
    """

    def __init__(
        self, submit: Submit, chosen: Callable[[str], object], *, needs_venue: bool = False
    ) -> None:
        about = tr("The password is kept in a file that only this computer's user can read.")
        super().__init__(tr("Database"), tr("Connect"), about=about, keypad=False, width=560)
        self._submit, self._chosen, self._needs_venue = submit, chosen, needs_venue
        self._host = TextField(tr("Server"), limit=200)
        self._port = DigitsField(tr("Port"), limit=5)
        self._port.setText("5432")
        self._name = TextField(tr("Database name"), "casino", limit=100)
        self._user = TextField(tr("User"), limit=100)
        self._password = TextField(tr("Password"), limit=200)
        self._password.setEchoMode(QLineEdit.EchoMode.Password)
        self._file = TextField(tr("File"))
        server = field_grid([self._host, self._port, self._user, self._password, self._name])
        self.add(
            server,
            Label(tr("Or, for a venue with one computer:"), "muted", wrap=True),
            captioned(self._file),
        )

    def submit(self) -> None:
        db = self._typed()

        def check() -> str:
            if service := open_venue(db):
                service.close()
            elif self._needs_venue:
                raise Refusal("venue-not-there", place=str(Location.of(db)))
            return db

        self.wait()
        self._submit(self, check, self._answered, self.refuse)

    def _typed(self) -> str:
        if path := self._file.text().strip():
            return path if "://" in path else str(Location.of(path))
        host, user, name = map(required, (self._host, self._user, self._name))
        password = quote(self._password.text(), safe="")
        host = f"[{host}]" if ":" in host and not host.startswith("[") else host
        place = f"{host}:{self._port.text() or 5432}/{quote(name, safe='')}"
        return f"postgresql://{quote(user, safe='')}:{password}@{place}"

    def _answered(self, db: str) -> None:
        try:
            self._chosen(db)
        except Refusal as refusal:
            self.refuse(refusal)
        else:
            self.dismiss()
