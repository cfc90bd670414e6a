from fractions import Fraction

import pytest

from dealer_console.engine.phrase import Refusal
from dealer_console.practice.training.progress import (
    Attempt,
    Score,
    load_progress,
    progress_path,
    record,
)


def attempt(trainee="Ольга", game="brag", kind="rake", right=True, milliseconds=2000):
    return Attempt(trainee=trainee, game=game, kind=kind, right=right, milliseconds=milliseconds)


def test_accuracy_and_speed_are_kept_by_trainee_game_and_kind():
    assert load_progress().trainees == []
    record(attempt())
    record(attempt("Pau\n"))
    record(attempt(right=False, milliseconds=5000))
    record(attempt(kind="pay-pot", milliseconds=500))
    record(attempt(game="red-dog", kind="pay-even"))
    progress = load_progress()
    rake, brag = progress.by_kind("Ольга", "brag")["rake"], progress.in_game("Ольга", "brag")
    assert (rake.asked, rake.percent, rake.seconds) == (2, 50, Fraction(7, 2))
    assert (brag.asked, brag.right, brag.seconds) == (3, 2, Fraction(5, 2))
    assert (progress.trainees, progress.damaged) == (["Pau\n", "Ольга"], 0)


@pytest.mark.parametrize(
    "damage",
    [
        b'{"trainee": "Pa',
        b"\x00\xff\xfe" * 9,
        b"[]\n",
        attempt().model_dump_json().replace("2000", "-1").encode(),
    ],
)
def test_damage_costs_only_its_own_line(damage):
    record(attempt())
    with progress_path().open("ab") as file:
        file.write(damage)
    record(attempt())
    progress = load_progress()
    assert (progress.in_game("Ольга", "brag").asked, progress.damaged) == (2, 1)


def test_a_file_that_cannot_be_used_is_named():
    progress_path().mkdir(parents=True)
    for use, code in ((load_progress, "unreadable"), (lambda: record(attempt()), "unwritable")):
        with pytest.raises(Refusal) as caught:
            use()
        assert caught.value.code == f"training-{code}"
        assert caught.value.phrase.values == {"path": str(progress_path())}


def test_mistakes_and_slowness_raise_the_need_and_are_forgotten():
    good, slow, wrong = (
        Score().plus(attempt(**how)) for how in ({}, {"milliseconds": 9000}, {"right": False})
    )
    assert good.need < slow.need < wrong.need
    for _ in range(10):
        wrong = wrong.plus(attempt())
    assert (wrong.need, wrong.shaky, wrong.right, wrong.asked) == (good.need, False, 10, 11)
