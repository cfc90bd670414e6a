"""A game's rules page, to read at the table."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QScroller, QTextBrowser

from dealer_console.paths import bundled
from dealer_console.text.language import language
from dealer_console.text.say import tr
from dealer_console.ui.widgets.sheet import Sheet


def rules_page(game: str, code: str) -> Path:
    """The file of a game's rules in the language `code`."""
    return bundled("docs", "games", "" if code == "en" else code, f"{game}.md")


def _space_out(document: QTextDocument) -> None:
    """Qt sets Markdown with no room between its parts."""
    block = document.begin()
    while block.isValid():
        cursor, form = QTextCursor(block), block.blockFormat()
        if not cursor.currentTable():
            form.setTopMargin(22 if form.headingLevel() else 0)
            form.setBottomMargin(8)
            cursor.setBlockFormat(form)
        block = block.next()
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            frame = table.format()
            frame.setCellPadding(6)
            frame.setTopMargin(10)
            frame.setBottomMargin(12)
            table.setFormat(frame)


class RulesSheet(Sheet):
    """A game's rules page, in the language being spoken."""

    def __init__(self, game: str) -> None:
        super().__init__(tr("Rules"), keypad=False, width=900)
        self.page = QTextBrowser()
        self.page.setAccessibleName(tr("Rules"))
        self.page.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.page.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page.setMinimumHeight(560)
        self.page.document().setDocumentMargin(16)
        self.page.setMarkdown(rules_page(game, language()).read_text(encoding="utf-8"))
        _space_out(self.page.document())
        gesture = QScroller.ScrollerGestureType.TouchGesture
        QScroller.grabGesture(self.page.viewport(), gesture)
        self.add(self.page)
