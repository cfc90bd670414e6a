"""The players' records and ratings."""

from PySide6.QtWidgets import QWidget

from dealer_console.floor.core.checks import MAX_NAME
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.authority import ANYONE
from dealer_console.floor.people.player_events import PlayerAdded
from dealer_console.service import queries
from dealer_console.service.queries import Person
from dealer_console.service.service import CommandResult
from dealer_console.store.reader import Reader
from dealer_console.text.say import dotted, tr
from dealer_console.ui.background.live_query import LiveQuery
from dealer_console.ui.background.session import Session
from dealer_console.ui.players.card import PlayerCard
from dealer_console.ui.players.details import DetailsSheet
from dealer_console.ui.players.standing import kept_out_mark
from dealer_console.ui.signing.act_button import ActButton
from dealer_console.ui.widgets.basic import Label, column, page_heading, row
from dealer_console.ui.widgets.fields import CodeField
from dealer_console.ui.widgets.form import boxed
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.swipes import Swipe
from dealer_console.ui.widgets.table import DataColumn, DataTable

_MOST_LISTED = 200


class PlayersPage(QWidget):
    """The page that finds a player, and shows their card beside the list."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._typed = session, ""
        hint = tr("Type a name, or pass a card")
        self._search = CodeField(tr("Name or card"), hint=hint, limit=MAX_NAME)
        columns: list[DataColumn[Person]] = [
            DataColumn(
                tr("Player"),
                self._listed,
                tone=lambda one: "bad" if kept_out_mark(session, one) else None,
            )
        ]
        self._list = DataTable(tr("Players"), columns, tr("No player matches."))
        self._more = Label(tr("There are more. Type to narrow the list."), "muted", wrap=True)
        self._card = PlayerCard(session)
        self._list.chosen.connect(self._card.show_person)
        finder = boxed(column(self._search, (self._list, 1), self._more))
        finder.setFixedWidth(280)
        about = tr("Each player's details, play and cash.")
        add = ActButton(session, tr("New player"), self._add, "primary")
        self.setLayout(
            column(
                page_heading(tr("Players"), add, about=about),
                (row(finder, (self._card, 1), gap=14), 1),
                gap=14,
                margin=20,
            )
        )
        self.setFocusProxy(self._search)
        self._live = LiveQuery(session, self, self._ask, self._show, [VENUE])
        self._search.textChanged.connect(self._search_for)
        # The next number that is typed takes the place of this one.
        self._search.returnPressed.connect(self._search.selectAll)

    def take_swipe(self, swipe: Swipe) -> bool:
        return not self.findChildren(Sheet) and self._search.take_swipe(swipe)

    def _listed(self, person: Person) -> str:
        """The card tells namesakes apart."""
        return dotted(person.label, person.details.card or "", kept_out_mark(self._session, person))

    def _search_for(self, typed: str) -> None:
        self._typed = typed
        self._live.refresh()

    def _ask(self, repository: Reader) -> list[Person]:
        return queries.search_players(repository, self._typed, _MOST_LISTED)

    def _show(self, people: list[Person]) -> None:
        self._list.show_rows(people, key=lambda person: person.player.id)
        self._more.setVisible(len(people) == _MOST_LISTED)
        self._list.keep_one_chosen()

    def _add(self) -> None:
        sheet = DetailsSheet(self._session, tr("New player"), tr("Add"), ANYONE)
        sheet.present(self, sheet.command, self._added)

    def _added(self, result: CommandResult) -> None:
        new = result.the(PlayerAdded).player_id
        self._list.choose_when_listed(lambda person: person.player.id == new)
        self._search.clear()
        self._live.refresh()
