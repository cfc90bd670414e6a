"""A table's console behind a link that can be cut, worked like a `Casino`."""

from dealer_console.engine.play import replay
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.tables.dealers import TakeTable
from dealer_console.floor.tables.seats import MoveSeating
from dealer_console.practice.players import habits_for, play_hand
from dealer_console.practice.players.habits import Deal
from dealer_console.practice.players.shoe import SimulatedShoe
from dealer_console.service.offline.opening import open_or_resume, with_outbox
from dealer_console.service.offline.service import OutboxService
from tests.casino import Casino

CONSOLE = "table 1"


class Outpost(Casino):
    """It shares the casino's staff and its clock."""

    def __init__(self, casino, table, relay):
        self.casino, self.table, self.relay, self.ids = casino, table, relay, casino.ids
        self.db = relay.url(casino.db)
        self.start()
        self.service.execute(TakeTable(table), Actor(None, None, CONSOLE))

    def start(self):
        service = open_or_resume(self.db, CONSOLE)
        self.service = (
            service if isinstance(service, OutboxService) else with_outbox(service, CONSOLE)
        )
        self.service.providers = self.casino.service.providers
        self.service.attend(self.table)

    def restart(self):
        self.service.close()
        self.start()

    def wait(self, **elapsed):
        self.casino.wait(**elapsed)

    def actor(self, who, cosigner=None, console=None):
        return super().actor(who, cosigner, CONSOLE)

    def lose_server(self):
        self.ask(self.service.keep_up)
        self.relay.break_link()

    def reconnect(self):
        """Returns why anything was held."""
        self.relay.heal()
        self.service.database.engine.dispose()
        self.service.send_ahead()
        return self.service.rejoin()

    def deal(self, hands, rng, seconds=45):
        """Believable hands of the table's game, entry by entry."""
        table = self.state(self.table).table
        habits, shoe = habits_for(table.game), SimulatedShoe(table.game, table.rules, rng)
        bets = dict.fromkeys("1234", habits.least_bet(table.rules))
        chips = dict.fromkeys(bets, 5_000_00)
        for _ in range(hands):
            table = self.state(self.table).table
            while table.game != "set-i-mig" and (
                move := habits.next_move(table.seating, table.rules, chips, rng)
            ):
                self.do(MoveSeating(self.table, move.words))
                table = self.state(self.table).table
            hand = replay(table.game, table.rules, table.seating.opening(table.terms))
            own = {seat: bet for seat, bet in bets.items() if seat != table.seating.banker}
            fresh = shoe.ready()
            for turn in play_hand(table.game, Deal(hand, own, shoe, rng)):
                self.do(Enter(self.table, (turn.entry,), new_shoe=fresh))
                fresh = False
            self.wait(seconds=seconds)
