"""The drill for keying at pace."""

from itertools import islice
from random import Random

import pytest

from dealer_console.engine.game import Terms
from dealer_console.engine.games import GAME_NAMES
from dealer_console.engine.play import replay
from dealer_console.practice.training.pace import TableCall, called_hands, calls_met
from dealer_console.practice.training.progress import at_pace, load_progress
from dealer_console.service.presets import presets
from dealer_console.ui.background.session import Session
from dealer_console.ui.training.page import TrainingPage
from tests.ui.events import run_until
from tests.ui.keyboard import send_keys


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_calls_make_the_hand_that_was_dealt(game):
    terms = Terms(presets(game)[0].rules, {})
    for hand in islice(called_hands(game, terms, Random(1)), 15):
        entries = [*hand.seating.opening(terms), *(e for call in hand.calls for e in call.entries)]
        assert replay(game, terms.rules, entries).settlement.net == hand.last.settlement.net


@pytest.mark.parametrize(
    ("keyed", "met"),
    [
        (["look 1"], 1),
        (["look 1", "bet 1"], 2),
        (["look 1", "raise 1", "show 1 4 K 9 flush"], 3),
        (["look 1", "raise 1", "show 1 K 9 4 mixed"], 0),
        (["raise 1"], 0),
    ],
)
def test_any_keys_that_say_the_same_meet_a_call(keyed, met):
    calls = [TableCall((entry,)) for entry in ("look 1", "raise 1", "show 1 kh 9h 4h")]
    assert calls_met("brag", calls, keyed) == met


def test_a_hand_is_keyed_a_slip_is_named_and_the_score_is_kept(casino, qtbot):
    session = Session(casino.service, "desk")
    page = TrainingPage(session)
    qtbot.addWidget(page)
    page.rng = Random(1)
    page.show()
    run_until(lambda: page.overview, str)
    page.overview.tiles[0].setFocus()
    send_keys(page, "k 1")
    drill = page.drill
    send_keys(page, "f1 9 5 enter")
    assert drill.line.notice == "You keyed “Box 1 bets: 95”."
    while drill.calls:
        verb, *rest = drill.calls[0].entries[0].split()
        if verb == "bet":
            assert drill.line.question == f"Box {rest[0]} bets: {rest[1]}"
            send_keys(page, f"f{rest[0]} {' '.join(rest[1])} enter")
        else:
            key = {"close": "space", "raise": f"f{rest and rest[0]}"}.get(verb)
            send_keys(page, key or rest[0][:-1].replace("10", "0"))
            drill.pause.timeout.emit()
        assert drill.line.tone != "bad", drill.line.notice
    score = drill.keeper.score
    assert (drill.view().result is not None, score.asked - score.right) == (True, 1)
    send_keys(page, "enter")
    assert drill.line.question == "Same bets"
    run_until(lambda: session.idle, str)
    session.close()
    assert load_progress().in_game("Guest", at_pace("red-dog")).asked == score.asked
