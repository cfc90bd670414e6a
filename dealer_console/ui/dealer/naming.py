"""Saying who the player in a seat is."""

from collections.abc import Callable
from functools import partial

from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.service.queries import Person
from dealer_console.text.parties import party_name
from dealer_console.text.say import tr
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.players.picker import pick_player
from dealer_console.ui.widgets.word_sheet import word_sheet


def seat_person(
    link: TableLink, seat: str, person: Person, then: Callable[[], object] | None = None
) -> None:
    """Record who is in a seat. For a barred player, a warning takes the place of `then`."""
    if person.player.kept_out(link.session.today):
        barred = tr("{name} is barred. The pit has been told.", name=person.label)
        then = partial(link.tell, barred, "bad")
    link.send(SeatPlayer(link.table_id, seat, person.player.id), then)


def seat_player(
    link: TableLink, seat: str, then: Callable[[], object] | None = None, why: str = ""
) -> None:
    """Ask who is in a seat. Unless `then` needs a player, the seat can also be emptied."""
    vacate = tr("The player has left"), partial(link.send, SeatPlayer(link.table_id, seat, None))
    title, nobody = party_name(link.table.game, seat), None if then else vacate
    picked = partial(seat_person, link, seat, then=then)
    picker = pick_player(link.session, link.screen, link.dealer, picked, title=title, nobody=nobody)
    picker.error.say(why, "warn")


def seat_standing(link: TableLink) -> None:
    word_sheet(link.screen, tr("Someone standing"), str, partial(seat_player, link))
