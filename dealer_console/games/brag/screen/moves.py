"""The keys between hands of Brag: a seat, and then what happens there."""

from collections.abc import Iterator
from functools import partial

from dealer_console.engine.money import brief
from dealer_console.games.brag.rules.seating import BragSeating
from dealer_console.games.brag.rules.seats import SEATS
from dealer_console.games.brag.rules.stakes import read_stakes
from dealer_console.text.parties import party_name
from dealer_console.text.say import tr
from dealer_console.ui.entry.actions import Action, AskAmount, Choose, MoveIntent, enter, seat_keys
from dealer_console.ui.felt.view import TableView


def between_hands(view: TableView) -> Iterator[Action]:
    yield Action(("space", "0"), tr("Deal"), enter(), bool(view.options), primary=True)
    for seat in range(1, SEATS + 1):
        name = party_name("brag", str(seat))
        yield Action(seat_keys(seat), name, partial(_choice, view, seat, name), row="upper")


def _choice(view: TableView, seat: int, name: str) -> Choose:
    return Choose(name, list(_moves(view, seat)), f"seat {seat}")


def _moves(view: TableView, seat: int) -> Iterator[Action]:
    seating, stakes = view.seating, read_stakes(view.terms.rules)
    assert isinstance(seating, BragSeating)
    if seat not in seating.players:
        prompt = tr(
            "Seat {seat} sits down with {least:chips} to {most:chips}",
            seat=seat,
            least=stakes.least_buy_in,
            most=stakes.most_buy_in,
        )
        yield Action(("1",), tr("Sit down with cash"), _ask("sit", seat, prompt, cash=True))
        yield Action(("2",), tr("Sit down with chips"), _ask("sit", seat, prompt))
        yield Action(("3",), tr("Another tender"), _ask("sit", seat, prompt, by_tender=True))
        return
    offers = {option.words: option.amounts for option in seating.options(view.terms)}
    room = offers.get(("top-up", str(seat)))
    prompt = tr(
        "Seat {seat} tops up by at most {most:chips}", seat=seat, most=room.high if room else 0
    )
    yield Action(
        ("1",), tr("Top up with cash"), _ask("top-up", seat, prompt, cash=True), bool(room)
    )
    yield Action(("2",), tr("Top up with chips"), _ask("top-up", seat, prompt), bool(room))
    by_tender = _ask("top-up", seat, prompt, by_tender=True)
    yield Action(("3",), tr("Another tender"), by_tender, bool(room))
    # No seat has these numbers, so a seat's key pressed twice moves nobody.
    if ("back", str(seat)) in offers:
        yield Action(("7",), tr("Come back"), MoveIntent(f"back {seat}"))
    else:
        yield Action(("7",), tr("Sit out"), MoveIntent(f"sit-out {seat}"))
    yield Action(("8",), tr("Leave"), MoveIntent(f"leave {seat}"))
    prompt = tr("Seat {seat}'s stack, as counted", seat=seat)
    yield Action(("9",), tr("Correct the stack"), _ask("count", seat, prompt))


def _ask(
    verb: str, seat: int, prompt: str, *, cash: bool = False, by_tender: bool = False
) -> AskAmount:
    def move(cents: int) -> MoveIntent:
        words = f"{verb} {seat} {brief(cents)}"
        return (
            MoveIntent(words, str(seat), cents, by_tender)
            if cash or by_tender
            else MoveIntent(words)
        )

    return AskAmount(prompt, move, f"amount {seat}")
