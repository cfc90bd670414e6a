"""Adding a hand or a payment to the running totals, and taking it out again with `sign=-1`."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from dealer_console.engine.game import Saved
from dealer_console.floor.events import Page
from dealer_console.floor.records.hand import Outcome, PlayedHand
from dealer_console.floor.records.player import Payment, PlayerDay
from dealer_console.floor.records.shift import Shift
from dealer_console.floor.records.table import Shoe, Table


def _add_to_player(page: Page, player_id: str, day: date, sign: int, **amounts: int) -> None:
    old = page.get(PlayerDay, PlayerDay.key_for(player_id, day))
    old = old or PlayerDay(page.posted.stream, player_id, day)
    page.put(old.but(**{name: getattr(old, name) + sign * n for name, n in amounts.items()}))


def tally_payment(page: Page, payment: Payment, sign: int = 1) -> None:
    if payment.player_id and payment.kind != "tip":
        column = "cash_in" if payment.kind == "buy-in" else "cash_out"
        amounts = {column: payment.amount, "tickets": payment.tickets}
        _add_to_player(page, payment.player_id, payment.day, sign, **amounts)


def tally_ratings(page: Page, hand: PlayedHand, outcome: Outcome | None, sign: int = 1) -> None:
    if outcome is None:
        return
    for party, player_id in hand.players.items():
        if party in outcome.wagered or party in outcome.net:
            _add_to_player(
                page,
                player_id,
                hand.day,
                sign,
                hands=1,
                seconds=hand.seconds,
                wagered=outcome.wagered.get(party, 0),
                net=outcome.net.get(party, 0),
                theoretical=outcome.theoretical.get(party, 0),
            )


def tally_shift(page: Page, hand: PlayedHand, outcome: Outcome | None, sign: int = 1) -> None:
    if outcome is None:
        return
    shift = page.the(Shift, hand.shift_id)
    page.put(
        shift.but(
            hands=shift.hands + sign,
            player_banked_hands=shift.player_banked_hands + sign * (not outcome.house_banked),
            wagered=shift.wagered + sign * sum(outcome.wagered.values()),
            theoretical=shift.theoretical + sign * sum(outcome.theoretical.values()),
            chance_variance=shift.chance_variance + sign * outcome.chance_variance,
        )
    )


def tally_stint(page: Page, shift_id: str, *, hands: int = 0, take_backs: int = 0) -> None:
    """Credit the dealer who is at the table now."""
    shift = page.the(Shift, shift_id)
    if shift.stints:
        *earlier, now = shift.stints
        now = now.but(hands=now.hands + hands, take_backs=now.take_backs + take_backs)
        page.put(shift.but(stints=(*earlier, now)))


def tally_shoe(page: Page, cards: Iterable[str], sign: int = 1) -> None:
    if counted := Counter(cards):
        seen = Counter((page.get(Shoe) or Shoe()).seen)
        page.put(Shoe(dict(seen + counted if sign > 0 else seen - counted)))


def keep_seating(page: Page, seating: Saved | None) -> None:
    """The shift keeps a copy for its report, since the table's moves on."""
    table = page.the(Table)
    if seating != table.saved_seating:
        page.put(table.but(saved_seating=seating))
        if table.shift_id:
            page.change(Shift, table.shift_id, saved_seating=seating)
