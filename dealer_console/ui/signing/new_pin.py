"""Choosing a PIN of one's own."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from dealer_console.engine.phrase import Illegal, Refusal
from dealer_console.floor.people.staff_records import Staff
from dealer_console.service.pins import change_pin
from dealer_console.text.say import say, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.widgets.fields import PinField
from dealer_console.ui.widgets.form import field_grid
from dealer_console.ui.widgets.sheet import Sheet


class NewPin(QWidget):
    """A PIN, typed twice."""

    def __init__(self) -> None:
        super().__init__()
        self._fields = PinField(tr("New PIN")), PinField(tr("New PIN again"))
        self.setLayout(field_grid(self._fields))

    def pin(self) -> str:
        first, again = self._fields
        if first.text() != again.text():
            first.clear()
            again.clear()
            first.setFocus()
            raise Illegal("pin-differs")
        return first.text()


class OwnPinSheet(Sheet):
    """Someone types their present PIN, and a new one twice."""

    def __init__(
        self,
        session: Session,
        owner: Staff,
        why: str = "",
        done: Callable[[], object] | None = None,
    ) -> None:
        about = " ".join((why, tr("A PIN is 4 to 12 digits."))).strip()
        super().__init__(tr("Change PIN"), tr("Save"), about=about)
        self._session, self._owner, self._done = session, owner, done
        self._old, self._new = self.field(PinField(tr("Present PIN"))), NewPin()
        self.add(self._new)

    def submit(self) -> None:
        session, owner, old, new = self._session, self._owner, self._old.text(), self._new.pin()

        def work() -> None:
            command = change_pin(session.service, owner.badge or str(owner.number), old, new)
            session.store(command, session.actor(owner.id))

        def changed(_: None) -> None:
            self.dismiss()
            if self._done:
                self._done()

        self.wait()
        session.in_turn(self, work, changed, self.refuse)


def change_temporary_pin(
    session: Session, screen: QWidget, refusal: Refusal, done: Callable[[], object]
) -> None:
    """If a PIN was refused because a manager chose it, have its owner choose another."""
    if refusal.code == "pin-temporary":
        owner = session.staff[str(refusal.phrase.values["staff_id"])]
        OwnPinSheet(session, owner, say(refusal.phrase), done).open_over(screen)
