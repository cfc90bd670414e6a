"""Adding a hand or a payment to the running totals, and taking it out again with `sign=-1`.

Held play can be booked after its shift has closed, and a closed shift's figures never change.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from dealer_console.engine.game import Saved
from dealer_console.engine.rules import cards_only
from dealer_console.floor.core.events import Projection
from dealer_console.floor.hands.records import Outcome, PlayedHand
from dealer_console.floor.people.player_records import Payment, PlayerDay
from dealer_console.floor.tables.records import Shoe, Table
from dealer_console.floor.tables.shift_records import Shift


def current_shift(projection: Projection) -> Shift:
    """The open shift of the table whose event is being applied."""
    return projection.the(Shift, projection.the(Table).shift_id or "")


def add_to_player(
    projection: Projection, player_id: str, day: date, sign: int, **amounts: int
) -> None:
    old = projection.get(PlayerDay, PlayerDay.key_for(player_id, day))
    old = old or PlayerDay(projection.recorded.stream, player_id, day)
    projection.put(old.but(**{name: getattr(old, name) + sign * n for name, n in amounts.items()}))


def tally_payment(projection: Projection, payment: Payment, sign: int = 1) -> None:
    """Add a payment to its player's day. Only cash counts as cash."""
    if payment.player_id and payment.way:
        columns = [f"{'cash' if payment.tender == 'cash' else 'other'}_{payment.way}"]
        columns += {"buy-in": ["bought"], "cash-out": ["cashed"]}.get(payment.kind, [])
        amounts = dict.fromkeys(columns, payment.amount) | {"tickets": payment.tickets}
        table = projection.get(Table)
        amounts["unseen"] = sign > 0 and table is not None and table.recording != "bets"
        add_to_player(projection, payment.player_id, payment.day, sign, **amounts)


def tally_paper(projection: Projection, payment: Payment, sign: int = 1) -> None:
    """Add a table's buy-in that is not cash to what its drop box should hold."""
    if payment.seat and payment.tender != "cash":
        shift = projection.the(Shift, payment.shift_id)
        held = shift.paper.get(payment.tender, 0) + sign * payment.amount
        if not shift.closed_at:
            projection.put(shift.but(paper=shift.paper | {payment.tender: held}))


def tally_ratings(
    projection: Projection, hand: PlayedHand, outcome: Outcome | None, sign: int = 1
) -> None:
    if outcome is None:
        return
    for party, player_id in hand.players.items():
        if cards_only(hand.rules):
            add_to_player(projection, player_id, hand.day, sign, unseen=1)
        elif party in outcome.wagered or party in outcome.net:
            add_to_player(
                projection,
                player_id,
                hand.day,
                sign,
                hands=1,
                seconds=hand.seconds,
                wagered=outcome.wagered.get(party, 0),
                net=outcome.net.get(party, 0),
                theoretical=outcome.theoretical.get(party, 0),
            )


def tally_shift(
    projection: Projection, hand: PlayedHand, outcome: Outcome | None, sign: int = 1
) -> None:
    shift = projection.the(Shift, hand.shift_id)
    if outcome is None or shift.closed_at:
        return
    projection.put(
        shift.but(
            hands=shift.hands + sign,
            player_banked_hands=shift.player_banked_hands + sign * (not outcome.house_banked),
            wagered=shift.wagered + sign * sum(outcome.wagered.values()),
            theoretical=shift.theoretical + sign * sum(outcome.theoretical.values()),
            chance_variance=shift.chance_variance + sign * outcome.chance_variance,
        )
    )


def tally_stint(
    projection: Projection, shift_id: str, *, hands: int = 0, take_backs: int = 0
) -> None:
    """Credit the dealer who is at the table now."""
    shift = projection.the(Shift, shift_id)
    if shift.stints and not shift.closed_at:
        *earlier, now = shift.stints
        now = now.but(hands=now.hands + hands, take_backs=now.take_backs + take_backs)
        projection.put(shift.but(stints=(*earlier, now)))


def tally_shoe(projection: Projection, cards: Iterable[str], sign: int = 1) -> None:
    if counted := Counter(cards):
        shoe = projection.get(Shoe) or Shoe()
        seen, first = Counter(shoe.seen), shoe.first_hand or projection.the(Table).hand_number
        projection.put(Shoe(dict(seen + counted if sign > 0 else seen - counted), first))


def keep_seating(projection: Projection, seating: Saved | None) -> None:
    """Store a table's seating, with a copy in its open shift for the report."""
    table = projection.the(Table)
    if seating != table.saved_seating:
        projection.put(table.but(saved_seating=seating))
        if table.shift_id:
            projection.change(Shift, table.shift_id, saved_seating=seating)
