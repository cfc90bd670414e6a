"""Markers, receipts and statements, laid over any screen and ready to print.

ReportLab is slow to import, so the reports are imported when one is first asked for.
"""

from functools import partial

from PySide6.QtWidgets import QWidget

from dealer_console.floor.core.commands import Actor
from dealer_console.floor.credit.commands import PrintMarker
from dealer_console.floor.credit.events import AccountMoved
from dealer_console.service.service import CommandResult
from dealer_console.text.say import tr
from dealer_console.ui.background.session import Session


def open_marker(session: Session, parent: QWidget, serial: int, actor: Actor) -> None:
    """It is good for one paper, so that the next is a reprint."""
    from dealer_console.reports.counter_papers import marker_paper
    from dealer_console.ui.reports.preview import PreviewSheet

    sheet = PreviewSheet(session, tr("Marker {serial}", serial=serial), parent)
    sheet.viewer.delivered.connect(sheet.dismiss)
    record = partial(session.store, PrintMarker(serial), actor)
    sheet.viewer.show_numbered(partial(marker_paper, serial=serial), record)


def print_new_marker(
    session: Session, parent: QWidget, result: CommandResult, actor: Actor
) -> None:
    """If a sale was made on credit, the player has a marker to sign."""
    entry = result.event(AccountMoved)
    for serial in entry.markers if entry and entry.kind == "marker" else ():
        open_marker(session, parent, serial, actor)


def open_receipt(session: Session, parent: QWidget, payment: int) -> None:
    from dealer_console.reports.counter_papers import receipt_paper
    from dealer_console.ui.reports.preview import PreviewSheet

    sheet = PreviewSheet(session, tr("Receipt"), parent)
    sheet.viewer.show_report(partial(receipt_paper, number=payment))


def open_statement(session: Session, parent: QWidget, number: int) -> None:
    """Of the player with this number, for the last year."""
    from dealer_console.reports.statement import statement_for
    from dealer_console.ui.reports.preview import PreviewSheet

    sheet = PreviewSheet(session, tr("Statement"), parent)
    sheet.viewer.show_report(partial(statement_for, number=number))
