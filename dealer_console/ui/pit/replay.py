"""A hand played again on the dealer's felt, with its timeline and the reason for each payout."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dealer_console.engine.game import Hand
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.service.replay import Moment, Timeline, seating_with
from dealer_console.text import local
from dealer_console.text.entries import hand_mark
from dealer_console.text.parties import party_name
from dealer_console.text.say import name_of, say, spaced, tr
from dealer_console.text.terms import house_rules
from dealer_console.ui.background.session import Session
from dealer_console.ui.felt.pieces import Piece
from dealer_console.ui.felt.view import TableView
from dealer_console.ui.pit.felt import FittedFelt, table_view
from dealer_console.ui.pit.picture import PicturePanel
from dealer_console.ui.widgets.basic import Button, column, row, wrapped
from dealer_console.ui.widgets.icons import IconButton
from dealer_console.ui.widgets.lines import Line, Lines
from dealer_console.ui.widgets.table import DataColumn, DataTable
from dealer_console.ui.widgets.theme import Tone

_TONES: dict[str, Tone] = {
    "taken-back": "warn",
    "changed": "warn",
    "marked": "bad",
    "unsettled": "warn",
    "frozen": "bad",
    "voided": "bad",
    "settled": "good",
    "ruled": "info",
}


def hand_line(session: Session, played: PlayedHand) -> str:
    """A hand's game, time, dealers and marks, for under its title."""
    began = local.moment(played.began_at, session.venue.zone, seconds=True)
    dealers = ", ".join(map(session.name_of, played.dealers))
    alone = tr("Dealt without the server") if played.offline else ""
    return spaced(name_of("game", played.game), began, dealers, hand_mark(played), alone)


def _told(moment: Moment) -> str:
    what = spaced(say(moment.what), " ".join(moment.reason.split()))
    return tr("{entries} (taken back later)", entries=what) if moment.undone else what


def _payouts(game: str, hand: Hand) -> Iterator[Line]:
    if hand.settlement is None:
        yield Line("", tr("Nothing is paid yet at this step."), role="muted")
        return
    for payout in hand.settlement.payouts:
        yield Line(party_name(game, payout.party), say(payout.reason), local.signed(payout.net))
    told = {payout.party for payout in hand.settlement.payouts}
    for party, net in hand.settlement.net.items():
        if party not in told:
            yield Line(party_name(game, party), "", local.signed(net))


class Replay(QWidget):
    """The felt and the buttons that step through it. Its host places the lists and picture."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.line: Timeline | None = None
        self.step = 0
        self.felt, self.picture = FittedFelt(), PicturePanel()
        self.entry, self.call = wrapped(role="muted"), wrapped(role="heading")
        self.payouts, self.rules = Lines(tr("Payouts"), gap=14), Lines(tr("House rules"))
        columns: list[DataColumn[Moment]] = [
            DataColumn(tr("Time"), self._time),
            DataColumn(tr("Entry"), _told, wide=True, tone=lambda moment: _TONES.get(moment.kind)),
        ]
        self.moments = DataTable(tr("Timeline"), columns, "", tall=True)
        self.moments.chosen.connect(self._chosen)
        self.first = IconButton("skip-previous", tr("First step"), lambda: self.go_to(0))
        self.earlier = IconButton(
            "chevron-left", tr("Step back"), lambda: self.go_to(self.step - 1)
        )
        self.later = IconButton(
            "chevron-right", tr("Step forward"), lambda: self.go_to(self.step + 1)
        )
        self.last = IconButton("skip-next", tr("Last step"), lambda: self.go_to(None))
        told = column(self.entry, self.call, gap=0)
        steps = row(self.first, self.earlier, self.later, self.last, gap=4)
        self.setLayout(column(self.felt, row(steps, (told, 1), gap=12), gap=8))
        self.call.setMinimumHeight(42)
        self.call.setAlignment(Qt.AlignmentFlag.AlignTop)

    def show_timeline(self, line: Timeline) -> None:
        """It opens on the last step, and stays there as a hand in play goes on."""
        before, self.line = self.line, line
        if before is None or before.pictures != line.pictures:
            self.picture.show_pictures(line.pictures)
        if before and (before.played, before.disputes) == (line.played, line.disputes):
            return
        following = before is None or self.step == len(before.moments) - 1
        self.moments.show_rows(line.moments)
        rules = house_rules(line.played.game, line.played.rules)
        self.rules.show_lines(Line("", name, value) for name, value in rules)
        self.go_to(None if following else self.step)

    def go_to(self, step: int | None) -> None:
        """None is the last step."""
        if self.line is None:
            return
        last = len(self.line.moments) - 1
        self.step = last if step is None else min(max(step, 0), last)
        moment = self.line.moments[self.step]
        dealer = self._session.name_of(moment.staff_id)
        self.show_hand(moment.hand, spaced(self._time(moment), dealer, say(moment.what)))
        if self.step == last and self.line.played.status in ("void", "withdrawn"):
            self.call.setText(tr("The hand does not count. Every stake goes back."))
            self.payouts.show_lines([Line("", self.call.text())])
        self.moments.selectRow(self.step)

    def view_of(self, hand: Hand) -> TableView:
        """Any hand under this one's rules, such as a correction that is being tried."""
        assert self.line
        played = self.line.played
        seating = seating_with(played, hand)
        return table_view(self._session, played.game, hand, seating, played.terms, self.line.names)

    def show_hand(self, hand: Hand, caption: str, marks: Iterable[Piece] = ()) -> None:
        view = self.view_of(hand)
        self.felt.show_table(view, marks)
        self.entry.setText(caption)
        self.call.setText(say(hand.describe().call))
        self.payouts.show_lines(_payouts(view.game, hand))

    def take_keys(self, host: QWidget) -> None:
        """The arrows, Home and End step through the hand, even from one of the host's buttons."""
        plain = (button for button in host.findChildren(Button) if not button.isCheckable())
        for widget in (host, *plain):
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        buttons: dict[int, Button] = {
            Qt.Key.Key_Home: self.first,
            Qt.Key.Key_Left: self.earlier,
            Qt.Key.Key_Right: self.later,
            Qt.Key.Key_End: self.last,
        }
        if button := buttons.get(event.key()):
            button.click()
        return button is not None

    def _time(self, moment: Moment) -> str:
        zone = self._session.venue.zone
        same_hour = self.line and abs(moment.at - self.line.played.began_at).total_seconds() < 3600
        return (local.clock if same_hour else local.moment)(moment.at, zone, seconds=True)

    def _chosen(self, moment: Moment | None) -> None:
        if moment is not None and self.moments.currentIndex().row() != self.step:
            self.go_to(self.moments.currentIndex().row())
