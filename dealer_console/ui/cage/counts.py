"""The cage's blind opener and closer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from dealer_console.floor.cage.records import CageShift
from dealer_console.floor.cage.shifts import CloseCage, CountCage, OpenCage
from dealer_console.floor.cage.vault import StockCount
from dealer_console.floor.core.ledger import Purpose, value_of
from dealer_console.floor.people.authority import CASHIER, SUPERVISOR
from dealer_console.service.cage import CageDesk, cage_desk
from dealer_console.service.service import CommandResult
from dealer_console.text import local
from dealer_console.text.say import name_of, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.signing.reasons import ask_reason
from dealer_console.ui.widgets.basic import Label
from dealer_console.ui.widgets.cash import CashField
from dealer_console.ui.widgets.chips import ChipsEditor
from dealer_console.ui.widgets.fields import TextField
from dealer_console.ui.widgets.form import read_field


def open_cage(session: Session, page: QWidget) -> None:
    count_stock(
        session, page, tr("The cage's opener"), OpenCage, lambda _: explain_opener(session, page)
    )


def explain_opener(session: Session, page: QWidget) -> None:
    """Ask for the reason, if the opener differs from the last closer and has none yet."""

    def ask(desk: CageDesk) -> None:
        if desk.shift and desk.owed_reason:
            differences = desk.shift.cash_difference, desk.shift.chip_difference
            figures = dict(
                zip((tr("Cash"), tr("Chips")), map(local.signed, differences), strict=True)
            )
            ask_reason(session, page, desk.owed_reason, figures)

    session.ask(page, cage_desk, ask)


def count_cage(session: Session, page: QWidget, *, again: bool = False) -> None:
    title = tr("Recount") if again else tr("The cage's closer")
    count_stock(session, page, title, CountCage, lambda _: close_cage(session, page))


def count_stock(
    session: Session,
    page: QWidget,
    title: str,
    command: type[StockCount],
    done: Callable[[CommandResult], object],
) -> None:
    about = tr("Count every chip, and then the cash by note and coin.")
    sheet = ActSheet(session, title, tr("Sign"), CASHIER, SUPERVISOR, about=about)
    chips = ChipsEditor(session.venue.pieces)
    sheet.add(chips)
    sheet.typed_work = chips.counts
    cash = CashField(tr("Cash"), session.venue.notes_and_coins)
    sheet.add(cash.with_button())
    sheet.present(
        page, lambda: command(read_field(cash, cash.amount), chips.counts(), cash.notes), done
    )


def close_cage(session: Session, page: QWidget) -> None:
    """Show what the closer found, and then close or count again."""
    session.ask(page, cage_desk, partial(_close, session, page))


def _close(session: Session, page: QWidget, desk: CageDesk) -> None:
    if desk.shift is None or not desk.cage.count_stands:
        return  # Another console has closed it, or moved money, since the count.
    shift, title = desk.shift, tr("Close the cage")
    sheet = ActSheet(session, title, title, CASHIER, SUPERVISOR, width=560)
    sheet.add(_reconciliation(shift))
    reason, (cash, chips) = TextField(tr("Reason")), shift.found
    if cash or chips:
        words = tr("Variance: cash {cash:signed}, chips {chips:signed}", cash=cash, chips=chips)
        sheet.add_notice(words, "warn")
        sheet.field(reason)
    else:
        sheet.add_notice(tr("This count agrees with the journal."), "good")

    sheet.add_way_out(tr("Recount"), partial(count_cage, session, page, again=True))
    sheet.present(page, lambda: CloseCage(reason.text()))


def _reconciliation(shift: CageShift) -> QGridLayout:
    """Cash and chips side by side, from the opener to the count."""
    first, last = shift.counts[0], shift.counts[-1]
    moves = (shift.cash_moves, shift.chip_moves)
    purposes = {
        name_of("purpose", purpose): purpose
        for purpose in Purpose
        if purpose != Purpose.VARIANCE and any(purpose in one for one in moves)
    }
    lines = {
        "": [tr("Cash"), tr("Chips")],
        tr("Opener"): [local.money(first.cash), local.money(value_of(first.chips))],
        **{
            name: [local.signed(one.get(why, 0)) for one in moves] for name, why in purposes.items()
        },
        tr("Expected"): [local.money(shift.expected_cash), local.money(shift.expected_chips)],
        tr("Counted"): [local.money(last.cash), local.money(value_of(last.chips))],
    }
    grid = QGridLayout()
    for line, (name, figures) in enumerate(lines.items()):
        grid.addWidget(Label(name, "muted"), line, 0)
        for place, figure in enumerate(figures, start=1):
            grid.addWidget(Label(figure), line, place, Qt.AlignmentFlag.AlignRight)
    return grid
