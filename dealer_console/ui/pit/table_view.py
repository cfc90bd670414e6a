"""One table from the pit: its live felt, which takes no entries, and a supervisor's acts."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.cage.slip_records import SlipKind
from dealer_console.floor.core.commands import Command
from dealer_console.floor.disputes.handling import ReleaseHand
from dealer_console.floor.hands.play import VoidHand
from dealer_console.floor.tables.calls import AnswerCall
from dealer_console.floor.tables.records import CallKind
from dealer_console.floor.tables.shifts import CancelCount
from dealer_console.service.counted import by_the_hour
from dealer_console.service.pit import TableDetail, TableSummary, close_up
from dealer_console.text import local
from dealer_console.text.parties import party_name, stakes_back
from dealer_console.text.say import name_of, say, spaced, tr
from dealer_console.text.slips import slip_state
from dealer_console.ui.background.live_query import LiveQuery
from dealer_console.ui.background.session import Session
from dealer_console.ui.pit.dispute_buttons import DisputeButtons
from dealer_console.ui.pit.dispute_sheets import RaiseSheet, ReasonSheet
from dealer_console.ui.pit.dispute_view import open_dispute
from dealer_console.ui.pit.facts import TICK, TableFacts, facts_of
from dealer_console.ui.pit.felt import FittedFelt, live_view
from dealer_console.ui.pit.hand_list import hand_columns
from dealer_console.ui.pit.hand_view import open_hand
from dealer_console.ui.pit.limits_sheet import limits_form
from dealer_console.ui.pit.table_sheets import SeatSheet, SlipRequestSheet
from dealer_console.ui.reports.leads import open_leads
from dealer_console.ui.signing.act_button import ActButton
from dealer_console.ui.widgets.basic import Button, ButtonRole, Notice, Panel, column, row, wrapped
from dealer_console.ui.widgets.cover import Cover
from dealer_console.ui.widgets.form import scrolled
from dealer_console.ui.widgets.lines import Line, Lines
from dealer_console.ui.widgets.table import DataTable
from dealer_console.ui.widgets.theme import TOUCH, set_role

_SIDE = 320


def open_table(session: Session, parent: QWidget, table_id: str) -> "TableScreen":
    screen = TableScreen(session, table_id)
    screen.open_over(parent)
    return screen


def _lines(session: Session, now: TableDetail, facts: TableFacts) -> Iterator[Line]:
    yield from (Line("", caption, figure) for caption, figure in facts.figures)
    glance = now.glance
    if glance.shift and glance.estimate and not glance.dealt_by(session.actor().staff_id):
        for estimate, won in reversed(by_the_hour(glance.shift)):
            time = local.clock(estimate.at, session.venue.zone)
            yield Line(time, tr("Win"), local.roughly(won, signed=True))
    for slip in now.slips:
        yield Line("", slip_state(slip), local.money(slip.total), "info")
    for seat, name in sorted(now.names.items(), key=lambda one: one[0].zfill(3)):
        yield Line(party_name(now.glance.table.game, seat), name)


class TableScreen(Cover):
    """One table's screen in the pit: its live felt, its figures and what can be done for it."""

    def __init__(self, session: Session, table_id: str) -> None:
        super().__init__()
        self._session, self._table_id = session, table_id
        self.now: TableDetail | None = None
        self.felt, self.status, self.notice = FittedFelt(), wrapped(role="heading"), Notice()
        self.lines = Lines(tr("Table"))
        self._disputes = DisputeButtons(self._open_dispute)
        self._offers: dict[Button, Callable[[TableDetail], object]] = {}
        self._urgent: dict[Button, Callable[[TableSummary], object]] = {}
        empty = tr("The shift's last hands are listed here, except during a count.")
        self.hands = DataTable(tr("Last hands"), hand_columns(session, one_table=True), empty)
        self.hands.open_on_touch(lambda found: self._open_hand(found.played.number))
        facts = Panel("", scrolled(column(self._disputes, self.lines, None)))
        side = QWidget()
        side.setFixedWidth(_SIDE)
        side.setLayout(column((facts, 1), *self._acts(), gap=6))
        urgent = row(*self._urgent_acts(), None)
        felt = column(self.felt, self.status, self.notice, urgent, (self.hands, 1), gap=8)
        last_hand = self._offer(
            tr("Replay"),
            lambda now: self._open_hand(now.glance.table.hand_number),
            lambda now: now.glance.table.hand_number,
        )
        self.body.setLayout(column(self.heading(last_hand), (row((felt, 1), side, gap=16), 1)))
        self._live = LiveQuery(
            session,
            self.body,
            lambda repository: close_up(repository, table_id),
            self._show,
            {table_id},
        )
        clock = QTimer(self, interval=TICK)
        clock.timeout.connect(self._tick)
        clock.start()

    def _acts(self) -> list[Button]:
        """What would give a blind count away waits until it is entered."""

        def running(now: TableDetail) -> bool:
            own = now.glance.dealt_by(self._session.actor().staff_id)
            return now.glance.shift is not None and not (now.glance.table.counting or own)

        def explicable(now: TableDetail) -> bool:
            return now.counted is not None and not now.glance.table.counting

        leads = Button(
            tr("Explain a variance"), lambda: self._leads(self.now) if self.now else None
        )
        self._offers[leads] = explicable
        return [
            self._offer(tr("Request a fill"), lambda now: self._slip(now, "fill"), running),
            self._offer(tr("Request a credit"), lambda now: self._slip(now, "credit"), running),
            self._offer(tr("Seat a player"), self._seat, lambda now: now.glance.shift),
            self._offer(tr("Change the limits"), self._limits, lambda now: True),
            self._offer(tr("Raise a dispute"), self._raise, lambda now: True),
            leads,
        ]

    def _urgent_acts(self) -> list[Button]:
        table_id = self._table_id
        self._urge(tr("Release"), self._release, lambda glance: glance.frozen_by, "primary")
        self._urge(
            tr("Void the hand"),
            self._void,
            lambda glance: glance.played and glance.played.in_play,
            "danger",
        )
        self._urge(
            tr("Cancel the count"),
            lambda _: self._do(CancelCount(table_id)),
            lambda glance: glance.table.counting,
        )
        kinds: tuple[CallKind, ...] = ("dispute", "fill", "signature")
        for kind in kinds:
            self._urge_answer(kind)
        return list(self._urgent)

    def _urge_answer(self, kind: CallKind) -> None:
        self._urge(
            "☎ " + tr("Answered: {call}", call=name_of("pit-call", kind)),
            lambda _: self._do(AnswerCall(self._table_id, kind)),
            lambda glance: kind in glance.table.calls and not glance.frozen_by,
        )

    def _button(
        self, label: str, act: Callable[[TableDetail], object], role: ButtonRole = "plain"
    ) -> Button:
        return ActButton(self._session, label, lambda: act(self.now) if self.now else None, role)

    def _offer(
        self,
        label: str,
        act: Callable[[TableDetail], object],
        when: Callable[[TableDetail], object],
    ) -> Button:
        button = self._button(label, act)
        self._offers[button] = when
        return button

    def _urge(
        self,
        label: str,
        act: Callable[[TableDetail], object],
        when: Callable[[TableSummary], object],
        role: ButtonRole = "plain",
    ) -> None:
        button = self._button(label, act, role)
        button.setMinimumWidth(TOUCH)
        button.hide()
        self._urgent[button] = when

    def _tick(self) -> None:
        if self.body.isVisible():
            self._live.refresh()

    def _show(self, now: TableDetail) -> None:
        self.now, session, glance = now, self._session, now.glance
        facts = facts_of(session, glance, session.service.now())
        self.title.setText(facts.name)
        self.about.setText(spaced(facts.game, facts.dealer))
        self.felt.show_table(live_view(session, glance, now.names))
        hand = tr("Hand {hand}", hand=glance.played.number) if glance.played else ""
        self.status.setText(spaced(hand, facts.status))
        set_role(self.status, facts.tone or "heading")
        self.lines.show_lines(_lines(session, now, facts))
        self._disputes.show_disputes(glance.disputes)
        if [one.played for one in now.hands] != [one.played for one in self.hands.rows]:
            self.hands.show_rows(now.hands, key=lambda one: one.played.number)
        for button, offered in self._offers.items():
            button.setEnabled(bool(offered(now)))
        for button, urgent in self._urgent.items():
            button.setVisible(bool(urgent(glance)))

    def _do(self, command: Command) -> None:
        session = self._session
        session.execute(
            self, command, session.actor(), lambda _: self.notice.clear(), self._refused
        )

    def _refused(self, refusal: Refusal) -> None:
        self.notice.say(say(refusal.phrase))

    def _release(self, _: TableDetail) -> None:
        self._do(ReleaseHand(self._table_id))

    def _void(self, now: TableDetail) -> None:
        if played := now.glance.played:
            back = stakes_back(played.game, played.state().staked())
            about = tr("The hand does not count. Every stake goes back.") + f"\n{back}"
            ReasonSheet(
                self._session,
                tr("Void the hand"),
                about,
                lambda reason: VoidHand(self._table_id, reason),
                played.version,
            ).open_over(self.window())

    def _slip(self, now: TableDetail, kind: SlipKind) -> None:
        if shift := now.glance.shift:
            sheet = SlipRequestSheet(self._session, now.glance.table, shift, kind, now.slips)
            sheet.open_over(self.window())

    def _limits(self, now: TableDetail) -> None:
        sheet, command = limits_form(self._session, now.glance.table)
        sheet.present(self, command)

    def _seat(self, now: TableDetail) -> None:
        SeatSheet(self._session, now.glance.table, now.names, self._do).open_over(self.window())

    def _raise(self, now: TableDetail) -> None:
        table, played = now.glance.table, None if now.glance.frozen_by else now.glance.played
        sheet = RaiseSheet(
            self._session, table, played, now.names, self._open_dispute, or_none=True
        )
        sheet.open_over(self.window())

    def _leads(self, now: TableDetail) -> None:
        if now.counted:
            open_leads(self._session, self.window(), now.counted, self._open_hand)

    def _open_hand(self, number: int) -> None:
        open_hand(self._session, self, self._table_id, number)

    def _open_dispute(self, dispute_id: str) -> None:
        open_dispute(self._session, self, self._table_id, dispute_id)
