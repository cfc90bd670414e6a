"""Which held hands and payments seem to be in the journal already."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

from dealer_console.floor.core.repository import Repository
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.offline.records import HeldHand, HeldItem
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.tables.payment_events import Paid

Twin = PlayedHand | Payment


def likely_duplicates(repository: Repository, items: Sequence[HeldItem]) -> dict[str, Twin]:
    """A held item's key → what was entered for it elsewhere. Each such entry answers for one."""
    by_table: defaultdict[str, list[HeldItem]] = defaultdict(list)
    for item in items:
        by_table[item.table_id].append(item)
    twins: dict[str, Twin] = {}
    for table_id, own in by_table.items():
        day = timedelta(days=1)
        days = min(item.day for item in own) - day, max(item.day for item in own) + day
        entered: list[Twin] = [
            *repository.find(PlayedHand, stream=table_id, days=days),
            *repository.find(Payment, stream=table_id, days=days),
        ]
        for item in own:
            if twin := next((one for one in entered if _repeats(item, one)), None):
                twins[item.key] = twin
                entered.remove(twin)
    return twins


def _repeats(item: HeldItem, twin: Twin) -> bool:
    hand, paid = item.play.hand, item.play.paid
    if isinstance(twin, PlayedHand):
        return hand is not None and _same_hand(hand, twin, item.after_event)
    return paid is not None and _same_payment(paid, twin, item.after_event)


def _same_hand(held: HeldHand, played: PlayedHand, after_event: int) -> bool:
    """The very hand, finished or still open at another console; or one keyed again alike."""
    if played.status in ("void", "withdrawn"):
        return False
    if (held.begun and played.number == held.number) or played.began_at == held.began_at:
        return True
    since = played.first_event > after_event and not played.offline
    return since and sorted(played.entries) == sorted(held.outcome.entries)


def _same_payment(held: Paid, payment: Payment, after_event: int) -> bool:
    since = payment.number > after_event and not payment.offline and not payment.reversed
    same_seat = held.seat == payment.seat or None in (held.seat, payment.seat)
    return since and same_seat and (held.kind, held.amount) == (payment.kind, payment.amount)
