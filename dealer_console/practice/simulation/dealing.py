"""Keying a simulated hand, slips of the finger included."""

from collections.abc import Sequence
from itertools import groupby

from dealer_console.engine.phrase import Refusal
from dealer_console.engine.play import replay
from dealer_console.engine.settlement import BANK
from dealer_console.floor.disputes import DisputeRaised
from dealer_console.floor.payments import Tip
from dealer_console.floor.play import Enter, TakeBack
from dealer_console.floor.shoe import NewShoe
from dealer_console.floor.verdicts import Proposal
from dealer_console.practice.players import Turn, play_hand
from dealer_console.practice.players.habits import Deal
from dealer_console.practice.players.miskeys import miskeyed
from dealer_console.practice.simulation.casino import Doing
from dealer_console.practice.simulation.disputes import rule
from dealer_console.practice.simulation.post import Post
from dealer_console.service.service import Receipt
from dealer_console.text.say import tr

_CARELESS, _VERY_CARELESS = 0.001, 0.5
_TAKE_BACKS = 0.015
"""In a hand."""
_STEPS = 4
_TIPS = (50, 1_00, 1_00, 2_00, 5_00)


def next_hand(post: Post) -> list[Turn]:
    """The hand that the players are about to play."""
    casino, table = post.casino, post.table
    if post.shoe.ready():
        post.key(NewShoe(post.id))
    seating = table.seating
    hand = replay(post.game, post.rules, seating.opening(table.terms))
    bets = {
        seat: guest.bet * (2 if guest.chips > 8 * guest.bet and casino.chance(0.15) else 1)
        for seat in post.seats
        if (guest := post.guests.get(seat)) and seat != seating.banker
    }
    careless = _VERY_CARELESS if post.careless else _CARELESS
    return list(play_hand(post.game, Deal(hand, bets, post.shoe, casino.rng, careless)))


def _steps(turns: Sequence[Turn]) -> list[list[Turn]]:
    """Entries of one kind are keyed together, and for speed a long hand in a few goes."""
    runs = [list(run) for _, run in groupby(turns, lambda turn: turn.entry.split()[0])]
    goes = groupby(range(len(runs)), lambda index: -(-index * (_STEPS - 1) // len(runs)))
    return [[turn for index in indices for turn in runs[index]] for _, indices in goes]


def deal_hand(post: Post, seconds: float, *, one_by_one: bool) -> Doing:
    """Play a hand in about so many seconds. One that will be replayed is keyed `one_by_one`."""
    casino, banker = post.casino, post.table.seating.banker
    turns = post.last_hand = next_hand(post)
    steps = [[turn] for turn in turns] if one_by_one else _steps(turns)
    tired = post.dealer == casino.tired_dealer
    slips = casino.chance(max(0.15, 20 / casino.hands_a_day) if tired else _TAKE_BACKS)
    slip_at = casino.rng.choice(steps) if slips else None
    for step in steps:
        if step is slip_at and (wrong := miskeyed(step[0], post.shoe.cards[:3])):
            key_entries(post, (wrong,))
            yield 3
            post.key(TakeBack(post.id))
        receipt = key_entries(post, tuple(turn.entry for turn in step))
        yield seconds / len(steps)
    casino.hands += 1
    _pay(post, banker)
    if flagged := receipt.event(DisputeRaised):
        post.careless = False
        yield 90
        rule(post, flagged.dispute_id, Proposal("stands"), tr("Paid as the cards lie."))


def key_entries(post: Post, entries: tuple[str, ...]) -> Receipt:
    try:
        return post.key(Enter(post.id, entries))
    except Refusal as refusal:
        if refusal.code != "shoe-exhausted":
            raise
    # The shuffle was never keyed. The dealer insists on the card, and then remembers.
    receipt = post.key(Enter(post.id, entries, insist=True))
    post.key(NewShoe(post.id))
    return receipt


def _pay(post: Post, banker: str | None) -> None:
    settlement = post.last_hand[-1].after.settlement
    assert settlement is not None
    for seat, guest in post.guests.items():
        net = settlement.net.get(BANK if seat == banker else seat, 0)
        guest.chips, guest.hands_left = max(guest.chips + net, 0), guest.hands_left - 1
        if net >= 4 * guest.bet and post.casino.chance(0.15):
            post.key(Tip(post.id, post.casino.rng.choice(_TIPS), seat))
