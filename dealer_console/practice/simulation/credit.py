"""Simulated players who pay by other means than cash, and the vault behind the cage."""

from datetime import date
from typing import TypeVar

from dealer_console.engine.money import cut
from dealer_console.floor.cage.counter import ReverseCagePayment, ServePlayer
from dealer_console.floor.cage.position import position
from dealer_console.floor.cage.vault import CountVault, StockVault
from dealer_console.floor.core.ledger import Notes
from dealer_console.floor.core.records import VENUE as VENUE_STREAM
from dealer_console.floor.core.tenders import REFERENCED, Tender
from dealer_console.floor.credit.commands import PrintMarker, SetCreditLimit, WriteOffMarker
from dealer_console.floor.credit.events import AccountMoved
from dealer_console.floor.credit.records import Marker, Standing, standing_of
from dealer_console.floor.people.player_records import CounterKind, Player
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.practice.house import VENUE
from dealer_console.practice.simulation.casino import Casino, chips_for
from dealer_console.service import queries
from dealer_console.service.service import CommandResult
from dealer_console.text.say import tr

Sale = TypeVar("Sale", BuyIn, ServePlayer)

_WAYS: tuple[Tender, ...] = (
    "cash",
    "card",
    "marker",
    "cash",
    "front_money",
    "cash",
    "cheque",
    "cash",
    "transfer",
    "cash",
)
"""How regulars pay, by the last digit of their number."""
_VAULT_A_TABLE = 500_000_00
_LIMIT = 5_000_00
_BAD_DEBT_EVERY = 3


def notes_for(cents: int) -> Notes:
    return cut(cents, [value for value in VENUE.notes_and_coins if value <= 100_00])


def _habit(casino: Casino, player_id: str | None, cents: int) -> tuple[Tender, Standing]:
    """Strangers, the barred and those who change a great deal at once use cash."""
    if player_id is None or player_id in casino.barred or cents > _LIMIT:
        return "cash", Standing(0, 0, 0)
    player = casino.service.query(queries.the, Player, VENUE_STREAM, player_id)
    return _WAYS[player.number % len(_WAYS)], casino.service.query(standing_of, player)


def _by(casino: Casino, sale: Sale, tender: Tender) -> Sale:
    reference = f"{casino.clock.now:%H%M%S}" if tender in REFERENCED else ""
    return sale.but(tender=tender, reference=reference)


def _serve(
    casino: Casino, kind: CounterKind, cents: int, player_id: str | None, tender: Tender
) -> CommandResult:
    return casino.aside(_by(casino, ServePlayer(kind, cents, player_id), tender), casino.cashier)


def sell(
    casino: Casino, sale: Sale, player_id: str | None, seller: str, approver: str | None
) -> None:
    """Make a sale by the tender that this player likes, arranging their account first."""
    tender, account = _habit(casino, player_id, sale.amount)
    if tender == "marker" and player_id:
        if not account.limit:
            casino.aside(SetCreditLimit(player_id, _LIMIT), casino.manager)
        if account.owed + sale.amount > _LIMIT:
            tender = "cash"
        else:
            approver = casino.pit_boss
    elif tender == "front_money" and account.held < sale.amount:
        _serve(
            casino, "deposit", 2 * sale.amount, player_id, "transfer" if account.held else "cash"
        )
    entry = casino.do(_by(casino, sale, tender), seller, approver).event(AccountMoved)
    for serial in entry.markers if entry else ():
        casino.aside(PrintMarker(serial), seller)


def cash_out(casino: Casino, cents: int, player_id: str | None) -> None:
    """Chips repay markers, go back on deposit, or are paid as the player paid."""
    tender, account = _habit(casino, player_id, cents)
    if tender == "marker" and cents > account.owed:
        tender = "cash"
    paid = _by(casino, ServePlayer("cash-out", cents, player_id), tender)
    large = cents > VENUE.thresholds.cash_out_supervised
    casino.do(paid, casino.cashier, casino.pit_boss if large else None)
    if tender == "front_money" and account.held:
        _serve(casino, "return", min(account.held, _LIMIT), player_id, "cash")


def tend_accounts(casino: Casino, day: date) -> None:
    """The oldest marker is written off now and then. Half the next is repaid, and keyed twice."""
    markers = casino.service.query(lambda repository: repository.find(Marker, live=True))
    if markers and day.toordinal() % _BAD_DEBT_EVERY == 0:
        casino.aside(
            WriteOffMarker(markers.pop(0).serial, tr("The player cannot be reached.")),
            casino.manager,
        )
    for marker in markers[:1]:
        half = marker.owed // 2 or marker.owed
        slip = _serve(casino, "repayment", half, marker.player_id, "cash").place_of(Paid)
        casino.aside(ReverseCagePayment(slip.number, tr("Keyed by mistake.")), casino.pit_boss)
        _serve(casino, "repayment", half, marker.player_id, "cheque" if day.day % 2 else "cash")


def tend_vault(casino: Casino, tables: int) -> None:
    """Count the vault, and bring it back to its level."""
    level, held = _VAULT_A_TABLE * (tables + 1), casino.service.query(position)
    cash, chips = (level if one is None else one for one in (held.vault_cash, held.vault_chips))
    signers = casino.cashier, casino.pit_boss
    casino.aside(CountVault(cash, chips_for(chips), notes_for(cash)), *signers)
    short = max(level - chips, 0)
    casino.aside(StockVault(level - cash or level // 100, short, tr("The bank")), *signers)
