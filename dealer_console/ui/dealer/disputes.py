"""Raising a dispute at the table, and a supervisor's ruling at its console."""

from datetime import timedelta
from functools import partial

from dealer_console.floor.disputes.handling import RaiseDispute
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.people.staff_records import Staff
from dealer_console.text.say import spaced, tr
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.dealer.supervision import identify_supervisor
from dealer_console.ui.entry.actions import Action, Choose, Run, question
from dealer_console.ui.entry.choices import numbered_choices
from dealer_console.ui.pit.dispute_view import open_dispute
from dealer_console.ui.shell.idle import IdleWatch
from dealer_console.ui.widgets.sheet import Sheet


def ask_which_hand(link: TableLink) -> None:
    """Between hands the last one is meant. During one, a second key says which."""
    now = link.now
    if not (now.played and now.in_play):
        raise_dispute(link, link.table.hand_number or None)
        return
    number = now.played.number
    this = Action((), tr("This hand: freeze it"), Run(partial(raise_dispute, link, number)))
    last = None
    if now.recent:
        before = now.recent[0].number
        label = tr("The last hand, {number}", number=before)
        last = Action((), label, Run(partial(raise_dispute, link, before)))
    asked = question(tr("Which hand is in dispute?"), this, last)
    link.prompt(Choose(asked.prompt, [*asked.actions, Action(("x",), "", asked, row=None)]))


def raise_dispute(link: TableLink, number: int | None) -> None:
    words = tr("Hand {number} is in dispute. A supervisor has been called.", number=number or 0)
    raised = partial(link.tell, words, "warn") if number else None
    link.send(RaiseDispute(link.table_id, number), raised)


def rule_here(link: TableLink) -> None:
    if link.lacks_server():
        return
    table_id = link.table_id
    link.ask(
        lambda reader: reader.find(Dispute, stream=table_id, live=True), partial(_choose, link)
    )


def _choose(link: TableLink, disputes: list[Dispute]) -> None:
    """The one that has frozen the hand, or the only one, needs no choosing."""
    frozen_by = link.now.played.frozen_by if link.now.played else None
    disputes = [one for one in disputes if one.id == frozen_by] or disputes

    def sign(dispute: Dispute) -> None:
        title = tr("Dispute {reference}", reference=dispute.reference)
        about = tr("A supervisor signs in to rule on it, and is signed out on leaving it.")
        identify_supervisor(link, title, tr("Sign in"), about, partial(_open, link, dispute))

    def label(dispute: Dispute) -> str:
        return spaced(
            dispute.reference, tr("Hand {hand}", hand=dispute.hand) if dispute.hand else ""
        )

    if not disputes:
        link.tell(tr("No dispute is open at this table."), "info")
    elif len(disputes) == 1:
        sign(disputes[0])
    else:
        choices = numbered_choices((label(one), Run(partial(sign, one))) for one in disputes)
        link.prompt(Choose(tr("Which dispute?"), choices))


def _open(link: TableLink, dispute: Dispute, supervisor: Staff) -> None:
    """The supervisor's rights last until the ruling, the Back button or the idle time."""
    session, screen = link.session, link.screen
    session.user = supervisor
    view = open_dispute(session, screen, link.table_id, dispute.id)
    idle = IdleWatch(view, screen.window(), timedelta(minutes=session.venue.idle_lock_minutes))

    def leave() -> None:
        for sheet in screen.window().findChildren(Sheet):
            sheet.dismiss()
        view.go_back()

    def follow() -> None:
        if any(one.key == dispute.next_ruling for one in link.table.handovers):
            leave()

    def sign_out() -> None:
        session.user = None
        link.changed.disconnect(follow)
        screen.setFocus()

    idle.idle.connect(leave)
    link.changed.connect(follow)
    view.closed.connect(sign_out)
