"""One dispute: the claim, the hand, the notes and the ruling, on one screen."""

from collections.abc import Callable

from PySide6.QtWidgets import QTabWidget, QWidget

from dealer_console.engine.phrase import Refusal
from dealer_console.service.cases import DisputeCase, case
from dealer_console.text import local
from dealer_console.text.say import say, shortened, spaced, tr
from dealer_console.ui.background.live_query import LiveQuery
from dealer_console.ui.background.session import Session
from dealer_console.ui.pit import dispute_sheets as sheets
from dealer_console.ui.pit import words
from dealer_console.ui.pit.history import history, ruling_lines
from dealer_console.ui.pit.replay import Replay, hand_line
from dealer_console.ui.pit.ruling_form import RulingForm
from dealer_console.ui.pit.what_if import WhatIf
from dealer_console.ui.reports.papers import open_dispute_sheet
from dealer_console.ui.signing.act_button import ActButton
from dealer_console.ui.widgets.basic import Button, Notice, Panel, column, row, wrapped
from dealer_console.ui.widgets.cover import Cover
from dealer_console.ui.widgets.form import boxed, scrolled
from dealer_console.ui.widgets.lines import Lines
from dealer_console.ui.widgets.sheet import Sheet

_SIDE = 420
_AROUND_THE_FELT = 470
_CLAIM_SHOWN = 110
"""Characters. A longer claim is given whole among the notes."""


def open_dispute(
    session: Session, parent: QWidget, table_id: str, dispute_id: str
) -> "DisputeView":
    view = DisputeView(session, table_id, dispute_id)
    view.open_over(parent)
    return view


class DisputeView(Cover):
    """One dispute's screen: the hand's replay on the left, and its ruling on the right."""

    def __init__(self, session: Session, table_id: str, dispute_id: str) -> None:
        super().__init__()
        self._session = session
        self.case: DisputeCase | None = None
        self.replay, self.notice = Replay(session), Notice()
        self.what_if = WhatIf(self.replay.view_of)
        self.form = RulingForm(session, self.what_if, table_id, dispute_id)
        self.claimant, self.claim = wrapped(role="heading"), wrapped(role="muted")
        self.notes, self.ruling = Lines(tr("Notes")), Lines(tr("Ruling"))
        self.claim_button = self._opens(tr("Claim"), lambda now: sheets.ClaimSheet(session, now))
        self.note_button = self._opens(
            tr("Add a note"), lambda now: sheets.NoteSheet(session, now.dispute)
        )
        self.escalate_button = self._opens(
            tr("Escalate"), lambda now: sheets.escalate_sheet(session, now.dispute)
        )
        self.reopen_button = self._opens(
            tr("Reopen"), lambda now: sheets.reopen_sheet(session, now.dispute)
        )
        self.sheet_button = Button(tr("Print"), self._print)
        self._ruled = scrolled(column(self.ruling, None))
        self.tabs = QTabWidget()
        self.replay.felt.leaves = _AROUND_THE_FELT
        self._lay_out()
        self.replay.take_keys(self)
        self.what_if.marked.connect(self._show_felt)
        self.replay.felt.touched.connect(self._touched)
        self.tabs.currentChanged.connect(self._show_felt)
        self.form.kinds.picked.connect(self._kind_picked)
        self.form.answered.connect(self._answered)
        LiveQuery(
            session,
            self.body,
            lambda repository: case(repository, table_id, dispute_id),
            self._show,
            {table_id},
        )

    def _lay_out(self) -> None:
        replay, self._notes = self.replay, scrolled(column(self.notes, None, margin=8))
        self._editing = QWidget()
        self._editing.setLayout(column(self.what_if, margin=8))
        self.tabs.addTab(scrolled(column(replay.payouts, None, margin=8)), tr("Payouts"))
        self.tabs.addTab(boxed(row((replay.moments, 1), replay.picture)), tr("Timeline"))
        self.tabs.addTab(self._editing, tr("What if"))
        self.tabs.addTab(self._notes, tr("Notes"))
        self.tabs.addTab(scrolled(column(replay.rules, None, margin=8)), tr("Rules"))
        self.tabs.setUsesScrollButtons(False)
        claim = Panel("", row((column(self.claimant, self.claim, gap=2), 1), self.claim_button))
        claim.body.setContentsMargins(16, 10, 10, 10)
        side = QWidget()
        side.setFixedWidth(_SIDE)
        side.setLayout(column(claim, self.notice, (Panel("", (self.form, 1), (self._ruled, 1)), 1)))
        buttons = (self.note_button, self.escalate_button, self.reopen_button, self.sheet_button)
        hand = column(replay, (self.tabs, 1), gap=0)
        self.body.setLayout(column(self.heading(*buttons), (row((hand, 1), side, gap=16), 1)))
        for widget in (self.reopen_button, self._ruled):
            widget.hide()

    def _opens(self, label: str, sheet: Callable[[DisputeCase], Sheet]) -> Button:
        return ActButton(
            self._session,
            label,
            lambda: sheet(self.case).open_over(self.window()) if self.case else None,
        )

    def _show(self, now: DisputeCase) -> None:
        self.case, dispute, played = now, now.dispute, now.played
        self.title.setText(tr("Dispute {reference}", reference=dispute.reference))
        if played:
            hand = tr("Hand {hand}", hand=played.number)
            self.about.setText(spaced(hand, hand_line(self._session, played)))
        else:
            self.about.setText(tr("{table}, about no particular hand", table=now.table.name))
        self._show_claim(now)
        self.notes.show_lines(history(self._session, now))
        notes = self.tabs.indexOf(self._notes)
        self.tabs.setTabText(notes, tr("Notes") + f" ({len(dispute.notes)})")
        if not dispute.open and self.form.isAncestorOf(self.focusWidget() or self):
            self.setFocus()
        for widget in (self.form, self.claim_button, self.escalate_button):
            widget.setVisible(dispute.open)
        for other in (self._ruled, self.reopen_button):
            other.setVisible(not dispute.open)
        self.ruling.show_lines(
            () if dispute.open else ruling_lines(self._session, now, dispute.rulings[-1])
        )
        self.form.show_case(now)
        self.replay.setVisible(now.line is not None)
        if now.line:
            self.replay.show_timeline(now.line)
            self.what_if.start_from(now.line.played)
        for index in range(self.tabs.count()):
            self.tabs.setTabVisible(index, now.line is not None or index == notes)
        if now.line:
            editable = dispute.open and self.form.kinds.buttons["correct"].isEnabled()
            if not editable and self.tabs.currentWidget() is self._editing:
                self.tabs.setCurrentIndex(0)
            self.tabs.setTabVisible(self.tabs.indexOf(self._editing), editable)
            self._show_felt()

    def _show_claim(self, now: DisputeCase) -> None:
        dispute, claim = now.dispute, words.claim_of(now.dispute)
        who = words.who(now.table.game, dispute.seat, now.names) if dispute.seat else ""
        amount = local.money(dispute.claimed) if dispute.claimed else ""
        self.claimant.setText(spaced(who, amount) or words.state_of(dispute))
        short = shortened(claim, _CLAIM_SHOWN)
        marks = [
            short or tr("No claim is written down."),
            "❄ " + tr("The hand is frozen.") if now.played and now.played.frozen_by else "",
            "⚠ " + tr("For notice to the regulator") if dispute.notice_to_regulator else "",
        ]
        self.claim.setText("\n".join(filter(None, marks)))

    def _show_felt(self) -> None:
        """The felt shows the correction while one is being tried, and otherwise the replay."""
        what_if = self.what_if
        if self.case and self.case.line and self.tabs.currentWidget() is self._editing:
            caption = tr("What if") if what_if.edited else tr("Touch a bet or a card to change it.")
            self.replay.show_hand(what_if.draft.hand, caption, what_if.marks)
        else:
            self.replay.go_to(self.replay.step)

    def _touched(self, key: str) -> None:
        if self.tabs.isTabVisible(self.tabs.indexOf(self._editing)):
            self.tabs.setCurrentWidget(self._editing)
            self.what_if.touch(key, self.replay.felt.pointed)

    def _kind_picked(self) -> None:
        if self.form.kinds.value == "correct":
            self.tabs.setCurrentWidget(self._editing)
            self.what_if.begin()
        elif self.tabs.currentWidget() is self._editing:
            self.tabs.setCurrentIndex(0)

    def _answered(self, refusal: Refusal | None) -> None:
        self.notice.say(say(refusal.phrase) if refusal else "")

    def _print(self) -> None:
        if self.case:
            open_dispute_sheet(
                self._session, self.window(), self.case.table.id, self.case.dispute.id
            )

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """After the corrected entry, the reason is all that is left to type."""
        if forwards and self.focusWidget() is self.what_if.lines:
            self.form.reason.setFocus()
            return True
        return super().focusNextPrevChild(forwards)
