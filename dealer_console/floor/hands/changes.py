"""Changing entries in place: of the hand in play, or of the last until the next has a card."""

from collections import Counter
from difflib import SequenceMatcher
from itertools import groupby

from dealer_console.engine.draft import Draft
from dealer_console.engine.irregularities import DEAD
from dealer_console.engine.phrase import Illegal, allowed
from dealer_console.engine.play import replay
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.records import RecordFinder
from dealer_console.floor.hands.change_events import HandChanged, HandRebased, HandResumed
from dealer_console.floor.hands.events import TakenBack
from dealer_console.floor.hands.play import HandCommand, check_bettors, tidy_entries
from dealer_console.floor.hands.records import PlayedHand, Steps
from dealer_console.floor.hands.settling import settle, unsettle
from dealer_console.floor.hands.shoe import check_shoe
from dealer_console.floor.hands.wager_watch import fix_wagers, watch_wagers
from dealer_console.floor.tables.guards import dealers_table
from dealer_console.floor.tables.records import Table


def within_reach(records: RecordFinder | CommandContext, table: Table) -> list[PlayedHand]:
    """The hands that the dealer may still change: the last one settled, then the one in play."""
    latest = records.get(PlayedHand, table.id, str(table.hand_number))
    if latest is None:
        return []
    hands = [latest] if latest.in_play else []
    dealt_since = latest.outcome is None and (latest.watch.depth or latest.draft.depth)
    settled = records.get(PlayedHand, table.id, str(table.last_settled))
    return [settled, *hands] if settled and table.can_unsettle and not dealt_since else hands


class ChangeHand(HandCommand):
    """Gives a hand these `entries`, after its opening, in place of those that it has.

    A settled hand is reversed and settled again, and any bets of the next hand stay down. If the
    change leaves it unfinished it is in play again, and those bets are taken back. A card that the
    shoe could not still hold is refused unless the dealer will `insist`.
    """

    hand: int
    entries: tuple[str, ...]
    insist: bool = False

    def decide(self, context: CommandContext) -> None:
        table = dealers_table(context, self.table_id)
        reach = {one.number: one for one in within_reach(context, table)}
        if self.hand not in reach:
            raise Illegal("change-late", hand=self.hand)
        if any(one.frozen_by for one in reach.values()):
            raise Illegal("hand-frozen")
        old = reach[self.hand]
        entries = (*old.opening, *tidy_entries(self.entries))
        state = replay(old.game, old.rules, entries)
        _check_change(old, entries)
        check_bettors(old, state)
        fix_wagers(context, old)
        counted = unsettle(context, old) if old.outcome else True
        check_shoe(context, table, old, state, self.insist)
        steps = _regrouped(old.steps, entries[len(old.opening) :])
        context.emit(table.id, HandChanged(old.number, steps))
        watch_wagers(context, context.the(PlayedHand, table.id, old.key), entries)
        if state.settlement:
            settle(context, old, state, counted=counted)
        if old.number != table.hand_number:
            _carry_on(context, old, reach.get(table.hand_number), settled=bool(state.settlement))


def _check_change(hand: PlayedHand, entries: tuple[str, ...]) -> None:
    """A dead hand takes a supervisor and a reason, so a change may neither make nor undo one."""
    if entries == hand.entries:
        raise Illegal("change-same")
    if entries == hand.opening:
        raise Illegal("change-empty")
    old, new = Counter(hand.entries), Counter(entries)
    if any(entry.split()[0] == DEAD for entry in (old - new) + (new - old)):
        raise Illegal("change-dead")


def _regrouped(steps: Steps, entries: tuple[str, ...]) -> Steps:
    """New entries in the steps of those that they replace. One that is added is its own step."""
    old = [entry for step in steps for entry in step]
    step_of = [index for index, step in enumerate(steps) for _ in step]
    groups = [-1 - place for place in range(len(entries))]
    for _, start, end, first, last in SequenceMatcher(None, old, entries, False).get_opcodes():
        if end - start == last - first:
            groups[first:last] = step_of[start:end]
    grouped = groupby(zip(groups, entries, strict=True), lambda pair: pair[0])
    return tuple(tuple(entry for _, entry in step) for _, step in grouped)


def _carry_on(
    context: CommandContext, changed: PlayedHand, coming: PlayedHand | None, *, settled: bool
) -> None:
    """Begin the hand that has only bets from the bank or the stacks as they now are.

    If the changed hand is unfinished, or leaves a table where none can begin, the table turns back.
    """
    table = context.table(changed.table_id)
    if coming and settled and allowed(table.seating.opening, coming.terms):
        opening = table.seating.opening(coming.terms)
        draft = Draft(coming.game, coming.rules, (*opening, *coming.keyed), len(opening))
        if allowed(check_bettors, coming.but(saved_seating=table.saved_seating), draft.hand):
            steps = _regrouped(coming.steps, draft.entries[len(opening) :])
            context.emit(table.id, HandRebased(coming.number, opening, steps, table.saved_seating))
            return
    if coming:
        context.emit(table.id, TakenBack(coming.number, coming.keyed, withdrawn=True))
    context.emit(table.id, HandResumed(changed.number))
