"""The fields of a player's record."""

from collections.abc import Callable
from datetime import date
from typing import Any

from PySide6.QtWidgets import QWidget

from dealer_console.floor.core.checks import MAX_NAME, MAX_NOTE
from dealer_console.floor.core.mutable_state import PlayerDetails
from dealer_console.floor.people.authority import ANYONE, SUPERVISOR, Need
from dealer_console.floor.people.identity import CHECKER, MAX_ADDRESS
from dealer_console.floor.people.players import AddPlayer, DescribePlayer
from dealer_console.service.queries import Person, people
from dealer_console.text.local import read_typed_day
from dealer_console.text.say import tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.players.question import question_name
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.widgets.basic import column, row
from dealer_console.ui.widgets.fields import TextField
from dealer_console.ui.widgets.form import Tick, field_grid, read_field
from dealer_console.ui.widgets.swipes import Swipe

NO_DETAILS = PlayerDetails("")


class DayField(TextField):
    """A field for a date, which may be left empty."""

    def __init__(self, name: str, iso: str = "") -> None:
        super().__init__(name, iso, hint=tr("YYYY-MM-DD"), limit=20)

    def day(self) -> date | None:
        typed = self.text().strip()
        return read_field(self, lambda: read_typed_day(typed)) if typed else None


class DetailsFields(QWidget):
    """The fields of a player's details.

    Without `identity` it has only what a dealer would ask for.
    """

    def __init__(self, details: PlayerDetails = NO_DETAILS, *, identity: bool = True) -> None:
        super().__init__()
        self._old = details._replace(checked_by="")
        stranger, document = tr("For a stranger: grey coat, glasses"), tr("Its kind and number")
        self._texts = {
            "name": TextField(tr("Name"), details.name, limit=MAX_NAME),
            "card": TextField(tr("Card number"), details.card or "", limit=MAX_NAME),
            "description": TextField(
                tr("Description"), details.description, hint=stranger, limit=MAX_NAME
            ),
            "notes": TextField(tr("Notes"), details.notes, limit=MAX_NOTE),
        }
        self._days: dict[str, DayField] = {}
        halves = [field_grid(self._texts.values(), 1)]
        if identity:
            born = DayField(tr("Date of birth"), details.born)
            expires = DayField(tr("Document valid until"), details.expires)
            self._days = {"born": born, "expires": expires}
            texts = {
                "address": TextField(tr("Address"), details.address, limit=MAX_ADDRESS),
                "document": TextField(
                    tr("Identity document"), details.document, hint=document, limit=MAX_NAME
                ),
            }
            self._texts |= texts
            halves.append(field_grid([born, *texts.values(), expires], 1))
        self.setLayout(row(*((column(half), 1) for half in halves), gap=20))

    def take_swipe(self, swipe: Swipe) -> bool:
        """A card goes to its own field, whichever has the focus."""
        self._texts["card"].setText(swipe.code)
        return True

    def details(self) -> PlayerDetails:
        typed: dict[str, Any] = {name: field.text() for name, field in self._texts.items()}
        typed |= {name: str(field.day() or "") for name, field in self._days.items()}
        return self._old._replace(**typed)

    def new_player(self) -> AddPlayer:
        return AddPlayer.of(self.details())


class DetailsSheet(ActSheet):
    """A player's details, new or old. A name like a barred player's is questioned first."""

    def __init__(
        self,
        session: Session,
        title: str,
        action: str,
        need: Need,
        details: PlayerDetails = NO_DETAILS,
        about: str = "",
    ) -> None:
        super().__init__(session, title, action, need, about=about, width=760)
        self._old, self._fields = details, DetailsFields(details)
        self._told_from: tuple[str, ...] = ()
        self.checked = Tick(tr("I have checked this document against the person"))
        self.add(self._fields, self.checked)

    def command(self) -> AddPlayer | DescribePlayer:
        details, checked = self._fields.details(), self.checked.isChecked()
        if self._old.player_id:
            return DescribePlayer(details, self._told_from, checked)
        return AddPlayer.of(details, told_from=self._told_from, checked=checked)

    def submit(self) -> None:
        typed = self._fields.details()
        if (typed.name, typed.document) == (self._old.name, self._old.document):
            self._send_told(())
        else:
            question_name(self.session, self, typed, self._send_told)

    def _send_told(self, told_from: tuple[str, ...]) -> None:
        self._told_from = told_from
        super().submit()


def edit_details(
    session: Session,
    parent: QWidget,
    person: Person,
    done: Callable[[], object] = lambda: None,
    wanted: str = "",
) -> None:
    """Open the form of a player's details.

    `wanted` is why the identity must be checked now, if it must.
    """
    need = CHECKER if wanted else SUPERVISOR if person.player.barred else ANYONE
    sheet = DetailsSheet(session, person.label, tr("Save"), need, person.details, wanted)
    sheet.present(parent, sheet.command, lambda _: done())


def check_identity(
    session: Session, parent: QWidget, player_id: str, why: str, done: Callable[[], object]
) -> None:
    """Open a player's details, because a payment waits for their document to be checked."""
    session.ask(
        parent,
        lambda repository: people(repository, [player_id])[player_id],
        lambda person: edit_details(session, parent, person, done, why),
    )
