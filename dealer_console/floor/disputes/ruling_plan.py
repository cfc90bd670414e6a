"""Working out what a ruling would do. Nothing here writes, so it serves "what if" too."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from dealer_console.engine.game import Hand, Saved, Seating
from dealer_console.engine.money import MAX_AMOUNT
from dealer_console.engine.phrase import Illegal, Phrase, Refusal, phrase
from dealer_console.engine.play import enter, replay
from dealer_console.engine.rules import cards_only
from dealer_console.engine.settlement import BANK, HOUSE
from dealer_console.floor.core import checks, ledger
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.ledger import Purpose, Transfer, move
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.core.repository import Repository
from dealer_console.floor.disputes.handling import role_for
from dealer_console.floor.disputes.records import RESETTLING, Dispute, Exchange, RulingKind, Verdict
from dealer_console.floor.hands.play import check_bettors, tidy_entries
from dealer_console.floor.hands.records import Outcome, PlayedHand
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.payments import already_counted, read_place
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.seats import SeatChanged, Seated
from dealer_console.floor.tables.shift_events import ShiftClosed
from dealer_console.floor.venue.records import Venue


class Proposal(Frozen):
    """A ruling as a supervisor puts it.

    `entries` are the whole corrected hand. A party that a correction or void concerns and that has
    no exchange is taken to settle in full now. Goodwill gives `now`. A mispay gives as `earlier`
    all that a party was overpaid in the hand, so a second ruling restates the first.
    """

    kind: RulingKind
    entries: tuple[str, ...] = ()
    exchanges: tuple[Exchange, ...] = ()


class RulingPlan(NamedTuple):
    """All that a ruling would do: its verdict, its transfers and the seating after it.

    `role` is the lowest that may rule so, and `seating` is None if it does not move.
    """

    verdict: Verdict
    role: Role
    seating: Saved | None
    transfers: tuple[Transfer, ...]


def what_if(hand: PlayedHand, entries: tuple[str, ...]) -> Hand:
    """These entries under the rules that the hand was played under; a refusal names its entry."""
    state = replay(hand.game, hand.rules, ())
    for number, entry in enumerate(tidy_entries(entries), start=1):
        try:
            state = enter(state, entry.split())
        except Refusal as refusal:
            raise Illegal("entry-refused", number=number, why=refusal.phrase) from None
    return state


def differences(old: Outcome | None, new_net: dict[str, int]) -> dict[str, int]:
    """What each party would get beyond what it was paid."""
    due = Counter(new_net)
    due.subtract(old.net if old else {})
    return {party: amount for party, amount in due.items() if amount}


def plan_ruling(repository: Repository, dispute: Dispute, proposal: Proposal) -> RulingPlan:
    """Work out a proposed ruling's verdict and transfers, or refuse it. Nothing is written.

    Every cent passes through the table's `pot` account, which ends empty. The players get what
    changes hands now, and what changed hands earlier without being booked.

    If the hand's shift is still open, its old settlement is reversed and the new one booked, and
    whatever that leaves unbalanced is an adjustment. Where a count has already absorbed the earlier
    part, the ruling explains that much variance and the live float does not move for it.

    A closed shift's figures never change. There the earlier part comes out of over/short, and the
    rest is an adjustment in the table's open shift. If there is none it becomes a debt, which
    waits at the cage; and so does whatever is still due and marked as owed.
    """
    venue, table = repository.get(Venue, VENUE), repository.get(Table, dispute.table_id)
    assert venue is not None and table is not None
    hand = repository.get(PlayedHand, table.id, str(dispute.hand))
    new = _corrected(venue, hand, proposal)
    resettled = hand if hand and proposal.kind in RESETTLING else None
    due = differences(resettled.outcome, new.net if new else {}) if resettled else {}
    exchanges = _exchanges(venue, table, proposal, due)

    earlier = _not_yet_booked(hand, proposal.kind, exchanges)
    moved = Counter({e.party: e.now + earlier[e.party] for e in exchanges})
    seating, kept = _moved_seating(repository, table, hand, moved)

    in_shift = hand is not None and hand.shift_id == table.shift_id
    counted = hand is not None and table.counted_event > hand.ended_event
    play = hand is not None and cards_only(hand.rules)
    tray, pot = ledger.tray(table.id), ledger.pot(table.id)
    at_counter = table.shift_id is None and sum(e.now for e in exchanges) != 0
    handed = Counter(earlier) if at_counter else moved
    transfers = [
        transfer
        for party, cents in handed.items()
        for transfer in move(pot, ledger.seat(table.id, party), cents, Purpose.RULING)
    ]
    unrecorded = sum(earlier.values())
    if in_shift:
        old_net = resettled.outcome.house_net if resettled and resettled.outcome else 0
        new_net = new.house_net if new else 0
        adjustment = old_net - new_net - moved.total()
        transfers += move(tray, pot, old_net, Purpose.HAND) + move(pot, tray, new_net, Purpose.HAND)
        transfers += already_counted(table.id, -unrecorded if counted else 0, play=play)
    else:
        adjustment = unrecorded - handed.total()
        absorbed_by = ledger.players(table.id) if play else ledger.over_short(table.id)
        transfers += move(absorbed_by, pot, unrecorded, Purpose.EXPLAINED)
    transfers += move(pot, tray, adjustment, Purpose.ADJUSTMENT)

    verdict = Verdict(
        kind=proposal.kind,
        amount=max(dispute.claimed, _changing_hands(due.values()), _changing_hands(moved.values())),
        due=due,
        exchanges=exchanges,
        outcome=new,
        moves_in_shift=table.shift_id,
        after_close=hand is not None and not in_shift,
        adjustment=adjustment,
        explains=-unrecorded if counted and not play else 0,
        seating_kept=kept,
        at_counter=at_counter,
    )
    for exchange in exchanges:
        transfers += move(ledger.RULINGS, ledger.OWED, verdict.debt(exchange), Purpose.DEBT)
    return RulingPlan(verdict, role_for(venue, dispute, verdict.amount), seating, tuple(transfers))


def _corrected(venue: Venue, hand: PlayedHand | None, proposal: Proposal) -> Outcome | None:
    """The settlement of a correction's entries. Other rulings have none, but are checked here."""
    kind = proposal.kind
    if kind in ("stands", "goodwill"):
        return None
    if hand is None or hand.status == "withdrawn":
        raise Illegal("ruling-needs-hand")
    if kind != "void" and hand.in_play:
        raise Illegal("hand-in-play", hand=hand.number)
    if kind != "correct":
        return None
    state, entries = what_if(hand, proposal.entries), tidy_entries(proposal.entries)
    check_bettors(hand, state)
    if state.settlement is None:
        raise Illegal("correction-unsettled")
    if hand.outcome and entries == hand.outcome.entries:
        raise Illegal("correction-same")
    return Outcome.of(state, entries, venue.thresholds.players_mistakes)


def check_exchange(venue: Venue, exchange: Exchange, due: int | None = None) -> None:
    """Refuse an exchange that chips cannot make, or that comes to more than is `due`."""
    went = sum(
        checks.in_chips(venue, c, least=-MAX_AMOUNT) for c in (exchange.now, exchange.earlier)
    )
    if due is not None and not min(due, 0) <= went <= max(due, 0):
        raise Illegal("exchange-beyond-due", due=due)


def _exchanges(
    venue: Venue, table: Table, proposal: Proposal, due: dict[str, int]
) -> tuple[Exchange, ...]:
    """What changes hands with each party, checked against the kind of ruling and what is due."""
    given = {}
    for exchange in proposal.exchanges:
        party = BANK if exchange.party == BANK else read_place(table, exchange.party)
        check_exchange(venue, exchange)
        given[party] = exchange.but(party=party)
    moving = [exchange for exchange in given.values() if exchange.now or exchange.earlier]
    match proposal.kind:
        case "stands" if moving:
            raise Illegal("stands-moves-nothing")
        case "mispay" if any(exchange.now for exchange in moving):
            raise Illegal("mispay-amount")
        case "mispay":
            return tuple(given.values())
        case "goodwill" if not moving or any(e.earlier or e.now < 0 for e in moving):
            raise Illegal("goodwill-amount")
        case "stands" | "goodwill":
            return tuple(moving)
    for exchange in moving:
        check_exchange(venue, exchange, due.get(exchange.party, 0))
    return tuple(given.get(p, Exchange(p, now=cents)) for p, cents in due.items() if p != HOUSE)


def _not_yet_booked(
    hand: PlayedHand | None, kind: RulingKind, exchanges: tuple[Exchange, ...]
) -> dict[str, int]:
    """Of what changed hands earlier, the part that no mispay has put in the books."""
    booked = Counter(hand.mispaid if hand else {})
    if kind != "mispay":
        return {e.party: e.earlier - covered(e.earlier, booked[e.party]) for e in exchanges}
    fresh = {e.party: e.earlier - booked[e.party] for e in exchanges}
    if not any(fresh.values()):
        raise Illegal("mispay-booked" if any(e.earlier for e in exchanges) else "mispay-amount")
    return fresh


def covered(earlier: int, mispaid: int) -> int:
    """How much of an earlier payment a mispay already stands for."""
    return min(earlier, mispaid, key=abs) if earlier * mispaid > 0 else 0


def _changing_hands(amounts: Iterable[int]) -> int:
    """The larger of all that is paid and all that is taken."""
    listed = list(amounts)
    return max(sum(a for a in listed if a > 0), -sum(a for a in listed if a < 0))


def _moved_seating(
    repository: Repository, table: Table, hand: PlayedHand | None, moved: Counter[str]
) -> tuple[Saved | None, Phrase | None]:
    """The stacks or the bank after the ruling, or why they stay as they are."""
    changes = {party: cents for party, cents in moved.items() if cents}
    if hand is None or not changes:
        return None, None
    if table.shift_id is None:
        then = hand.seating
        return None, phrase("seating-kept-closed") if _moves(then, changes) else None
    seating = table.seating
    try:
        corrected = seating.corrected(changes).save()
    except Refusal as refusal:
        return None, refusal.phrase
    if corrected == seating.save():
        return None, None
    latest = repository.get(PlayedHand, table.id, str(table.hand_number))
    if latest and latest.in_play:
        return None, phrase("seating-kept-in-play")
    if BANK in changes and seating.banker != hand.seating.banker:
        return None, phrase("seating-kept-banker")
    if _given_up_since(repository, hand, changes):
        return None, phrase("seating-kept-left")
    return corrected, None


def _moves(seating: Seating, changes: dict[str, int]) -> bool:
    """Whether this game keeps stacks or a bank that these changes touch."""
    try:
        return seating.corrected(changes).save() != seating.save()
    except Refusal:
        return True


def _given_up_since(repository: Repository, hand: PlayedHand, changes: dict[str, int]) -> bool:
    """Whether a seat concerned has been left since the hand, so its stack is someone else's."""
    for recorded in repository.events(hand.table_id, hand.ended_event):
        event = recorded.event
        if isinstance(event, ShiftClosed) and not event.play_goes_on:
            return True
        if isinstance(event, Seated) and event.player_id is None and event.seat in changes:
            return True
        if isinstance(event, SeatChanged) and event.seat in changes:
            return True
    return False
