"""Opening one paper over any screen, ready to print: a report, a sheet, a slip, a receipt.

ReportLab is slow to import, so each paper is imported when it is first asked for.
"""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.cage.slips import PrintSlip
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.credit.commands import PrintMarker
from dealer_console.floor.credit.events import AccountMoved
from dealer_console.service.queries import the
from dealer_console.service.service import CommandResult
from dealer_console.text.say import tr
from dealer_console.ui.background.session import Session

if TYPE_CHECKING:
    from dealer_console.ui.reports.viewer import Viewer


def preview(session: Session, parent: QWidget, title: str, *, once: bool = False) -> "Viewer":
    """Open an empty preview. With `once` it closes after one paper, and the next is a reprint."""
    from dealer_console.ui.reports.preview import PreviewSheet

    sheet = PreviewSheet(session, title, parent)
    if once:
        sheet.viewer.delivered.connect(sheet.dismiss)
    return sheet.viewer


def open_shift_report(session: Session, parent: QWidget, table_id: str, shift_id: str) -> None:
    from dealer_console.reports.shift import shift_paper

    paper = partial(shift_paper, table_id=table_id, shift_id=shift_id)
    preview(session, parent, tr("Shift report")).show_report(paper)


def open_dispute_sheet(session: Session, parent: QWidget, table_id: str, dispute_id: str) -> None:
    from dealer_console.reports.dispute_sheet import dispute_paper

    paper = partial(dispute_paper, table_id=table_id, dispute_id=dispute_id)
    preview(session, parent, tr("Dispute sheet")).show_report(paper)


def open_slip(session: Session, parent: QWidget, serial: int, actor: Actor) -> None:
    from dealer_console.reports.slip import slip_paper

    def record() -> None:
        slip = session.patiently(lambda: session.service.query(the, Slip, CAGE, str(serial)))
        session.store(PrintSlip(slip.table_id, serial), actor)

    viewer = preview(session, parent, tr("Slip {serial}", serial=serial), once=True)
    viewer.show_numbered(partial(slip_paper, serial=serial), record)


def open_marker(session: Session, parent: QWidget, serial: int, actor: Actor) -> None:
    from dealer_console.reports.counter_papers import marker_paper

    record = partial(session.store, PrintMarker(serial), actor)
    viewer = preview(session, parent, tr("Marker {serial}", serial=serial), once=True)
    viewer.show_numbered(partial(marker_paper, serial=serial), record)


def print_new_marker(
    session: Session, parent: QWidget, result: CommandResult, actor: Actor
) -> None:
    """If a sale was made on credit, the player has a marker to sign."""
    entry = result.event(AccountMoved)
    for serial in entry.markers if entry and entry.kind == "marker" else ():
        open_marker(session, parent, serial, actor)


def open_receipt(session: Session, parent: QWidget, payment: int) -> None:
    from dealer_console.reports.counter_papers import receipt_paper

    preview(session, parent, tr("Receipt")).show_report(partial(receipt_paper, number=payment))


def open_statement(session: Session, parent: QWidget, number: int) -> None:
    """The statement of the player with this number, for the last year."""
    from dealer_console.reports.statement import statement_for

    preview(session, parent, tr("Statement")).show_report(partial(statement_for, number=number))
