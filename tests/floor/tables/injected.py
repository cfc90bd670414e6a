"""A shift with one error in it, made from what a dealer does and not from the engine's mispays."""

from typing import NamedTuple

from dealer_console.engine.play import replay
from dealer_console.floor.hands.play import Enter
from dealer_console.floor.tables.dealers import SignIn
from dealer_console.floor.tables.leads import explain
from dealer_console.floor.tables.payments import BuyIn
from dealer_console.floor.tables.seats import MoveSeating
from dealer_console.floor.tables.shifts import CountTray, OpenShift
from dealer_console.practice.players import habits_for, play_hand
from dealer_console.practice.players.habits import Deal
from dealer_console.practice.players.shoe import SimulatedShoe
from dealer_console.service.presets import presets

_ANYWHERE = ("buy-in-missed", "buy-in-doubled", "slip-stack", "count-stack")
_BANKED = ("wrong-odds", "loser-paid", "winner-taken", "raise-missed", *_ANYWHERE)
KINDS = {
    "red-dog": (*_BANKED, "push-paid", "push-taken"),
    "set-i-mig": (*_BANKED, "double-paid-single"),
    "brag": _ANYWHERE,
    "baccarat-banque": _ANYWHERE,
}
CASES = [(game, kind) for game, kinds in KINDS.items() for kind in kinds]
_TRAY = {100_00: 200, 25_00: 120, 5_00: 100, 1_00: 100, 50: 40}


class Cause(NamedTuple):
    kind: str
    tray: int
    hand: int | None = None
    party: str | None = None


def trial(casino, game, kind, rng, name, hands=60):
    """The true cause and the explanation; None if these hands gave that error no occasion."""
    with casino.service.batch():
        night = _Night(casino, game, rng, name)
        for number in range(hands):
            night.play()
            if number % 12 == 0:
                night.buy_in()
        causes = night.causes(kind)
        if not causes:
            return None
        cause = rng.choice(causes)
        if kind == "buy-in-doubled":
            casino.do(BuyIn(night.table, cause.party, cause.tray))
        total = casino.state(night.table).table.balance + cause.tray
        rest = total - sum(value * count for value, count in _TRAY.items()) // 2
        counted = {value: count // 2 for value, count in _TRAY.items()}
        counted[50] += rest // 50
        casino.do(CountTray(night.table, "closer", counted), "dealer", "pit_boss")
        return cause, casino.ask(explain, casino.shift(night.table))


def place_of(cause, leads):
    """Where the true cause stands among the leads, from 1; None if it is not there."""
    for place, lead in enumerate(leads, start=1):
        if (lead.kind, lead.hand, lead.party) == (cause.kind, cause.hand, cause.party):
            return place
    return None


class _Night:
    def __init__(self, casino, game, rng, name):
        self.casino, self.game, self.rng = casino, game, rng
        self.table = casino.add_table(name, game, presets(game)[0].rules)
        casino.do(SignIn(self.table))
        casino.do(OpenShift(self.table, _TRAY), "dealer", "pit_boss")
        self.slip = {100_00: 20, 25_00: 40, 5_00: 40}
        casino.slip(self.table, "fill", self.slip)
        self.rules = casino.state(self.table).table.rules
        self.shoe, self.hands, self.buy_ins = SimulatedShoe(game, self.rules, rng), [], []
        habits = habits_for(game)
        least = habits.least_bet(self.rules)
        self.bets = {seat: least * rng.choice(habits.bet_sizes) for seat in "1234"}

    def buy_in(self):
        """In Brag a seat's buy-in is a top-up within limits, so these are by people standing."""
        who = self.rng.choice("abcd" if self.game == "brag" else "1234")
        self.buy_ins.append((who, self.rng.choice([20, 50, 100, 200]) * 100))
        self.casino.do(BuyIn(self.table, *self.buy_ins[-1]))

    def play(self):
        table, chips = self.casino.state(self.table).table, dict.fromkeys(self.bets, 5_000_00)
        while self.game != "set-i-mig" and (
            move := habits_for(self.game).next_move(table.seating, self.rules, chips, self.rng)
        ):
            self.casino.do(MoveSeating(self.table, move.words))
            table = self.casino.state(self.table).table
        shuffled = self.shoe.ready()
        bets = {seat: bet for seat, bet in self.bets.items() if seat != table.seating.banker}
        hand = replay(self.game, self.rules, table.seating.opening(table.terms))
        deal = Deal(hand, bets, self.shoe, self.rng)
        entries = tuple(turn.entry for turn in play_hand(self.game, deal))
        self.casino.wait(seconds=45)
        self.casino.do(Enter(self.table, entries, new_shoe=shuffled))
        self.hands.append(deal.hand)

    def causes(self, kind):
        if kind == "buy-in-missed":
            return [Cause(kind, -amount * 100) for amount in (20, 50, 100, 200)]
        if kind == "buy-in-doubled":
            return [Cause(kind, amount, None, seat) for seat, amount in self.buy_ins]
        if kind in ("slip-stack", "count-stack"):
            values = self.slip if kind == "slip-stack" else _TRAY
            return [Cause(kind, sign * 20 * value) for value in values for sign in (1, -1)]
        return [
            Cause(kind, line.net - given, number, line.party)
            for number, hand in enumerate(self.hands, start=1)
            for index, line in enumerate(hand.settlement.payouts)
            for given in self._given(kind, hand, index)
        ]

    def _given(self, kind, hand, index):
        """What the dealer may have handed to a wager, in place of its net."""
        line, red_dog = hand.settlement.payouts[index], self.game == "red-dog"
        stake, times = line.stake, line.net // line.stake
        raised = hand.raises.get(int(line.party), 0) if red_dog else hand.table.hands[index].raised
        set_i_mig = not red_dog and hand.table.hands[index].total == 15
        match kind:
            case "wrong-odds" if times > 0:
                odds = (1, 2, 4, 5, 11) if red_dog else (2,)
                return [stake * other for other in odds if other != times]
            case "loser-paid" if times < 0:
                return [stake * (hand.odds if red_dog else 1 + set_i_mig)]
            case "winner-taken" if times > 0:
                return [-stake]
            case "push-paid" | "push-taken" if times == 0:
                return [stake if kind == "push-paid" else -stake]
            case "raise-missed" if raised:
                return [times * (stake - raised)]
            case "double-paid-single" if times in (2, -2):
                return [line.net // 2]
        return []
