"""The fields of a player's record."""

from PySide6.QtWidgets import QWidget

from dealer_console.floor.core.checks import MAX_NAME, MAX_NOTE
from dealer_console.floor.core.mutable_state import PlayerDetails
from dealer_console.floor.people.authority import Need
from dealer_console.floor.people.players import AddPlayer, DescribePlayer
from dealer_console.text.say import tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.players.question import question_name
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.widgets.fields import TextField
from dealer_console.ui.widgets.form import field_grid
from dealer_console.ui.widgets.swipes import Swipe

NO_DETAILS = PlayerDetails("")


class DetailsFields(QWidget):
    def __init__(self, details: PlayerDetails = NO_DETAILS) -> None:
        super().__init__()
        self._player_id = details.player_id
        stranger = tr("For a stranger: grey coat, glasses")
        self._fields = (
            TextField(tr("Name"), details.name, limit=MAX_NAME),
            TextField(tr("Card number"), details.card or "", limit=MAX_NAME),
            TextField(tr("Description"), details.description, hint=stranger, limit=MAX_NAME),
            TextField(tr("Notes"), details.notes, limit=MAX_NOTE),
        )
        self.setLayout(field_grid(self._fields, 1))

    def take_swipe(self, swipe: Swipe) -> bool:
        """A card goes to its own field, whichever has the focus."""
        self._fields[1].setText(swipe.code)
        return True

    def details(self) -> PlayerDetails:
        return PlayerDetails(self._player_id, *(field.text() for field in self._fields))

    def new_player(self) -> AddPlayer:
        typed = self.details()
        return AddPlayer(typed.name, typed.card, typed.description, typed.notes)


class DetailsSheet(ActSheet):
    """A player's details, new or old. A name like a barred player's is questioned first."""

    def __init__(
        self,
        session: Session,
        title: str,
        action: str,
        need: Need,
        details: PlayerDetails = NO_DETAILS,
    ) -> None:
        super().__init__(session, title, action, need)
        self._old, self._fields = details, DetailsFields(details)
        self._told_from: tuple[str, ...] = ()
        self.add(self._fields)

    def command(self) -> AddPlayer | DescribePlayer:
        if self._old.player_id:
            return DescribePlayer(self._fields.details(), self._told_from)
        return self._fields.new_player().but(told_from=self._told_from)

    def submit(self) -> None:
        name, own_id = self._fields.details().name, self._old.player_id
        if name == self._old.name:
            self._send_told(())
        else:
            question_name(self.session, self, name, self._send_told, own_id=own_id)

    def _send_told(self, told_from: tuple[str, ...]) -> None:
        self._told_from = told_from
        super().submit()
