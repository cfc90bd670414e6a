"""Explaining a variance: what, between two counts, would put the tray out by exactly that much.

These are leads for surveillance, not findings.
"""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from typing import Literal, NamedTuple

from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.engine.settlement import Mispay, MispayKind
from dealer_console.floor.cage.slip_events import SlipBooked
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.core.ledger import STACK
from dealer_console.floor.core.records import CAGE, VENUE
from dealer_console.floor.core.repository import Repository
from dealer_console.floor.hands.events import HandSettled
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.tables.payment_events import Paid
from dealer_console.floor.tables.shift_records import Count, Shift
from dealer_console.floor.venue.records import Venue

LeadKind = MispayKind | Literal["buy-in-missed", "buy-in-doubled", "slip-stack", "count-stack"]

_WEIGHTS: dict[LeadKind, int] = {
    "buy-in-doubled": 100,
    "slip-stack": 40,
    "count-stack": 40,
    "double-paid-single": 30,
    "wrong-odds": 20,
    "raise-missed": 20,
    "buy-in-missed": 15,
    "winner-taken": 10,
    "push-taken": 8,
    "push-paid": 6,
    "loser-paid": 4,
}
"""How likely each chance to go wrong is, against the others. These are judged, not measured:
an error that few occasions allow says more when it fits than one that every hand allows."""

_UNLIKELY = 10
"""Divides the weight of a variant that fits less well."""


class Lead(NamedTuple):
    """One slip that would explain a variance.

    `amount` is what it would do to the tray. `party` is None for the whole table, or none.
    """

    kind: LeadKind
    what: Phrase
    amount: int
    at: datetime | None
    dealer_id: str | None = None
    hand: int | None = None
    party: str | None = None


class Explanation(NamedTuple):
    """The variance between two counts, and its leads, the likeliest first."""

    variance: int
    since: Count
    until: Count
    leads: list[Lead]


Weighed = Iterator[tuple[int, Lead]]
"""Leads, each with what divides its weight."""


def explain(repository: Repository, shift: Shift, index: int = -1) -> Explanation | None:
    """The leads, likeliest first, for one of `shift.standing_counts`; None for the opener."""
    counts, venue = shift.standing_counts, repository.get(Venue, VENUE)
    index %= len(counts)
    if index == 0 or venue is None:
        return None
    since, until = counts[index - 1], counts[index]
    variance = until.difference
    found: list[tuple[int, Lead]] = []
    buy_ins: list[Payment] = []
    hands: dict[int, None] = {}
    for recorded in (
        repository.events(shift.table_id, since.event + 1, until.event) if variance else ()
    ):
        match recorded.event:
            case HandSettled(hand=number):
                hands[number] = None
            case Paid(kind="buy-in"):
                payment = repository.get(Payment, shift.table_id, str(recorded.number))
                buy_ins += [payment] if payment and _counts_in(shift, payment) else []
            case SlipBooked(serial=serial):
                slip = repository.get(Slip, CAGE, str(serial))
                found += (
                    list(_slip_leads(slip, variance, recorded.at, recorded.actor)) if slip else []
                )
    for number in hands:
        hand = repository.get(PlayedHand, shift.table_id, str(number))
        found += list(_hand_leads(hand, variance)) if hand and hand.shift_id == shift.id else []
    if variance:
        found += _buy_in_leads(venue, shift, buy_ins, variance)
        found += _count_leads(venue, since, until, variance)
    found.sort(key=lambda weighed: -_WEIGHTS[weighed[1].kind] * 100 // weighed[0])
    return Explanation(variance, since, until, [lead for _, lead in found])


def _counts_in(shift: Shift, payment: Payment) -> bool:
    """Held play of an earlier shift can lie among this one's events."""
    return payment.shift_id == shift.id and not payment.reversed


def _hand_leads(hand: PlayedHand, variance: int) -> Weighed:
    if hand.outcome is None or not hand.outcome.house_banked:
        return
    where = (hand.ended_at, hand.dealers[-1], hand.number)
    alike: defaultdict[tuple[MispayKind, str], list[Mispay]] = defaultdict(list)
    tried: defaultdict[tuple[MispayKind, str], int] = defaultdict(int)
    for mispay in hand.state().mispays():
        alike[mispay.kind, repr(mispay.what)].append(mispay)
        # A game lists the likelier variants of a kind first.
        tried[mispay.kind, mispay.party] += 1
        if mispay.tray == variance:
            lead = Lead(mispay.kind, mispay.what, mispay.tray, *where, mispay.party)
            yield tried[mispay.kind, mispay.party], lead
    for same in alike.values():
        together = sum(mispay.tray for mispay in same)
        if len(same) > 1 and together == variance:
            what = phrase("lead-every-seat", what=same[0].what)
            yield 2, Lead(same[0].kind, what, together, *where)


def _buy_in_leads(venue: Venue, shift: Shift, buy_ins: list[Payment], variance: int) -> Weighed:
    # A counted drop that agrees with the buy-ins speaks against any error in them.
    doubt = _UNLIKELY if shift.drop not in (None, shift.buy_ins - variance) else 1
    amounts = [payment.amount for payment in buy_ins]
    if variance < 0 and (variance % venue.thresholds.smallest_note == 0 or -variance in amounts):
        what = phrase("lead-buy-in-missed", amount=-variance)
        usual = -variance in amounts or shift.drop is not None
        yield doubt * (1 if usual else 2), Lead("buy-in-missed", what, variance, None)
    seats: set[str | None] = set()
    for payment in buy_ins:
        if payment.amount == variance:
            twin = payment.seat in seats
            seats.add(payment.seat)
            what = phrase("lead-buy-in-doubled" if twin else "lead-buy-in-unpaid", amount=variance)
            who = (payment.at, payment.staff_id, None, payment.seat)
            yield (
                doubt * (1 if twin else _UNLIKELY),
                Lead("buy-in-doubled", what, payment.amount, *who),
            )


def _slip_leads(slip: Slip, variance: int, at: datetime, dealer_id: str | None) -> Weighed:
    chip = abs(variance) // STACK
    if variance % STACK == 0 and chip in slip.chips:
        what = phrase("lead-slip-stack", serial=slip.serial, chip=chip)
        yield 1, Lead("slip-stack", what, variance, at, dealer_id)


def _count_leads(venue: Venue, since: Count, until: Count, variance: int) -> Weighed:
    chip = abs(variance) // STACK
    if variance % STACK or chip not in venue.denominations:
        return
    for count, excess in ((until, variance), (since, -variance)):
        if excess < 0 or count.chips.get(chip, 0) >= STACK:
            what = phrase("lead-count-over" if excess > 0 else "lead-count-under", chip=chip)
            yield 1, Lead("count-stack", what, variance, count.at, count.signers[0])
