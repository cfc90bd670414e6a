"""The key card: one page with a game's keys and the table's, to keep beside the console."""

from collections.abc import Iterable

from dealer_console.reports.document import Grid, Row, Section, Text, columns
from dealer_console.text.say import name_of, tr
from dealer_console.ui.dealer.guides import spelled_out, table_legend
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.entry.actions import KeyHelp
from dealer_console.ui.entry.game_screen import screen_for
from dealer_console.ui.reports.papers import preview


def _grid(heading: str, legend: Iterable[KeyHelp]) -> Grid:
    rows = [Row([one.what, spelled_out(one.keyboard), spelled_out(one.keypad)]) for one in legend]
    return Grid("", columns(heading, tr("Keyboard"), tr("Keypad")), rows)


def key_card(game: str) -> Section:
    name = name_of("game", game)
    blocks = (
        Text(tr("Press the keys one after another. Where commas part them, press only one.")),
        _grid(name, screen_for(game).legend()),
        _grid(tr("Every table"), table_legend()),
    )
    return Section(tr("Key card"), name, "", blocks, one_page=True)


def print_key_card(link: TableLink) -> None:
    """The card is worded here, so that it is in the dealer's language and not the venue's."""
    game = link.table.game
    card = key_card(game)
    viewer = preview(link.session, link.screen, card.report)
    viewer.show_report(lambda source: source.document(f"keys-{game}", [card]))
