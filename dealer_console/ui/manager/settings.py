"""The venue's settings. Every change goes in the journal with who made it."""

from typing import Literal

from PySide6.QtWidgets import QTabWidget, QWidget

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.people.authority import MANAGER
from dealer_console.floor.people.credentials import SetRecoveryCode
from dealer_console.floor.venue.records import Venue
from dealer_console.floor.venue.settings import ChangeSettings
from dealer_console.service.pins import new_recovery_code
from dealer_console.text.language import LANGUAGES
from dealer_console.text.say import say, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.manager.computer import ComputerSettings
from dealer_console.ui.manager.lists import ChipList, NoteList, PeriodList, TimeField
from dealer_console.ui.manager.thresholds import NumberField, ThresholdFields
from dealer_console.ui.manager.venue_fields import VenueFields
from dealer_console.ui.signing.account import CodeSheet
from dealer_console.ui.signing.act_button import ActButton
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.widgets.basic import (
    Button,
    Item,
    Label,
    Notice,
    Panel,
    column,
    discard,
    page_heading,
    row,
)
from dealer_console.ui.widgets.form import (
    TAB_MARGINS,
    DropDown,
    Tick,
    captioned,
    field_grid,
    scrolled,
)

_PAPERS: dict[Literal["A4", "Letter"], str] = {"A4": "A4", "Letter": "Letter"}


def _note(text: str) -> Label:
    return Label(text, "muted", wrap=True)


class _Form(QTabWidget):
    def __init__(self, venue: Venue, new_code: Button) -> None:
        super().__init__()
        self.venue = venue
        self._basics, self._chips = VenueFields(venue), ChipList(venue.chips)
        self._language = DropDown(tr("The venue's language"), LANGUAGES, venue.language)
        self._paper = DropDown(tr("Paper"), _PAPERS, venue.paper)
        self._day_starts = TimeField(tr("The gaming day starts at"), venue.day_starts)
        self._periods, self._thresholds = (
            PeriodList(venue.periods),
            ThresholdFields(venue.thresholds),
        )
        self._small = Tick(tr("Small venue"), venue.small_venue)
        self._runner = Tick(tr("Security signs slips as the runner"), venue.slips_need_runner)
        self._idle = NumberField(tr("Sign out when idle for, minutes"), venue.idle_lock_minutes)
        self._kept = NumberField(tr("Daily backups kept"), venue.backups_kept)

        reports = field_grid([self._language, self._paper])
        basics = Panel(tr("Venue"), self._basics, reports, None)
        periods = Label(tr("Periods, and when each starts"), "caption")
        day = Panel(tr("Gaming day"), captioned(self._day_starts), periods, self._periods, None)
        self.add_tab(tr("Venue"), row((basics, 1), (day, 1)))
        chips = Panel(tr("Chips"), _note(tr("Press a chip to change its colour.")), self._chips)
        self._notes = NoteList(venue.notes_and_coins)
        notes = Panel(tr("Notes and coins"), self._notes)
        self.add_tab(tr("Chips"), row((column(chips, None), 3), (notes, 2)))
        self.add_tab(tr("Thresholds"), self._thresholds)
        small = tr(
            "Any two different people may sign for anything, and a manager may rule on a hand "
            "that they dealt. Each act that needed this goes on the exception list."
        )
        code = tr("If the code has been lost or seen, issue a new one. The old one stops working.")
        signing = Panel(tr("Signatures"), self._small, _note(small), self._runner, None)
        recovery = Panel(tr("Recovery code"), _note(code), None, row(new_code, None))
        self.add_tab(
            tr("Security"),
            row((signing, 1), (recovery, 1)),
            Panel("", field_grid([self._idle, self._kept])),
        )

    def add_tab(self, title: str, *items: Item) -> None:
        body = column(*items, None)
        body.setContentsMargins(TAB_MARGINS)
        self.addTab(scrolled(body), title)

    def _edited_notes(self) -> tuple[int, ...]:
        """Left as they were, the usual ones go on following the currency."""
        notes = self._notes.values()
        return self.venue.notes if notes == self.venue.notes_and_coins else notes

    def edited(self) -> Venue:
        """A refusal brings the tab of its field to the front."""
        basics = self._basics
        try:
            return self.venue.but(
                name=basics.name(),
                zone=basics.zone(),
                currency=basics.currency(),
                language=self._language.value,
                paper=self._paper.value,
                day_starts=self._day_starts.value(),
                periods=self._periods.values(),
                chips=self._chips.values(),
                notes=self._edited_notes(),
                thresholds=self._thresholds.thresholds(),
                slips_need_runner=self._runner.isChecked(),
                small_venue=self._small.isChecked(),
                idle_lock_minutes=self._idle.number(),
                backups_kept=self._kept.number(),
            )
        except Refusal:
            field = self.focusWidget()
            for index in range(self.count()):
                if field and (tab := self.widget(index)) and tab.isAncestorOf(field):
                    self.setCurrentIndex(index)
                    field.setFocus()
            raise


class SettingsPage(QWidget):
    """The page of the venue's settings, which are saved together."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self.notice = session, Notice()
        self._saving = False
        self._form = self._new_form()
        about = tr("Every change goes in the journal with who made it.")
        buttons = (
            ActButton(session, tr("Undo changes"), self._undo),
            ActButton(session, tr("Save"), self._save, "primary"),
        )
        heading = page_heading(tr("Settings"), *buttons, about=about)
        self._column = column(heading, (self._form, 1), self.notice, margin=20)
        self.setLayout(self._column)
        self.setFocusProxy(self._form)
        session.venue_changed.connect(self._follow_venue)

    def _new_form(self) -> _Form:
        session = self._session
        form = _Form(session.venue, ActButton(session, tr("New recovery code"), self._new_code))
        if session.user and MANAGER.met_by(session.user):
            form.add_tab(tr("This computer"), ComputerSettings(session))
        return form

    def _reload(self) -> None:
        old, self._form = self._form, self._new_form()
        self._form.setCurrentIndex(old.currentIndex())
        self._column.replaceWidget(old, self._form)
        self.setFocusProxy(self._form)
        discard([old])

    def _undo(self) -> None:
        self.notice.clear()
        self._reload()

    def _follow_venue(self) -> None:
        """An old form would put back, unseen, what another console has just changed."""
        if self._session.venue != self._form.venue:
            self._reload()
            if not self._saving:
                self.notice.say(tr("Someone else changed this first. Look again."), "warn")
            self._saving = False

    def _save(self) -> None:
        try:
            venue = self._form.edited()
        except Refusal as refusal:
            self.notice.say(say(refusal.phrase))
            return
        base = self._form.venue
        if venue == base:
            self.notice.say(tr("Nothing has changed."), "info")
            return

        def command() -> ChangeSettings:
            if self._session.venue != base:
                raise Refusal("stale")
            self._saving = True
            return ChangeSettings(venue)

        self.notice.clear()
        about = tr("The new settings apply at once, on every console.")
        sheet = ActSheet(self._session, tr("Settings"), tr("Save"), MANAGER, about=about)
        sheet.present(self, command, lambda _: self.notice.say(tr("Saved."), "good"))

    def _new_code(self) -> None:
        self._session.in_turn(self, new_recovery_code, lambda made: self._issue(*made))

    def _issue(self, code: str, code_hash: str) -> None:
        title, news = tr("New recovery code"), tr("The old code no longer works.")
        sheet = ActSheet(self._session, title, tr("Issue"), MANAGER)
        sheet.present(
            self,
            lambda: SetRecoveryCode(code_hash),
            lambda _: CodeSheet(code, news).open_over(self.window()),
        )
