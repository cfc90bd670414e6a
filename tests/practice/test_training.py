from collections import Counter
from functools import cache
from random import Random

import pytest

from dealer_console.engine.game import Terms
from dealer_console.engine.games import GAME_NAMES
from dealer_console.engine.play import replay
from dealer_console.practice.training.lessons import Coach
from dealer_console.practice.training.progress import Attempt, Progress
from dealer_console.practice.training.questions import course_for
from dealer_console.service.presets import presets
from dealer_console.text.say import name_of, say


def coach(game, rules=None, seed=1, **settings):
    return Coach(
        game, Terms(presets(game)[0].rules if rules is None else rules, settings), Random(seed)
    )


@cache
def lessons(game):
    dealer = coach(game)
    return [dealer.lesson({}) for _ in range(70)]


def asked(game, rules, entries):
    """The kind and the answer of each question on a hand."""
    entries = entries.split(";")
    states = [replay(game, rules, entries[:count]) for count in range(1, len(entries) + 1)]
    return [
        (one.kind, one.answer if isinstance(one.answer, int) else say(one.answer))
        for one in course_for(game).ask(states, Random(1))
    ]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_kind_comes_up_and_every_question_has_its_words(game):
    questions = [one for lesson in lessons(game) for one in lesson.questions]
    assert {one.kind for one in questions} == set(course_for(game).kinds)
    for one in questions:
        words = [say(one.prompt), say(one.rule), name_of("training-kind", one.kind)]
        choices = [say(choice) for choice in one.choices]
        assert "training-" not in " ".join(words + choices)
        assert len(set(choices)) == len(choices) != 1
        assert one.answer in one.choices if choices else one.answer >= 0


@pytest.mark.parametrize("game", GAME_NAMES)
def test_questions_follow_the_hand_and_every_winner_is_paid(game):
    for _, states, questions in lessons(game):
        places = [[id(hand) for hand in states].index(id(one.hand)) for one in questions]
        assert places == sorted(places)
        paid = {one.place for one in questions if one.kind.startswith("pay-")}
        winners = {party for party, net in states[-1].settlement.net.items() if net > 0}
        assert {f"seat:{party}" for party in winners if party.isdigit()} <= paid


def test_the_right_call_is_not_always_in_one_place():
    calls = [lesson.questions[0] for lesson in lessons("red-dog")]
    assert {one.choices.index(one.answer) for one in calls if one.kind == "call-spread"} == {
        0,
        1,
        2,
        3,
    }


def test_a_red_dog_hand():
    assert asked("red-dog", "", "bet 1 10;bet 4 25;deal 4h;deal 7c;raise 1 10;deal 5s") == [
        ("call-spread", "Two cards, pays 4 to 1"),
        ("winner-spread", "The players"),
        ("pay-raise", 80_00),
        ("pay-odds", 100_00),
    ]
    assert asked("red-dog", "", "bet 1 10;deal Ah;deal 9c;deal 9s") == [
        ("call-ace", "Four cards, pays 1 to 1"),
        ("winner-equal", "House"),
    ]
    assert asked("red-dog", "", "bet 1 10;deal Ah;deal Kc") == [("call-no-game", "No game")]


def test_a_brag_hand():
    entries = (
        "seat 1 50;seat 2 50;button 1;call 1;look 2;raise 2;look 1;call 1;draw 2 0;draw 1 0;"
        "check 2;check 1;show 1 Ah 2c 3d;show 2 As Ks 9s"
    )
    assert asked("brag", "rake=10", entries) == [
        ("call-blind", 50),
        ("call-run", "Run"),
        ("call-run", "Flush"),
        ("winner-class", "Seat 1"),
        ("rake", 50),
        ("pay-pot", 7_00),
    ]


def test_a_set_i_mig_hand():
    entries = (
        "banker house;bet 1 10;bet 2 4;hit 1 7;show 1 J;stand 2;show bank 7;hit bank K;show 2 6"
    )
    assert asked("set-i-mig", "", entries) == [
        ("call-show", "Seat 1: turn the card up"),
        ("call-bank", "Set i mig for the bank"),
        ("winner-tie", "Bank"),
        ("take-double", 40_00),
        ("winner-totals", "Bank"),
        ("take-double", 8_00),
    ]


def test_a_banque_hand():
    entries = (
        "bank 1000;bet 1 right 100;bet 7 both 40;show left K 5;stand left;show right 2 A;"
        "hit right 9;show bank 2 3;stand bank"
    )
    assert asked("baccarat-banque", "commission=2", entries) == [
        ("call-may-draw", "May draw"),
        ("call-must-draw", "Must draw"),
        ("winner-push", "Ties"),
        ("winner-three", "Loses"),
        ("pay-both", 20_00),
        ("commission", 2_00),
    ]


@pytest.mark.parametrize(
    ("game", "rules", "settings"),
    [
        ("red-dog", "decks=1 chip=5 min=5 max=5", {}),
        ("brag", "chip=0.01 big_blind=0.02", {}),
        ("brag", "rake=100", {}),
        ("set-i-mig", "bank_doubles=no decks=8 min=0", {"pass_bank": "yes"}),
        ("baccarat-banque", "decks=1 chip=5 min=5 max=5", {}),
        ("baccarat-banque", "commission=100", {}),
    ],
)
def test_any_table_can_be_trained_on(game, rules, settings):
    dealer = coach(game, rules, **settings)
    assert all(dealer.lesson({}).questions for _ in range(5))


@pytest.mark.parametrize(
    ("game", "weak"),
    [
        ("red-dog", "call-pair"),
        ("brag", "winner-side-pot"),
        ("set-i-mig", "pay-split"),
        ("baccarat-banque", "call-may-draw"),
    ],
)
def test_a_weak_kind_comes_back_more_often_until_it_is_learnt(game, weak):
    dealer, progress = coach(game), Progress()

    def hands_with_it(hands, *, knows_it):
        seen = Counter()
        for _ in range(hands):
            questions = dealer.lesson(progress.by_kind("Pau", game)).questions
            seen.update({one.kind for one in questions})
            for one in questions:
                right = knows_it or one.kind != weak
                progress.add(
                    Attempt(trainee="Pau", game=game, kind=one.kind, right=right, milliseconds=2000)
                )
        return seen[weak]

    while_weak = hands_with_it(50, knows_it=False)
    hands_with_it(25, knows_it=True)
    once_learnt = hands_with_it(50, knows_it=True)
    assert while_weak > 1.5 * once_learnt > 0
