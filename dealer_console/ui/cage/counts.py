"""The cage's blind opener and closer, and what it draws from the vault."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from dealer_console.floor.cage.shifts import CloseCage, CountCage, DrawFromVault, OpenCage
from dealer_console.floor.core.ledger import Purpose
from dealer_console.floor.people.authority import CASHIER, SUPERVISOR
from dealer_console.service.cage import CageDesk, cage_desk
from dealer_console.service.service import CommandResult
from dealer_console.text import local
from dealer_console.text.say import tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.widgets.basic import Button, Notice
from dealer_console.ui.widgets.chips import ChipsEditor
from dealer_console.ui.widgets.fields import AmountField, TextField
from dealer_console.ui.widgets.form import DropDown, field_grid, figure_lines, read_field


def open_cage(session: Session, page: QWidget) -> None:
    _count(session, page, tr("The cage's opener"), OpenCage)


def count_cage(session: Session, page: QWidget, *, again: bool = False) -> None:
    title = tr("Recount") if again else tr("The cage's closer")
    _count(session, page, title, CountCage, lambda _: close_cage(session, page))


def _count(
    session: Session,
    page: QWidget,
    title: str,
    command: type[OpenCage | CountCage],
    done: Callable[[CommandResult], object] | None = None,
) -> None:
    about = tr("Count every chip in the cage, and then all the cash.")
    sheet = ActSheet(session, title, tr("Sign"), CASHIER, SUPERVISOR, about=about)
    chips = ChipsEditor(session.chips)
    sheet.add(chips)
    cash = sheet.field(AmountField(tr("Cash")))
    sheet.present(page, lambda: command(read_field(cash, cash.amount), chips.counts()), done)


def use_vault(session: Session, page: QWidget) -> None:
    sheet = ActSheet(session, tr("Vault"), tr("Sign"), CASHIER, SUPERVISOR)
    ways = {1: tr("From the vault to the cage"), -1: tr("From the cage to the vault")}
    way = sheet.field(DropDown(tr("Direction"), ways))
    fields = AmountField(tr("Cash")), AmountField(tr("Value of chips"))
    sheet.add(field_grid(fields))

    def command() -> DrawFromVault:
        cash, chips = (read_field(field, field.optional_amount) or 0 for field in fields)
        return DrawFromVault(way.value * cash, way.value * chips)

    sheet.present(page, command)


def close_cage(session: Session, page: QWidget) -> None:
    """Show what the closer found, and then close or count again."""
    session.ask(page, cage_desk, partial(_close, session, page))


def _close(session: Session, page: QWidget, desk: CageDesk) -> None:
    if desk.shift is None or not desk.cage.count_stands:
        return  # Another console has closed it, or moved money, since the count.
    shift, title = desk.shift, tr("Close the cage")
    variance, verdict = shift.moved(Purpose.VARIANCE), Notice()
    sheet = ActSheet(session, title, title, CASHIER, SUPERVISOR)
    figures = {
        tr("Opener"): local.money(shift.counts[0].total),
        tr("Vault and new tables"): local.signed(shift.moved(Purpose.ISSUE)),
        tr("Fills"): local.signed(shift.moved(Purpose.FILL)),
        tr("Credits"): local.signed(shift.moved(Purpose.CREDIT)),
        tr("Rulings"): local.signed(shift.moved(Purpose.RULING)),
        tr("Expected"): local.money(shift.expected_closer),
        tr("Counted"): local.money(shift.counts[-1].total),
    }
    sheet.add(figure_lines(figures), verdict)
    if variance:
        verdict.say(tr("Variance: {variance:signed}", variance=variance), "warn")
    else:
        verdict.say(tr("This count agrees with the journal."), "good")
    reason = TextField(tr("Reason"))
    if variance:
        sheet.field(reason)

    def recount() -> None:
        if not sheet.waiting:
            sheet.dismiss()
            count_cage(session, page, again=True)

    sheet.buttons.insertWidget(0, Button(tr("Recount"), recount))
    sheet.present(page, lambda: CloseCage(reason.text()))
