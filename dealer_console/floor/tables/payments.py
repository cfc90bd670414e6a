"""Buy-ins and tips at a table, and their reversal."""

from datetime import date, datetime

from dealer_console.engine.entries import read_seat
from dealer_console.engine.games import game_named
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.engine.settlement import BANK, HOUSE
from dealer_console.floor.alerts import cash_watch
from dealer_console.floor.alerts.overdrawn import watch_overdrawn
from dealer_console.floor.alerts.structuring import watch_structuring
from dealer_console.floor.core import checks, ledger
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.ledger import Purpose, Transfer, move
from dealer_console.floor.core.records import CAGE, VENUE
from dealer_console.floor.core.tenders import ON_ACCOUNT, TENDERS, Tender, checked_reference
from dealer_console.floor.credit.book import book_entries, entries_for, reverse_entries
from dealer_console.floor.credit.events import AccountMoved
from dealer_console.floor.people import payers
from dealer_console.floor.people.admission import require_admitted
from dealer_console.floor.people.authority import SUPERVISOR, require, require_countersignature
from dealer_console.floor.people.player_records import Payment, PaymentKind, Player
from dealer_console.floor.people.players import player_now
from dealer_console.floor.tables.guards import dealers_table, open_shift
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.stacks import move_stack, restore_stack
from dealer_console.floor.tables.tallies import tally_paper, tally_payment


class Paid(Event):
    """Money changes hands with a player, or a tip is given.

    `at` and `day` are when the money really changed hands.
    """

    event_kind = "paid"
    kind: PaymentKind
    amount: int
    at: datetime
    day: date
    shift_id: str
    seat: str | None = None
    player_id: str | None = None
    tickets: int = 0
    tender: Tender = "cash"
    reference: str = ""

    def apply(self, projection: Projection) -> None:
        recorded = projection.recorded
        payment = Payment(recorded.stream, recorded.number, staff_id=recorded.actor, **vars(self))
        projection.put(payment)
        tally_payment(projection, payment)
        tally_paper(projection, payment)
        if self.kind == "buy-in" and self.seat and not self.player_id:
            unclaimed = projection.the(Table).unclaimed
            numbers = (*unclaimed.get(self.seat, ()), recorded.number)
            projection.change(Table, unclaimed=unclaimed | {self.seat: numbers})


class PaymentReversed(Event):
    """A payment is struck out. Its transfers put the money back."""

    event_kind = "payment-reversed"
    payment: int
    reason: str

    def apply(self, projection: Projection) -> None:
        payment = projection.the(Payment, str(self.payment))
        projection.put(payment.but(reversed=True))
        tally_payment(projection, payment, -1)
        tally_paper(projection, payment, -1)
        what = phrase(f"incident-{payment.kind}-reversed")
        projection.incident("reversal", what, amount=payment.amount, reason=self.reason)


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
    """For a late booking of `moved` into the float, which a count has already found.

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


def checked_payment(
    context: CommandContext, paid: Paid, player: Player | None, total: int, reason: str | None
) -> tuple[Paid, list[AccountMoved]]:
    """A payment with its reference, and its entries in the player's account; or a refusal.

    `total` is what the payer has paid by this tender today, if they are unnamed. `reason` is for a
    barred player, and None if the payment has happened whoever made it.
    """
    if paid.tender not in TENDERS:
        raise Illegal("tender-unsuitable")
    if paid.tender in ON_ACCOUNT:
        context.require_server()
    reference = checked_reference(paid.tender, checks.line(paid.reference))
    if reason is not None:
        require_admitted(context, player, paid.kind, paid.amount if player else total, reason)
    payers.require_known_for_tender(context, player, paid.tender, total)
    payers.require_known(context, player, total * (paid.tender == "cash"), paid.tickets)
    payers.require_tickets_earned(context, player, paid.day, paid.amount, paid.tickets)
    entries = entries_for(context, player, paid.kind, paid.tender, paid.amount) if player else []
    if reason is not None and paid.kind in ("buy-in", "deposit"):
        payers.require_may_buy(context, player, paid.amount, reason)
    for entry in entries:
        if entry.kind == "marker":
            require_countersignature(context, phrase("approve-marker"))
            [reference] = map(str, entry.markers)
    return paid.but(reference=reference), entries


def buy_in(
    context: CommandContext,
    table: Table,
    seat: str,
    amount: int,
    tickets: int,
    at: datetime,
    counted: bool,
    reason: str | None = None,
    tender: Tender = "cash",
    reference: str = "",
) -> None:
    """Book a buy-in made at `at`. If `counted`, a count since then has already missed the chips.

    One from paper has happened whoever bought, and has no `reason`.
    """
    seat, day = read_place(table, seat), context.venue.gaming_day(at)
    checks.in_chips(context.venue, amount)
    player = player_now(context, table.players[seat]) if seat in table.players else None
    earlier = (p for p in unclaimed_buy_ins(context, table, seat) if p.day == day)
    total = amount + sum(one.amount for one in earlier if one.tender == tender)
    player_id = player.id if player else None
    paid = Paid("buy-in", amount, at, day, table.shift_id or "", seat, player_id, tickets, tender)
    paid, entries = checked_payment(context, paid.but(reference=reference), player, total, reason)
    play = not open_shift(context, table).recorded_bets_at(at)
    explained = already_counted(table.id, -amount if counted else 0, play=play)
    sold = context.emit(table.id, paid, _transfers(table.id, "buy-in", seat, amount) + explained)
    watch_overdrawn(context, table.id)
    book_entries(context, entries, sold)
    watch_structuring(context, context.the(Payment, table.id, str(sold.number)))
    if player:
        cash_watch.watch_purchase(context, player, table.name)
        cash_watch.watch_cash(context, player, day)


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

    def sell(self, context: CommandContext, table: Table) -> None:
        """The sale alone, for a move that puts the chips in a stack or a bank itself."""
        buy_in(
            context,
            table,
            self.seat,
            self.amount,
            self.tickets,
            context.now,
            False,
            self.reason,
            self.tender,
            self.reference,
        )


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
        reverse_entries(context, payment, self.reason)
        watch_reversed(context, payment)


def reversible(
    context: CommandContext, stream: str, number: int, open_shift_id: str | None
) -> Payment:
    """A payment of the open shift that still stands, or a refusal."""
    payment = context.the(Payment, stream, str(number))
    if payment.reversed:
        raise Illegal("payment-reversed")
    if payment.shift_id != open_shift_id:
        raise Illegal("payment-shift-closed")
    return payment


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


def watch_reversed(context: CommandContext, payment: Payment) -> None:
    """A buy-in that never happened may have hidden minimal play."""
    if payment.player_id:
        cash_watch.watch_cash(context, player_now(context, payment.player_id), payment.day)
