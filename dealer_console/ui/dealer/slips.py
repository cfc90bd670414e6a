"""Fills and credits, from the table's side."""

from functools import partial

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.cage.slip_records import Slip, SlipKind
from dealer_console.floor.cage.slips import (
    ReceiveSlip,
    RejectSlip,
    RequestSlip,
    SendSlip,
    VoidSlip,
    proposed_fill,
)
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.service.dealing import latest_shift
from dealer_console.text import local
from dealer_console.text.say import name_of, tr, trc
from dealer_console.text.slips import slip_title
from dealer_console.ui.dealer.forms import TableSheet
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.dealer.supervision import show_float
from dealer_console.ui.entry.actions import Choose, Run
from dealer_console.ui.entry.choices import numbered_choices
from dealer_console.ui.reports.papers import open_slip
from dealer_console.ui.widgets.basic import Label
from dealer_console.ui.widgets.chips import ChipsEditor, chips_listed
from dealer_console.ui.widgets.sheet import Sheet


def request(link: TableLink, kind: SlipKind) -> None:
    if link.session.alone:
        link.refused.emit(Illegal("slip-needs-server"))
        return
    title = tr("Request a fill") if kind == "fill" else tr("Request a credit")
    sheet, chips = TableSheet(link, title, tr("Sign")), ChipsEditor(link.session.venue.pieces)

    def proposed(shift: Shift) -> None:
        if not sheet.dismissed:
            denominations = link.session.venue.denominations
            chips.set_counts(proposed_fill(link.table, shift, denominations, link.now.slips))
            about = tr("These chips would bring the float back to its level.")
            sheet.error.say(about if chips.counts() else tr("The float needs no fill."), "info")

    def propose() -> None:
        """A proposal gives the float away, and the dealer's next count must be blind."""
        if link.shows_float:
            link.ask(partial(latest_shift, table_id=link.table_id), proposed)
        else:
            show_float(link, propose)

    if kind == "fill" and not link.table.counting:
        sheet.add_button(tr("Propose a fill"), propose)
    sheet.add(chips)
    sheet.supervisor()
    asked = partial(link.tell, tr("The cage has the request.")) if kind == "fill" else None
    sheet.present(lambda: RequestSlip(link.table_id, kind, chips.counts()), asked)


def show_slips(link: TableLink) -> None:
    """The one open slip, or a choice among several."""
    slips = link.now.slips
    if not slips:
        link.tell(tr("No slip is open at this table."), "info")
    elif len(slips) == 1:
        show_slip(link, slips[0])
    else:
        choices = numbered_choices(
            (slip_title(slip), Run(partial(_chosen, link, slip))) for slip in slips
        )
        link.prompt(Choose(tr("Which slip?"), choices))


def _chosen(link: TableLink, offered: Slip) -> None:
    """The cage may have sent or voided it since it was offered."""
    if slip := next((one for one in link.now.slips if one.serial == offered.serial), None):
        show_slip(link, slip)
    else:
        show_slips(link)


def show_slip(link: TableLink, slip: Slip) -> None:
    if link.lacks_server():
        return
    title, own_turn = slip_title(slip), slip.awaits_table
    about = tr("Count the chips before you sign.")
    signed = TableSheet(link, title, tr("Sign"), about=about) if own_turn else None
    sheet = signed or Sheet(title, keypad=False)
    sheet.add(Label(name_of("slip-status", slip.status), "info"))
    sheet.add(chips_listed(slip.chips, link.session.venue.pieces))

    sheet.add_way_out(trc("verb", "Void"), partial(_void, link, slip), "danger")
    if own_turn and slip.kind == "fill":
        sheet.add_way_out(tr("Reject"), partial(_reject, link, slip), "danger")
    sheet.add_way_out(tr("Print"), partial(_print, link, slip))
    if signed is None:
        sheet.open_over(link.screen)
        return
    signed.dealer()
    if slip.kind == "credit":
        signed.runner_signature()
    command = (ReceiveSlip if slip.kind == "fill" else SendSlip)(slip.table_id, slip.serial)
    words = tr("{slip} is signed: {amount}.", slip=title, amount=local.money(slip.total))
    signed.present(lambda: command, partial(link.tell, words), slip.version)


def _reject(link: TableLink, slip: Slip) -> None:
    about = tr("For chips that differ from the slip. They go back, and the slip is voided.")
    sheet = TableSheet(link, slip_title(slip), tr("Reject"), about=about, letters=True)
    reason = sheet.reason()
    sheet.dealer()
    sheet.present(lambda: RejectSlip(slip.table_id, slip.serial, reason.text()), None, slip.version)


def _void(link: TableLink, slip: Slip) -> None:
    about = tr("The sender takes back any chips. The slip's number stays used.")
    sheet = TableSheet(link, slip_title(slip), trc("verb", "Void"), about=about, letters=True)
    reason = sheet.reason()
    if slip.in_transit and (sent := slip.signature("sent")):
        sheet.signature(tr("Sender"), login=str(link.session.staff[sent.signers[0]].number))
        sheet.signature(tr("Supervisor"))
    else:
        sheet.supervisor()
    sheet.present(lambda: VoidSlip(slip.table_id, slip.serial, reason.text()), None, slip.version)


def _print(link: TableLink, slip: Slip) -> None:
    open_slip(link.session, link.screen, slip.serial, link.dealer)
