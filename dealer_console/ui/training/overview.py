"""Where training starts: who trains, at which table, and how they are doing."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from dealer_console.engine.game import Terms
from dealer_console.engine.games import GAME_NAMES
from dealer_console.floor.tables.records import Table
from dealer_console.practice.training.progress import Progress, Score, at_pace
from dealer_console.practice.training.questions import course_for
from dealer_console.service.presets import presets
from dealer_console.text import local
from dealer_console.text.say import name_of, tr, trn
from dealer_console.text.terms import stakes
from dealer_console.ui.felt.tiles import TableTile
from dealer_console.ui.training import wording
from dealer_console.ui.widgets.basic import Button, Label, Notice, column, page_heading
from dealer_console.ui.widgets.fields import TextField
from dealer_console.ui.widgets.form import DropDown, Tick, required, scrolled
from dealer_console.ui.widgets.positions import key_name
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.table import DataColumn, DataTable
from dealer_console.ui.widgets.theme import Tone

_ACROSS, _TILE_HEIGHT = 4, 168


class Offer(NamedTuple):
    """A game and a set of house rules to train on."""

    game: str
    terms: Terms


class _Situation(NamedTuple):
    game: str
    kind: str
    score: Score


def offers(tables: list[Table]) -> list[Offer]:
    """One for each game and set of rules on the floor. A game with no table has its usual rules."""
    found: list[Offer] = []
    for game in GAME_NAMES:
        usual = presets(game)[0]
        own = [
            Terms(one.rules, one.settings) for one in tables if one.game == game and not one.retired
        ]
        for terms in own or [Terms(usual.rules, usual.settings or {})]:
            if Offer(game, terms) not in found:
                found.append(Offer(game, terms))
    return found


def _standing(line: _Situation) -> tuple[str, Tone]:
    if line.score.shaky:
        return "✕ " + tr("Often wrong"), "bad"
    return ("⚠ " + tr("Slow"), "warn") if line.score.slow else ("✓ " + tr("Good"), "good")


def _columns() -> list[DataColumn[_Situation]]:
    return [
        DataColumn(tr("Game"), lambda line: name_of("game", line.game)),
        DataColumn(tr("Situation"), lambda line: name_of("training-kind", line.kind), wide=True),
        DataColumn(tr("Answers"), lambda line: local.number(line.score.asked), right=True),
        DataColumn(tr("Accuracy"), lambda line: wording.percent(line.score), right=True),
        DataColumn(tr("Average time"), lambda line: wording.seconds(line.score), right=True),
        DataColumn(
            tr("Lately"), lambda line: _standing(line)[0], tone=lambda line: _standing(line)[1]
        ),
    ]


class Overview(QWidget):
    """Training's first screen: a tile for each game, over the trainee's progress.

    `chosen` gives the `Offer` to train on. `trainee` is by default the last who trained.
    """

    chosen = Signal(object)

    def __init__(
        self, progress: Progress, tables: list[Table], trainee: str, *more: Button
    ) -> None:
        super().__init__()
        self._progress, self._offers = progress, offers(tables)
        self._trainees = DropDown[str](tr("Trainee"), {})
        self._trainees.setFixedWidth(220)
        self._trainees.activated.connect(self.refresh)
        self.at_pace = Tick(tr("Keying at pace (K)"))
        self.at_pace.toggled.connect(self.refresh)
        self.notice = Notice()
        if count := progress.damaged:
            lost = trn(
                "{count} damaged line of the training record was left out.",
                "{count} damaged lines of the training record were left out.",
                count,
            )
            self.notice.say(lost, "warn")
        self.tiles = [TableTile(partial(self.chosen.emit, offer)) for offer in self._offers]
        grid = QGridLayout()
        grid.setSpacing(12)
        for index, tile in enumerate(self.tiles):
            grid.addWidget(tile, *divmod(index, _ACROSS))
        games = scrolled(column(grid))
        # Part of a third row shows that there are more.
        games.setFixedHeight(min(grid.sizeHint().height(), _TILE_HEIGHT * 12 // 5))
        empty = tr("Accuracy and speed appear here, for each kind of situation that was asked.")
        self.table = DataTable(tr("Progress"), _columns(), empty)
        about = tr("Choose a game. The console deals and plays; you call, judge and pay.")
        add = Button(tr("New trainee"), self._ask_name)
        heading = page_heading(
            tr("Training"), self.at_pace, self._trainees, add, *more, about=about
        )
        caption = Label(tr("The weakest situations are first, and are dealt more often."), "muted")
        parts = heading, self.notice, games, caption, (self.table, 1)
        self.setLayout(column(*parts, gap=14, margin=24))
        for part in (self, self.at_pace, self._trainees, self.table, add, *more, *self.tiles):
            part.installEventFilter(self)
        self.setFocusProxy(self.tiles[0])
        self._choose(trainee or next(reversed(progress.trainees), tr("Guest")))

    @property
    def trainee(self) -> str:
        return self._trainees.value

    def subject(self, game: str) -> str:
        return at_pace(game) if self.at_pace.isChecked() else game

    def refresh(self) -> None:
        for key, (tile, offer) in enumerate(zip(self.tiles, self._offers, strict=True), start=1):
            score = self._progress.in_game(self.trainee, self.subject(offer.game))
            tile.show_table(
                name_of("game", offer.game),
                stakes(offer.game, offer.terms.rules),
                tr("Touch, or press {key}", key=key) if key < 10 else "",
                wording.summary(score),
                is_open=bool(score.asked),
            )
        lines = [
            _Situation(game, kind, score)
            for game in GAME_NAMES
            for kind, score in self._progress.by_kind(self.trainee, game).items()
            if kind in course_for(game).kinds
        ]
        self.table.show_rows(sorted(lines, key=lambda line: -line.score.need))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Digits choose a game, `+` the next trainee and `K` the drill, wherever the focus is."""
        pressed = event.type() == QEvent.Type.KeyPress
        if not (pressed and isinstance(event, QKeyEvent)) or event.isAutoRepeat():
            return False
        key, names = key_name(event), self._trainees
        if key.isdigit() and 0 < int(key) <= len(self.tiles):
            self.tiles[int(key) - 1].click()
        elif key in ("k", "-"):
            self.at_pace.toggle()
        elif key == "+":
            names.setCurrentIndex((names.currentIndex() + 1) % names.count())
            self.refresh()
        else:
            return False
        return True

    def _choose(self, trainee: str) -> None:
        known = self._progress.trainees
        trainee = next((name for name in known if name.casefold() == trainee.casefold()), trainee)
        names = sorted({trainee, *known}, key=str.casefold)
        self._trainees.offer({name: name for name in names}, trainee)
        self.refresh()

    def _ask_name(self) -> None:
        sheet = Sheet(tr("New trainee"), tr("Add"), keypad=False, letters=True)
        name = sheet.field(TextField(tr("Name"), limit=40))

        def add() -> None:
            self._choose(required(name))
            sheet.dismiss()

        sheet.on_submit = add
        sheet.open_over(self.window())
