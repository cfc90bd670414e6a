"""Buy-ins and tips at a table, and their reversal."""

from datetime import datetime

from dealer_console.engine.entries import read_seat
from dealer_console.engine.games import game_named
from dealer_console.engine.settlement import BANK, HOUSE
from dealer_console.floor.alerts.overdrawn import watch_overdrawn
from dealer_console.floor.core import checks, ledger
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.ledger import Purpose, Transfer, move
from dealer_console.floor.core.records import CAGE, VENUE
from dealer_console.floor.core.tenders import ON_ACCOUNT, Tender
from dealer_console.floor.people.authority import SUPERVISOR, require
from dealer_console.floor.people.payers import (
    checked_payment,
    follow_payment,
    follow_reversal,
    reversible,
)
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.people.players import player_now
from dealer_console.floor.tables.guards import dealers_table, open_shift
from dealer_console.floor.tables.payment_events import Paid, PaymentReversed
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.stacks import move_stack, restore_stack


def read_place(table: Table, typed: str) -> str:
    """A seat's number, or the one-word name of someone standing."""
    word = checks.line(typed).lower()
    if word[:1].isalpha() and " " not in word and word not in (BANK, HOUSE):
        return word
    return str(read_seat(word, game_named(table.game).seats))


def unclaimed_buy_ins(context: CommandContext, table: Table, seat: str) -> list[Payment]:
    payments = (context.the(Payment, table.id, str(n)) for n in table.unclaimed.get(seat, ()))
    return [payment for payment in payments if not payment.reversed]


def already_counted(table_id: str, moved: int, *, play: bool) -> tuple[Transfer, ...]:
    """The transfers that offset a late booking of `moved`, which a count has already found.

    The live float stays where the count put it, and the booking explains that much variance; or
    that much `play`, if the count took it for that.
    """
    return ledger.found_by_count(table_id, -moved, play=play)


def _transfers(table_id: str, kind: str, seat: str | None, amount: int) -> tuple[Transfer, ...]:
    """A tip goes to its box. A buy-in's tender goes to the drop box, and chips leave the float."""
    player = ledger.seat(table_id, seat or "any")
    if kind == "tip":
        return move(player, ledger.tip_box(table_id), amount, Purpose.TIP)
    return (
        *move(player, ledger.drop_box(table_id), amount, Purpose.BUY_IN),
        *move(ledger.tray(table_id), player, amount, Purpose.BUY_IN),
    )


class CashCommand(TableCommand):
    """A table's command that concerns a player's cash.

    Locks the venue too, so that two tables cannot both miss a player's total for the day.
    """

    @property
    def streams(self) -> tuple[str, ...]:
        return (self.table_id, VENUE)


class BuyIn(CashCommand):
    """Sells chips from the float for a tender, whose cash or paper goes into the drop box.

    A sale to a barred player needs a supervisor and a `reason`, and a marker a supervisor. A marker
    and front money lock the cage, which keeps players' accounts, and so need the server.
    """

    works_offline = True
    seat: str
    amount: int
    tickets: int = 0
    reason: str = ""
    tender: Tender = "cash"
    reference: str = ""

    @property
    def streams(self) -> tuple[str, ...]:
        return (*super().streams, *([CAGE] if self.tender in ON_ACCOUNT else []))

    def decide(self, context: CommandContext) -> None:
        table = dealers_table(context, self.table_id)
        self.sell(context, table)
        move_stack(context, table, read_place(table, self.seat), self.amount)

    def sell(self, context: CommandContext, table: Table, paper_at: datetime | None = None) -> None:
        """Book the sale alone, without moving any stack.

        One that was written on paper, at `paper_at`, has happened whoever bought, and a count since
        then has already missed its chips.
        """
        at, seat, shift = (
            paper_at or context.now,
            read_place(table, self.seat),
            open_shift(context, table),
        )
        amount, day = checks.in_chips(context.venue, self.amount), context.venue.gaming_day(at)
        player = player_now(context, table.players[seat]) if seat in table.players else None
        earlier = (one for one in unclaimed_buy_ins(context, table, seat) if one.day == day)
        total = amount + sum(one.amount for one in earlier if one.tender == self.tender)
        player_id = player.id if player else None
        paid = Paid.copied_from(
            self, kind="buy-in", at=at, day=day, shift_id=shift.id, seat=seat, player_id=player_id
        )
        reason = None if paper_at else self.reason
        paid, entries = checked_payment(context, paid, player, total, reason)
        transfers = _transfers(table.id, "buy-in", seat, amount)
        if paper_at and paper_at < shift.counts[-1].at:
            transfers += already_counted(table.id, -amount, play=not shift.recorded_bets_at(at))
        sold = context.emit(table.id, paid, transfers)
        watch_overdrawn(context, table.id)
        follow_payment(context, sold, entries, table.name)


class Tip(TableCommand):
    """Puts a player's chips in the tip box. The float is not touched."""

    works_offline = True
    amount: int
    seat: str | None = None

    def decide(self, context: CommandContext) -> None:
        table = dealers_table(context, self.table_id)
        amount = checks.in_chips(context.venue, self.amount)
        seat = read_place(table, self.seat) if self.seat else None
        day = context.today
        paid = Paid("tip", amount, context.now, day, table.shift_id or "", seat)
        context.emit(table.id, paid, _transfers(table.id, "tip", seat, amount))
        if seat:
            move_stack(context, table, seat, -amount)


class ReversePayment(CashCommand):
    """Reverses a buy-in or tip of the open shift that was keyed and never happened."""

    payment: int
    reason: str

    @property
    def streams(self) -> tuple[str, ...]:
        return (*super().streams, CAGE)

    def decide(self, context: CommandContext) -> None:
        require(context, SUPERVISOR)
        table = context.table(self.table_id)
        payment = reversible(context, table.id, self.payment, table.shift_id)
        transfers = ledger.reverse(_transfers(table.id, payment.kind, payment.seat, payment.amount))
        if payment.kind == "buy-in":
            transfers += _counted_since(context, table, payment)
        context.emit(
            table.id, PaymentReversed(payment.number, checks.reason(self.reason)), transfers
        )
        restore_stack(context, table, payment)
        follow_reversal(context, payment, self.reason)


def _counted_since(context: CommandContext, table: Table, payment: Payment) -> tuple[Transfer, ...]:
    """What reversing a buy-in explains, if a count has come after it.

    One that was entered from paper can be older than a count that was entered before it.
    """
    [paid] = context.repository.events(table.id, payment.number, payment.number)
    if from_paper := [t for t in paid.transfers if t.purpose in (Purpose.VARIANCE, Purpose.PLAY)]:
        return ledger.reverse(from_paper)
    later = [count for count in open_shift(context, table).counts if count.event > payment.number]
    return (
        already_counted(table.id, payment.amount, play=later[0].play is not None) if later else ()
    )
