"""What a supervisor does for a table: its slips, and who sits at it."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QKeyEvent

from dealer_console.floor.cage.slip_records import Slip, SlipKind
from dealer_console.floor.cage.slips import RequestSlip, proposed_fill
from dealer_console.floor.core.commands import Command
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.service.cases import places_at
from dealer_console.text import local
from dealer_console.text.say import dotted, spaced, tr
from dealer_console.text.slips import slip_state
from dealer_console.ui.background.session import Session
from dealer_console.ui.pit import words
from dealer_console.ui.players.picker import pick_player
from dealer_console.ui.signing.act_sheets import UserSheet
from dealer_console.ui.widgets.basic import Label
from dealer_console.ui.widgets.chips import ChipsEditor
from dealer_console.ui.widgets.positions import key_name
from dealer_console.ui.widgets.segments import Segments
from dealer_console.ui.widgets.sheet import Sheet


class SlipRequestSheet(UserSheet):
    """The pit's form for requesting a fill or a credit.

    A fill starts from the chips that would bring the float back to its level.
    """

    def __init__(
        self, session: Session, table: Table, shift: Shift, kind: SlipKind, slips: list[Slip]
    ) -> None:
        title = tr("Request a fill") if kind == "fill" else tr("Request a credit")
        about = tr(
            "{table} holds {float:money}. Its set level is {level:money}.",
            table=table.name,
            float=table.balance,
            level=table.float_level,
        )
        if not table.float_known:
            about = tr(
                "{table} may hold about {float:money}. Its set level is {level:money}.",
                table=table.name,
                float=max(shift.likely_float, 0),
                level=table.float_level,
            )
        super().__init__(session, title, title, about, letters=False)
        venue = session.venue
        proposed = proposed_fill(table, shift, venue.denominations, slips) if kind == "fill" else {}
        self.chips = ChipsEditor(session.venue.pieces, proposed)
        self.add(self.chips)
        for slip in slips:
            self.add(Label(f"ℹ {spaced(slip_state(slip), local.money(slip.total))}", "info"))
        self.small_venue_signature()
        self.sends(lambda: RequestSlip(table.id, kind, self.chips.counts()))


class SeatSheet(Sheet):
    """The pit's form for seating a player.

    First the seat, then who is in it. `send` is given the command.
    """

    def __init__(
        self,
        session: Session,
        table: Table,
        names: Mapping[str, str],
        send: Callable[[Command], object],
    ) -> None:
        super().__init__(dotted(table.name, tr("Seat a player")), keypad=False, width=620)
        self._session, self._table, self._names, self._send = session, table, names, send
        seats = dict.fromkeys([*places_at(table.game, None), *names])
        labels = {seat: words.who(table.game, seat, names) for seat in seats}
        self.seats = Segments(labels, per_row=2)
        self.seats.picked.connect(self._ask_who)
        self.add(self.seats)
        self._typed = ""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A seat's number goes to its button, for Enter to press."""
        key, buttons = key_name(event), self.seats.buttons
        if not key.isdigit():
            super().keyPressEvent(event)
            return
        self._typed = self._typed + key if self._typed + key in buttons else key
        if self._typed in buttons:
            buttons[self._typed].setFocus()

    def _ask_who(self) -> None:
        session, table, seat, send = self._session, self._table, self.seats.value or "", self._send
        left = (tr("The seat is empty"), lambda: send(SeatPlayer(table.id, seat, None)))
        self.dismiss()
        pick_player(
            session,
            self.window(),
            session.actor(),
            lambda person: send(SeatPlayer(table.id, seat, person.player.id)),
            title=words.who(table.game, seat, self._names),
            nobody=left if seat in self._names else None,
        )
