"""Choosing a PIN of one's own."""

from collections.abc import Callable

from PySide6.QtCore import Signal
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
    """The form for changing one's own PIN. It asks for the `present` one unless it is given."""

    changed = Signal(str)
    """The new PIN, once it is stored."""

    def __init__(self, session: Session, owner: Staff, why: str = "", present: str = "") -> None:
        about = " ".join((why, tr("A PIN is 4 to 12 digits."))).strip()
        super().__init__(tr("Change PIN"), tr("Save"), about=about)
        self._session, self._owner = session, owner
        self._present = present
        self._asked = None if present else self.field(PinField(tr("Present PIN")))
        self._new = NewPin()
        self.add(self._new)

    def submit(self) -> None:
        session, owner, new = self._session, self._owner, self._new.pin()
        old = self._asked.text() if self._asked else self._present

        def work() -> None:
            command = change_pin(session.service, owner.badge or str(owner.number), old, new)
            session.store(command, session.actor(owner.id))

        def stored(_: None) -> None:
            self.dismiss()
            self.changed.emit(new)

        self.wait()
        session.in_turn(self, work, stored, self.refuse)


def change_temporary_pin(
    session: Session,
    screen: QWidget,
    refusal: Refusal,
    field: PinField,
    retry: Callable[[], object],
) -> OwnPinSheet:
    """Have its owner replace the PIN in `field`, which was refused because a manager chose it.

    The new PIN then takes its place, and `retry` does what it was typed for.
    """
    owner = session.staff[str(refusal.phrase.values["staff_id"])]
    sheet = OwnPinSheet(session, owner, say(refusal.phrase), field.text())
    field.clear()
    field.setFocus()
    sheet.changed.connect(field.setText)
    sheet.changed.connect(lambda: retry())
    sheet.open_over(screen)
    return sheet
