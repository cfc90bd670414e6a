"""A dispute with all that is needed to rule on it."""

from typing import NamedTuple

from dealer_console.engine.bettors import bettor_order
from dealer_console.engine.game import Hand
from dealer_console.engine.games import game_named
from dealer_console.engine.phrase import Refusal
from dealer_console.engine.settlement import HOUSE
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.disputes.ruling_plan import Proposal, RulingPlan, plan_ruling
from dealer_console.floor.disputes.rulings import RuleOn
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.tables.records import Table
from dealer_console.service import queries
from dealer_console.service.replay import Timeline, timeline
from dealer_console.store.reader import Reader


class DisputeCase(NamedTuple):
    """A dispute, with all that is needed to rule on it.

    `names` gives each party's player: in the hand, or at the table if there is no hand.
    """

    dispute: Dispute
    table: Table
    line: Timeline | None
    names: dict[str, str]

    @property
    def played(self) -> PlayedHand | None:
        return self.line.played if self.line else None


def case(repository: Reader, table_id: str, dispute_id: str) -> DisputeCase:
    dispute = queries.the(repository, Dispute, table_id, dispute_id)
    table = queries.the(repository, Table, table_id)
    line = None if dispute.hand is None else timeline(repository, table_id, dispute.hand)
    names = dict(line.names) if line else queries.names_of(repository, table.players)
    if dispute.seat and dispute.player_id:
        names |= queries.names_of(repository, {dispute.seat: dispute.player_id})
    return DisputeCase(dispute, table, line, names)


def parties_in(hand: Hand) -> list[str]:
    """Those who had money in a hand: the seats in order, then the others."""
    parties = {*hand.wagered(), *(hand.settlement.net if hand.settlement else ())} - {HOUSE}
    return sorted(parties, key=bettor_order)


def places_at(game: str, hand: Hand | None) -> list[str]:
    """Whoever could have a claim: the hand's parties first, then every other seat."""
    seats = (str(seat) for seat in range(1, game_named(game).seats + 1))
    return list(dict.fromkeys([*(parties_in(hand) if hand else ()), *seats]))


class RulingPreview(NamedTuple):
    """What a proposal would do to the dispute and the hand as they stand, or why it cannot."""

    proposal: Proposal
    dispute: Dispute
    played: PlayedHand | None
    result: RulingPlan | Refusal

    def ruling(self, reason: str) -> RuleOn:
        """The command, which is stale if a hand that its amounts depend on has changed since."""
        on_the_hand = self.proposal.kind in ("correct", "void", "mispay")
        seen = self.played.version if self.played and on_the_hand else None
        return RuleOn(self.dispute.table_id, self.dispute.id, self.proposal, reason, seen)


def try_ruling(
    repository: Reader, table_id: str, dispute_id: str, proposal: Proposal
) -> RulingPreview:
    dispute = queries.the(repository, Dispute, table_id, dispute_id)
    played = repository.get(PlayedHand, table_id, str(dispute.hand))
    try:
        return RulingPreview(proposal, dispute, played, plan_ruling(repository, dispute, proposal))
    except Refusal as refusal:
        return RulingPreview(proposal, dispute, played, refusal)
