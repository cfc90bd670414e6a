"""A player who moves seat, and one who has not left after all."""

from functools import partial

from dealer_console.floor.tables.reseating import ChangeSeat, TakeLeaveBack, recent_departures
from dealer_console.text.parties import party_name
from dealer_console.text.say import tr
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.entry.actions import Action, Choose, Run
from dealer_console.ui.entry.choices import numbered_choices, seat_choices, seats_of


def seat_options(link: TableLink) -> list[Action]:
    """What the Player key offers besides naming a seat's player."""
    game, left = link.table.game, recent_departures(link.table)

    def whither(seat: str) -> Choose:
        def move(to: str) -> Run:
            return Run(partial(link.send, ChangeSeat(link.table_id, seat, to)))

        free = set(seats_of(game)) - {seat, *link.table.players}
        prompt = tr("{who} moves to which place?", who=party_name(game, seat))
        return Choose(prompt, seat_choices(game, move, free))

    returns = numbered_choices(
        (party_name(game, seat), Run(partial(take_leave_back, link, seat))) for seat in left
    )
    back = Choose(tr("Who has not left after all?"), returns)
    return [
        Action(
            ("s", "enter"), tr("Move seat"), Choose(tr("Who moves?"), seat_choices(game, whither))
        ),
        Action(("r", "-"), tr("Take a leave back"), back, bool(left)),
    ]


def just_left(link: TableLink) -> str | None:
    """The seat whose leave is the last thing to take back, if a leave is."""
    latest = next(iter(recent_departures(link.table).items()), None)
    return latest[0] if latest and latest[1].event > link.now.version else None


def take_leave_back(link: TableLink, seat: str) -> None:
    told = tr("{who} has not left after all.", who=party_name(link.table.game, seat))
    link.send(TakeLeaveBack(link.table_id, seat), partial(link.tell, told, "info"))
