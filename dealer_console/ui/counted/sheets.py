"""The forms that only a counted table has: its dealer, its tray's estimate, a player's rating."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from functools import partial

from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.dealers import PutDealerOn
from dealer_console.floor.tables.estimate_records import RatingState
from dealer_console.floor.tables.estimates import EstimateTray, RatePlayer
from dealer_console.floor.tables.records import Table
from dealer_console.text.say import dotted, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.counted.lists import RatingRow
from dealer_console.ui.signing.act_sheets import UserSheet
from dealer_console.ui.widgets.fields import AmountField, DigitsField
from dealer_console.ui.widgets.form import DropDown, read_field
from dealer_console.ui.widgets.sheet import Sheet


def estimate_sheet(session: Session, table: Table, done: Callable[[], object]) -> Sheet:
    title = dotted(table.name, tr("Estimate the tray"))
    about = tr("Roughly what the tray holds now. The closer decides the win.")
    sheet = UserSheet(session, title, tr("OK"), about, letters=False)
    tray = sheet.field(AmountField(tr("Amount")))
    sheet.sends(lambda: EstimateTray(table.id, tray.amount()), lambda _: done())
    return sheet


def dealer_sheet(session: Session, table: Table, done: Callable[[], object]) -> Sheet:
    sheet = UserSheet(session, dotted(table.name, tr("Dealer")), tr("OK"), letters=False)
    staff = sorted(
        session.staff.values(), key=lambda one: (Role.DEALER not in one.roles, one.number)
    )
    dealers = {
        one.id: dotted(str(one.number), one.name)
        for one in staff
        if one.active and one.may_act_as(Role.DEALER)
    }
    dealer = sheet.field(DropDown(tr("Dealer"), dealers or {"": tr("No dealer")}, table.dealer_id))
    sheet.sends(lambda: PutDealerOn(table.id, dealer.value), lambda _: done())
    return sheet


def table_sheet(tables: Iterable[Table], chosen: Callable[[Table], object]) -> Sheet:
    """The form that chooses a closed table which last recorded bets, to open it at counts only."""
    by_id = {table.id: table for table in tables}
    about = tr("It opens without a console. Stepping down goes on the exception list.")
    sheet = Sheet(tr("Open another table"), tr("OK"), about=about, keypad=False)
    table = sheet.field(DropDown(tr("Table"), {key: one.name for key, one in by_id.items()}))

    def submit() -> None:
        sheet.dismiss()
        chosen(by_id[table.value])

    sheet.on_submit = submit
    return sheet


class RatingSheet(UserSheet):
    """The form for a player's estimated rating: the line's card, or a new one."""

    def __init__(self, session: Session, table: Table, line: RatingRow) -> None:
        about = tr("The average bet is that of the whole sitting. The clock keeps the time.")
        player_id, name, card, place = line
        super().__init__(session, dotted(table.name, name), tr("OK"), about, letters=False)
        self._usual: RatingState = card.state if card else "playing"
        self._state = self._usual
        bet = self.field(AmountField(tr("Average bet"), card.average_bet if card else None))
        minutes = self.field(DigitsField(tr("Minutes played so far"), limit=4))
        played = card.time_played(session.service.now()) if card else timedelta(0)
        minutes.setPlaceholderText(str(played // timedelta(minutes=1)))
        states: dict[RatingState, str] = {"ended": tr("End the rating")}
        states |= {"paused": tr("Pause")} if self._usual == "playing" else {"playing": tr("Resume")}
        for state, label in states.items():
            if state != self._usual:
                self.add_button(label, partial(self._turn, state))

        def command() -> RatePlayer:
            state, self._state = self._state, self._usual
            typed = minutes.optional_number()
            return RatePlayer(table.id, player_id, read_field(bet, bet.amount), state, typed, place)

        self.sends(command)

    def _turn(self, state: RatingState) -> None:
        self._state = state
        self.try_submit()
