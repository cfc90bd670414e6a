"""The list of keys that the dealer can look up at the table."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout

from dealer_console.text.say import name_of, tr
from dealer_console.ui.entry.actions import KeyHelp
from dealer_console.ui.entry.game_screen import screen_for
from dealer_console.ui.widgets.basic import Label, column, row
from dealer_console.ui.widgets.positions import fresh_key
from dealer_console.ui.widgets.sheet import Sheet


def table_legend() -> list[KeyHelp]:
    return [
        KeyHelp(tr("Cards 2 to 10"), "2–9, 0", "2–9, 0"),
        KeyHelp("J, Q, K, A", "J, Q, K, A", "/, *, −, 1"),
        KeyHelp("♣, ♦, ♥, ♠", "C, D, H, S", "1, 2, 3, 4"),
        KeyHelp(tr("Take back"), "⌫", ". 0"),
        KeyHelp(tr("Change"), "E", ". ⏎"),
        KeyHelp(tr("Buy-in"), "B", ". 1"),
        KeyHelp(tr("Tip"), "G", ". 2"),
        KeyHelp(tr("Player"), "P", ". 3"),
        KeyHelp(tr("New shoe"), "N", ". 4"),
        KeyHelp(tr("Dispute"), "X", ". 5"),
        KeyHelp(tr("Call a supervisor"), "V", ". 6"),
        KeyHelp(tr("Change dealer"), "O", ". 7"),
        KeyHelp(tr("Menu"), "M", ". 8"),
        KeyHelp(tr("Slips"), "I", ". 9"),
        KeyHelp(tr("Burnt card, dead hand"), "U", ". −"),
        KeyHelp(tr("Last hands"), "W", ". *"),
        KeyHelp(tr("Ruling carried out"), "Y", ". +"),
        KeyHelp(tr("Rub out"), "⌫", "−"),
        KeyHelp(tr("Cancel an amount or a form"), "Esc", "/"),
        KeyHelp(tr("Cancel a choice"), "Esc", "."),
    ]


def spelled_out(keys: str) -> str:
    return keys.replace("⏎", "Enter").replace("␣", tr("Space"))


def _legend(heading: str, lines: list[KeyHelp]) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(18)
    grid.setVerticalSpacing(7)
    grid.setColumnStretch(0, 1)
    for place, caption in enumerate((heading, tr("Keyboard"), tr("Keypad"))):
        grid.addWidget(Label(caption, "caption"), 0, place)
    for index, line in enumerate(lines, start=1):
        grid.addWidget(Label(line.what, wrap=True), index, 0)
        grid.addWidget(Label(spelled_out(line.keyboard), "warn"), index, 1)
        grid.addWidget(Label(spelled_out(line.keypad), "warn"), index, 2)
    return grid


class KeysSheet(Sheet):
    """A game's keys beside those of every table. `?` closes it again."""

    def __init__(self, game: str) -> None:
        about = tr("Latin letters go by their marks. Digits and other alphabets go by their place.")
        super().__init__(tr("Keys"), about=about, keypad=False, width=1160)
        own = _legend(name_of("game", game), list(screen_for(game).legend()))
        shared = _legend(tr("Every table"), table_legend())
        self.add(row((column(own, None), 3), (column(shared, None), 2), gap=32))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if fresh_key(event) == "?":
            self.dismiss()
        else:
            super().keyPressEvent(event)
