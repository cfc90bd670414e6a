"""The shift's last hands, replayed at the dealer's own console."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from dealer_console.engine.phrase import Illegal
from dealer_console.service.dealing import FinishedHand
from dealer_console.service.replay import Timeline, timeline
from dealer_console.text.say import spaced, tr, trc
from dealer_console.ui.dealer.disputes import raise_dispute
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.dealer.wording import hand_in_brief
from dealer_console.ui.pit.replay import Replay, hand_line
from dealer_console.ui.widgets.basic import Button, column, row
from dealer_console.ui.widgets.cover import Cover
from dealer_console.ui.widgets.form import scrolled
from dealer_console.ui.widgets.positions import key_name
from dealer_console.ui.widgets.table import DataColumn, DataTable

_STEPS = {"4": -1, "6": 1}
_HANDS = {"8": -1, "up": -1, "2": 1, "down": 1}


def open_last_hands(link: TableLink, number: int | None = None) -> None:
    """The hands' results would give a blind count away."""
    if link.lacks_server():
        return
    if link.table.counting:
        link.refused.emit(Illegal("table-counting"))
    elif not link.now.recent:
        link.tell(tr("Hands appear here as they are settled."), "info")
    else:
        view = LastHandsView(link)
        view.open_over(link.screen)
        numbers = [hand.number for hand in view.hands.rows]
        view.hands.selectRow(numbers.index(number) if number in numbers else 0)


class LastHandsView(Cover):
    """The screen that replays the shift's last hands at the table.

    The list on the right chooses the hand. It only looks: nothing here changes one.
    """

    def __init__(self, link: TableLink) -> None:
        super().__init__()
        self._link = link
        self.replay = replay = Replay(link.session)
        columns: list[DataColumn[FinishedHand]] = [
            DataColumn(trc("one deal", "Hand"), lambda hand: str(hand.number), right=True),
            DataColumn(
                tr("Result"), lambda hand: "\n".join(hand_in_brief(link.table, hand)[:2]), wide=True
            ),
        ]
        self.hands = DataTable(tr("Last hands"), columns, "", tall=True)
        self.hands.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hands.show_rows(link.now.recent)
        self.hands.chosen.connect(self._chosen)
        dispute = Button(tr("Dispute this hand"), self._dispute)
        left = column(replay, (scrolled(column(replay.payouts, None, margin=8)), 1))
        right = column((self.hands, 1), replay.picture, (replay.moments, 1))
        self.body.setLayout(column(self.heading(dispute), (row((left, 2), (right, 1), gap=16), 1)))
        replay.take_keys(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if key in _HANDS:
            place = self.hands.currentIndex().row() + _HANDS[key]
            self.hands.selectRow(min(max(place, 0), len(self.hands.rows) - 1))
        elif key in _STEPS:
            self.replay.go_to(self.replay.step + _STEPS[key])
        elif key in ("x", "+"):
            self._dispute()
        elif key in ("escape", "/", "w") and not event.isAutoRepeat():
            self.go_back()

    def _chosen(self, hand: FinishedHand | None) -> None:
        if hand:
            table_id, number = self._link.table_id, hand.number
            self._link.session.ask(
                self, lambda reader: timeline(reader, table_id, number), self._show
            )

    def _show(self, line: Timeline) -> None:
        self.title.setText(
            tr("{table}, hand {hand}", table=line.table.name, hand=line.played.number)
        )
        keys = tr("↑ ↓ hand, ← → step, X dispute, Esc back")
        self.about.setText(spaced(hand_line(self._link.session, line.played), keys))
        self.replay.show_timeline(line)
        self.replay.go_to(None)

    def _dispute(self) -> None:
        if hand := self.hands.current:
            self.go_back()
            raise_dispute(self._link, hand.number)
