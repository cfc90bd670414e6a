"""Checking that what a hand paid follows from what was keyed."""

from collections import Counter
from collections.abc import Iterable, Iterator

from dealer_console.engine.phrase import Phrase, Refusal, phrase
from dealer_console.engine.play import replay
from dealer_console.engine.settlement import HOUSE
from dealer_console.floor.core import ledger
from dealer_console.floor.core.events import PendingRecords, RecordedEvent
from dealer_console.floor.core.ledger import Purpose, Transfer
from dealer_console.floor.disputes.records import RESETTLING, Dispute
from dealer_console.floor.disputes.rulings import Ruled
from dealer_console.floor.hands.events import HandSettled, Unsettled
from dealer_console.floor.hands.records import Outcome, PlayedHand
from dealer_console.floor.tables.shift_records import Shift


def hand_booked(records: PendingRecords, recorded: RecordedEvent) -> PlayedHand | None:
    """The hand whose money an event books, as it stands before the event."""
    event, stream = recorded.event, recorded.stream
    if isinstance(event, HandSettled | Unsettled):
        return records.get(PlayedHand, stream, str(event.hand))
    if isinstance(event, Ruled) and (dispute := records.get(Dispute, stream, event.dispute_id)):
        return records.get(PlayedHand, stream, str(dispute.hand))
    return None


def hand_faults(
    records: PendingRecords, hand: PlayedHand, recorded: RecordedEvent
) -> Iterator[Phrase]:
    """The faults in what an event books for a hand.

    These need no engine, so they hold for a hand of any age.
    """
    event, transfers = recorded.event, recorded.transfers
    paid = True
    if isinstance(event, HandSettled):
        if event.outcome.entries != hand.entries:
            yield phrase("fault-entries", hand=hand.number)
        shift = records.get(Shift, hand.table_id, hand.shift_id)
        check = _explains if shift and shift.closed_at else _pays
        paid = hand.in_play and check(hand.table_id, event.outcome, transfers)
    elif isinstance(event, Unsettled):
        undone = ledger.reverse(transfers)
        paid = hand.outcome is not None and _pays(hand.table_id, hand.outcome, undone)
    elif isinstance(event, Ruled):
        verdict, tray = event.verdict, ledger.tray(hand.table_id)
        rebooked = verdict.kind in RESETTLING and not verdict.after_close
        old, new = (one.house_net if one else 0 for one in (hand.outcome, verdict.outcome))
        moved = sum(ledger.into(tray, one) for one in transfers if one.purpose == Purpose.HAND)
        paid = moved == (new - old if rebooked else 0)
    if not paid:
        yield phrase("fault-paid", hand=hand.number)


def _pays(table_id: str, outcome: Outcome, transfers: Iterable[Transfer]) -> bool:
    """Whether each account moves by just what the outcome gives it."""
    left = Counter({ledger.seat(table_id, p): net for p, net in outcome.net.items() if p != HOUSE})
    left.update({ledger.tray(table_id): outcome.house_net, ledger.rake_box(table_id): outcome.rake})
    for source, target, cents, purpose in transfers:
        if purpose != (Purpose.RAKE if target == ledger.rake_box(table_id) else Purpose.HAND):
            return False
        left[source] += cents
        left[target] -= cents
    return not any(left.values())


def _explains(table_id: str, outcome: Outcome, transfers: Iterable[Transfer]) -> bool:
    """The same for a held hand booked after the close, which moves neither the tray nor a box."""
    left = Counter({ledger.seat(table_id, p): net for p, net in outcome.net.items() if p != HOUSE})
    for source, target, cents, purpose in transfers:
        if purpose != Purpose.EXPLAINED:
            return False
        left[source] += cents
        left[target] -= cents
    counted = (ledger.over_short(table_id), ledger.players(table_id))
    return not any(cents for account, cents in left.items() if account not in counted)


def engine_agrees(hand: PlayedHand, recorded: RecordedEvent) -> bool:
    """Whether today's engine comes to the outcome that an event books, if it books one."""
    match recorded.event:
        case HandSettled(outcome=outcome):
            pass
        case Ruled(verdict=verdict) if verdict.outcome:
            outcome = verdict.outcome
        case _:
            return True
    try:
        today = replay(hand.game, hand.rules, outcome.entries).settlement
    except Refusal:
        return False
    return today is not None and (today.net, today.flags) == (outcome.net, outcome.flags)
