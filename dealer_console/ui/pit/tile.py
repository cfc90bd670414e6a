"""A table on the floor's screen: with its felt, in full, or in brief."""

from typing import Literal

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from dealer_console.ui.felt.pieces import outline
from dealer_console.ui.felt.view import TableView
from dealer_console.ui.felt.widget import Felt
from dealer_console.ui.pit.facts import TableFacts
from dealer_console.ui.pit.tile_painting import paint_brief, paint_full
from dealer_console.ui.widgets.basic import ENTER_KEYS
from dealer_console.ui.widgets.theme import colours

Size = Literal["felt", "full", "brief"]

_PAD = 12
_ABOVE, _BELOW = 56, 78
"""The heights of what is written above and below the felt."""


class Tile(QAbstractButton):
    """One table's button on the floor's page.

    It paints itself, and only when its words change: fifty of them follow every entry.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.facts: TableFacts | None = None
        self.form: Size = "full"
        self.felt = Felt()
        self.felt.setParent(self)
        self.felt.setMinimumSize(1, 1)
        self.felt.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.felt.hide()
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_facts(self, facts: TableFacts, view: TableView | None) -> None:
        if view:
            self.felt.show_table(view)
        if facts != self.facts:
            self.facts = facts
            if self.felt.on_panel == facts.resting:
                self.felt.on_panel = not facts.resting
                self.felt.update()
            self.setAccessibleName(facts.name)
            self.setAccessibleDescription(facts.in_words)
            self.update()

    def set_form(self, form: Size) -> None:
        if form != self.form:
            self.form = form
            self.felt.setVisible(form == "felt")
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.felt.setGeometry(self.rect().adjusted(3, _ABOVE, -3, -_BELOW))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if (facts := self.facts) is None:
            return
        shades, rect = colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        line, width = shades.border, 1.0
        if self.hasFocus() or facts.calling or facts.tone == "bad":
            urgent = shades.bad if facts.tone == "bad" else shades.warn
            line, width = shades.text if self.hasFocus() else urgent, 2.0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            outline(
                painter, rect, 10, shades.window if facts.resting else shades.panel, line, width
            )
            if self.form == "brief":
                paint_brief(painter, rect.adjusted(8, 3, -8, -3), facts)
            else:
                paint_full(painter, rect.adjusted(_PAD, 6, -_PAD, -6), facts)
