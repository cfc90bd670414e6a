"""The form with which the cashier serves a player."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.cage.counter import ServePlayer, tenders_for
from dealer_console.floor.credit.records import Standing, standing_of
from dealer_console.floor.people.admission import IDENTITY_WANTED
from dealer_console.floor.people.authority import CASHIER
from dealer_console.floor.people.player_records import CounterKind
from dealer_console.floor.people.rating import Rating
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.service.queries import Person, card_holder
from dealer_console.service.ratings import daily_ratings
from dealer_console.service.service import CommandResult
from dealer_console.store.reader import Reader
from dealer_console.text.say import name_of, say, tr, trc
from dealer_console.ui.background.session import Session
from dealer_console.ui.players.details import check_identity
from dealer_console.ui.players.picker import pick_player
from dealer_console.ui.players.standing import warnings_of
from dealer_console.ui.reports.papers import print_new_marker
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.widgets.basic import Button, Label, Notice, column, row
from dealer_console.ui.widgets.fields import AmountField, DigitsField
from dealer_console.ui.widgets.swipes import Swipe
from dealer_console.ui.widgets.tender import TenderChoice


def serve_player(
    session: Session,
    page: QWidget,
    tell: Callable[[str], object],
    follow: Callable[[str | None], object],
    kind: CounterKind,
    person: Person | None = None,
) -> None:
    """Ask who it is, unless that is known, and then how much.

    `tell` is given what to hand over, and `follow` the player's id.
    """

    def served(result: CommandResult) -> None:
        tell(_to_do(result.the(Paid)))
        follow(result.the(Paid).player_id)
        print_new_marker(session, page.window(), result, session.actor())

    def ask_amount(person: Person | None = None) -> None:
        sheet = _ServeSheet(session, kind, person)
        sheet.present(page, sheet.command, served)

    tell("")
    if person:
        ask_amount(person)
    else:
        nobody = None if kind == "deposit" else (tr("No named player"), ask_amount)
        pick_player(session, page.window(), session.actor(), ask_amount, nobody=nobody)


def _to_do(paid: Paid) -> str:
    amount, tender = paid.amount, name_of("tender", paid.tender)
    match paid.kind, paid.tender:
        case "buy-in", _:
            return tr(
                "Hand over {amount:money} in chips. Tickets: {tickets}",
                amount=amount,
                tickets=paid.tickets,
            )
        case ("repayment", _) | (_, "marker"):
            return tr("{amount:money} is repaid, on the oldest markers first.", amount=amount)
        case ("deposit", _) | (_, "front_money"):
            return tr("{amount:money} is held as front money.", amount=amount)
        case _, "cash":
            return tr("Pay {amount:money} in cash.", amount=amount)
    return tr("Pay {amount:money}: {tender}, and no cash.", amount=amount, tender=tender)


class _ServeSheet(ActSheet):
    def __init__(self, session: Session, kind: CounterKind, person: Person | None) -> None:
        title = {
            "buy-in": tr("Sell chips"),
            "cash-out": tr("Cash out"),
            "repayment": tr("Repayment"),
            "deposit": tr("Take a deposit"),
            "return": tr("Return a deposit"),
        }[kind]
        super().__init__(session, title, title, CASHIER, keypad=True, width=680)
        self._kind, self._person = kind, person
        self._who, self._today = Label(role="heading", wrap=True), Label(role="muted", wrap=True)
        self._warning = Notice()
        change = Button(trc("change the player", "Change"), self._change_player)
        self.add(row((column(self._who, self._today, gap=2), 1), change), self._warning)
        self._amount, self._tickets = AmountField(tr("Amount")), DigitsField(tr("Tickets"), limit=4)
        self._tender = TenderChoice(tenders_for(kind), self._amount)
        if kind == "cash-out":
            self._tender.buttons["marker"].setText(tr("Repay markers"))
        per = session.venue.thresholds.ticket_per
        self._tickets.setPlaceholderText(tr("At most one for each {amount:money}", amount=per))
        self.add(self._tender, self._tender.after(self._amount))
        if kind == "buy-in":
            self.field(self._tickets, tr("Promotional lottery tickets given, if any"))
        self._show_player(person)

    def focus_first(self) -> None:
        self._amount.setFocus()

    def command(self) -> ServePlayer:
        player_id = self._person.player.id if self._person else None
        served = ServePlayer(
            self._kind, self._amount.amount(), player_id, self._tickets.optional_number() or 0
        )
        return served.but(tender=self._tender.tender, reference=self._tender.reference.text())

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

    def refuse(self, why: Refusal | str) -> None:
        """A document is checked over this form, which keeps what was typed."""
        super().refuse(why)
        if isinstance(why, Refusal) and why.code in IDENTITY_WANTED and self._person:
            player_id = self._person.player.id
            check_identity(self.session, self, player_id, say(why.phrase), self.error.clear)

    def _change_player(self) -> None:
        nobody = tr("No named player"), partial(self._show_player, None)
        session = self.session
        self._amount.setFocus()
        pick_player(session, self.window(), session.actor(), self._show_player, nobody=nobody)

    def _show_player(self, person: Person | None) -> None:
        self._person, today = person, self.session.today
        self._who.setText(person.label if person else tr("No named player"))
        self._today.clear()
        self._warning.clear()

        def look_up(repository: Reader) -> tuple[Rating, Standing]:
            assert person
            days = daily_ratings(repository, person.player, (today, today))
            return Rating.total(days.values()), standing_of(repository, person.player)

        if person:
            self.session.ask(self, look_up, lambda found: self._show_today(person, *found))

    def _show_today(self, person: Person, day: Rating, account: Standing) -> None:
        if person != self._person:
            return
        today = tr(
            "Cash today: in {cash_in:money}, out {cash_out:money}. Wagered {wagered:money}. "
            "Tickets: {tickets}",
            **day._asdict(),
        )
        if any(account):
            today += "\n" + tr(
                "Owes {owed:money}. Credit left {left:money}. Front money {held:money}.",
                owed=account.owed,
                left=account.credit_left,
                held=account.held,
            )
        self._today.setText(today)
        warnings = warnings_of(self.session, person)
        kept_out = bool(warnings)
        if account.owed and self._kind in ("cash-out", "return"):
            warnings.append(tr("This player owes {owed:money} on open markers.", owed=account.owed))
        self._warning.say(" ".join(warnings), "bad" if kept_out else "warn")
