"""A paper laid over any screen, ready to print."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.cage.slips import PrintSlip
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.core.records import CAGE
from dealer_console.reports.dispute_sheet import dispute_paper
from dealer_console.reports.shift import shift_paper
from dealer_console.reports.slip import slip_paper
from dealer_console.service.queries import the
from dealer_console.text.say import tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.reports.viewer import Viewer
from dealer_console.ui.widgets.basic import ENTER_KEYS
from dealer_console.ui.widgets.sheet import Sheet

_WIDEST, _AROUND_X, _AROUND_Y = 980, 100, 116


class PreviewSheet(Sheet):
    """Enter prints, and Escape closes."""

    def __init__(self, session: Session, title: str, parent: QWidget) -> None:
        super().__init__(title, keypad=False)
        self.viewer = Viewer(session)
        self.buttons.removeWidget(self.cancel_button)
        self.viewer.tools.addWidget(self.cancel_button)
        self.add(self.viewer)
        self.open_over(parent)
        self.viewer.pages.setFocus(Qt.FocusReason.OtherFocusReason)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width() - _AROUND_X, self.height() - _AROUND_Y
        self.viewer.setFixedSize(max(min(width, _WIDEST), 200), max(height, 200))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.viewer.choose_printer()


def open_shift_report(
    session: Session, parent: QWidget, table_id: str, shift_id: str
) -> PreviewSheet:
    sheet = PreviewSheet(session, tr("Shift report"), parent)
    sheet.viewer.show_report(partial(shift_paper, table_id=table_id, shift_id=shift_id))
    return sheet


def open_dispute_sheet(
    session: Session, parent: QWidget, table_id: str, dispute_id: str
) -> PreviewSheet:
    sheet = PreviewSheet(session, tr("Dispute sheet"), parent)
    sheet.viewer.show_report(partial(dispute_paper, table_id=table_id, dispute_id=dispute_id))
    return sheet


def open_slip(session: Session, parent: QWidget, serial: int, actor: Actor) -> PreviewSheet:
    """It is good for one paper, so that the next is a reprint."""
    sheet = PreviewSheet(session, tr("Slip {serial}", serial=serial), parent)
    sheet.viewer.delivered.connect(sheet.dismiss)

    def record() -> None:
        slip = session.patiently(lambda: session.service.query(the, Slip, CAGE, str(serial)))
        session.store(PrintSlip(slip.table_id, serial), actor)

    sheet.viewer.show_numbered(partial(slip_paper, serial=serial), record)
    return sheet
