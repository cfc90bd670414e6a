"""The control on wagers that change after the first card, and on hands that settle twice.

Play that only goes forward cannot change a wager, since the rules refuse that. So the watch starts
when a step is taken back or changed: the wagers that a later card has been seen upon are fixed
then, and whatever is entered afterwards is compared with them.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from dealer_console.engine.bettors import bettor_name
from dealer_console.engine.draft import Draft, DraftLine
from dealer_console.engine.entries import split_entry
from dealer_console.engine.games import game_named
from dealer_console.engine.money import read_amount
from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.engine.settlement import BANK, HOUSE
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.hands.change_events import GainSigned, WagerChanged, WagersFixed
from dealer_console.floor.hands.records import FixedWager, PlayedHand
from dealer_console.floor.people.authority import SUPERVISOR, SupervisorNeeded, require_dealer


def fix_wagers(context: CommandContext, hand: PlayedHand) -> None:
    """Note how a hand's wagers stand, before any of it is taken back or changed."""
    draft, watch = hand.draft, hand.watch
    known = {wager.name for wager in watch.wagers}
    more = [one for one in _wagers(draft) if one.depth < draft.depth and one.name not in known]
    depth = max(draft.depth, watch.depth)
    if more or depth > watch.depth:
        context.emit(hand.table_id, WagersFixed(hand.number, (*watch.wagers, *more), depth))


def watch_wagers(context: CommandContext, hand: PlayedHand, entries: tuple[str, ...]) -> None:
    """Record each wager that differs in these entries from how it was fixed."""
    if not hand.watch.depth:
        return
    changes = list(_changes(hand, replace(hand.draft, written=entries)))
    total = hand.watch.changed + sum(abs(change.wager.amount - change.was) for change in changes)
    limit = context.venue.thresholds.hand_change
    if changes and total > limit:
        first = changes[0].what.values
        unsigned = SupervisorNeeded("change-needs-supervisor", **first, total=total, limit=limit)
        _require_supervisor(context, hand, unsigned)
    for change in changes:
        context.emit(hand.table_id, change)


def watch_gains(context: CommandContext, hand: PlayedHand, net: dict[str, int]) -> None:
    """Hold a new result against the first, if the hand has been settled before.

    A gain that a supervisor has signed for needs nobody again, unless it grows.
    """
    if not hand.watch.reversed_nets:
        return
    first, last = hand.watch.reversed_nets[0], hand.watch.reversed_nets[-1]
    limit = context.venue.thresholds.hand_change
    for party in sorted({*net, *first} - {HOUSE}):
        now, was = net.get(party, 0), first.get(party, 0)
        if now - was > limit and now > last.get(party, 0):
            who = _party(hand.game, party)
            unsigned = SupervisorNeeded(
                "gain-needs-supervisor", who=who, gain=now - was, limit=limit
            )
            _require_supervisor(context, hand, unsigned)
            context.emit(hand.table_id, GainSigned(hand.number, who, was, now))


def _require_supervisor(
    context: CommandContext, hand: PlayedHand, unsigned: SupervisorNeeded
) -> None:
    if context.actor.cosigner is None:
        raise unsigned
    require_dealer(context, context.table(hand.table_id), SUPERVISOR)


def _party(game: str, party: str) -> Phrase:
    if party == BANK:
        return phrase("party-bank")
    if party.isdigit():
        return phrase(game_named(game).place_code, seat=party)
    return bettor_name(party)


def _changes(hand: PlayedHand, draft: Draft) -> Iterator[WagerChanged]:
    """A wager that is missing is not yet a change while it could still be entered again."""
    fixed = {wager.name: wager for wager in hand.watch.wagers}
    placed = {wager.name: wager for wager in _wagers(draft)}
    for name, old in fixed.items():
        if name not in placed and (draft.depth > old.depth or draft.hand.settlement):
            placed[name] = old.but(amount=0)
    for name, wager in placed.items():
        was = fixed[name].amount if name in fixed else 0
        if wager.amount != was and (name in fixed or wager.depth < hand.watch.depth):
            yield WagerChanged(hand.number, _party(hand.game, wager.party), was, wager)


def _wagers(draft: Draft) -> Iterator[FixedWager]:
    """The opening bets, and the later wagers whose amount the player chose.

    Where bets go into a pot instead, each party's share of it is one wager once a hand is shown.
    """
    hand, bets = draft.hand, draft.before(draft.betting_ends).bets()
    for *spot, amount in map(split_entry, bets):
        if len(spot) > 1:
            yield FixedWager(" ".join(spot), spot[1], read_amount(amount, 1), 0)
    if not bets and (hand.cards or hand.settlement):
        for party, paid in hand.wagered().items():
            yield FixedWager(f"pot {party}", party, paid, 1)
    raised: Counter[tuple[str, str, int]] = Counter()
    for line in filter(_is_later_wager, draft.lines):
        before = line.before.staked()
        for party, staked in line.after.staked().items():
            raised[line.words[0], party, line.depth] += staked - before.get(party, 0)
    so_far: Counter[tuple[str, str]] = Counter()
    for (verb, party, depth), cents in raised.items():
        if cents:
            so_far[verb, party] += 1
            yield FixedWager(f"{verb} {party} {so_far[verb, party]}", party, cents, depth)


def _is_later_wager(line: DraftLine) -> bool:
    options = line.before.options() if line.depth else ()
    return any(option.amounts and option.words[0] == line.words[0] for option in options)
