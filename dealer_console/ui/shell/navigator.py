"""What the shell's screens may ask of the shell."""

from typing import Protocol

from dealer_console.floor.people.staff_records import Staff
from dealer_console.service.service import Service
from dealer_console.ui.background.worker import Worker
from dealer_console.ui.shell.window import Window


class Navigator(Protocol):
    """Moves the window between screens, and between the live floor and practice."""

    window: Window
    worker: Worker
    kiosk: bool
    practising: bool
    own_table: str | None

    @property
    def db(self) -> str: ...

    def go_practice(self) -> None: ...

    def go_live(self) -> None: ...

    def use_database(self, db: str) -> None: ...

    def enter_new_venue(self, service: Service) -> None: ...

    def show_welcome(self) -> None: ...

    def show_home(self) -> None: ...

    def show_office(self, user: Staff, page: str = "") -> None: ...

    def show_table(self, table_id: str) -> None: ...

    def show_training(self) -> None: ...
