"""The queue of fills and credits, and the cage's signatures on them."""

from collections.abc import Callable

from PySide6.QtWidgets import QVBoxLayout, QWidget

from dealer_console.floor.cage.paper_slips import AnswerPaperSlip, ReversePaperSlip
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.cage.slips import (
    ReceiveSlip,
    RejectSlip,
    SendSlip,
    SlipCommand,
    VoidSlip,
    sender_of,
)
from dealer_console.floor.people.authority import ANYONE, CASHIER, SUPERVISOR, Need
from dealer_console.service.cage import CageDesk
from dealer_console.text import local
from dealer_console.text.say import dotted, name_of, tr, trc
from dealer_console.text.slips import slip_title
from dealer_console.ui.background.session import Session
from dealer_console.ui.reports.papers import open_slip
from dealer_console.ui.signing.act_button import ActButton
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.widgets.basic import Button, Label, Panel, column, row
from dealer_console.ui.widgets.chips import chips_listed
from dealer_console.ui.widgets.form import TAB_MARGINS, boxed, scrolled
from dealer_console.ui.widgets.table import DataColumn, DataTable
from dealer_console.ui.widgets.theme import Tone

_TONES: dict[str, Tone] = {
    "requested": "warn",
    "sent": "info",
    "rejected": "bad",
    "unconfirmed": "warn",
}


def _title(slip: Slip) -> str:
    return dotted(slip_title(slip), slip.table_name)


class SlipsTab(QWidget):
    """The cage's tab of slips: their queue, and beside it the chosen one with its buttons."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: Slip | None = None
        zone = session.venue.zone
        columns: list[DataColumn[Slip]] = [
            DataColumn(tr("No."), lambda slip: str(slip.serial), right=True),
            DataColumn(tr("Time"), lambda slip: local.clock(slip.signatures[0].at, zone)),
            DataColumn(tr("Table"), lambda slip: slip.table_name),
            DataColumn(tr("Kind"), lambda slip: name_of("slip-kind", slip.kind), wide=True),
            DataColumn(tr("Amount"), lambda slip: local.money(slip.total), right=True),
            DataColumn(
                tr("Status"),
                lambda slip: name_of("slip-status", slip.status),
                tone=lambda slip: _TONES.get(slip.status),
            ),
        ]
        empty = tr("No slips yet. A fill or credit appears here when a supervisor requests it.")
        self.queue = DataTable(tr("Slips"), columns, empty)
        self.queue.chosen.connect(self._show_slip)
        if not session.only_reads:
            self.queue.opened.connect(self._sign)
        self._details = scrolled(column())
        self._sign_button = ActButton(session, "", self._sign, "primary")
        self._reject_button = ActButton(session, tr("Reject"), self._reject, "danger")
        self._void_button = ActButton(session, trc("verb", "Void"), self._void, "danger")
        signing = row(self._sign_button, self._reject_button)
        self._reverse_button = ActButton(session, tr("Reverse"), self._reverse, "danger")
        others = row(Button(tr("Print"), self._print), self._void_button, self._reverse_button)
        self._panel = Panel("", (self._details, 1), signing, others)
        self._panel.setFixedWidth(410)
        self.setLayout(row((self.queue, 1), self._panel, gap=14))
        self.setContentsMargins(TAB_MARGINS)
        self._panel.hide()

    def show_desk(self, desk: CageDesk) -> None:
        self.queue.show_rows(desk.slips, key=lambda slip: slip.serial)
        self.queue.keep_one_chosen()

    def _show_slip(self, slip: Slip | None) -> None:
        self._panel.setVisible(slip is not None)
        if slip is None or slip == self._shown:
            return
        self._shown = slip
        lines = [Label(_title(slip), "heading", wrap=True), self._chips(slip)]
        self._details.hold(boxed(column(*lines, self._signatures(slip), None)))
        passes = tr("Send") if slip.kind == "fill" else tr("Receive")
        self._sign_button.setText(tr("Confirm") if slip.on_paper else passes)
        self._reverse_button.setVisible(slip.on_paper and slip.status == "received")
        self._sign_button.setVisible(slip.awaits_cage)
        self._reject_button.setVisible(
            slip.awaits_cage and (slip.kind == "credit" or slip.on_paper)
        )
        self._void_button.setVisible(slip.index_entry().live)

    def _chips(self, slip: Slip) -> QWidget:
        return boxed(chips_listed(slip.chips, self._session.venue.pieces))

    def _signatures(self, slip: Slip) -> QVBoxLayout:
        lines = column(gap=4)
        for one in slip.signatures:
            when = local.moment(one.at, self._session.venue.zone)
            who = ", ".join(map(self._session.name_of, one.signers))
            lines.addWidget(Label(dotted(name_of("slip-status", one.status), when), "caption"))
            lines.addWidget(Label(dotted(who, one.reason), wrap=True))
        return lines

    @property
    def _cashier(self) -> Need:
        return ANYONE if self._session.venue.small_venue else CASHIER

    def _sign(self) -> None:
        slip = self._shown
        if slip is None or not slip.awaits_cage:
            return
        about = tr("Count the chips before you sign.")
        kind: type[SlipCommand] = SendSlip if slip.kind == "fill" else ReceiveSlip
        if slip.on_paper:
            about, kind = tr("Sign only if the cage's own paper says the same."), AnswerPaperSlip
        action = self._sign_button.accessibleName()
        sheet = ActSheet(self._session, _title(slip), action, self._cashier, about=about)
        sheet.add(self._chips(slip))
        sheet.present(self, lambda: kind(slip.table_id, slip.serial), version=slip.version)
        if kind is SendSlip:
            sheet.runner_signature()
            sheet.focus_first()

    def _reject(self) -> None:
        about = tr("For chips that differ from the slip. They go back, and the slip is voided.")
        if self._shown and self._shown.on_paper:
            about = tr("For a paper slip that the cage has no record of. Nothing is booked.")
            self._with_reason(AnswerPaperSlip, tr("Reject"), about, self._cashier)
        else:
            self._with_reason(RejectSlip, tr("Reject"), about, self._cashier)

    def _reverse(self) -> None:
        about = tr("For an entry that was keyed and never happened. Both stay in the journal.")
        self._with_reason(ReversePaperSlip, tr("Reverse"), about, CASHIER, SUPERVISOR)

    def _void(self) -> None:
        assert self._shown
        about = tr("The sender takes back any chips. The slip's number stays used.")
        sender = sender_of(self._shown)
        self._with_reason(
            VoidSlip, trc("verb", "Void"), about, *([sender] if sender else []), SUPERVISOR
        )

    def _with_reason(
        self, command: Callable[[str, int, str], SlipCommand], action: str, about: str, *needs: Need
    ) -> None:
        slip = self._shown
        assert slip
        sheet = ActSheet(self._session, _title(slip), action, *needs, about=about)
        reason = sheet.reason()
        sheet.present(
            self, lambda: command(slip.table_id, slip.serial, reason.text()), version=slip.version
        )

    def _print(self) -> None:
        assert self._shown
        open_slip(self._session, self.window(), self._shown.serial, self._session.actor())
