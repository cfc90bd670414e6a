"""The first screen of a venue: choose a table, or sign in to the back office."""

from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout

from dealer_console.engine.counted import is_counted
from dealer_console.engine.phrase import Refusal
from dealer_console.floor.people.staff_records import Role, Staff
from dealer_console.floor.tables.records import Table
from dealer_console.service import queries
from dealer_console.service.pins import signer
from dealer_console.text.say import dotted, name_of, say, tr
from dealer_console.text.terms import stakes
from dealer_console.ui.background.live_query import LIST_REST, LiveQuery
from dealer_console.ui.background.session import Session
from dealer_console.ui.felt.tiles import TableTile
from dealer_console.ui.shell.about import about_button
from dealer_console.ui.shell.navigator import Navigator
from dealer_console.ui.signing.account import RecoverySheet, switch_theme
from dealer_console.ui.signing.command_sheet import LoginField
from dealer_console.ui.signing.new_pin import change_temporary_pin
from dealer_console.ui.widgets.basic import (
    ENTER_KEYS,
    Button,
    Label,
    Notice,
    Panel,
    column,
    discard,
    page_heading,
    row,
)
from dealer_console.ui.widgets.fields import PinField
from dealer_console.ui.widgets.form import captioned, even_grid, scrolled
from dealer_console.ui.widgets.keypad import Keypad
from dealer_console.ui.widgets.swipes import Swipe
from dealer_console.ui.widgets.tab_order import Tabbed

_TILES_ACROSS = 4

_OWN_PAGES: dict[tuple[Role, ...], str] = {
    (Role.AUDITOR,): "Audit",
    (Role.COUNT_TEAM,): "Count room",
}


class _SignIn(Panel):
    def __init__(self, shell: Navigator, session: Session) -> None:
        self._shell, self._session, self._waiting = shell, session, False
        self.login, self.pin, self.error = LoginField(), PinField(tr("PIN")), Notice()
        self.login.setPlaceholderText("")
        super().__init__(
            tr("Back office"),
            Label(tr("For every job but dealing."), "muted", wrap=True),
            captioned(self.login),
            captioned(self.pin),
            row(None, Keypad(), None),
            Button(tr("Sign in"), self._sign_in, "primary"),
            self.error,
            None,
            Button(tr("Lost PIN"), lambda: RecoverySheet(session).open_over(shell.window), "quiet"),
        )
        self.setFixedWidth(300)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS or event.isAutoRepeat():
            super().keyPressEvent(event)
        elif self.focusWidget() is self.login:
            self.pin.setFocus()
        else:
            self._sign_in()

    def _sign_in(self) -> None:
        if not self._waiting:
            self._waiting = True
            self.error.say(tr("Working…"), "info")
            check = partial(signer, self._session.service, self.login.text(), self.pin.text())
            self._session.in_turn(self, check, self._signed_in, self._refused)

    def _signed_in(self, user: Staff) -> None:
        alone = len(self._session.staff) == 1  # A new venue's first need is staff.
        self._shell.show_office(user, "Staff" if alone else _OWN_PAGES.get(user.roles, ""))

    def _refused(self, refusal: Refusal) -> None:
        self._waiting = False
        self.error.say(say(refusal.phrase))
        if refusal.code == "pin-temporary":
            change_temporary_pin(self._session, self.window(), refusal, self.pin, self._sign_in)
            return
        self.pin.clear()
        field = self.pin if refusal.code.startswith("pin-") else self.login
        field.setFocus()
        field.selectAll()


class Home(Tabbed):
    """A venue's first screen: its tables, and signing in to the back office."""

    def __init__(self, shell: Navigator, session: Session) -> None:
        super().__init__()
        self._shell, self._session = shell, session
        self.tiles: dict[str, TableTile] = {}
        self.sign_in = _SignIn(shell, session)
        self._grid = QGridLayout()
        self._grid.setSpacing(12)
        for index in range(_TILES_ACROSS):
            self._grid.setColumnStretch(index, 1)
        self._empty = Label(tr("No tables yet. A manager adds them under Tables."), "muted")
        self._empty.hide()

        buttons = [about_button(shell.window), Button(tr("Light or dark"), switch_theme, "quiet")]
        if session.venue.practice:
            buttons.append(Button(tr("Training"), shell.show_training, "primary"))
        if shell.practising:
            buttons.append(Button(tr("Leave practice"), shell.go_live))
        elif not shell.kiosk and not session.venue.practice:
            buttons.append(Button(tr("Practice floor"), shell.go_practice))
        heading = page_heading(session.venue.name, *buttons, about=tr("Choose a table to deal at."))
        tables = column(heading, (scrolled(column(self._empty, self._grid, None)), 1), gap=16)
        if session.venue.practice:
            tables.addWidget(_practice_staff(session))
        self.setLayout(row((tables, 1), self.sign_in, gap=20, margin=24))
        self.setFocusProxy(self.sign_in.login)
        LiveQuery(session, self, queries.tables, self._show_tables, rest=LIST_REST)

    def take_swipe(self, swipe: Swipe) -> bool:
        return self.sign_in.login.take_swipe(swipe)

    def _show_tables(self, tables: list[Table]) -> None:
        only = self._shell.own_table if self._shell.kiosk else None
        offered = [
            table
            for table in tables
            if not (table.retired or is_counted(table.game))
            and (only or table.name).casefold() == table.name.casefold()
        ]
        if [table.id for table in offered] != list(self.tiles):
            self._lay_tiles(offered)
        self._empty.setVisible(not offered)
        for table in offered:
            dealer = self._session.name_of(table.dealer_id)
            state = dotted(tr("Open"), dealer)
            self.tiles[table.id].show_table(
                table.name,
                name_of("game", table.game),
                stakes(table.game, table.rules),
                state if table.shift_id else tr("Closed"),
                is_open=table.shift_id is not None,
            )

    def _lay_tiles(self, tables: list[Table]) -> None:
        discard(self.tiles.values())
        self.tiles = {one.id: TableTile(partial(self._shell.show_table, one.id)) for one in tables}
        for index, tile in enumerate(self.tiles.values()):
            self._grid.addWidget(tile, *divmod(index, _TILES_ACROSS))


def _practice_staff(session: Session) -> Panel:
    from dealer_console.practice.floor import ready_staff

    ready = ready_staff(session.staff.values())
    cards = []
    for one in ready:
        who = Label(f"{one.name} · {name_of('role', one.role)}", "muted")
        keys = Label(tr("No. {number}, PIN {pin}", number=one.number, pin=one.pin), "heading")
        cards.append(column(who, keys, gap=0))
    panel = Panel(tr("Practice staff"), even_grid(cards, 4, gap=4))
    if not ready:
        panel.hide()
    return panel
