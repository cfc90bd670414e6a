"""Tracking the cards entered since the last shuffle."""

from collections import Counter

from dealer_console.engine.cards import SUITS, Card
from dealer_console.engine.game import Hand, fresh_shoe_each_hand
from dealer_console.engine.games import game_named
from dealer_console.engine.irregularities import cards_out
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.alerts.raising import AlertRaised, alert
from dealer_console.floor.core.commands import CommandContext, TableCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.hands.records import PlayedHand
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

    works_offline = True

    def decide(self, context: CommandContext) -> None:
        table = context.table(self.table_id)
        require_dealer(context, table)
        open_shift(context, table)
        context.emit(table.id, Shuffled())


def _tracked(played: PlayedHand) -> bool:
    return not fresh_shoe_each_hand(game_named(played.game), played.settings)


def cards_from_shoe(played: PlayedHand, hand: Hand) -> tuple[str, ...]:
    """The cards of a finished hand that the next hand cannot hold again."""
    return tuple(map(str, cards_out(hand))) if _tracked(played) else ()


def check_shoe(
    context: CommandContext, table: Table, played: PlayedHand, hand: Hand, insist: bool
) -> None:
    """Question a card that `hand` adds to what was `played`, if the shoe cannot hold it."""
    number, added = played.number, Counter(cards_out(hand)) - Counter(cards_out(played.state()))
    shoe = context.get(Shoe, table.id) if added and _tracked(played) else None
    if shoe is None:
        return
    seen = Counter(map(str, cards_out(hand)))

    def copies(card: Card) -> int:
        return seen[str(card)] + shoe.seen.get(str(card), 0)

    for card in added:
        of_rank = sum(copies(Card(card.rank, suit)) for suit in ("", *SUITS))
        if of_rank > len(SUITS) * hand.decks or (card.suit and copies(card) > hand.decks):
            if not insist:
                raise Illegal("shoe-exhausted", card=str(card))
            recorded = context.emit(table.id, ShoeOverdrawn(number, str(card)))
            what = phrase("alert-shoe", table=table.name, hand=number, card=str(card))
            alert(context, table.id, AlertRaised(f"shoe:{recorded.number}", "shoe", what))
