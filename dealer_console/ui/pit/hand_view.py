"""One hand's replay, which any screen can open."""

from PySide6.QtWidgets import QWidget

from dealer_console.service.replay import Timeline, timeline
from dealer_console.text.say import tr
from dealer_console.ui.background.live_query import LiveQuery
from dealer_console.ui.background.session import Session
from dealer_console.ui.pit.dispute_buttons import DisputeButtons
from dealer_console.ui.pit.dispute_sheets import RaiseSheet
from dealer_console.ui.pit.dispute_view import open_dispute
from dealer_console.ui.pit.replay import Replay, hand_line
from dealer_console.ui.signing.act_button import ActButton
from dealer_console.ui.widgets.basic import Label, Panel, column, row
from dealer_console.ui.widgets.cover import Cover
from dealer_console.ui.widgets.form import scrolled


def open_hand(session: Session, parent: QWidget, table_id: str, number: int) -> "HandView":
    view = HandView(session, table_id, number)
    view.open_over(parent)
    return view


class HandView(Cover):
    """One hand's screen: its replay, payouts, timeline and disputes."""

    def __init__(self, session: Session, table_id: str, number: int) -> None:
        super().__init__()
        self._session, self._table_id = session, table_id
        self.replay = replay = Replay(session)
        self.raise_button = ActButton(session, tr("Raise a dispute"), self._raise, "primary")
        self._disputes = DisputeButtons(self._open)
        payouts = column(Label(tr("Payouts"), "caption"), replay.payouts)
        rules = column(Label(tr("House rules"), "caption"), replay.rules)
        reasons = Panel("", scrolled(column(payouts, rules, None, gap=16, margin=10)))
        reasons.body.setContentsMargins(6, 6, 6, 6)
        left = column(replay, (reasons, 1))
        right = column(replay.picture, (replay.moments, 1), self._disputes)
        self.body.setLayout(
            column(self.heading(self.raise_button), (row((left, 2), (right, 1), gap=16), 1))
        )
        replay.take_keys(self)
        LiveQuery(
            session,
            self.body,
            lambda repository: timeline(repository, table_id, number),
            self._show,
            {table_id},
        )

    def _show(self, line: Timeline) -> None:
        number = line.played.number
        self.title.setText(tr("{table}, hand {hand}", table=line.table.name, hand=number))
        self.about.setText(hand_line(self._session, line.played))
        self.replay.show_timeline(line)
        self.raise_button.setEnabled(not line.played.frozen_by)
        self._disputes.show_disputes(line.disputes)

    def _open(self, dispute_id: str) -> None:
        open_dispute(self._session, self, self._table_id, dispute_id)

    def _raise(self) -> None:
        if line := self.replay.line:
            RaiseSheet(self._session, line.table, line.played, line.names, self._open).open_over(
                self.window()
            )
