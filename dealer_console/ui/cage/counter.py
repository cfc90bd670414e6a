"""The cage's counter: chips sold and cashed, and the reversal of either."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from dealer_console.floor.cage.counter import ReverseCagePayment, ServePlayer
from dealer_console.floor.people.authority import CASHIER, SUPERVISOR
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.people.rating import Rating
from dealer_console.floor.tables.payments import Paid
from dealer_console.service.cage import CageDesk
from dealer_console.service.queries import Person, card_holder
from dealer_console.service.ratings import daily_ratings
from dealer_console.service.service import CommandResult
from dealer_console.text import local
from dealer_console.text.say import name_of, tr, trc
from dealer_console.ui.background.session import Session
from dealer_console.ui.players.picker import pick_player
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.widgets.basic import Button, Label, Notice, column, row
from dealer_console.ui.widgets.fields import AmountField, DigitsField, TextField
from dealer_console.ui.widgets.form import TAB_MARGINS, enable_with
from dealer_console.ui.widgets.swipes import Swipe
from dealer_console.ui.widgets.table import DataColumn, DataTable

Kind = Literal["buy-in", "cash-out"]


def serve_player(
    session: Session, page: QWidget, tell: Callable[[str], object], kind: Kind
) -> None:
    """Ask who it is, and then how much. `tell` is given what to hand over."""

    def served(result: CommandResult) -> None:
        paid = result.the(Paid)
        if kind == "cash-out":
            tell(tr("Pay {amount:money} in cash.", amount=paid.amount))
        else:
            words = tr(
                "Hand over {amount:money} in chips. Tickets: {tickets}",
                amount=paid.amount,
                tickets=paid.tickets,
            )
            tell(words)

    def ask_amount(person: Person | None = None) -> None:
        sheet = _ServeSheet(session, kind, person)
        sheet.present(page, sheet.command, served)

    tell("")
    nobody = tr("No named player"), ask_amount
    pick_player(session, page.window(), session.actor(), ask_amount, nobody=nobody)


class _ServeSheet(ActSheet):
    def __init__(self, session: Session, kind: Kind, person: Person | None) -> None:
        title = tr("Sell chips") if kind == "buy-in" else tr("Cash out")
        super().__init__(session, title, title, CASHIER, keypad=True)
        self._kind, self._person = kind, person
        self._who, self._today = Label(role="heading", wrap=True), Label(role="muted", wrap=True)
        self._warning = Notice()
        change = Button(trc("change the player", "Change"), self._change_player)
        self.add(row((column(self._who, self._today, gap=2), 1), change), self._warning)
        self._amount = self.field(AmountField(tr("Amount")))
        self._tickets = DigitsField(tr("Tickets"), limit=4)
        if kind == "buy-in":
            per = session.venue.thresholds.ticket_per
            self._tickets.setPlaceholderText(tr("At most one for each {amount:money}", amount=per))
            self.field(self._tickets, tr("Promotional lottery tickets given, if any"))
        self._show_player(person)

    def command(self) -> ServePlayer:
        player_id = self._person.player.id if self._person else None
        tickets = int(self._tickets.text() or 0)
        return ServePlayer(self._kind, self._amount.amount(), player_id, tickets)

    def take_swipe(self, swipe: Swipe) -> bool:
        """A player's card names the player, and leaves the amount as it was."""

        def found(person: Person | None) -> None:
            if person:
                self._show_player(person)
            else:
                self.error.say(tr("No player has card {card}.", card=swipe.code), "warn")

        if not super().take_swipe(swipe):
            self.session.ask(self, partial(card_holder, card=swipe.code), found)
        return True

    def _change_player(self) -> None:
        nobody = tr("No named player"), partial(self._show_player, None)
        session = self.session
        self._amount.setFocus()
        pick_player(session, self.window(), session.actor(), self._show_player, nobody=nobody)

    def _show_player(self, person: Person | None) -> None:
        self._person = person
        self._who.setText(person.label if person else tr("No named player"))
        self._today.clear()
        self._warning.say(tr("This player is barred.") if person and person.player.barred else "")
        if person:
            today = self.session.today
            self.session.ask(
                self,
                lambda repository: daily_ratings(repository, person.player, (today, today)),
                lambda days: self._show_today(person, Rating.total(days.values())),
            )

    def _show_today(self, person: Person, day: Rating) -> None:
        if person == self._person:
            self._today.setText(
                tr(
                    "Today: in {cash_in:money}, out {cash_out:money}, wagered {wagered:money}. "
                    "Tickets: {tickets}",
                    **day._asdict(),
                )
            )


class CounterTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._people: dict[str, Person] = {}
        zone = session.venue.zone
        columns: list[DataColumn[Payment]] = [
            DataColumn(tr("Time"), lambda one: local.clock(one.at, zone, seconds=True)),
            DataColumn(tr("Kind"), lambda one: name_of("payment", one.kind)),
            DataColumn(tr("Player"), self._player, wide=True),
            DataColumn(tr("Cashier"), lambda one: session.name_of(one.staff_id)),
            DataColumn(tr("Tickets"), lambda one: str(one.tickets or ""), right=True),
            DataColumn(tr("Amount"), lambda one: local.money(one.amount), right=True),
            DataColumn(
                "", lambda one: tr("Reversed") if one.reversed else "", tone=lambda _: "bad"
            ),
        ]
        empty = tr("No chips have been sold or cashed in this shift.")
        self._list = DataTable(tr("Counter"), columns, empty)
        reverse = Button(tr("Reverse"), self._reverse, "danger")
        enable_with(self._list, reverse, lambda payment: not payment.reversed)
        self.setLayout(column((self._list, 1), row(None, reverse)))
        self.setContentsMargins(TAB_MARGINS)

    def show_desk(self, desk: CageDesk) -> None:
        self._people = desk.people
        self._list.show_rows(desk.payments, key=lambda payment: payment.number)

    def _player(self, payment: Payment) -> str:
        person = self._people.get(payment.player_id or "")
        return person.label if person else local.UNKNOWN

    def _reverse(self) -> None:
        payment = self._list.current
        assert payment
        title = f"{name_of('payment', payment.kind)} · {local.money(payment.amount)}"
        about = tr("For an entry that was keyed and never happened. Both stay in the journal.")
        sheet = ActSheet(self._session, title, tr("Reverse"), SUPERVISOR, about=about)
        reason = sheet.field(TextField(tr("Reason")))
        sheet.present(self, lambda: ReverseCagePayment(payment.number, reason.text()))
