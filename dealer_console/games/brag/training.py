"""Brag: a blind call's price, each hand's name, each pot's winner, the rake and the shares."""

from collections.abc import Iterator, Sequence
from random import Random

from dealer_console.engine.entries import Words
from dealer_console.engine.money import WHOLE_PERCENT
from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.games.brag.rules.hand import BragHand, Stage
from dealer_console.games.brag.rules.payouts import Award
from dealer_console.games.brag.rules.pots import Pot
from dealer_console.games.brag.rules.ranking import HandKind
from dealer_console.games.brag.rules.showdown import FLUSH, MIXED, read_shown
from dealer_console.practice.training.questions import Course, Question, both

_KINDS = (
    *("call-blind", "call-hand", "call-run"),
    *("winner-class", "winner-close", "winner-side-pot"),
    *("rake", "pay-pot", "pay-several"),
)
_HAND_NAMES = {kind: phrase(f"brag-kind-{kind.key}") for kind in sorted(HandKind, reverse=True)}
_SPLIT = phrase("training-split")


def _seat(number: int) -> Phrase:
    return phrase("party-seat", seat=number)


def _ask(states: Sequence[BragHand], rng: Random) -> Iterator[Question]:
    if blind_calls := [question for hand in states if (question := _blind_call(hand))]:
        yield rng.choice(blind_calls)
    last = states[-1]
    showdown = last.showdown
    yield from (_hand_name(last, seat) for seat in showdown.shown)
    for index, (pot, award) in enumerate(zip(showdown.pots, showdown.awards, strict=True)):
        if len(pot.claimants) > 1:
            yield _winner(last, pot, award, side=index > 0)
    if last.stakes.rake:
        yield _rake(last)
    for seat in last.live:
        if showdown.won_by(seat):
            yield _share(last, seat)


def _blind_call(hand: BragHand) -> Question | None:
    seat = hand.turn
    if seat is None or hand.stage is Stage.DRAW or seat in hand.looked:
        return None
    full, price = (hand.betting.to_call(seat, blind) for blind in (False, True))
    if not full or full == hand.betting.seats[seat].stack:
        return None
    prompt = phrase("training-ask-blind", seat=seat, amount=full)
    rule = phrase("training-rule-blind", chip=hand.stakes.chip)
    return Question("call-blind", hand, prompt, price, rule, place=f"seat:{seat}")


def _hand_name(hand: BragHand, seat: int) -> Question:
    kind = hand.showdown.shown[seat].kind
    return Question(
        "call-run" if kind > HandKind.PAIR else "call-hand",
        hand,
        phrase("training-ask-hand", who=_seat(seat)),
        _HAND_NAMES[kind],
        phrase(f"training-hand-{kind.key}"),
        (*_HAND_NAMES.values(),),
        f"seat:{seat}",
    )


def _winner(hand: BragHand, pot: Pot, award: Award, *, side: bool) -> Question:
    *_, second, best = sorted(hand.showdown.shown[seat].kind for seat in pot.claimants)
    kind = "side-pot" if side else "close" if best == second else "class"
    winner, *others = award.shares
    return Question(
        f"winner-{kind}",
        hand,
        phrase("training-ask-pot", pot=award.pot),
        _SPLIT if others else _seat(winner),
        award.why,
        (*map(_seat, sorted(pot.claimants)), _SPLIT),
    )


def _rake(hand: BragHand) -> Question:
    stakes, showdown = hand.stakes, hand.showdown
    total = showdown.rake + sum(pot.amount for pot in showdown.pots)
    rule = phrase("training-rule-rake", rate=f"{stakes.rake}/{WHOLE_PERCENT}", amount=total)
    if not hand.drawn:
        rule = phrase("training-rule-no-rake")
    elif stakes.rake_cap is not None:
        rule = both(rule, phrase("training-rule-rake-cap", amount=stakes.rake_cap))
    prompt = phrase("training-ask-rake" if hand.drawn else "training-ask-early-rake")
    return Question("rake", hand, prompt, showdown.rake, rule)


def _share(hand: BragHand, seat: int) -> Question:
    assert hand.settlement
    showdown = hand.showdown
    rule = next(line.reason for line in hand.settlement.payouts if line.party == str(seat))
    if showdown.rake:
        rule = both(phrase("training-rule-rake-first", amount=showdown.rake), rule)
    several = sum(len(award.shares) for award in showdown.awards) > 1
    kind = "pay-several" if several else "pay-pot"
    prompt = phrase("training-ask-share" if showdown.rake else "training-ask-push", seat=seat)
    return Question(kind, hand, prompt, showdown.won_by(seat), rule, place=f"seat:{seat}")


def _as_keyed(words: Words) -> Words:
    """One key bets or raises, and a hand's ranks may be keyed in any order."""
    if words[0] != "show":
        return ("raise" if words[0] == "bet" else words[0], *words[1:])
    cards, _ = read_shown(words)
    flush = words[-1] == FLUSH or (words[-1] != MIXED and len({one.suit for one in cards}) == 1)
    return (*words[:2], *sorted(card.rank_name for card in cards), FLUSH if flush else MIXED)


COURSE = Course(_KINDS, _ask, as_keyed=_as_keyed)
