"""Burning a card at the table."""

from dealer_console.engine.game import fresh_shoe_each_hand
from dealer_console.engine.games import game_named
from dealer_console.engine.irregularities import BURN
from dealer_console.engine.play import replay
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.hands.play import Enter, HandCommand
from dealer_console.floor.tables.guards import dealers_table, last_hand
from dealer_console.floor.tables.tallies import tally_shoe


class CardBurnt(Event):
    """A card is burnt between hands. `cards` holds it if it is to count against the shoe."""

    event_kind = "card-burnt"
    cards: tuple[str, ...]

    def apply(self, projection: Projection) -> None:
        tally_shoe(projection, self.cards)


class Burn(HandCommand):
    """A card, named or unseen, is burnt: in the hand in play, or else without beginning one."""

    card: str = ""

    def decide(self, context: CommandContext) -> None:
        table, entry = dealers_table(context, self.table_id), f"{BURN} {checks.line(self.card)}"
        hand = last_hand(context, table)
        if hand and hand.in_play:
            Enter(table.id, (entry,)).decide(context)
            return
        burnt = replay(table.game, table.rules, [entry]).burnt
        counted = not fresh_shoe_each_hand(game_named(table.game), table.settings)
        context.emit(table.id, CardBurnt(tuple(map(str, burnt)) if counted else ()))
