"""The fields of a player's record."""

from PySide6.QtWidgets import QWidget

from dealer_console.floor.core.checks import MAX_NAME, MAX_NOTE
from dealer_console.floor.core.mutable_state import PlayerDetails
from dealer_console.floor.people.players import AddPlayer
from dealer_console.text.say import tr
from dealer_console.ui.widgets.fields import TextField
from dealer_console.ui.widgets.form import field_grid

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

    def details(self) -> PlayerDetails:
        return PlayerDetails(self._player_id, *(field.text() for field in self._fields))

    def new_player(self) -> AddPlayer:
        return AddPlayer(*(field.text() for field in self._fields))
