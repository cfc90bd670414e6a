"""A card or a badge passed through the table's reader."""

from dataclasses import replace
from functools import partial

from dealer_console.service.queries import Person, card_holder
from dealer_console.text.parties import party_name
from dealer_console.text.say import tr
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.dealer.naming import seat_person
from dealer_console.ui.entry.actions import Action, Choose, Run, question
from dealer_console.ui.entry.choices import seat_choices
from dealer_console.ui.players.standing import warnings_of
from dealer_console.ui.signing.command_sheet import CommandSheet
from dealer_console.ui.widgets.swipes import Swipe


def swiped(link: TableLink, swipe: Swipe) -> None:
    """A badge begins a dealer's signing in, and a player's card offers to seat them."""
    wearer = next((one for one in link.session.staff.values() if one.badge == swipe.code), None)
    if wearer and link.holds_table and not link.now.in_play:
        from dealer_console.ui.dealer.supervision import sign_in

        sign_in(link)
        link.screen.findChildren(CommandSheet)[-1].take_swipe(swipe)
    elif wearer:
        link.tell(tr("That is the badge of {name}. Nothing was entered.", name=wearer.name), "info")
    elif obstacle := link.obstacle:
        link.refused.emit(obstacle)
    else:
        link.ask(partial(card_holder, card=swipe.code), partial(_offer_seat, link, swipe.code))


def _offer_seat(link: TableLink, card: str, person: Person | None) -> None:
    if person is None and link.session.alone:
        link.tell(tr("Without the server only seated players are known. Add them with P."), "warn")
        return
    if person is None:
        link.tell(tr("No player has card {card}.", card=card), "warn")
        return
    game, name = link.table.game, person.label
    seated = (seat for seat, one in link.now.people.items() if one.player.id == person.player.id)
    if place := next(seated, None):
        link.tell(f"{party_name(game, place)}: {name}", "info")
        return

    def sit(seat: str) -> Run:
        told = partial(link.tell, f"{party_name(game, seat)}: {name}")
        return Run(partial(seat_person, link, seat, person, told))

    where = Choose(tr("Where is the player?"), seat_choices(game, sit))
    accept = Action(("p",), tr("Choose a seat"), where, primary=True)
    link.prompt(replace(question(tr("Seat {name}?", name=name), accept), yields=True))
    if warnings := warnings_of(link.session, person):
        link.tell(" ".join(warnings), "bad")
