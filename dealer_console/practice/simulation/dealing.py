"""Keying a simulated hand, slips of the finger included."""

from collections.abc import Sequence
from itertools import groupby

from dealer_console.engine.phrase import Refusal
from dealer_console.engine.play import replay
from dealer_console.engine.settlement import BANK
from dealer_console.floor.core.commands import Command
from dealer_console.floor.disputes.events import DisputeRaised
from dealer_console.floor.disputes.ruling_plan import Proposal
from dealer_console.floor.hands.changes import ChangeHand
from dealer_console.floor.hands.play import Enter, TakeBack
from dealer_console.floor.hands.shoe import NewShoe
from dealer_console.floor.people.authority import SupervisorNeeded
from dealer_console.floor.tables.payments import Tip
from dealer_console.practice.players import Turn, play_hand
from dealer_console.practice.players.habits import Deal
from dealer_console.practice.players.miskeys import miskeyed, stays_unnoticed
from dealer_console.practice.simulation.casino import Doing
from dealer_console.practice.simulation.disputes import rule
from dealer_console.practice.simulation.simulated_table import SimulatedTable
from dealer_console.service.service import CommandResult
from dealer_console.text.say import tr

_CARELESS, _VERY_CARELESS = 0.001, 0.5
_TAKE_BACKS = 0.015
"""In a hand."""
_STEPS = 4
_TIPS = (50, 1_00, 1_00, 2_00, 5_00)


def next_hand(simulated: SimulatedTable) -> list[Turn]:
    """The hand that the players are about to play."""
    casino, table = simulated.casino, simulated.table
    if simulated.shoe.ready():
        simulated.key(NewShoe(simulated.id))
    seating = table.seating
    hand = replay(simulated.game, simulated.rules, seating.opening(table.terms))
    bets = {
        seat: guest.bet * (2 if guest.chips > 8 * guest.bet and casino.chance(0.15) else 1)
        for seat in simulated.seats
        if (guest := simulated.guests.get(seat)) and seat != seating.banker
    }
    careless = _VERY_CARELESS if simulated.careless else _CARELESS
    return list(play_hand(simulated.game, Deal(hand, bets, simulated.shoe, casino.rng, careless)))


def _steps(turns: Sequence[Turn]) -> list[list[Turn]]:
    """Entries of one kind are keyed together, and for speed a long hand in a few goes."""
    runs = [list(run) for _, run in groupby(turns, lambda turn: turn.entry.split()[0])]
    goes = groupby(range(len(runs)), lambda index: -(-index * (_STEPS - 1) // len(runs)))
    return [[turn for index in indices for turn in runs[index]] for _, indices in goes]


def deal_hand(simulated: SimulatedTable, seconds: float, *, one_by_one: bool) -> Doing:
    """Play a hand in about so many seconds. One that will be replayed is keyed `one_by_one`."""
    casino, banker = simulated.casino, simulated.table.seating.banker
    turns = simulated.last_hand = next_hand(simulated)
    steps = [[turn] for turn in turns] if one_by_one else _steps(turns)
    tired = simulated.dealer == casino.tired_dealer
    slips = casino.chance(max(0.15, 20 / casino.hands_a_day) if tired else _TAKE_BACKS)
    slip_at = casino.rng.choice(steps) if slips else None
    unnoticed = None
    for step in steps:
        entries = tuple(turn.entry for turn in step)
        if step is slip_at and (wrong := miskeyed(step[0], simulated.shoe.cards[:3])):
            if stays_unnoticed(turns, step[0], wrong):
                entries, unnoticed = (wrong, *entries[1:]), wrong
            else:
                key_entries(simulated, (wrong,))
                yield 3
                _signed_if_needed(simulated, TakeBack(simulated.id))
        result = key_entries(simulated, entries)
        yield seconds / len(steps)
    if unnoticed:
        right = tuple(turn.entry for turn in turns)
        _signed_if_needed(simulated, ChangeHand(simulated.id, simulated.table.hand_number, right))
    casino.hands += 1
    _pay(simulated, banker)
    if flagged := result.event(DisputeRaised):
        simulated.careless = False
        yield 90
        rule(simulated, flagged.dispute_id, Proposal("stands"), tr("Paid as the cards lie."))


def _signed_if_needed(simulated: SimulatedTable, command: Command) -> CommandResult:
    try:
        return simulated.key(command)
    except SupervisorNeeded:
        return simulated.sign(command)


def key_entries(simulated: SimulatedTable, entries: tuple[str, ...]) -> CommandResult:
    try:
        return _signed_if_needed(simulated, Enter(simulated.id, entries))
    except Refusal as refusal:
        if refusal.code != "shoe-exhausted":
            raise
    # The shuffle was never keyed. The dealer insists on the card, and then remembers.
    result = _signed_if_needed(simulated, Enter(simulated.id, entries, insist=True))
    simulated.key(NewShoe(simulated.id))
    return result


def _pay(simulated: SimulatedTable, banker: str | None) -> None:
    settlement = simulated.last_hand[-1].after.settlement
    assert settlement is not None
    for seat, guest in simulated.guests.items():
        net = settlement.net.get(BANK if seat == banker else seat, 0)
        guest.chips, guest.hands_left = max(guest.chips + net, 0), guest.hands_left - 1
        if net >= 4 * guest.bet and simulated.casino.chance(0.15):
            simulated.key(Tip(simulated.id, simulated.casino.rng.choice(_TIPS), seat))
