"""A buy-in or a move between hands that needs a player, a document or a signature."""

from collections.abc import Callable
from functools import partial

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.core import checks
from dealer_console.floor.people.admission import IDENTITY_WANTED
from dealer_console.floor.people.authority import SupervisorNeeded
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.seats import MoveSeating
from dealer_console.text.say import say, tr
from dealer_console.ui.dealer.forms import TableSheet
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.dealer.naming import seat_player
from dealer_console.ui.entry.actions import Done
from dealer_console.ui.entry.keys import Keys
from dealer_console.ui.entry.word_form import answer_word
from dealer_console.ui.players.details import check_identity


def complete(link: TableLink, command: MoveSeating | BuyIn, refusal: Refusal) -> None:
    """Say why a command was refused, and ask for the player or the supervisor that it lacked."""
    link.refused.emit(refusal)
    posted = partial(link.tell, tr("The buy-in is posted."))
    post_again = partial(link.send, command, posted, partial(complete, link, command))
    if refusal.code == "player-needed":
        seat_player(link, command.seat, post_again, say(refusal.phrase))
    elif refusal.code in IDENTITY_WANTED and (player_id := link.table.players.get(command.seat)):
        if not link.session.alone:
            check_identity(link.session, link.screen, player_id, say(refusal.phrase), post_again)
    elif isinstance(refusal, SupervisorNeeded):
        _ask_supervisor(link, command, refusal, posted)


def _ask_supervisor(
    link: TableLink, command: MoveSeating | BuyIn, refusal: Refusal, posted: Callable[[], object]
) -> None:
    """Open the form in which a supervisor makes the move, or signs a sale beside the dealer."""
    table, about = link.table, say(refusal.phrase)
    words = command.move.split() if isinstance(command, MoveSeating) else None
    if words and (moved := table.seating.move(words, table.terms, 0)).supervised:
        sheet = TableSheet(link, say(moved.what), tr("Sign"), about=about, letters=True)
        reason, told = sheet.reason(), partial(link.tell, say(moved.what))
        sheet.supervisor()
        sheet.present(lambda: command.but(reason=checks.reason(reason.text())), told)
    else:
        sheet = TableSheet(link, tr("Buy-in"), tr("Sign"), about=about, dealer=True, letters=True)
        sheet.ask_approval(refusal)
        sheet.present(lambda: command, posted)


def ask_word(link: TableLink, keys: Keys, then: Callable[[Done | None], object]) -> None:
    answer_word(link.screen, keys, then).closed.connect(link.changed)
