"""An endless, seeded night at one table, in which step n is always the same command."""

import random

from dealer_console.floor.cage.slips import ReceiveSlip, RequestSlip, SendSlip
from dealer_console.floor.hands.play import Enter, TakeBack
from dealer_console.floor.tables.payments import BuyIn, Tip
from dealer_console.floor.tables.seats import SeatPlayer

ROUND = 11


class Script:
    def __init__(self, casino, seed=0):
        self.table, self.seed, self.actor = casino.open_table(), seed, casino.actor
        casino.do(SeatPlayer(self.table, "1", casino.add_player()))

    def step(self, number):
        """The command, its actor and its id."""
        table, (turn, place) = self.table, divmod(number, ROUND)
        rng = random.Random(f"{self.seed}:{turn}")
        low, high, third = rng.randint(2, 5), rng.randint(7, 10), rng.randint(2, 10)
        command, who = [
            (Enter(table, ("bet 1 10", "bet 4 25"), new_shoe=True), "dealer"),
            (Enter(table, (f"deal {low}",)), "dealer"),
            (Enter(table, (f"deal {high}",)), "dealer"),
            (Enter(table, (f"deal {low + 1}",)), "dealer"),
            (TakeBack(table), "dealer"),
            (Enter(table, (f"deal {third}",)), "dealer"),
            (RequestSlip(table, "fill", {5_00: 20}), "pit_boss"),
            (SendSlip(table, turn + 1), "cashier"),
            (ReceiveSlip(table, turn + 1), "dealer"),
            (BuyIn(table, "1", 50_00), "dealer"),
            (Tip(table, 1_00), "dealer"),
        ][place]
        return command, self.actor(who), f"step-{number}"


def stored_steps(service):
    """The steps in the journal, having checked that none is there twice."""
    with service.reading() as repository:
        rows = repository.connection.exec_driver_sql(
            "SELECT command_id, count(*), count(DISTINCT stream || kind || body) FROM event"
            " WHERE substr(command_id, 1, 5) = 'step-' GROUP BY command_id"
        ).all()
    assert [row for row in rows if row[1] != row[2]] == [], "a command was stored twice"
    return sorted(int(row[0].removeprefix("step-")) for row in rows)
