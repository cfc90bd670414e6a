"""Tracking the cards entered since the last shuffle."""

from collections import Counter

from dealer_console.engine.cards import SUITS, Card
from dealer_console.engine.game import Hand
from dealer_console.engine.games import game_named
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.alerts.raising import AlertRaised, alert
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.people.authority import require_dealer
from dealer_console.floor.tables.guards import open_shift
from dealer_console.floor.tables.records import Shoe, Table


class Shuffled(Event):
    """The shoe is full again."""

    event_kind = "shuffled"

    def apply(self, projection: Projection) -> None:
        projection.put(Shoe())


class ShoeOverdrawn(Event):
    """The dealer insisted on a card that the shoe could not still hold."""

    event_kind = "shoe-overdrawn"
    hand: int
    card: str

    def apply(self, projection: Projection) -> None:
        projection.incident("shoe", phrase("incident-shoe", hand=self.hand, card=self.card))


class NewShoe(TableCommand):
    """Says that the cards have been shuffled.

    The cards of a hand in play count as the first of the new shoe.
    """

    def decide(self, context: CommandContext) -> None:
        table = context.table(self.table_id)
        require_dealer(context, table)
        open_shift(context, table)
        context.emit(table.id, Shuffled())


def cards_from_shoe(game: str, hand: Hand) -> tuple[str, ...]:
    """The cards of a finished hand that the next hand cannot hold again."""
    return () if game_named(game).shuffles_every_hand else tuple(map(str, hand.cards))


def check_shoe(
    context: CommandContext, table: Table, number: int, hand: Hand, known: int, insist: bool
) -> None:
    """Question a card, after the first `known` of a hand, that the shoe could not still hold."""
    shoe = context.get(Shoe, table.id) if len(hand.cards) > known else None
    if shoe is None:
        return
    seen = Counter(map(str, hand.cards))

    def copies(card: Card) -> int:
        return seen[str(card)] + shoe.seen.get(str(card), 0)

    for card in hand.cards[known:]:
        of_rank = sum(copies(Card(card.rank, suit)) for suit in ("", *SUITS))
        if of_rank > len(SUITS) * hand.decks or (card.suit and copies(card) > hand.decks):
            if not insist:
                raise Illegal("shoe-exhausted", card=str(card))
            recorded = context.emit(table.id, ShoeOverdrawn(number, str(card)))
            what = phrase("alert-shoe", table=table.name, hand=number, card=str(card))
            alert(context, table.id, AlertRaised(f"shoe:{recorded.number}", "shoe", what))
