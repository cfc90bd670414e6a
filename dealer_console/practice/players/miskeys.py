"""A dealer's slips of the finger: entries that the rules accept, and that are wrong."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from dealer_console.engine.cards import Card
from dealer_console.engine.game import Hand
from dealer_console.engine.money import brief
from dealer_console.engine.phrase import Refusal
from dealer_console.engine.play import enter
from dealer_console.practice.players import Turn


def _near_misses(turn: Turn, spare: Sequence[Card]) -> Iterator[str]:
    """The entry with another last card, the least amount, or the key next to its own."""
    *start, last = turn.entry.split()
    if len(turn.after.cards) > len(turn.before.cards):
        yield from (" ".join([*start, str(card).lower()]) for card in spare)
        return
    for words, amounts, cards in turn.before.options():
        if amounts and list(words) == start and brief(amounts.low) != last:
            yield " ".join([*words, brief(amounts.low)])
        elif not amounts and not cards and words[1:2] == (*start, last)[1:2]:
            yield " ".join(words)


def _after(hand: Hand, entries: Sequence[str]) -> Hand | None:
    with suppress(Refusal):
        for entry in entries:
            hand = enter(hand, entry.split())
        return None if hand.settlement and hand.settlement.flags else hand
    return None


def miskeyed(turn: Turn, spare: Sequence[Card]) -> str | None:
    """What might have been keyed in place of an entry. `spare` cards are not in the hand."""
    wrong = (entry for entry in _near_misses(turn, spare) if entry != turn.entry)
    return next((entry for entry in wrong if _after(turn.before, [entry])), None)


def stays_unnoticed(turns: Sequence[Turn], slip: Turn, wrong: str) -> bool:
    """Whether this is a wrong bet with which the hand plays on to its payout."""
    later = [turn.entry for turn in turns[turns.index(slip) + 1 :]]
    hand = _after(slip.before, [wrong, *later]) if slip.entry in slip.after.bets() else None
    return hand is not None and hand.settlement is not None


def misread(turns: Sequence[Turn], spare: Sequence[Card]) -> tuple[str, ...] | None:
    """A settled hand's entries with one card changed, so that it is paid differently."""
    entries, paid = [turn.entry for turn in turns], turns[-1].after.settlement
    assert paid is not None
    for index, turn in reversed(list(enumerate(turns))):
        if len(turn.after.cards) > len(turn.before.cards):
            for entry in _near_misses(turn, spare):
                hand = _after(turn.before, [entry, *entries[index + 1 :]])
                if hand and hand.settlement and hand.settlement.net != paid.net:
                    return (*entries[:index], entry, *entries[index + 1 :])
    return None
