"""Asking for the reason that a stored count is waiting for."""

from PySide6.QtWidgets import QWidget

from dealer_console.floor.tables.reasons import GiveReason, OwedReason
from dealer_console.service.service import CommandResult
from dealer_console.text.say import tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.widgets.form import figure_lines


def ask_reason(
    session: Session,
    page: QWidget,
    owed: OwedReason,
    figures: dict[str, str],
    advice: str = "",
) -> None:
    about = tr("The count is kept as it was entered. Its difference needs a written reason.")
    about = f"{about} {advice}".strip()
    sheet = ActSheet(session, tr("Give the reason"), tr("Save"), owed.need, about=about)
    sheet.add(figure_lines(figures))
    reason = sheet.reason()
    sheet.present(page, lambda: GiveReason(owed.stream, owed.key, reason.text()))


def reason_owed_for(result: CommandResult) -> OwedReason | None:
    """The reason that a count which was just stored is waiting for, if any."""
    return next((one for one in result.records if isinstance(one, OwedReason)), None)
