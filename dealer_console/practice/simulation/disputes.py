"""Arguments at a simulated table, one for each ruling."""

from dealer_console.engine.settlement import BANK, Mispay
from dealer_console.floor.disputes.events import DisputeRaised
from dealer_console.floor.disputes.handling import AddNote, RaiseDispute, StateClaim
from dealer_console.floor.disputes.handovers import ConfirmHandover
from dealer_console.floor.disputes.records import Dispute, Exchange
from dealer_console.floor.disputes.ruling_plan import Proposal, plan_ruling
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.people.staff_records import Role
from dealer_console.practice.players.miskeys import misread
from dealer_console.practice.simulation.casino import MINUTE, Doing
from dealer_console.practice.simulation.simulated_table import SimulatedTable
from dealer_console.service import queries
from dealer_console.text.say import tr


def rule(simulated: SimulatedTable, dispute_id: str, proposal: Proposal, reason: str) -> None:
    """Have the lowest rank that may rule do so, and hand over the chips."""
    casino = simulated.casino
    with casino.service.reading() as repository:
        plan = plan_ruling(
            repository, queries.the(repository, Dispute, simulated.id, dispute_id), proposal
        )
    judges = {Role.INSPECTOR: casino.inspector, Role.PIT_BOSS: casino.pit_boss}
    casino.do(
        RuleOn(simulated.id, dispute_id, proposal, reason), judges.get(plan.role, casino.manager)
    )
    for handover in simulated.table.handovers:
        simulated.key(ConfirmHandover(simulated.id, handover.key))
    for exchange in plan.verdict.exchanges:
        seat = simulated.table.seating.banker if exchange.party == BANK else exchange.party
        if guest := simulated.guests.get(seat or ""):
            guest.chips = max(guest.chips + exchange.now + exchange.earlier, 0)


def _last_hand(simulated: SimulatedTable) -> PlayedHand:
    return simulated.casino.service.query(
        queries.the, PlayedHand, simulated.id, str(simulated.table.hand_number)
    )


def _loser(simulated: SimulatedTable) -> tuple[str, int]:
    """The seat that did worst in the last hand, and what it had bet."""
    outcome = _last_hand(simulated).outcome
    assert outcome is not None
    return min(outcome.wagered.items(), key=lambda bet: outcome.net.get(bet[0], 0))


def _argue(
    simulated: SimulatedTable, seat: str, claimed: int, proposal: Proposal, *words: str
) -> Doing:
    """`words` are the claim, what surveillance saw, and the reason for the ruling."""
    casino, (claim, seen, reason) = simulated.casino, words
    raised = simulated.key(RaiseDispute(simulated.id, simulated.table.hand_number)).the(
        DisputeRaised
    )
    about = (simulated.id, raised.dispute_id)
    yield MINUTE
    casino.do(StateClaim(*about, claim, claimed, seat), casino.inspector)
    yield 2 * MINUTE
    casino.do(
        AddNote(*about, seen, tr("Camera {table}", table=simulated.table.name)), casino.pit_boss
    )
    yield MINUTE
    rule(simulated, raised.dispute_id, proposal, reason)


def groundless_claim(simulated: SimulatedTable) -> Doing:
    return _argue(
        simulated,
        *_loser(simulated),
        Proposal("stands"),
        tr("The player says that the hand was settled wrongly."),
        tr("The recording agrees with the entries."),
        tr("The replay was shown to the player."),
    )


def misread_card(simulated: SimulatedTable) -> Doing | None:
    entries = misread(simulated.last_hand, simulated.shoe.cards[:8])
    if entries is None:
        return None
    return _argue(
        simulated,
        *_loser(simulated),
        Proposal("correct", (*_last_hand(simulated).opening, *entries)),
        tr("The player says that a card was keyed wrongly."),
        tr("The recording shows a different card from the one entered."),
        tr("Settled again with the card that was dealt."),
    )


def exposed_card(simulated: SimulatedTable) -> Doing:
    return _argue(
        simulated,
        *_loser(simulated),
        Proposal("void"),
        tr("The player says that a card was exposed during the deal."),
        tr("The card can be seen as it leaves the shoe."),
        tr("The hand does not count."),
    )


def some_mispay(simulated: SimulatedTable) -> Mispay | None:
    """A way to have paid the last hand wrongly that the tray could bear."""
    possible = [
        one
        for one in simulated.last_hand[-1].after.mispays()
        if abs(one.tray) < simulated.tray // 10
    ]
    return simulated.casino.rng.choice(possible) if possible else None


def mispay_seen(simulated: SimulatedTable) -> Doing | None:
    mispay = some_mispay(simulated)
    if mispay is None:
        return None
    return _argue(
        simulated,
        mispay.party,
        0,
        Proposal("mispay", exchanges=(Exchange(mispay.party, earlier=-mispay.tray),)),
        tr("Surveillance reports a wrong payout."),
        tr("The entries are right, and the chips were not."),
        tr("The chips are not coming back."),
    )


def late_bet(simulated: SimulatedTable) -> Doing:
    seat, bet = _loser(simulated)
    return _argue(
        simulated,
        seat,
        bet,
        Proposal("goodwill", exchanges=(Exchange(seat, now=bet),)),
        tr("The player says that the dealer did not wait."),
        tr("The recording does not settle it."),
        tr("The bet is returned as a courtesy."),
    )
