"""Changing, adding and removing a hand's entries, to see what would have been paid."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QTextCursor, QTextFormat
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from dealer_console.engine.entries import Option
from dealer_console.engine.game import Hand
from dealer_console.engine.phrase import Refusal
from dealer_console.floor.disputes.ruling_plan import what_if
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.service.replay import entry_lines, options_after
from dealer_console.text.entries import entry_in_words
from dealer_console.text.say import tr
from dealer_console.ui.widgets.basic import Button, column, row, wrapped
from dealer_console.ui.widgets.fields import TextField
from dealer_console.ui.widgets.form import scrolled
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.theme import colours, font

_SELECTING = QTextCursor.MoveMode.KeepAnchor


def _form(option: Option) -> str:
    return " ".join([*option.words, *(["…"] if option.amounts or option.cards else [])])


class WhatIf(QWidget):
    """`hand` is what the entries make, or None while one of them is refused."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.hand: Hand | None = None
        self._played: PlayedHand | None = None
        self._recorded: list[str] = []
        self.editor = QPlainTextEdit()
        self.editor.setAccessibleName(tr("Entries"))
        self.editor.setFont(font(17, mono=True))
        self.editor.setTabChangesFocus(True)
        self.editor.textChanged.connect(self._edited)
        self.reset_button = Button(tr("As recorded"), self.reset)
        touch_button = Button(tr("Screen keyboard"), self._edit_by_touch)
        hint = tr("One entry a line. Change, add or remove any. Nothing is written until you rule.")
        self.meaning, self.choices = wrapped(role="heading"), wrapped(role="muted")
        self.editor.cursorPositionChanged.connect(self._explain_line)
        told = scrolled(column(self.meaning, self.choices, wrapped(hint, "muted"), None, gap=6))
        side = column((told, 1), touch_button, self.reset_button, gap=6)
        self.setLayout(row((self.editor, 1), (side, 1), gap=14))

    @property
    def entries(self) -> tuple[str, ...]:
        return tuple(line for line in self.editor.toPlainText().split("\n") if line.strip())

    @property
    def edited(self) -> bool:
        return list(self.entries) != self._recorded

    def start_from(self, played: PlayedHand) -> None:
        """What was typed is kept, unless the record itself has changed."""
        self._played, recorded = played, entry_lines(played)
        if recorded != self._recorded:
            self._recorded = recorded
            self.reset()

    def reset(self) -> None:
        self.editor.setPlainText("\n".join(self._recorded))

    def begin(self) -> None:
        """Select the last word: most often it is the last card that was wrong."""
        cursor = self.editor.textCursor()
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.movePosition(QTextCursor.MoveOperation.StartOfWord, _SELECTING)
        self.editor.setTextCursor(cursor)
        self.editor.setFocus()

    def _edit_by_touch(self) -> None:
        """The line under the cursor can be changed, emptied, or followed by a new one."""
        cursor = self.editor.textCursor()
        sheet = Sheet(tr("What if"), tr("OK"), letters=True)
        line = sheet.field(TextField(tr("Entry"), cursor.block().text()))
        added = sheet.field(TextField(tr("New entry after it")))

        def keep() -> None:
            cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock)
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, _SELECTING)
            cursor.insertText("\n".join(filter(None, (line.text(), added.text()))))
            sheet.dismiss()

        sheet.on_submit = keep
        sheet.open_over(self.window())

    def _edited(self) -> None:
        refused = None
        try:
            self.hand = what_if(self._played, self.entries) if self._played else None
        except Refusal as refusal:
            self.hand, refused = None, refusal.phrase.values.get("number")
        self._mark(refused)
        self._explain_line()
        self.changed.emit()

    def _explain_line(self) -> None:
        """What the line under the cursor means, and what could be written in its place."""
        if played := self._played:
            block = self.editor.textCursor().block()
            lines = self.editor.toPlainText().split("\n")[: block.blockNumber()]
            options = options_after(played, [line for line in lines if line.strip()])
            forms = ", ".join(dict.fromkeys(map(_form, options)))
            self.choices.setText(tr("Possible here: {entries}", entries=forms) if forms else "")
            entry = block.text().partition("#")[0].strip()
            self.meaning.setText(
                entry_in_words(played.game, entry, self.hand.cards) if self.hand and entry else ""
            )

    def _mark(self, number: object) -> None:
        """Shade the entry that was refused."""
        lines = self.editor.toPlainText().split("\n")
        written = (index for index, line in enumerate(lines) if line.strip())
        marks = []
        for place, index in enumerate(written, start=1):
            if place == number:
                mark = QTextEdit.ExtraSelection()
                mark.cursor = QTextCursor(self.editor.document().findBlockByNumber(index))
                mark.format.setBackground(QColor(colours().bad_ground))
                mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
                marks.append(mark)
        self.editor.setExtraSelections(marks)
