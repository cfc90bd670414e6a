"""One player: who they are, their rating, and what can be done to their record."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from dealer_console.floor.people.authority import MANAGER, SUPERVISOR
from dealer_console.floor.people.players import BarPlayer, ErasePlayer, MergePlayers
from dealer_console.floor.people.rating import Rating
from dealer_console.service.queries import Person
from dealer_console.service.ratings import daily_ratings
from dealer_console.store.reader import Reader
from dealer_console.text import local
from dealer_console.text.identity import check_text
from dealer_console.text.language import N_
from dealer_console.text.say import dotted, shortened, tr
from dealer_console.ui.background.live_query import LIST_REST, LiveQuery
from dealer_console.ui.background.session import Session
from dealer_console.ui.players.details import edit_details
from dealer_console.ui.players.exclusion import exclude, undo_exclusion
from dealer_console.ui.players.picker import pick_player
from dealer_console.ui.players.standing import warnings_of
from dealer_console.ui.signing.act_button import ActButton
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.widgets.basic import Label, Notice, Panel, column, row
from dealer_console.ui.widgets.form import boxed, even_grid
from dealer_console.ui.widgets.table import DataColumn, DataTable

Day = tuple[date, Rating]

_NOTES_SHOWN = 160
_FIGURES: dict[str, Callable[[Rating], str]] = {
    N_("Time played"): lambda rating: local.duration(rating.time_played),
    N_("Hands"): lambda rating: local.number(rating.hands),
    N_("Average bet"): lambda rating: local.money(rating.average_bet),
    N_("Player's win"): lambda rating: local.signed(rating.net),
    N_("House's theoretical win"): lambda rating: local.money(rating.theoretical_win),
    N_("Tickets"): lambda rating: local.number(rating.tickets),
}


def _estimated(rating: Rating) -> str:
    if (own := rating.estimated) is None:
        return ""
    return tr(
        "Estimated besides: {time} at about {bet:chips}, for a theoretical win of {win:money}.",
        time=local.duration(own.time_played),
        bet=own.average_bet,
        win=own.theoretical_win,
    )


def _day_list() -> DataTable[Day]:
    columns: list[DataColumn[Day]] = [
        DataColumn(tr("Gaming day"), lambda day: local.day(day[0])),
        DataColumn(tr("Hands"), lambda day: local.number(day[1].hands), right=True),
        DataColumn(tr("Wagered"), lambda day: local.money(day[1].wagered), right=True),
        DataColumn(tr("Player's win"), lambda day: local.signed(day[1].net), right=True),
        DataColumn(tr("Cash in"), lambda day: local.money(day[1].cash_in), right=True),
        DataColumn(tr("Cashed out"), lambda day: local.money(day[1].cash_out), right=True),
    ]
    empty = tr("No play yet. A rating begins when a dealer seats this player.")
    return DataTable(tr("Gaming days"), columns, empty)


class PlayerCard(Panel):
    """The Players page's panel on the chosen player."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._person: Person | None = None
        self._name, self._about = Label(role="title", wrap=True), Label(role="muted", wrap=True)
        self._barred, self._days = Notice(), _day_list()
        self.figures = {caption: Label(role="figure") for caption in _FIGURES}
        figures = self.figures.items()
        grid = even_grid(
            (column(Label(tr(name), "caption"), one, gap=0) for name, one in figures), 3
        )
        self.estimated = Notice()
        self._bar = ActButton(session, "", self._toggle_bar)
        self._undo = ActButton(session, tr("Undo"), partial(self._open, undo_exclusion))
        self._identity = Label(role="muted", wrap=True)
        buttons = row(
            ActButton(session, tr("Merge"), self._find_duplicate),
            self._bar,
            ActButton(session, tr("Self-exclude"), partial(self._open, exclude)),
            None,
            ActButton(session, tr("Erase"), self._erase, "danger"),
        )
        edit = ActButton(session, tr("Edit"), partial(self._open, edit_details))
        named = row((column(self._name, self._about, gap=2), 1), edit)
        who = column(named, self._identity, gap=2)
        barred = row((self._barred, 1), self._undo)
        self._content = boxed(
            column(who, barred, grid, self.estimated, (self._days, 1), buttons, gap=14)
        )
        self.body.addWidget(self._content)
        self._content.hide()
        nobody = tr("A player's record is optional. Add one here, or when seating or serving them.")
        self._empty = Label(nobody, "muted", wrap=True)
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.body.addWidget(self._empty)
        self._live = LiveQuery(session, self, self._ask, self._show_days, rest=LIST_REST)

    def show_person(self, person: Person | None) -> None:
        before, self._person = self._person, person
        self._content.setVisible(person is not None)
        self._empty.setVisible(person is None)
        if person is None or person == before:
            return
        details = person.details
        notes = shortened(details.notes, _NOTES_SHOWN)
        facts = (
            person.numbered if person.label != person.numbered else "",
            tr("Personal details erased") if person.player.erased else "",
            tr("Card {card}", card=details.card) if details.card else "",
            details.description if details.name else "",
            notes,
        )
        self._name.setText(person.label)
        self._about.setText(dotted(*facts))
        session, born = self._session, details.born
        checked = check_text(details, session.name_of(details.checked_by or None), session.today)
        birth = tr("Born {day:day}", day=born) if born else ""
        self._identity.setText(dotted(birth, details.address, details.document, checked))
        self._barred.say(" ".join(warnings_of(session, person)))
        self._undo.setVisible(person.player.bound(session.today))
        self._bar.setText(tr("Lift the bar") if person.player.barred else tr("Bar"))
        for label in self.figures.values():
            label.setText(local.UNKNOWN)
        self._live.refresh()

    def _ask(self, repository: Reader) -> tuple[Person | None, dict[date, Rating]]:
        person = self._person
        return person, daily_ratings(repository, person.player) if person else {}

    def _show_days(self, answer: tuple[Person | None, dict[date, Rating]]) -> None:
        person, days = answer
        if person == self._person:
            total = Rating.total(days.values())
            for caption, figure in _FIGURES.items():
                self.figures[caption].setText(figure(total))
            self.estimated.say(_estimated(total), "info")
            self._days.show_rows(days.items(), key=lambda day: day[0])

    def _open(self, form: Callable[[Session, QWidget, Person], object]) -> None:
        assert self._person
        form(self._session, self, self._person)

    def _toggle_bar(self) -> None:
        person = self._person
        assert person
        about = tr(
            "Seating a barred player raises an alert. Selling them chips needs a supervisor."
        )
        action, barring = self._bar.accessibleName(), not person.player.barred
        sheet = ActSheet(self._session, person.label, action, SUPERVISOR, about=about)
        reason = sheet.reason()
        sheet.present(self, lambda: BarPlayer(person.player.id, barring, reason.text()))

    def _erase(self) -> None:
        person = self._person
        assert person
        about = tr(
            "Every personal detail is erased for good. The amounts stay, under a number, and so "
            "does a self-exclusion. Older backups still hold the details."
        )
        sheet = ActSheet(self._session, person.label, tr("Erase"), MANAGER, about=about)
        sheet.present(self, lambda: ErasePlayer(person.player.id))
        sheet.cancel_button.setFocus()

    def _find_duplicate(self) -> None:
        assert self._person
        title = tr("Which record is also {name}?", name=self._person.label)
        merge = partial(self._merge, self._person)
        pick_player(self._session, self.window(), None, merge, title=title)

    def _merge(self, kept: Person, duplicate: Person) -> None:
        about = tr(
            "The cash and play of {duplicate} will count as those of {kept}. "
            "This cannot be undone.",
            duplicate=duplicate.label,
            kept=kept.label,
        )
        sheet = ActSheet(self._session, kept.label, tr("Merge"), SUPERVISOR, about=about)
        sheet.present(self, lambda: MergePlayers(kept.player.id, duplicate.player.id))
        sheet.cancel_button.setFocus()
