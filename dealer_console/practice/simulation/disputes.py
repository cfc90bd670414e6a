"""Arguments at a simulated table, one for each ruling."""

from dealer_console.engine.settlement import BANK, Mispay
from dealer_console.floor.disputes import AddNote, DisputeRaised, RaiseDispute, StateClaim
from dealer_console.floor.records.dispute import Dispute, Exchange
from dealer_console.floor.records.hand import PlayedHand
from dealer_console.floor.records.staff import Role
from dealer_console.floor.rulings import RuleOn
from dealer_console.floor.verdicts import Proposal, plan_ruling
from dealer_console.practice.players.miskeys import misread
from dealer_console.practice.simulation.casino import MINUTE, Doing
from dealer_console.practice.simulation.post import Post
from dealer_console.service import queries
from dealer_console.text.say import tr


def rule(post: Post, dispute_id: str, proposal: Proposal, reason: str) -> None:
    """Have the lowest rank that may rule do so, and hand over the chips."""
    casino = post.casino
    with casino.service.reading() as books:
        plan = plan_ruling(books, queries.the(books, Dispute, post.id, dispute_id), proposal)
    judges = {Role.INSPECTOR: casino.inspector, Role.PIT_BOSS: casino.pit_boss}
    casino.do(RuleOn(post.id, dispute_id, proposal, reason), judges.get(plan.role, casino.manager))
    for exchange in plan.verdict.exchanges:
        seat = post.table.seating.banker if exchange.party == BANK else exchange.party
        if guest := post.guests.get(seat or ""):
            guest.chips = max(guest.chips + exchange.now + exchange.earlier, 0)


def _last_hand(post: Post) -> PlayedHand:
    return post.casino.service.query(queries.the, PlayedHand, post.id, str(post.table.hand_number))


def _loser(post: Post) -> tuple[str, int]:
    """The seat that did worst in the last hand, and what it had bet."""
    outcome = _last_hand(post).outcome
    assert outcome is not None
    return min(outcome.wagered.items(), key=lambda bet: outcome.net.get(bet[0], 0))


def _argue(post: Post, seat: str, claimed: int, proposal: Proposal, *words: str) -> Doing:
    """`words` are the claim, what surveillance saw, and the reason for the ruling."""
    casino, (claim, seen, reason) = post.casino, words
    raised = post.key(RaiseDispute(post.id, post.table.hand_number)).the(DisputeRaised)
    about = (post.id, raised.dispute_id)
    yield MINUTE
    casino.do(StateClaim(*about, claim, claimed, seat), casino.inspector)
    yield 2 * MINUTE
    casino.do(AddNote(*about, seen, tr("Camera {table}", table=post.table.name)), casino.pit_boss)
    yield MINUTE
    rule(post, raised.dispute_id, proposal, reason)


def groundless_claim(post: Post) -> Doing:
    return _argue(
        post,
        *_loser(post),
        Proposal("stands"),
        tr("The player says that the hand was settled wrongly."),
        tr("The recording agrees with the entries."),
        tr("The replay was shown to the player."),
    )


def misread_card(post: Post) -> Doing | None:
    entries = misread(post.last_hand, post.shoe.cards[:8])
    if entries is None:
        return None
    return _argue(
        post,
        *_loser(post),
        Proposal("correct", (*_last_hand(post).opening, *entries)),
        tr("The player says that a card was keyed wrongly."),
        tr("The recording shows a different card from the one entered."),
        tr("Settled again with the card that was dealt."),
    )


def exposed_card(post: Post) -> Doing:
    return _argue(
        post,
        *_loser(post),
        Proposal("void"),
        tr("The player says that a card was exposed during the deal."),
        tr("The card can be seen as it leaves the shoe."),
        tr("The hand does not count."),
    )


def some_mispay(post: Post) -> Mispay | None:
    """A way to have paid the last hand wrongly that the tray could bear."""
    possible = [
        one for one in post.last_hand[-1].after.mispays() if abs(one.tray) < post.tray // 10
    ]
    return post.casino.rng.choice(possible) if possible else None


def mispay_seen(post: Post) -> Doing | None:
    mispay = some_mispay(post)
    if mispay is None:
        return None
    return _argue(
        post,
        mispay.party,
        0,
        Proposal("mispay", exchanges=(Exchange(mispay.party, earlier=-mispay.tray),)),
        tr("Surveillance reports a wrong payout."),
        tr("The entries are right, and the chips were not."),
        tr("The chips are not coming back."),
    )


def late_bet(post: Post) -> Doing:
    seat, bet = _loser(post)
    return _argue(
        post,
        seat,
        bet,
        Proposal("goodwill", exchanges=(Exchange(seat, now=bet),)),
        tr("The player says that the dealer did not wait."),
        tr("The recording does not settle it."),
        tr("The bet is returned as a courtesy."),
    )
