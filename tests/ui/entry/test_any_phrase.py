"""Any phrase typed at any moment, in any game, does what it says or changes nothing."""

from collections import Counter
from random import Random

import pytest

from dealer_console.engine.entries import split_entry
from dealer_console.engine.games import GAME_NAMES, game_named
from dealer_console.engine.phrase import allowed
from dealer_console.engine.play import enter, replay
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.tables.seats import MoveSeating
from dealer_console.practice.players import habits_for
from dealer_console.service.presets import presets
from dealer_console.ui.entry.game_screen import screen_for
from dealer_console.ui.widgets.swipes import Swipe
from tests.games.random_play import fill_in
from tests.ui.driver import Driver

MOMENTS, CONSOLE = 25, "table 1"
KINDS = ("bet", "bet", "bets", "raise", "buy-in", "tip", "swipe")


def seat_players(casino, table, game, rng):
    seats = {str(seat): 400_00 for seat in (1, 3, 4)}
    now = casino.state(table).table
    while move := habits_for(game).next_move(now.seating, now.rules, seats, rng):
        casino.do(MoveSeating(table, move.words), console=CONSOLE)
        now = casino.state(table).table


def phrase(kind, game, rng):
    """Its keys, and the entries or the payment that it says: verb, seat or None, amount."""
    seat, other = map(str, rng.sample(range(1, 10), 2))
    amount = str(rng.choice([5, 10, 10, 20, 25, 60, 45, 12]))
    if kind == "bets":
        said = [("bet", seat, amount), ("bet", other, "10")]
        return f"f{seat} {amount} f{other} 10 enter", said
    if kind == "raise" and "r" in screen_for(game).openers:
        if any(line.keyboard.startswith("R 1") for line in screen_for(game).legend()):
            return f"r {seat} {amount} enter", [("raise", seat, amount)]
        return f"r {amount} enter", [("raise", None, amount)]
    if kind in ("buy-in", "tip"):
        return f"{'b' if kind == 'buy-in' else 'g'} {seat} {amount} enter", [(kind, seat, amount)]
    return f"f{seat} {amount} enter", [("bet", seat, amount)]


def books(dealer):
    """The hand in play, the seating, and every payment."""
    state = dealer.state
    played = state.played if state.played and state.played.status != "withdrawn" else None
    entries = [(played.number, entry) for step in played.steps for entry in step] if played else []
    paid = sorted(dealer.casino.find(Payment), key=lambda payment: payment.number)
    return entries, state.table.seating.save(), paid


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_phrase_does_what_it_says_or_changes_nothing(casino, qapp, game):
    rng, rules = Random(12), presets(game)[0].rules
    table = casino.open_table("T1", game, rules)
    casino.add_player(card="600123")
    seat_players(casino, table, game, rng)
    outcomes = set()
    with Driver(casino, table, console=CONSOLE) as dealer:
        for _ in range(MOMENTS):
            play_on(casino, table, rng)
            dealer.catch_up()
            entries, seating, paid = books(dealer)
            # Where nobody bets before the deal, a seat and digits between hands are a buy-in.
            has_bets = any(line.what == "Same bets" for line in screen_for(game).legend())
            kind = rng.choice(KINDS if has_bets or dealer.screen.view().in_play else KINDS[-3:])
            keys, said = phrase(kind, game, rng)
            if kind == "swipe":
                keys, said = "swipe", []
                dealer.press(rng.choice(["", "g 1 2", "b 1"])).screen.take_swipe(Swipe("600123"))
                dealer.settle()
            else:
                dealer.press(keys, ahead=rng.random() < 0.5, pausing=False)
            entries_now, seating_now, paid_now = books(dealer)
            new = [split_entry(entry) for _, entry in (Counter(entries_now) - Counter(entries))]
            did = [(words[0], words[1], words[-1]) for words in new]
            did += [(one.kind, one.seat, str(one.amount // 100)) for one in paid_now[len(paid) :]]
            for verb, seat, amount in did:
                assert {(verb, seat, amount), (verb, None, amount)} & set(said), (keys, did)
            if not new:
                assert entries_now == entries, keys
            if kind not in ("buy-in", "tip"):
                assert seating_now == seating, keys
            outcomes.add(bool(did))
            while dealer.sheet or dealer.screen.keys.prompt or dealer.screen.keys.tail:
                dealer.press("escape")
    assert outcomes == {True, False}
    assert casino.state(table).table.hand_number > 1


def play_on(casino, table, rng):
    """A few of the entries that the hand offers, to reach another moment of it."""
    for _ in range(rng.randint(1, 3)):
        now, _, played, hand = casino.state(table)
        if not (played and played.in_play):
            hand = replay(now.game, now.rules, now.seating.opening(now.terms))
        shoe = rng.sample(game_named(now.game).shoe(now.rules), 6)
        verb = rng.choice(sorted({option.words[0] for option in hand.options()}))
        option = rng.choice([option for option in hand.options() if option.words[0] == verb])
        words = fill_in(option, rng, shoe)
        barred = verb == "bet" and words[1] == now.seating.banker
        if allowed(enter, hand, words) and not barred:
            casino.do(Enter(table, (" ".join(words),), new_shoe=True), console=CONSOLE)
        if not casino.state(table).played or not casino.state(table).played.in_play:
            seat_players(casino, table, now.game, rng)
