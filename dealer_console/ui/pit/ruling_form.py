"""Choosing a ruling, seeing what it would do, and giving it."""

from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from dealer_console.engine.phrase import Refusal, phrase
from dealer_console.engine.rules import cards_only
from dealer_console.floor.core import checks
from dealer_console.floor.disputes.records import Exchange, RulingKind
from dealer_console.floor.disputes.ruling_plan import Proposal, RulingPlan, check_exchange
from dealer_console.floor.disputes.rulings import judge_of
from dealer_console.service.cases import DisputeCase, RulingPreview, parties_in, try_ruling
from dealer_console.store.reader import Reader
from dealer_console.text.say import name_of, say, tr
from dealer_console.ui.background.live_query import LiveQuery
from dealer_console.ui.background.session import Session
from dealer_console.ui.pit import words
from dealer_console.ui.pit.dispute_sheets import places, sign_sheet
from dealer_console.ui.pit.exchanges import Differences, ExchangeSheet, GoodwillForm, MispayForm
from dealer_console.ui.pit.what_if import WhatIf
from dealer_console.ui.signing.act_button import ActButton
from dealer_console.ui.widgets.basic import Notice, column, discard, row, wrapped
from dealer_console.ui.widgets.fields import TextField
from dealer_console.ui.widgets.form import scrolled
from dealer_console.ui.widgets.lines import Line, Lines
from dealer_console.ui.widgets.segments import Segments

_KINDS: tuple[RulingKind, ...] = get_args(RulingKind)


def _when(kind: RulingKind | None) -> str:
    return {
        None: tr("Choose a ruling to see what it would do."),
        "stands": tr("The record was right, and so are the chips. Nothing moves."),
        "correct": tr("An entry was wrong. The hand settles again under its own rules."),
        "void": tr("The hand does not count. Every stake goes back."),
        "mispay": tr("The record was right, but the wrong chips were paid and stay paid."),
        "goodwill": tr("The house pays, and admits no fault."),
    }[kind]


class RulingForm(QWidget):
    """The side of a dispute's screen in which a ruling is chosen, tried and given.

    Only what is on the screen can be signed: a ruling carries the versions it was tried on.
    """

    answered = Signal(object)
    """The ruling's refusal, or None."""

    def __init__(self, session: Session, what_if: WhatIf, table_id: str, dispute_id: str) -> None:
        super().__init__()
        self._session, self._what_if = session, what_if
        self._key = table_id, dispute_id
        self._case: DisputeCase | None = None
        self._proposal: Proposal | None = None
        self._trial: RulingPreview | None = None
        self._given: dict[str, Exchange] = {}
        self._sending = False
        self.form: GoodwillForm | MispayForm | None = None
        self.kinds = Segments({kind: name_of("ruling", kind) for kind in _KINDS}, per_row=3)
        self.when, self.problem = wrapped(_when(None), "muted"), Notice()
        self.differences, self.effects = Differences(), Lines(tr("Ruling"))
        self.reason = TextField(tr("Reason"), hint=tr("Reason"), limit=checks.MAX_NOTE)
        self.rule_button = ActButton(session, tr("Rule"), self._rule, "primary")
        self.rule_button.setEnabled(False)
        self._form_place = column()
        told = column(
            self.when, self._form_place, self.differences, self.problem, self.effects, None
        )
        self.setLayout(
            column(self.kinds, (scrolled(told), 1), row((self.reason, 1), self.rule_button))
        )
        self.kinds.picked.connect(self._picked)
        self.differences.asked.connect(self._ask_exchange)
        self.reason.returnPressed.connect(self.rule_button.click)
        what_if.changed.connect(self._entries_changed)
        self._live = LiveQuery(session, self, self._try, self._show_trial, {table_id})

    def show_case(self, case: DisputeCase) -> None:
        self._case, played = case, case.played
        dealt = played is not None and played.status != "withdrawn"
        self.kinds.buttons["void"].setEnabled(dealt)
        for kind in ("correct", "mispay"):
            self.kinds.buttons[kind].setEnabled(dealt and not (played and played.in_play))
        if not case.dispute.open and self.kinds.value:
            self.reason.clear()
            self.choose(None)

    def choose(self, kind: RulingKind | None) -> None:
        self.kinds.set_value(kind)
        self._picked()

    def _picked(self) -> None:
        kind, case = self.kinds.value, self._case
        discard([self.form] if self.form else [])
        self.form = self._form_for(kind, case) if case else None
        self._given = {}
        self.when.setText(_when(kind))
        if self.form:
            self._form_place.addWidget(self.form)
            self.form.changed.connect(self._propose)
            self.form.show()
            self.form.findChildren(TextField)[0].setFocus()
        elif kind in ("stands", "void"):
            self.reason.setFocus()
        self._propose()

    def _form_for(
        self, kind: RulingKind | None, case: DisputeCase
    ) -> GoodwillForm | MispayForm | None:
        game, played = case.table.game, case.played
        if kind == "goodwill":
            seats = places(game, played, case.names)
            return GoodwillForm(seats, case.dispute.seat, case.dispute.claimed)
        if kind == "mispay" and played:
            anyone = places(game, played, case.names) if cards_only(played.rules) else ()
            parties = [*parties_in(played.state()), *anyone, *played.mispaid]
            return MispayForm({p: words.who(game, p, case.names) for p in parties}, played.mispaid)
        return None

    def _entries_changed(self) -> None:
        if self.kinds.value == "correct":
            self._given = {}
            self._propose()
        elif self._what_if.edited and self.kinds.buttons["correct"].isEnabled():
            self.choose("correct")

    def _propose(self) -> None:
        kind, self._proposal = self.kinds.value, None
        self.rule_button.setEnabled(False)
        try:
            exchanges = self.form.exchanges() if self.form else tuple(self._given.values())
        except Refusal as refusal:
            self._show_plan(refusal)
            return
        if kind is None:
            self._show_plan(None)
            return
        self._proposal = Proposal(
            kind, self._what_if.entries if kind == "correct" else (), exchanges
        )
        self._live.refresh()

    def _try(self, repository: Reader) -> RulingPreview | None:
        proposal = self._proposal
        return try_ruling(repository, *self._key, proposal) if proposal else None

    def _show_trial(self, trial: RulingPreview | None) -> None:
        if trial and trial.proposal == self._proposal:
            self._trial = trial
            self._show_plan(trial.result)

    def _show_plan(self, result: RulingPlan | Refusal | None) -> None:
        plan = result if isinstance(result, RulingPlan) else None
        self.problem.say(say(result.phrase) if isinstance(result, Refusal) else "", "warn")
        self.effects.show_lines(self._effects(plan) if plan else ())
        self.when.setVisible(not (plan and plan.verdict.due))
        self.rule_button.setEnabled(plan is not None)
        self.rule_button.setText(tr("Rule") if not plan or self._may(plan) else tr("Sign…"))
        if self._case:
            self.differences.show_verdict(
                self._case, plan.verdict if plan and not self.form else None
            )

    def _effects(self, plan: RulingPlan) -> list[Line]:
        lines = [Line("", effect) for effect in words.effects(plan.verdict)]
        if plan.seating is not None:
            lines.append(Line("", tr("The stacks or the bank move with it.")))
        if not self._may(plan):
            lines.append(Line("", f"⚠ {self._needed(plan)}", role="warn"))
        return lines

    def _needed(self, plan: RulingPlan) -> str:
        judge = judge_of(plan.role, self._case.played if self._case else None)
        return say(phrase("not-allowed", needed=judge.who))

    def _may(self, plan: RulingPlan) -> bool:
        user, played = self._session.user, self._case.played if self._case else None
        return user is not None and judge_of(plan.role, played).met_by(user)

    def _ask_exchange(self, party: str) -> None:
        if self._case and self._trial and isinstance(plan := self._trial.result, RulingPlan):
            old = next(one for one in plan.verdict.exchanges if one.party == party)
            name, due = (
                words.who(self._case.table.game, party, self._case.names),
                plan.verdict.due[party],
            )

            def keep(exchange: Exchange) -> None:
                check_exchange(self._session.venue, exchange, due)
                self._given[party] = exchange
                self._propose()

            ExchangeSheet(name, due, old, keep).open_over(self.window())

    def _rule(self) -> None:
        """At once if it can be; otherwise a sheet asks for the reason, or for a higher rank."""
        trial, session = self._trial, self._session
        if self._sending or trial is None or not isinstance(trial.result, RulingPlan):
            return
        if self._may(trial.result) and self.reason.text().strip():
            self._sending = True
            command, version = trial.ruling(self.reason.text()), trial.dispute.version
            session.execute(self, command, session.actor(), self._sent, self._sent, version)
        else:
            needed = "" if self._may(trial.result) else self._needed(trial.result)
            sign_sheet(session, trial, self.reason.text(), needed).open_over(self.window())

    def _sent(self, answer: object) -> None:
        self._sending = False
        self.answered.emit(answer if isinstance(answer, Refusal) else None)
