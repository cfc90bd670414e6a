"""Recording a self-exclusion, and undoing a mistaken one."""

from PySide6.QtWidgets import QWidget

from dealer_console.floor.people.authority import MANAGER
from dealer_console.floor.people.exclusion import ExcludePlayer, UndoExclusion
from dealer_console.floor.people.identity import CHECKER
from dealer_console.service.queries import Person
from dealer_console.text.identity import exclusion_text
from dealer_console.text.say import tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.players.details import DayField
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.widgets.form import DropDown, field_grid


def exclude(session: Session, page: QWidget, person: Person) -> None:
    about = tr(
        "At the player's own request. Nobody can then sell them chips, or end it early. Their own "
        "money is still paid out."
    )
    sheet = ActSheet(session, person.label, tr("Self-exclude"), CHECKER, about=about, width=520)
    starts = DayField(tr("First day"), session.today.isoformat())
    ends = DayField(tr("Last day, or empty for no end"))
    sheet.add(field_grid([starts, ends]))
    reason = sheet.reason()

    def command() -> ExcludePlayer:
        first = starts.day() or session.today
        return ExcludePlayer(person.player.id, first, ends.day(), reason.text())

    sheet.present(page, command)


def undo_exclusion(session: Session, page: QWidget, person: Person) -> None:
    about = tr("Only for one that was entered by mistake. It goes on the exception list.")
    sheet = ActSheet(session, person.label, tr("Undo"), MANAGER, MANAGER, about=about, width=520)
    standing = (one for one in person.player.exclusions if not one.over(session.today))
    which = DropDown(tr("Self-exclusion"), {one.bar: exclusion_text(one) for one in standing})
    sheet.field(which)
    reason = sheet.reason()
    sheet.present(page, lambda: UndoExclusion(person.player.id, which.value, reason.text()))
