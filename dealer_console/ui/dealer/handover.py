"""The line over the felt that says whom to pay or take from, after a ruling or a void."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from dealer_console.engine.game import Hand
from dealer_console.floor.disputes.handovers import ConfirmHandover
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.tables.records import Handover
from dealer_console.service.dealing import DealerState
from dealer_console.text.parties import amounts_by_party, stakes_back
from dealer_console.text.say import say, tr
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.widgets.basic import Button, Label, Panel, column, row


def _orders(game: str, handover: Handover) -> str:
    taken = {party: -cents for party, cents in handover.amounts.items() if cents < 0}
    paid = {party: cents for party, cents in handover.amounts.items() if cents > 0}
    lines = [
        *([tr("Take from {amounts}", amounts=amounts_by_party(game, taken))] if taken else []),
        *([tr("Pay {amounts}", amounts=amounts_by_party(game, paid))] if paid else []),
    ]
    return "\n".join(lines) or tr("No chips change hands.")


def _misdealt(played: PlayedHand, hand: Hand) -> bool:
    """Voided in play, and not by a ruling, which has a handover of its own."""
    return played.status == "void" and not hand.settlement and played.version == played.ended_event


def _words(now: DealerState) -> tuple[str, str]:
    """The oldest ruling that waits or, until the next hand begins, a misdeal's stakes."""
    table, played, hand = now.table, now.played, now.hand
    if table.handovers:
        first = table.handovers[0]
        title = tr(
            "Ruling {reference}: {ruling}", reference=first.reference, ruling=say(first.ruling)
        )
        return title, _orders(table.game, first)
    if played and hand and _misdealt(played, hand) and played.shift_id == table.shift_id:
        title = tr("Hand {number} is void", number=played.number)
        return title, stakes_back(table.game, hand.staked())
    return "", ""


def confirm(link: TableLink) -> None:
    if not link.table.handovers:
        link.tell(tr("No ruling is waiting to be carried out."), "info")
        return
    first = link.table.handovers[0]
    orders = _orders(link.table.game, first).replace("\n", ". ")
    done = partial(link.tell, tr("Done: {orders}", orders=orders))
    link.send(ConfirmHandover(link.table_id, first.key), done)


class HandoverLine(QWidget):
    """The line that says which chips a ruling or a void moves.

    It stops no play, and is hidden while there is nothing to hand over.
    """

    def __init__(self, link: TableLink) -> None:
        super().__init__()
        self.title, self.orders = Label(role="warn"), Label(role="title", wrap=True)
        self.done = Button("", partial(confirm, link), "primary")
        self.done.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        panel = Panel("", row((column(self.title, self.orders, gap=0), 1), self.done))
        panel.body.setContentsMargins(14, 6, 8, 6)
        self.setLayout(column(panel))
        self.hide()

    def show_state(self, now: DealerState) -> None:
        title, orders = _words(now)
        if title:
            self.title.setText(f"⚖ {title}")
            self.orders.setText(orders)
            self.done.setText(tr("Done") + "   Y")
            self.done.setAccessibleName(tr("Done"))
            self.done.setVisible(bool(now.table.handovers))
        self.setVisible(bool(title))
