"""One simulated table: what is really on it, which its console knows only as it is told."""

from functools import cached_property

from dealer_console.engine.games import game_named
from dealer_console.floor.core.commands import Command
from dealer_console.floor.tables.records import Table
from dealer_console.practice.players import Turn, habits_for
from dealer_console.practice.players.habits import Habits
from dealer_console.practice.players.shoe import SimulatedShoe
from dealer_console.practice.simulation.casino import Casino, Guest
from dealer_console.service import queries
from dealer_console.service.service import CommandResult


class SimulatedTable:
    """The dealer, the guests, the shoe and the tray as they really are."""

    def __init__(self, casino: Casino, table_id: str) -> None:
        self.casino, self.id = casino, table_id
        table = self.table
        self.game, self.rules, self.level = table.game, table.rules, table.float_level
        self.seats = [str(seat) for seat in range(1, game_named(self.game).seats + 1)]
        self.shoe = SimulatedShoe(self.game, self.rules, casino.rng)
        self.dealer = ""
        self.guests: dict[str, Guest] = {}
        self.crowd = 0
        """How many players the table draws just now."""
        self.error = 0
        """What the tray holds beyond what the journal says."""
        self.fills_at = 0
        """The float at which this shift's pit boss sends for a fill."""
        self.careless = False
        self.last_hand: list[Turn] = []
        self.uncounted: list[str] = []

    @cached_property
    def habits(self) -> Habits:
        return habits_for(self.game)

    @property
    def table(self) -> Table:
        return self.casino.service.query(queries.the, Table, self.id)

    @property
    def tray(self) -> int:
        return self.table.balance + self.error

    def key(self, command: Command) -> CommandResult:
        """By the dealer alone."""
        return self.casino.do(command, self.dealer)

    def sign(self, command: Command) -> CommandResult:
        """By the dealer and the inspector."""
        return self.casino.do(command, self.dealer, self.casino.inspector)
