from collections import Counter
from random import Random

import pytest

from dealer_console.engine.game import Terms
from dealer_console.engine.games import GAME_NAMES, game_named
from dealer_console.engine.play import replay
from dealer_console.practice.players import habits_for, play_hand
from dealer_console.practice.players.habits import Deal
from dealer_console.practice.players.miskeys import miskeyed, misread
from dealer_console.practice.players.shoe import SimulatedShoe
from dealer_console.service.presets import presets


def hands(game, rules, count, careless=0):
    """Each hand's opening, turns and shoe, with no service behind them."""
    rng, habits, terms = Random(1), habits_for(game), Terms(rules, {})
    shoe, seating, bet = (
        SimulatedShoe(game, rules, rng),
        game_named(game).seating(None),
        habits.least_bet(rules),
    )
    chips = dict.fromkeys("1245", 12 * bet)
    for _ in range(count):
        while move := habits.next_move(seating, rules, chips, rng):
            seating = seating.move(move.words.split(), terms, rng.getrandbits(64)).seating
        shoe.ready()
        opening, bets = (
            seating.opening(terms),
            {seat: bet for seat in chips if seat != seating.banker},
        )
        before = Counter(shoe.cards)
        turns = list(play_hand(game, Deal(replay(game, rules, opening), bets, shoe, rng, careless)))
        assert Counter(turns[-1].after.cards) <= before - Counter(shoe.cards)
        yield opening, turns, shoe
        seating = seating.after(turns[-1].after, terms)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_careful_players_finish_every_hand_without_a_flag(game):
    for preset in presets(game):
        for _, turns, _ in hands(game, preset.rules, 50):
            assert turns[-1].after.settlement.flags == ()


@pytest.mark.parametrize(
    ("game", "flags"),
    [("set-i-mig", {"late-show"}), ("baccarat-banque", {"missed-natural", "wrong-draw"})],
)
def test_careless_players_are_flagged(game, flags):
    played = hands(game, presets(game)[0].rules, 30, careless=0.5)
    assert {flag for _, turns, _ in played for flag in turns[-1].after.settlement.flags} == flags


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_wrong_key_is_legal_and_a_misread_card_changes_the_payout(game):
    rules, changed = presets(game)[0].rules, 0
    for opening, turns, shoe in hands(game, rules, 12):
        if wrong := miskeyed(turns[-1], shoe.cards[:3]):
            assert turns[-1].before.apply(wrong.split()) != turns[-1].after
        if entries := misread(turns, shoe.cards[:8]):
            changed += 1
            corrected = replay(game, rules, (*opening, *entries))
            assert corrected.settlement.net != turns[-1].after.settlement.net
    assert changed > 2
