"""Changing, adding and removing a hand's entries, to see what would have been paid."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from dealer_console.engine.draft import Draft
from dealer_console.engine.game import Hand
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.text.entries import entry_in_words
from dealer_console.text.say import say, tr
from dealer_console.ui.changing.changer import Changer
from dealer_console.ui.changing.pad import PromptPad
from dealer_console.ui.entry.actions import RANK_KEYS, Prompt
from dealer_console.ui.felt.pieces import Piece
from dealer_console.ui.felt.view import TableView
from dealer_console.ui.widgets.basic import Button, column, row
from dealer_console.ui.widgets.positions import key_name
from dealer_console.ui.widgets.table import DataColumn, DataTable
from dealer_console.ui.widgets.theme import Tone

_TYPED_OVER = {key for keys in RANK_KEYS.values() for key in keys}


class WhatIf(QWidget):
    """A hand's entries in words. Any of them, or a piece of the felt, leads to a `Changer`.

    The list holds the entries' places in the `draft`, and one more while the hand is unfinished.
    """

    changed = Signal()
    marked = Signal()
    """The felt is to be drawn again with `marks`."""

    def __init__(self, view_of: Callable[[Hand], TableView]) -> None:
        super().__init__()
        self._view_of = view_of
        self._recorded: Draft | None = None
        self._changer: Changer | None = None
        self._stood: tuple[str, ...] = ()
        words: DataColumn[int] = DataColumn(tr("Entry"), self._told, tone=self._tone)
        self.lines = DataTable(tr("Entries"), [words], "", tall=True)
        self.lines.horizontalHeader().hide()
        self.lines.opened.connect(lambda: self._on_line(self._change))
        self.lines.installEventFilter(self)
        self.pad = PromptPad(lambda: view_of(self.draft.hand))
        self.pad.changed.connect(self._show_page)
        buttons = column(
            Button(tr("Change"), partial(self._on_line, self._change)),
            Button(tr("Add before"), partial(self._on_line, Changer.add)),
            Button(tr("Remove"), self._remove),
            Button(tr("As recorded"), self.reset),
            None,
            gap=6,
        )
        listed = QWidget()
        listed.setLayout(row((self.lines, 1), buttons, gap=10))
        self._pages = QStackedLayout(self)
        self._pages.addWidget(listed)
        self._pages.addWidget(self.pad)

    @property
    def draft(self) -> Draft:
        assert self._changer
        return self._changer.draft

    @property
    def edited(self) -> bool:
        return self._changer is not None and self.draft != self._recorded

    @property
    def entries(self) -> tuple[str, ...]:
        return self.draft.entries if self.edited else self._stood

    @property
    def marks(self) -> list[Piece]:
        return self._changer.marks if self._changer and self.pad.asking else []

    def start_from(self, played: PlayedHand) -> None:
        """What was changed is kept, unless the record itself has changed."""
        if played.draft.written != self._stood or self._recorded is None:
            self._stood, self._recorded = played.draft.written, played.draft.card_by_card()
            self.reset()

    def reset(self) -> None:
        if self._recorded:
            self._take(self._recorded)
            self.lines.selectRow(len(self.lines.rows) - 1)

    def begin(self) -> None:
        """The last entry is the chosen one at first: most often its card was the wrong one."""
        (self.pad if self.pad.asking else self.lines).setFocus()

    def touch(self, key: str, piece: Piece | None) -> None:
        """A touch on the felt: on chips or a card, or else on a seat."""
        if (changer := self._changer) and piece:
            self.pad.ask(partial(changer.touched, piece))
        elif changer and key.startswith("seat:"):
            self.pad.ask(partial(changer.seat, key.removeprefix("seat:")))

    def _take(self, draft: Draft) -> None:
        """The first entry that no longer fits is chosen, since one may be missing before it."""
        chosen = [*draft.left_out, self.lines.current or 0][0]
        self._changer = Changer(draft, self._view_of, self._take, supervisor=True)
        self.lines.show_rows(range(len(draft.lines) + (draft.hand.settlement is None)))
        unfinished = draft.hand.settlement is None and not draft.left_out
        last = len(self.lines.rows) - 1
        self.lines.selectRow(last if unfinished else min(chosen, last))
        self.pad.cancel()
        self.changed.emit()

    def _on_line(self, prompt: Callable[[Changer, int], Prompt]) -> None:
        if self._changer and (at := self.lines.current) is not None:
            self.pad.ask(partial(prompt, self._changer, at))

    def _change(self, changer: Changer, at: int) -> Prompt:
        return changer.entry(at) if at < len(self.draft.lines) else changer.add(at)

    def _remove(self) -> None:
        if (at := self.lines.current) is not None and at < len(self.draft.lines):
            self._take(self.draft.removed(at))

    def _show_page(self) -> None:
        was_asking = self._pages.currentWidget() is self.pad
        self._pages.setCurrentIndex(int(self.pad.asking))
        if self.pad.asking or was_asking:
            self.begin()
        self.marked.emit()

    def _told(self, at: int) -> str:
        if at >= len(self.draft.lines):
            return "+  " + tr("The next entry…")
        line = self.draft.lines[at]
        words = entry_in_words(self.draft.game, line.entry, self._view_of(self.draft.hand).terms)
        if line.refusal:
            return "⊘  " + tr("{entry} (left out) {why}", entry=words, why=say(line.refusal))
        return f"✎  {words}" if self._tone(at) else words

    def _tone(self, at: int) -> Tone | None:
        if at >= len(self.draft.lines):
            return "info"
        if self.draft.lines[at].refusal:
            return "bad"
        entry, recorded = self.draft.written[at], self._recorded.written if self._recorded else ()
        return "warn" if self.draft.written[: at + 1].count(entry) > recorded.count(entry) else None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A card or an amount can be typed straight over the chosen entry."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        key, at, changer = key_name(event), self.lines.current, self._changer
        if key not in _TYPED_OVER or changer is None or at is None or at >= len(self.draft.lines):
            return False
        if prompt := changer.retype(at):
            self.pad.ask(lambda: prompt)
            self.pad.press(key)
        return True
