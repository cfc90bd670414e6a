"""Training through the real window, on a practice floor."""

from itertools import cycle
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from dealer_console.engine.games import GAME_NAMES
from dealer_console.engine.money import brief
from dealer_console.practice.training.progress import load_progress, progress_path
from dealer_console.text.say import say
from dealer_console.ui.felt.pieces import FeltText, Halo, Plate, Tag
from dealer_console.ui.training.overview import offers
from dealer_console.ui.training.page import TrainingPage
from dealer_console.ui.training.wording import answer_text
from dealer_console.ui.widgets.theme import TOUCH
from tests.ui.driver import key_button
from tests.ui.keyboard import key_event, send, send_keys


class Trainee:
    """`hands` is a keyboard layout, or `touch`."""

    def __init__(self, console, hands="us"):
        self.console, self.hands = console, hands
        self.page = console.press("Training").find("", TrainingPage)
        self.page.rng = Random(1)

    @property
    def drill(self):
        return self.page.drill

    def start(self, game):
        if self.hands == "touch":
            QTest.mouseClick(
                self.page.overview.tiles[GAME_NAMES.index(game)], Qt.MouseButton.LeftButton
            )
            self.console.settle()
        else:
            self.press(str(GAME_NAMES.index(game) + 1))
        return self

    def press(self, *keys):
        for key in keys:
            if self.hands == "touch":
                button = key_button(self.drill.buttons, key)
                assert min(button.width(), button.height()) >= TOUCH
                QTest.mouseClick(button, Qt.MouseButton.LeftButton, delay=400)
            else:
                send_keys(self.console.window, key, self.hands)
        self.console.until(lambda: self.console.session.idle)

    def questions(self):
        """Each of the hand's questions, as it is asked."""
        while not self.drill.revealed:
            if self.drill.asked:
                yield self.drill.asked
            else:
                self.press("enter")

    def answer(self, *, right=True):
        asked = self.drill.asked
        if asked.choices:
            self.press(
                str((asked.choices.index(asked.answer) + (not right)) % len(asked.choices) + 1)
            )
        else:
            self.press(*brief(asked.answer + (0 if right else 1_00)), "enter")

    def play_hand(self, *, right=True):
        for _ in self.questions():
            self.answer(right=right)
        return self

    def first_amount(self):
        while True:
            for asked in self.questions():
                if not asked.choices:
                    return asked
                self.answer()
            self.press("enter")


@pytest.mark.parametrize(
    ("game", "hands"),
    [
        *zip(GAME_NAMES, cycle(("us", "keypad", "ru", "keypad-unlocked"))),
        *((game, "touch") for game in GAME_NAMES),
    ],
)
def test_a_hand_answered_rightly_and_one_wrongly(start_console, floor, game, hands):
    trainee = Trainee(start_console(db=floor), hands).start(game)
    drill = trainee.drill
    for asked in trainee.questions():
        assert drill.line.question == say(asked.prompt)
        trainee.answer()
        assert drill.line.notice == f"Correct: {answer_text(asked.answer)}"
    right = len(drill.lesson.questions)
    assert drill.line.question == say(drill.lesson.states[-1].describe().call)
    assert any(isinstance(piece, Plate) for piece in drill.felt.pieces)

    trainee.press("enter")
    for asked in trainee.questions():
        trainee.answer(right=False)
        assert drill.line.question == f"The answer: {answer_text(asked.answer)}"
        assert say(asked.rule) in drill.line.notice
        assert drill.felt.view.concealed
    kept = load_progress().in_game("Guest", game)
    assert (kept.right, kept.asked) == (right, right + len(drill.lesson.questions))


@pytest.mark.parametrize(
    ("game", "telling"),
    [
        ("red-dog", ()),
        ("brag", ("to call", "to seat", "beats", "Rake", "Wins", "-")),
        ("set-i-mig", ("½", "★", "⊘", "+?", "bank wins", "bank loses", "at most", "Next bank")),
        ("baccarat-banque", ("WINS", "TIES", "LOSES", "Must", "May", "Commission", "= ")),
        ("punto-banco", tuple("0123456789")),
        ("blackjack", ("/", "Blackjack", "+", "-")),
    ],
)
def test_the_felt_gives_no_answer_away(start_console, floor, game, telling):
    trainee = Trainee(start_console(db=floor)).start(game)
    for _ in range(5):
        for asked in trainee.questions():
            felt = trainee.drill.felt
            words = [piece.text for piece in felt.pieces if isinstance(piece, FeltText | Tag)]
            assert not any(isinstance(piece, Plate) for piece in felt.pieces)
            assert not [word for word in words for tell in telling if tell in word]
            assert words == [] or game != "red-dog", "the spread is not marked"
            assert not felt.accessibleDescription()
            assert not asked.place or any(isinstance(piece, Halo) for piece in felt.pieces)
            trainee.answer()
        trainee.press("enter")


def test_the_players_play_by_themselves_and_keys_meanwhile_answer_nothing(start_console, floor):
    trainee = Trainee(start_console(db=floor)).start("red-dog")
    drill = trainee.drill
    assert (drill.asked, drill.line.question) == (None, "Watch the table")
    send_keys(trainee.console.window, "1 2")
    trainee.console.until(lambda: drill.asked)
    assert (len(drill.felt.view.hand.cards), drill.keeper.score.asked) == (2, 0)


def test_a_badly_typed_amount_is_no_answer_and_a_bounced_enter_skips_no_rule(start_console, floor):
    trainee = Trainee(start_console(db=floor), "keypad").start("set-i-mig")
    asked, drill = trainee.first_amount(), trainee.drill
    before = drill.keeper.score
    trainee.press("enter", *"1.000", "enter")
    assert (drill.asked, drill.keeper.score, drill.line.tone) == (asked, before, "warn")
    trainee.press(*"--9")
    assert drill.line.typed == "1.09"
    for at in (10, 90):
        send(trainee.console.window, key_event("enter", at=at))
    assert say(asked.rule) in drill.line.notice


def test_progress_is_each_trainees_own_and_outlasts_a_restart_and_damage(start_console, floor):
    console = start_console(db=floor)
    trainee = Trainee(console)
    console.press("New trainee").fill({"Name": " <b>Núria "}).submit()
    trainee.start("red-dog").play_hand(right=False).press("escape")
    rows = console.rows("Progress")
    assert {(row[0], row[3], row[5]) for row in rows} == {("Red Dog", "0%", "✕ Often wrong")}
    console.shell.stop()
    progress_path().write_bytes(b"\xff\xff\n" + progress_path().read_bytes())

    console = start_console(db=floor)
    trainee = Trainee(console)
    assert (trainee.page.overview.trainee, console.rows("Progress")) == ("<b>Núria", rows)
    assert "1 damaged line" in console.text()
    console.press("New trainee").fill({"Name": "Pau"}).submit()
    assert console.rows("Progress") == []
    trainee.press("+")
    assert console.rows("Progress") == rows


def test_training_goes_on_when_its_record_cannot_be_kept(start_console, floor):
    progress_path().mkdir(parents=True)
    console = start_console(db=floor)
    trainee = Trainee(console)
    assert "cannot be read" in console.text()
    assert trainee.start("brag").play_hand().drill.keeper.score.right
    assert "Answers are not being kept" in console.window.toast.message


def test_it_writes_to_no_journal_live_or_practice(casino, start_console, floor):
    def heads(service):
        return service.query(lambda repository: repository.heads())

    casino.open_table()
    console = start_console(casino)
    assert not console.all("Training")
    assert not console.sign_in("manager").all("Training")
    console.shell.go_practice()
    before = heads(casino.service), heads(console.settle().session.service)
    trainee = Trainee(console)
    for game in GAME_NAMES:
        trainee.start(game).play_hand().press("escape")
    assert (heads(casino.service), heads(console.session.service)) == before
    trainee.press("escape")
    assert console.all("Staff number")


def test_a_dealer_who_signs_in_lands_on_training_under_their_name(start_console, floor):
    console = start_console(db=floor).keys("6\n6666\n")
    assert console.view.page.overview.trainee == console.session.user.name
    assert console.keys("2").view.page.drill.felt.view.game == "brag"


def test_each_set_of_rules_on_the_floor_is_offered_once_and_no_game_is_left_out(casino):
    tables = [
        casino.state(casino.add_table(name, rules=rules)).table
        for name, rules in (("RD1", "min=5"), ("RD2", "min=5"), ("RD3", "min=25"))
    ]
    assert [offer.game for offer in offers(tables)] == ["red-dog", *GAME_NAMES]
