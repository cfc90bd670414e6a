"""Random legal play of any game, and what must hold at every step of it."""

import copy

from dealer_console.engine.games import game_named
from dealer_console.engine.money import brief
from dealer_console.engine.phrase import Refusal
from dealer_console.engine.play import enter, replay
from dealer_console.text.say import say


def fill_in(option, rng, shoe):
    """A whole entry for an option, with cards popped from a shuffled shoe."""
    words = list(option.words)
    if option.amounts:
        low, high, step = option.amounts
        high = low + 40 * step if high is None else high
        words.append(brief(rng.choice([low, high, rng.randrange(low, high + 1, step)])))
    return (*words, *(str(shoe.pop()).lower() for _ in range(option.cards)))


def random_hand(game, rules, opening, rng, most=2_000):
    """Every state of one hand played to its end by what it offers."""
    shoe = list(game_named(game).shoe(rules))
    rng.shuffle(shoe)
    hands = [replay(game, rules, opening)]
    while hands[-1].settlement is None:
        assert len(hands) < most, "the hand never ends"
        hands.append(enter(hands[-1], fill_in(rng.choice(hands[-1].options()), rng, shoe)))
    return hands


def assert_offers_match(hand, candidates):
    """Each candidate is accepted only if it is offered, and a refusal changes nothing."""
    offered = [option.words for option in hand.options()]
    before = copy.deepcopy(hand)
    for words in candidates:
        try:
            enter(hand, words)
        except Refusal as refusal:
            assert say(refusal.phrase) != refusal.code
            assert tuple(words) not in [o.words for o in hand.options() if not any(o[1:])]
        else:
            assert any(tuple(words[: len(start)]) == start for start in offered), words
        assert hand == before


def assert_sound(hand, chip=50):
    """What holds for every settled hand."""
    net = hand.settlement.net
    assert sum(net.values()) == 0
    assert all(amount and amount % chip == 0 for amount in net.values())
    assert hand.options() == ()
    phrases = [hand.describe().call, *(line.reason for line in hand.settlement.payouts)]
    for said in [*phrases, *(mispay.what for mispay in hand.mispays())]:
        assert say(said) != said.code
